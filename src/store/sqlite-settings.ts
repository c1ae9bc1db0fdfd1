/** For every connection that writes. With less, a power cut could take back turns that were already answered. */
export const DURABILITY_PRAGMAS = [
  "synchronous = FULL",
  // On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
  "fullfsync = ON",
] as const;

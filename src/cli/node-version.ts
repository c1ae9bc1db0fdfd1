import satisfies from "semver/functions/satisfies.js";

/** Under these, better-sqlite3 aborts the process now and then (nodejs/node#65446). */
const ABORTING = ">=24.19.0 <24.24.0";

/** What a host should know about their Node.js, if anything. npm only warns of `engines`, and only when installing. */
export function nodeWarning(version: string, supported: string): string | null {
  if (satisfies(version, supported, { includePrerelease: true })) return null;
  return satisfies(version, ABORTING)
    ? `Node.js ${version} is not supported: 24.19 to 24.23 abort now and then. Upgrade to 24.24 or later.`
    : `Node.js ${version} is not supported. Mirekeep needs ${supported}.`;
}

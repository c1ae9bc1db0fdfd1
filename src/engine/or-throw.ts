/** For a value that the rules guarantee. Its absence is a fault of ours, and aborts the turn. */
export function orThrow<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`missing ${what}`);
  return value;
}

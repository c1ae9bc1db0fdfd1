export function countOf<T>(list: readonly T[], wanted: T): number {
  return list.filter((entry) => entry === wanted).length;
}

/** Takes out the first `wanted`, if there is one. */
export function removeOne<T>(list: T[], wanted: T): void {
  const index = list.indexOf(wanted);
  if (index >= 0) list.splice(index, 1);
}

/** No control id contains this, so whatever follows it is the adapter's own. */
const MARK = "~";

/** Discord refuses a message with two equal ids, but two controls may well do the same thing. */
export function uniqueId(control: string, taken: Set<string>): string {
  const id = taken.has(control) ? `${control}${MARK}${taken.size}` : control;
  taken.add(id);
  return id;
}

export function menuId(row: number): string {
  return `${MARK}menu${row}`;
}

export function controlOf(id: string): string {
  const mark = id.indexOf(MARK);
  return mark < 0 ? id : id.slice(0, mark);
}

export interface Word {
  text: string;
  /** The part before the sign in `name=value`. */
  name: string | undefined;
  quoted: boolean;
  /** Whether its opening quotation mark has no partner. */
  unclosed: boolean;
  /** Where the value starts in the line, with its quotation mark. */
  start: number;
}

const WORD = /(?=\S)(?:(?<name>[a-z]+)=)?(?:(?<quote>["'])(?<inside>.*?)(?<end>\k<quote>(?=\s|$)|$)|(?<bare>\S*))/gi;

/** Unlike in a shell, only a mark that starts a value quotes it, so `hunter's bow` and `C:\maps` need no escapes. */
export function splitWords(line: string): Word[] {
  return [...line.matchAll(WORD)].map(({ groups: { name, quote, inside, end, bare } = {}, index }) => ({
    text: inside ?? bare ?? "",
    name: name?.toLowerCase(),
    quoted: quote !== undefined,
    unclosed: end === "",
    start: index + (name ? name.length + 1 : 0),
  }));
}

import type { Screen, Tone } from "./screen.js";

/** What the adapters say for themselves, when the game has no part in the answer. */

function note(tone: Tone, text: string): Screen<never> {
  return { tone, text, rows: [] };
}

export const DISCORD_NOTES = {
  busy: note("warning", "The keep is busy, and that did nothing. Try again in a moment."),
  formTooLate: note("warning", "That form took too long to open. Try again."),

  notShown: note("warning", "That answer could not be shown. Use `/play` to see where you stand."),
} as const;

const list = (words: readonly string[]): string => words.join(", ");

/** Plain text, not markdown. */
export const TERMINAL_WORDS = {
  playerName: "Adventurer",
  you: "you",
  prompt: "> ",
  howToPlay: "Type a number, a cell (b3), a label or a command. Try help, more, Tab and exit.",
  inputHelp: (lineLimit: number): string =>
    [
      "In the terminal:",
      "  3, b3, Quick start   a numbered control, a cell of the board, or a label",
      "  n, s, e, w           walk north, south, east or west",
      "  buy potion 2         any command, with or without its slash",
      '  name="Old Tom"       an option by name; a file option takes a path',
      "  more                 the screen again, with what each option does",
      "  exit                 leave; every turn is already saved",
      `Tab completes, the arrow keys recall, and a line holds ${lineLimit} characters.`,
    ].join("\n"),
  farewell: "Farewell. Every turn is saved.",
  legend: { enabled: "[ ] can be chosen", danger: "! danger", good: "+ good", primary: "* notable" },
  unavailable: "unavailable",
  picture: (alt: string): string => `Picture: ${alt}`,
  saved: (path: string): string => `Saved ${path}`,
  notSaved: (name: string, reason: string): string => `Could not save ${name} (${reason}).`,
  unreadable: (path: string): string => `There is no readable file at ${path}.`,
  lineTooLong: (limit: number): string => `That line is over ${limit} characters, so it was ignored.`,
  notUnderstood: (typed: string): string => `"${typed}" is no command, and nothing on this screen. Try help.`,
  noSuchNumber: (count: number): string =>
    count === 0 ? "Nothing here has a number. Try play." : `Choose a number from 1 to ${count}.`,
  noBoard: "This screen has no board. Type play to return to it.",
  disabled: (name: string): string => `${name} can't be chosen now.`,
  ambiguous: (keys: readonly string[]): string => `That could be ${list(keys)}. Type one of those.`,
  needsSubcommand: (command: string, names: readonly string[]): string =>
    `After ${command} comes one of: ${list(names)}.`,
  unclosedQuote: "A quotation mark is never closed.",
  unknownOption: (name: string): string => `There is no option called ${name}.`,
  missingOption: (name: string): string => `The ${name} is missing.`,
  extraWords: (words: string): string => `"${words}" fits no option. Put quotation marks around a value with spaces.`,
  notWhole: (name: string): string => `The ${name} must be a whole number.`,
  notAChoice: (name: string, choices: readonly string[]): string => `The ${name} must be one of: ${list(choices)}.`,
  tooLong: (name: string, limit: number): string => `${name}: at most ${limit} characters.`,
  usage: (usage: string): string => `Usage: ${usage}`,
  formHelp: "Enter keeps what is in brackets, - clears it, and /cancel goes back.",
  multilineHelp: "End with an empty line.",
  fieldRequired: (label: string): string => `${label} can't be empty.`,
  formCancelled: "Cancelled.",
  relativeTime: (amount: number, unit: Intl.RelativeTimeFormatUnit): string =>
    new Intl.RelativeTimeFormat("en").format(amount, unit),
} as const;

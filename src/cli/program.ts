import { readFileSync } from "node:fs";
import { complain, print, reportFailure } from "./console.js";
import { USAGE } from "./usage.js";

const MISUSE = 2;

interface Subcommand {
  /** As the usage spells them; the last may end in `...`. */
  operands: string[];
  /** Each imports what it needs when it runs, so that none waits for another's libraries. */
  run(...operands: string[]): Promise<number>;
}

const SUBCOMMANDS = new Map<string | undefined, Subcommand>([
  [undefined, { operands: [], run: async () => (await import("./start.js")).start() }],
  ["play", { operands: [], run: async () => (await import("./play.js")).play() }],
  [
    "check",
    { operands: ["FILE..."], run: async (...files) => (await import("./check.js")).check(files, { print, complain }) },
  ],
  ["backup", { operands: ["FILE"], run: async (file) => (await import("./backup.js")).backUpTo(file) }],
  [
    "transfer",
    { operands: ["FROM_URL", "TO_URL"], run: async (from, to) => (await import("./transfer.js")).move(from, to) },
  ],
]);

function version(): string {
  const manifest = new URL("../../../package.json", import.meta.url);
  return (JSON.parse(readFileSync(manifest, "utf8")) as { version: string }).version;
}

function fits({ operands }: Subcommand, given: string[]): boolean {
  return operands.at(-1)?.endsWith("...") ? given.length >= operands.length : given.length === operands.length;
}

function misuse(problem: string): number {
  complain(`mirekeep: ${problem} See mirekeep --help.`);
  return MISUSE;
}

/** Gives the exit code. */
export async function run(args: string[]): Promise<number> {
  // A reader such as `head` may leave early, which is no fault of ours.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  const [name, ...operands] = args;
  if (args.includes("--help") || args.includes("-h") || name === "help") {
    print(USAGE);
    return 0;
  }
  if (args.includes("--version") || args.includes("-v")) {
    print(version());
    return 0;
  }
  const flag = args.find((arg) => arg.startsWith("-"));
  if (flag) return misuse(`There is no option ${flag}.`);
  const subcommand = SUBCOMMANDS.get(name);
  if (!subcommand) return misuse(`There is no command "${name}".`);
  if (!fits(subcommand, operands)) return misuse(`${name} takes ${subcommand.operands.join(" ") || "nothing more"}.`);
  try {
    return await subcommand.run(...operands);
  } catch (error) {
    reportFailure(error);
    return 1;
  }
}

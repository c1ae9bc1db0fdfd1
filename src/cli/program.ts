import { Command, CommanderError } from "commander";
import { print, printError, reportFailure } from "./console.js";
import { readManifest } from "./manifest.js";
import { nodeWarning } from "./node-version.js";
import { SETTINGS_HELP } from "./usage.js";

const MISUSE = 2;

/** Each command imports what it needs when it runs, so that none waits for another's libraries. */
function commandLine(finish: (exitCode: number) => void): Command {
  const { version, engines } = readManifest();
  const program = new Command("mirekeep")
    .description("Mirekeep, a dungeon crawler that lives in one Discord message.")
    .version(version, "-v, --version")
    .addHelpText("after", SETTINGS_HELP)
    .configureOutput({ outputError: (text) => printError(asOneLine(text)) })
    .exitOverride()
    .helpCommand(true)
    .hook("preAction", () => {
      const warning = nodeWarning(process.versions.node, engines.node);
      if (warning) printError(`mirekeep: ${warning}`);
    });
  program
    .command("start", { isDefault: true })
    .description("run the Discord bot (the default)")
    .allowExcessArguments()
    .action(async (_options, { args: [unknown] }: Command) => {
      if (unknown !== undefined) program.error(`unknown command '${unknown}'`);
      finish(await (await import("./start.js")).start());
    });
  program
    .command("play")
    .description("play in this terminal, or from a pipe")
    .action(async () => finish(await (await import("./play.js")).play()));
  program
    .command("check <FILE...>")
    .description("check map or enemy files, and show them")
    .action(async (files: string[]) => finish(await (await import("./check.js")).check(files, { print, printError })));
  program
    .command("backup <FILE>")
    .description("copy the database, even while it is in use")
    .action(async (file: string) => finish(await (await import("./backup.js")).backUpTo(file)));
  program
    .command("restore <FILE>")
    .description("replace the database with a backup, keeping the old one")
    .action(async (file: string) => finish(await (await import("./restore.js")).restoreFrom(file)));
  program
    .command("transfer <FROM_URL> <TO_URL>")
    .description("copy a database into an empty one")
    .action(async (from: string, to: string) => finish(await (await import("./transfer.js")).move(from, to)));
  return program;
}

function asOneLine(error: string): string {
  const problem = error.replace(/^error: |\.?\s*$/g, "").replaceAll("\n", " ");
  return `mirekeep: ${problem}. See mirekeep --help.`;
}

/** Gives the exit code. */
export async function run(args: string[]): Promise<number> {
  // A reader such as `head` may leave early, which is no fault of ours.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  let exitCode = 0;
  try {
    await commandLine((code) => {
      exitCode = code;
    }).parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : MISUSE;
    reportFailure(error);
    return 1;
  }
}

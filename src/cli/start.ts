import { print, printError } from "./console.js";
import { loadSettings } from "./settings.js";
import { tuneRuntime } from "./tune-runtime.js";
import { NO_TOKEN } from "./usage.js";

/** The bot if there is a token; otherwise the terminal game, if somebody is there to play it. */
export async function start(): Promise<number> {
  const settings = loadSettings();
  if (settings.DISCORD_TOKEN) {
    tuneRuntime();
    return (await import("./serve.js")).serve(settings.DISCORD_TOKEN, settings);
  }
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    printError(NO_TOKEN);
    return 1;
  }
  print(`${NO_TOKEN}\nThat is what starts now.\n`);
  return (await import("./play.js")).play();
}

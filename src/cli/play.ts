import { languageFor } from "../locales/language.js";
import { playInTerminal } from "../terminal/game.js";
import { createLog } from "./log.js";
import { openGame } from "./open-game.js";
import { loadSettings } from "./settings.js";
import { stopSignal } from "./signals.js";

export async function play(): Promise<number> {
  const signal = stopSignal();
  const settings = loadSettings();
  const log = await createLog(settings.LOG_LEVEL ?? "warn", process.stderr);
  // Piped commands come faster than any limit, and there is nobody else to be fair to.
  const game = await openGame({ ...settings, RATE_LIMIT_PER_SECOND: 0 }, log);
  try {
    const { stdin: input, stdout: output } = process;
    const language = await languageFor(new Intl.DateTimeFormat().resolvedOptions().locale);
    await playInTerminal({
      chat: game.chat,
      language,
      input,
      output,
      directory: process.cwd(),
      env: process.env,
      signal,
    });
    return 0;
  } finally {
    await game.close();
  }
}

import type { Chat, Log } from "../chat/protocol.js";
import { AtlasError } from "../content/atlas.js";
import { unloadDetector } from "../content/reader/text.js";
import { describeProblem } from "../screens/map-problems.js";
import { openStore } from "../store/open.js";
import { createChat } from "./app.js";
import { keepPruned } from "./pruning.js";
import type { Settings } from "./settings.js";

export interface OpenGame {
  chat: Chat;
  ping(): Promise<boolean>;
  close(): Promise<void>;
}

/** All that the bot and the terminal share: a migrated database, kept pruned, under the chat. */
export async function openGame(settings: Settings, log: Log): Promise<OpenGame> {
  const store = await openStore(settings.DATABASE_URL, {
    onBackup: (file) => log.info({ file }, "Backed up the database before migrating it"),
    onDown: (reason) => log.warn({ reason }, "Saves are failing; play resumes when the database is back"),
    onUp: () => log.info({}, "Saves work again"),
  });
  try {
    const { RATE_LIMIT_PER_SECOND: ratePerSecond, SUPPORT_URL: supportUrl, PRIVACY_URL: privacyUrl } = settings;
    const chat = createChat(store, { log, ratePerSecond, supportUrl, privacyUrl });
    unloadDetector();
    const stopPruning = keepPruned(store, log);
    const close = (): Promise<void> => {
      stopPruning();
      return store.close();
    };
    return { chat, ping: () => store.ping(), close };
  } catch (error) {
    await store.close();
    if (!(error instanceof AtlasError)) throw error;
    throw new Error(`Can't use ${error.file}. ${error.problems.map(describeProblem).join(" ")}`);
  }
}

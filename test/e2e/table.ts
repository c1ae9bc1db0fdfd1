import { expect, onTestFinished } from "vitest";
import { decode } from "../../src/chat/controls.js";
import { type AppOptions, createChat } from "../../src/cli/app.js";
import { loadContent } from "../../src/content/catalogue.js";
import type { Order } from "../../src/engine/commands/registry.js";
import type { Run } from "../../src/engine/state.js";
import { openStore } from "../../src/store/open.js";
import { scratchDatabase } from "../support/database.js";
import type { Answer, Control } from "../support/discord/answer.js";
import { connect, openDiscord } from "../support/discord/connect.js";
import { memoryLog } from "../support/discord/memory-log.js";
import type { Person } from "../support/discord/person.js";

export const NOON = Date.parse("2030-06-15T12:00:00Z");

export interface TableOptions
  extends Partial<Pick<AppOptions, "content" | "ratePerSecond" | "supportUrl" | "privacyUrl" | "languages">> {
  /** A database that the test made itself. */
  url?: string;
  /** The application allows user installs. */
  userInstalls?: boolean;
}

/**
 * The whole game, on a real database, behind a real discord.js Client on the stand-in. The test fails if Discord
 * would have refused anything, or if an error is left in the log.
 */
export async function openTable(options: TableOptions = {}) {
  const database = options.url ? undefined : await scratchDatabase();
  onTestFinished(() => database?.remove());
  const url = options.url ?? database?.url ?? "";
  const { content = loadContent(), ratePerSecond = 0, supportUrl, privacyUrl, languages } = options;
  const clock = { now: NOON };
  const log = memoryLog();
  const discord = await openDiscord();
  discord.registry.userInstalls = options.userInstalls ?? false;
  const open = async () => {
    const opened = await openStore(url);
    onTestFinished(() => opened.close());
    return opened;
  };
  /** Another process, as far as the game can tell: it shares only the database. */
  const addBot = async () => {
    const chat = createChat(await open(), {
      log,
      content,
      ratePerSecond,
      supportUrl,
      privacyUrl,
      languages,
      now: () => clock.now,
    });
    return (await connect(chat, { discord, log })).bot;
  };
  const store = await open();
  let bot = await addBot();
  onTestFinished(() => {
    expect(discord.faults).toEqual([]);
    expect(log.errors).toEqual([]);
  });

  const recordOf = async (person: Person) => {
    const profile = await store.profile(person.id);
    const live = profile?.memberships.find(({ slot }) => slot === profile.lastSlot) ?? profile?.memberships[0];
    const record = live && (await store.run(live.runId));
    if (!record) throw new Error("that person is in no run");
    return record;
  };
  /** The saved run that the person's slash commands mean. */
  const runOf = async (person: Person): Promise<Run> => JSON.parse((await recordOf(person)).snapshot);

  return {
    ...{ url, discord, log, store, content, clock, addBot, recordOf, runOf },
    async restart() {
      await bot.stop();
      bot = await addBot();
    },
    /** Rewrites a person's saved run, to set a scene. Follow it with a command that redraws the board. */
    async stage(person: Person, change: (run: Run) => unknown) {
      const { id, version, snapshot } = await recordOf(person);
      const run = JSON.parse(snapshot);
      change(run);
      const staged = JSON.stringify(run);
      const opening = run.revision === 0 ? staged : ((await store.history(id))?.opening ?? staged);
      await store.commit([{ op: "rewriteRun", id, version, snapshot: staged, opening, turns: [] }]);
    },
  };
}

export type Table = Awaited<ReturnType<typeof openTable>>;

export async function quickStart(person: Person): Promise<Answer> {
  await person.slash("play");
  return person.press("Quick start");
}

/** The enabled control on a screen that gives this order. */
export function controlFor(answer: Answer, order: Order): Control | undefined {
  return [...answer.cells, ...answer.controls].find(({ id, disabled }) => {
    const action = decode(id.replace(/~\d+$/, ""))?.action;
    const given: Record<string, unknown> = action?.kind === "turn" ? action.order : {};
    return !disabled && Object.entries(order).every(([key, value]) => value === undefined || given[key] === value);
  });
}

import { decode, encode } from "../../src/chat/controls.js";
import { createChat } from "../../src/cli/app.js";
import { loadContent } from "../../src/content/catalogue.js";
import { startRun } from "../../src/engine/start.js";
import { World } from "../../src/engine/world.js";
import { VIEWS, viewOf } from "../../src/screens/actions.js";
import { labelled } from "../../src/screens/screen.js";
import { openStore } from "../../src/store/open.js";
import { plannerOrder, rollCharacter } from "../balance/index.js";
import { masher } from "../balance/players/masher.js";
import { scratchDatabase } from "../support/database.js";
import { memoryLog } from "../support/discord/memory-log.js";

const NOW = Date.parse("2030-06-15T12:00:00Z");
const MOST_TURNS = 5000;
const HASTY_TURNS = 5;

const mashed = (run, seat, content, now) => (run.ending ? null : masher(new World(run, content, now), seat)[0]);

export const controlsOf = ({ screen }) => [
  ...(screen.grid ?? []).map(labelled),
  ...screen.rows.flatMap((row) => row.buttons ?? row.menu.options),
];

export const actionOf = ({ action }) => decode(action).action;

export const pageControl = (reply, name) => controlsOf(reply).find((control) => actionOf(control).page === name).action;

/** The real Controller on a real database. `see` is given every reply, and what was asked. */
export async function openStage({ languages, see, locale: usualLocale, content = loadContent() }) {
  const database = await scratchDatabase();
  const store = await openStore(database.url);
  const log = memoryLog();
  const chat = createChat(store, { log, content, ratePerSecond: 0, now: () => NOW, languages });
  const pagesOpened = new Set();
  let requests = 0;

  const person = (id, name, locale = usualLocale) => {
    const caller = { id, name, locale, guildId: "1", manager: true };
    const send = async (input) => {
      const reply = await chat.handle({ id: String(++requests), caller, input });
      const action = input.control && decode(input.control).action;
      if (action?.page && !reply.notice) pagesOpened.add(action.page);
      see(reply, input);
      return reply;
    };
    const press = (control) => send({ kind: "press", control, source: "private" });
    return {
      ...{ id, name, locale, press },
      act: (action) => press(encode(action, id)),
      page: (page, ...args) => press(encode({ kind: "page", page, args }, id)),
      slash: (path, options = {}) => send({ kind: "command", path, options }),
      suggest: (path, option) => send({ kind: "suggest", path, option, typed: "", options: {} }),
      submit: ({ form }, fields) => send({ kind: "submit", control: form.action, fields, source: "private" }),
    };
  };

  const leaves = chat.commands.flatMap((spec) =>
    spec.subcommands.length ? spec.subcommands.map((sub) => ({ ...sub, name: `${spec.name} ${sub.name}` })) : [spec],
  );
  const runIdOf = async ({ id }) => (await store.profile(id)).memberships[0].runId;
  const runOf = async (runId) => JSON.parse((await store.run(runId)).snapshot);

  /** Looks at everything that a run offers, and mistypes every name, without taking a turn. */
  async function lookAround(player, runId) {
    for (const view of VIEWS) await player.act(viewOf(runId, view));
    for (const { name, options } of leaves.filter(({ name }) => !name.startsWith("character"))) {
      for (const option of options.filter(({ autocomplete }) => autocomplete)) {
        await player.suggest(name, option.name);
        await player.slash(name, { [option.name]: "ъъъ" });
      }
    }
  }

  return {
    ...{ content, commands: chat.commands, log, pagesOpened, lookAround, person, runIdOf },
    async close() {
      await store.close();
      await database.remove();
    },
    async startSeeded(player, seed, level) {
      await player.page("start", "1");
      const { id, version } = await store.run(await runIdOf(player));
      const sheet = { ...rollCharacter(content, seed, { level }), name: player.name };
      const snapshot = JSON.stringify(startRun({ seed, sheet }, content, NOW));
      await store.commit([{ op: "rewriteRun", id, version, snapshot, opening: snapshot, turns: [] }]);
    },
    /**
     * Plays until the run is won or over. `party` is by seat. It plays well and looks around at each new kind
     * of moment, unless it is `hasty`: then it mashes, and soon quits if it is alone.
     */
    async playOut(party, { lastFloor = Infinity, stopAt = (_run) => false, hasty = false } = {}) {
      const runId = await runIdOf(party[0]);
      const seen = new Set();
      for (let turns = 0; turns < MOST_TURNS; turns++) {
        const run = await runOf(runId);
        const { seat, order } =
          run.heroes
            .toReversed()
            .map(({ seat }) => ({ seat, order: (hasty ? mashed : plannerOrder)(run, seat, content, NOW) }))
            .find(({ order }) => order) ?? {};
        const moment = `${Math.ceil(run.depth / 3)} ${order?.verb}`;
        if (!seen.has(moment) && !hasty) await lookAround(party[seat ?? 0], runId);
        seen.add(moment);
        if (run.ending || run.won || run.depth > lastFloor || stopAt(run)) return run;
        const given = hasty && turns > HASTY_TURNS && party.length === 1 ? { verb: "quit" } : order;
        await party[seat].act({ kind: "turn", runId, revision: run.revision, order: given, next: { view: "board" } });
      }
      throw new Error("the run never ended");
    },
  };
}

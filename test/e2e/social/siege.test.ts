import { fork } from "node:child_process";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { SORTIE_ROUNDS } from "../../../src/engine/sortie.js";
import { Game } from "../../../src/game/game.js";
import { PAR } from "../../../src/game/siege-pool.js";
import type { Write } from "../../../src/game/store.js";
import { join, range, siege } from "../../store/fixtures.js";
import { HOME_GUILD, OTHER_GUILD } from "../../support/discord/ids.js";
import { openTable, quickStart } from "../table.js";
import { DAY, deleteData, expectRefusal, fightIn, quit } from "./company.js";

const WEEK = "2030-06-10";

async function openSiege() {
  const table = await openTable();
  const [ann, bob] = ["Annika", "Bertram"].map((name) => table.discord.person(name));
  const sally = async (person) => person.press("Make a sortie", await person.slash("siege"));
  /** Sees out a sortie whose besieger has lost that share of its HP. */
  const finish = async (person, share: number) => {
    await table.stage(person, (run) => {
      const fight = fightIn(run);
      Object.assign(fight, { round: SORTIE_ROUNDS, terrain: [] });
      Object.assign(fight.enemies[0], { maxHp: 900, hp: 900 - 900 * share, intent: null });
    });
    return person.slash("guard");
  };
  const strike = async (person, share: number) => {
    await sally(person);
    return finish(person, share);
  };
  return { ...table, table, ann, bob, sally, finish, strike };
}

it("a sortie is private, with one's own character, and leaves the adventure as it was", async () => {
  const { ann, sally, finish, runOf } = await openSiege();
  await quickStart(ann);
  const adventure = await runOf(ann);
  const board = await sally(ann);
  expect([board.isPrivate, board.cells.length]).toEqual([true, 25]);
  expect((await runOf(ann)).heroes[0].sheet).toEqual(adventure.heroes[0].sheet);
  expect((await ann.slash("siege")).cells).toEqual(board.cells);
  expect((await finish(ann, 0.1)).text).toMatch(/90 damage.*4,110\*\* of 4,200/s);
  expect(await runOf(ann)).toEqual(adventure);
});

it("a member gets a sortie a day in each server, saves three, and gains none by deleting their data", async () => {
  const { table, ann, sally, clock, store } = await openSiege();
  const spendAll = async (person = ann) => {
    let made = 0;
    for (; (await person.slash("siege")).find("Make a sortie"); made++) {
      await sally(person);
      await quit(person);
    }
    return made;
  };
  const offer = await ann.slash("siege");
  expect(await spendAll()).toBe(3);
  await deleteData(ann);
  await expectRefusal(table, () => ann.press("Make a sortie", offer), /no sortie/);
  expect(await spendAll(ann.in(OTHER_GUILD))).toBe(3);
  const made = [];
  for (const days of [1, 2, 9]) {
    clock.now += days * DAY;
    await store.prune(clock.now);
    made.push(await spendAll());
  }
  expect(made).toEqual([1, 2, 3]);
});

it("the boss changes as the pool drains, a good sortie helps the next, and all who struck share the title", async () => {
  const { table, ann, bob, sally, finish, strike, runOf } = await openSiege();
  await table.store.commit([{ op: "openSiege", siege: siege({ guildId: HOME_GUILD, boss: "gatehouse", pool: 1200 }) }]);
  const stages = [];
  const note = async (person) => {
    await sally(person);
    const run = await runOf(person);
    stages.push(fightIn(run).enemies[0].species);
    return run.twists;
  };
  expect(await note(ann)).toEqual([]);
  expect((await finish(ann, 0.6)).text).toContain("whoever comes next");
  expect(await note(bob)).toHaveLength(1);
  await finish(bob, 0.3);
  expect(await note(bob)).toEqual([]);
  expect((await finish(bob, 0.5)).text).toContain("The final blow");
  expect(new Set(stages).size).toBe(3);
  expect((await strike(ann, 0.1)).text).not.toContain("final blow");

  const { text } = await table.discord.person("Eve").slash("siege");
  expect(text).toMatch(new RegExp(`<@${bob.id}> dealt the final blow.*720 damage.*630 damage`, "s"));
  const [, title] = /title \*\*(.+?)\*\*/.exec(text);
  await ann.press(title, await ann.slash("profile"));
  expect((await bob.slash("profile", { user: ann })).text).toContain(title);
  expect((await table.discord.person("Fay").slash("profile")).find(title)).toBeUndefined();
});

it("the week turns across a restart and across a week without play, and a late sortie counts for nothing", async () => {
  const { table, ann, sally, finish, strike, clock, store } = await openSiege();
  await store.commit([
    { op: "openSiege", siege: siege({ guildId: HOME_GUILD, boss: "gatehouse", pool: 99_999, damage: 19_550 }) },
  ]);
  await strike(ann, 0.5);
  await sally(ann);
  clock.now += 2 * DAY;
  await table.restart();
  expect((await finish(ann, 0.5)).text).toContain("counts for nothing");
  expect(await store.siege(HOME_GUILD, WEEK)).toMatchObject({ damage: 20_000, sorties: 1 });
  const pool = async () => Number(/of ([\d,]+) HP/.exec((await ann.slash("siege")).text)[1].replace(",", ""));
  const first = await pool();
  expect(first / 20_000).toBeGreaterThan(0.5);
  expect(first / 20_000).toBeLessThan(1);
  clock.now += 7 * DAY;
  expect(await pool()).toBe(first / 2);
});

it("500 sorties that end at once, over two processes, each count once, with one final blow", async () => {
  const { url, store, content, clock } = await openSiege();
  await store.commit([{ op: "openSiege", siege: siege({ guildId: HOME_GUILD, boss: "gatehouse", pool: 70 * PAR }) }]);
  const game = new Game({ store, content, now: () => clock.now, report: expect.unreachable });
  const actors = range(500).map((id) => ({
    id: `${id}`,
    name: "Hero",
    spareName: "Hero",
    guildId: HOME_GUILD,
    manager: false,
  }));
  const { run } = await game.sieges.sally({ ...actors[0], id: "model" });
  Object.assign(fightIn(run).enemies[0], { maxHp: 900, hp: 810 });
  const snapshot = JSON.stringify(run);
  const runIds = actors.map(({ id }) => `run ${id}`);
  await store.commit(
    actors.flatMap(({ id }, at): Write[] => [
      { op: "savePlayer", id, changes: { lastSlot: "siege" } },
      { op: "startRun", id: runIds[at], snapshot, guildId: HOME_GUILD, at: clock.now },
      join(runIds[at], id, { slot: "siege" }),
    ]),
  );
  const processes = [0, 1].map(() => fork("test/e2e/social/quitter.mjs", [url, String(clock.now)]));
  onTestFinished(() => processes.forEach((each) => void each.kill()));
  await Promise.all(processes.map((each) => once(each, "message")));
  const answers = processes.map((each, side) => {
    // Every tenth is delivered to both.
    const own = range(500).filter((at) => at % 2 === side || at % 10 === 0);
    each.send(own.map((at) => ({ actor: actors[at], runId: runIds[at] })));
    return once(each, "message");
  });
  const finalBlows = (await Promise.all(answers)).flatMap(([runs]) => runs);

  expect(await store.siege(HOME_GUILD, WEEK)).toMatchObject({ damage: 500 * 90, sorties: 500 });
  expect(finalBlows).toHaveLength(1);
  const standings = await store.standings(HOME_GUILD, `siege:${WEEK}`, { skip: 0, take: 600, hidden: false });
  expect(standings.map(({ points }) => points)).toEqual(actors.map(() => 90));
}, 120_000);

it("a sortie shows its damage as the pool counts it, and the final blow can be shared", async () => {
  const { table, ann, sally, finish } = await openSiege();
  await table.store.commit([{ op: "openSiege", siege: siege({ guildId: HOME_GUILD, boss: "gatehouse", pool: 400 }) }]);
  expect((await sally(ann)).text).toMatch(/Round 1 of 6.* 0 siege damage/);
  await table.stage(ann, (run) => Object.assign(fightIn(run).enemies[0], { maxHp: 100, hp: 50 }));
  expect((await ann.slash("siege")).text).toContain("450 siege damage");
  const shared = await ann.press("Share", await finish(ann, 0.5));
  expect([shared.isPrivate, shared.text]).toEqual([false, expect.stringContaining("dealt the final blow")]);
});

it("the recap names who dealt the final blow once, and again when the week is over", async () => {
  const { table, ann, strike, clock, discord } = await openSiege();
  const channel = discord.servers.channel();
  clock.now -= DAY;
  await discord.person("Mod", { manager: true, channel }).slash("manage announce", { channel });
  await table.store.commit([{ op: "openSiege", siege: siege({ guildId: HOME_GUILD, boss: "gatehouse", pool: 400 }) }]);
  for (const _ of range(3)) {
    await strike(ann, 0.5);
    await table.restart();
    clock.now += DAY;
  }
  await ann.slash("help");
  await table.restart();
  expect(channel.posts.map(({ text }) => text)).toEqual([
    expect.stringMatching(/has fallen.*final blow/s),
    expect.stringMatching(/has fallen\.\*\*\nEveryone who strikes/),
    expect.stringMatching(/Last week: .*Gatehouse fell.*final blow/s),
  ]);
});

it("a sortie's player counts in /manage stats, but it is no run", async () => {
  const { ann, strike, discord } = await openSiege();
  await strike(ann, 0.5);
  const { text } = await discord.person("Mod", { manager: true }).slash("manage stats");
  expect(text).toMatch(/Players: 1\*.*Runs: 0\*/s);
  expect(text).not.toContain("Floor 1");
});

it("last week's unfinished sortie doesn't stand in the way of this week's", async () => {
  const { ann, bob, sally, clock, runOf, store } = await openSiege();
  const offer = await bob.slash("siege");
  for (const person of [ann, bob]) await sally(person);
  clock.now += 2 * DAY;
  expect((await ann.slash("siege")).text).toMatch(/3 sorties.*called off/s);
  await bob.press("Make a sortie", offer);
  expect((await runOf(bob)).mode).toMatchObject({ week: "2030-06-17" });
  expect(await store.siege(HOME_GUILD, WEEK)).toMatchObject({ sorties: 0 });
});

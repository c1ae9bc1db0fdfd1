import { describe, expect, it } from "vitest";
import { ACHIEVEMENTS } from "../../../src/content/achievements.js";
import { ENGLISH } from "../../../src/locales/language.js";
import { LOG_RETENTION_MS } from "../../../src/store/prune.js";
import { arena, floor, PLAIN } from "../../engine/plain.js";
import { range } from "../../store/fixtures.js";
import { OTHER_GUILD } from "../../support/discord/ids.js";
import { controlFor, openTable, quickStart } from "../table.js";
import { EASY, playOn } from "./autopilot.js";
import {
  DAY,
  expectRefusal,
  join,
  leave,
  openParty,
  otherProcess,
  quit,
  quitWith,
  setScene,
  startDaily,
} from "./company.js";

describe("the leaderboard", () => {
  async function reach(table, person, depth: number): Promise<void> {
    await quickStart(person);
    await table.stage(person, (run) => Object.assign(run, { depth }));
    await quitWith(table, person);
  }

  /** `Rank1` went deepest. */
  async function openRanked(count: number) {
    const table = await openTable({ content: PLAIN });
    const people = range(count).map((index) => table.discord.person(`Rank${index + 1}`));
    await Promise.all(people.map((person, index) => reach(table, person, count - index)));
    return { table, people };
  }

  const listed = ({ text }) => [...text.matchAll(/Rank(\d+)/g)].map(([, rank]) => Number(rank));
  const ownRank = ({ text }) => Number(/your rank\D*(\d+)/i.exec(text)?.[1]);

  it("is paged, and every page gives the caller's own rank", async () => {
    const last = (await openRanked(12)).people[11];
    const first = await last.slash("leaderboard");
    expect([listed(first), ownRank(first), first.isPrivate]).toEqual([range(11).slice(1), 12, true]);
    const second = await last.press("Next");
    expect([listed(second), ownRank(second), second.find("Next")]).toEqual([[11, 12], 12, undefined]);
    expect((await last.press("Previous")).text).toBe(first.text);
  });

  it("holds each person's best, for this server alone, with the daily apart", async () => {
    const { table, people } = await openRanked(3);
    await reach(table, people[0], 1);
    await reach(table, people[2], 9);
    await reach(table, people[1].in(OTHER_GUILD), 20);
    await startDaily(people[0]);
    await quitWith(table, people[0]);
    const deepest = { board: "deepest" };
    expect((await people[0].slash("leaderboard")).text).toContain("The daily of 15 June");
    expect(listed(await people[0].slash("leaderboard", deepest))).toEqual([3, 1, 2]);
    expect(listed(await people[0].in(OTHER_GUILD).slash("leaderboard", deepest))).toEqual([2]);
    expect(listed(await people[0].in(null).slash("leaderboard", deepest))).toEqual([]);
    expect(listed(await people[1].slash("leaderboard", { board: "daily" }))).toEqual([1]);
    table.clock.now += DAY;
    expect(listed(await people[1].slash("leaderboard", { board: "daily" }))).toEqual([]);
  });

  it("gives equal points one rank and a party one row, and can be posted without a ping", async () => {
    const { table, people } = await openParty(3);
    const [dan, eve, fay] = ["Dunstan", "Eve", "Fay"].map((name) => table.discord.person(name));
    await table.stage(people[0], (run) => Object.assign(run, { depth: 3 }));
    await setScene(table, people[0], arena("@ W\n@ .\n@ .", { heroes: [{ hp: 1 }, { hp: 0 }, { hp: 0 }] }));
    while ((await table.store.profile(people[0].id)).memberships.length > 0) await people[0].slash("guard");
    for (const person of [dan, eve]) await reach(table, person, 2);
    await quickStart(fay);
    await quit(fay);

    await dan.slash("leaderboard");
    const posted = await dan.press("Post");
    const rows = posted.text.split("\n").slice(1);
    expect(rows.map((row) => [row.slice(0, 6), row.match(/<@\d+>/g).length])).toEqual([
      ["**1.**", 3],
      ["**2.**", 1],
      ["**2.**", 1],
    ]);
    expect([posted.isPrivate, posted.body.allowed_mentions]).toEqual([false, { parse: [] }]);
    expect(ownRank(await eve.press("Where do I stand?", posted))).toBe(2);
  });

  it("counts for a late joiner only what they played", async () => {
    const { table, people } = await openParty(1);
    const [ann, bob] = [people[0], table.discord.person("Bertram")];
    const { store } = table;
    const standings = async () =>
      (await store.personalData(bob.id)).standings.map(({ summary }) => JSON.parse(summary));
    await table.stage(ann, (run) => Object.assign(run, { depth: 4 }));
    await join(ann, bob);
    await leave(bob);
    expect(await standings()).toEqual([]);
    await table.stage(ann, (run) => Object.assign(run, { depth: 7 }));
    await join(ann, bob);
    await table.stage(ann, (run) => Object.assign(run, { depth: 8 }));
    await leave(bob);
    expect(await standings()).toMatchObject([{ depth: 8, floors: 2, score: 100 }]);
  });

  it("lets only a manager hide an entry, which stays hidden when bettered", async () => {
    const { table, people } = await openRanked(2);
    const mod = table.discord.person("Mod", { manager: true });
    expect((await people[1].slash("leaderboard")).find(/^Hid/)).toBeUndefined();
    const menu = await mod.slash("leaderboard");
    mod.manager = false;
    await expectRefusal(table, () => mod.press(/^Hide.*Rank1/, menu), /Manage Server/);
    await expectRefusal(table, () => mod.press(/^Hidden/, menu), /Manage Server/);
    await mod.in(OTHER_GUILD, { manager: true }).press(/^Hide.*Rank1/, menu);
    expect(listed(await people[1].slash("leaderboard"))).toEqual([1, 2]);

    mod.manager = true;
    await mod.press(/^Hide.*Rank1/, menu);
    await reach(table, people[0], 9);
    const shown = await people[1].slash("leaderboard");
    expect([listed(shown), ownRank(shown)]).toEqual([[2], 1]);
    await mod.press(/^Hidden/);
    expect(listed(await mod.press(/^Show.*Rank1/))).toEqual([1, 2]);
  });
});

describe("an achievement", () => {
  const nameOf = (id: string) => ENGLISH.lookUp(`achievement.${id}.name`);

  it("is announced once, on the screen that earns it, and then listed", async () => {
    const { table, people, store } = await openParty(1);
    const [ann] = people;
    const win = async () => {
      const board = await setScene(table, ann, arena("@ W", { enemies: [{ hp: 1 }] }));
      return (await ann.press(controlFor(board, { verb: "attack", target: "e1" }))).text;
    };
    expect(await win()).toContain(nameOf("first-blood"));
    expect((await ann.slash("play")).text).not.toContain(nameOf("first-blood"));
    expect(await win()).not.toContain(nameOf("first-blood"));

    const { text } = await ann.slash("achievements");
    const { achievements } = await store.profile(ann.id);
    expect(text).toContain(`${achievements.length} of ${ACHIEVEMENTS.length}`);
    expect(ACHIEVEMENTS.length).toBeGreaterThanOrEqual(20);
    for (const { id } of ACHIEVEMENTS) expect(text).toContain(nameOf(id));
  });

  it("goes to the giver alone for a gift, and to all for a full party, the newcomer too", async () => {
    const { table, people, store } = await openParty(3);
    const [ann, bob] = people;
    await setScene(table, ann, floor("s n f", { heroes: [{ pack: ["potion"] }, {}, {}] }));
    const gift = await ann.slash("give", { item: "Potion", user: bob });
    expect(gift.text).toContain(nameOf("generous"));
    const dan = table.discord.person("Dunstan");
    expect((await join(ann, dan)).text).toContain(nameOf("full-party"));
    const earned = await Promise.all([...people, dan].map(async ({ id }) => (await store.profile(id)).achievements));
    expect(earned.map((ids) => ids.includes("full-party"))).toEqual([true, true, true, true]);
    expect(earned.map((ids) => ids.includes("generous"))).toEqual([true, false, false, false]);
  });
});

describe("a replay", () => {
  async function openFinished() {
    const { table, people, board } = await openParty(1, EASY);
    const [ann] = people;
    await ann.press(controlFor(board, { verb: "walk" }), board);
    return { table, ann, ending: await quit(ann) };
  }

  it("shows at each step what was played, to anyone, with nothing to press on the board", async () => {
    const { table, people, board } = await openParty(2, EASY);
    const [ann, bob] = people;
    const played = [];
    // The party's board begins at the first step, which is Bertram's joining.
    const watch = ({ revision }, screen) => Object.assign(played, { [revision - 1]: played[revision - 1] ?? screen });
    await playOn(table, people, board, { watch, until: ({ depth }) => depth === 2 });
    played.push(await (await leave(bob)).followUp(), await quit(ann));

    const eve = table.discord.person("Eve");
    await eve.press(/^Watch/, await eve.slash("leaderboard"));
    const faces = ({ cells }) => cells.map(({ emoji, look }) => emoji + look);
    for (const screen of played) {
      const step = await eve.press("Next");
      // An event or the stairs asked its question over the board, and a replay shows the board.
      if (screen.cells.length < step.cells.length) continue;
      expect([faces(step), step.isPrivate]).toEqual([faces(screen), true]);
      expect(step.cells.filter(({ disabled }) => !disabled)).toEqual([]);
      for (const line of step.text.split("\n").slice(1)) expect(screen.text).toContain(line);
    }
    expect(eve.screen.find("Next").disabled).toBe(true);
    await eve.press(/start/i);
    expect((await eve.press(/next floor/i)).text).toContain("Floor 2");
  });

  it("of today's daily is kept from anyone who can still play it", async () => {
    const table = await openTable({ content: EASY });
    const [ann, bob, cat] = ["Annika", "Bertram", "Cosima"].map((name) => table.discord.person(name));
    await startDaily(ann);
    await quitWith(table, ann);
    const boards = [
      await bob.slash("leaderboard", { board: "daily" }),
      await cat.slash("leaderboard", { board: "daily" }),
    ];
    const watch = (person, board) => () => person.press(/^Watch/, board);
    await expectRefusal(table, watch(bob, boards[0]), /spoil/);
    await startDaily(bob);
    await expectRefusal(table, watch(bob, boards[0]), /spoil/);
    table.clock.now += DAY;
    await expectRefusal(table, watch(bob, boards[0]), /spoil/);
    expect((await watch(cat, boards[1])()).cells).toHaveLength(25);
    await quit(bob);
    expect((await watch(bob, boards[0])()).cells).toHaveLength(25);
  });

  it("waits for the run to end, even for someone who has left it", async () => {
    const { table, people } = await openParty(2);
    await leave(people[1]);
    const list = await people[1].slash("replay");
    await expectRefusal(table, () => people[1].press(/Bertram/, list), /still going/);
  });

  it("under older rules says so, and shows how the run ended", async () => {
    const { table, ann, ending } = await openFinished();
    const upgraded = await otherProcess(table, { ...EASY, rules: "newer" });
    const summary = await upgraded.via(ann).press("Replay", ending);
    expect([summary.cells, summary.text]).toEqual([[], expect.stringMatching(/older rules.*Annika/s)]);
  });

  it("whose log was pruned says so, and shows how the run ended", async () => {
    const { table, ann } = await openFinished();
    const watch = async () => ann.press(/Annika/, await ann.slash("replay"));
    await table.store.prune(table.clock.now + LOG_RETENTION_MS);
    expect((await watch()).cells).toHaveLength(25);
    await table.store.prune(table.clock.now + LOG_RETENTION_MS + 1);
    const summary = await watch();
    expect([summary.cells, summary.text]).toEqual([[], expect.stringMatching(/pruned.*Annika/s)]);
  });
});

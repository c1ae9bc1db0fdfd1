import { describe, expect, it } from "vitest";
import { ALL_POINTS } from "../../../src/engine/geometry.js";
import { ENGLISH } from "../../../src/locales/language.js";
import { OTHER_GUILD } from "../../support/discord/ids.js";
import { controlFor, NOON, openTable, quickStart } from "../table.js";
import { EASY, playOn } from "./autopilot.js";
import {
  DAY,
  deleteData,
  draft,
  enter,
  expectRefusal,
  fightIn,
  otherProcess,
  quit,
  quitWith,
  startDaily,
} from "./company.js";

const MIDNIGHT = NOON + DAY / 2;
/** Some rules could kill even a hero of `EASY`. */
const HARMLESS = ["pickpockets", "spellproof"];

async function openDaily() {
  const table = await openTable({ content: { ...EASY, dailyTwists: HARMLESS } });
  return { ...table, table, ann: table.discord.person("Annika"), bob: table.discord.person("Bertram") };
}

describe("the dungeon", () => {
  it("is the same for two people, whatever their server, role and route", async () => {
    const { table, ann, bob } = await openDaily();
    const explore = async (person, role, rooms) => {
      const [floors, fights] = [new Map(), new Map()];
      const watch = (run) => {
        const { at, wares, boons, rooms } = run.floor;
        const stocked = rooms.map(({ kind, finds, people }) => ({ kind, finds, people }));
        if (!floors.has(run.depth)) floors.set(run.depth, { at, wares, boons, stocked });
        const fight = fightIn(run);
        const enemies = fight?.enemies.map(({ name, kind, maxHp }) => ({ name, kind, maxHp }));
        if (fight) fights.set(`${run.depth} ${at.x} ${at.y}`, { enemies, walls: fight.walls, spoils: fight.spoils });
      };
      await playOn(table, [person], await startDaily(person, role), { rooms, watch });
      return { floors, fights };
    };
    const first = await explore(ann, "Peasant", ALL_POINTS);
    const second = await explore(bob.in(OTHER_GUILD), "Wizard", ALL_POINTS.toReversed());

    expect([first.floors.size, second.floors]).toEqual([3, first.floors]);
    // Both must beat the boss, so there is always a fight to compare.
    const shared = [...first.fights.keys()].filter((room) => second.fights.has(room));
    expect(shared).not.toEqual([]);
    for (const room of shared) expect(second.fights.get(room)).toEqual(first.fights.get(room));
  });

  it("is played in private with the same hero by all, and differs by day and by install", async () => {
    const { ann, bob, clock, runOf } = await openDaily();
    await quickStart(ann);
    const board = await startDaily(ann);
    expect([board.isPrivate, board.cells.length, board.find("Ask to join")]).toEqual([true, 25, undefined]);
    clock.now += DAY;
    await startDaily(bob);
    const elsewhere = await openDaily();
    await startDaily(elsewhere.ann);

    const runs = [await runOf(ann), await runOf(bob), await elsewhere.runOf(elsewhere.ann)];
    expect(new Set(runs.map(({ seed }) => seed)).size).toBe(3);
    const { level, stats, race, job } = runs[0].heroes[0].sheet;
    expect(runs[1].heroes[0].sheet).toMatchObject({ level, stats, race, job });
  });

  it("keeps its seed out of every screen and export", async () => {
    const { ann, runOf } = await openDaily();
    const answers = [await startDaily(ann)];
    const { seed } = await runOf(ann);
    answers.push(await ann.slash("data export"), await quit(ann), await ann.press("Replay"));
    answers.push(await ann.slash("data export"));
    for (const { body, files } of answers) expect(JSON.stringify(body) + [...files.values()]).not.toContain(seed);
  });

  it("is played beside an adventure, and slash commands mean the one played last", async () => {
    const { table, ann, store } = await openDaily();
    const boards = { campaign: await quickStart(ann), daily: await startDaily(ann) };
    for (const [mode, board] of Object.entries(boards)) {
      await ann.press(controlFor(board, { verb: "walk" }), board);
      expect((await ann.slash("data export")).json()).toMatchObject({ run: { mode, revision: 1 } });
    }
    await ann.slash("play");
    expect((await table.runOf(ann)).mode.kind).toBe("campaign");
    await ann.slash("daily");
    await quit(ann);
    expect((await store.profile(ann.id)).memberships).toMatchObject([{ slot: "adventure" }]);
  });
});

it("spends no try before Begin, and begins with the kit that was drafted", async () => {
  const { table, ann, content, runOf } = await openDaily();
  const gear = await ann.press("Wizard", await ann.slash("daily"));
  const picked = gear.controls[1].label;
  while (!(await ann.press(ann.screen.controls[1])).find("Begin"));
  expect(ann.screen.text).toMatch(new RegExp(`Wizard, with ${picked}.*one try`, "s"));
  expect((await table.store.profile(ann.id))?.streak).toBe(0);
  await ann.slash("choose", { option: "Begin" });
  const [{ pack, relics }] = (await runOf(ann)).heroes;
  expect(pack.map((id) => ENGLISH.lookUp(`item.${id}.name`))).toContain(picked);
  expect(relics).toHaveLength(Math.min(1, content.relics.size));
});

it("itemises a score, to the point", async () => {
  const { table, ann } = await openDaily();
  const { text } = await playOn(table, [ann], await startDaily(ann));
  const items = [...text.matchAll(/^-# ([+−])(\d+) for/gm)].map(
    ([, sign, points]) => Number(points) * (sign === "+" ? 1 : -1),
  );
  expect(items.length).toBeGreaterThan(3);
  expect(text).toContain(`Score ${items.reduce((total, points) => total + points)}`);
});

describe("there is one try", () => {
  const switchCharacter = async (person) => {
    await quit(person);
    await quickStart(person);
    await quit(person);
    await person.press(/^Delete/, await person.slash("character delete"));
    await quickStart(person);
  };

  it.each([
    ["quitting", quit],
    ["changing character", switchCharacter],
    ["deleting one's data", deleteData],
  ])("despite %s", async (_, wriggle) => {
    const { table, ann } = await openDaily();
    const menu = await ann.slash("daily");
    const lastWord = await draft(ann, await ann.slash("daily"), "Wizard");
    await enter(ann, menu);
    await wriggle(ann);
    await expectRefusal(table, () => ann.press("Begin", lastWord), /one try/);
    expect((await ann.in(OTHER_GUILD).slash("daily")).find("Wizard")).toBeUndefined();
    table.clock.now = MIDNIGHT;
    expect((await startDaily(ann)).cells).toHaveLength(25);
  });

  it("despite pressing at once in two processes", async () => {
    const { table, ann, store } = await openDaily();
    const twins = [ann, ann, (await otherProcess(table)).via(ann)];
    const menus = await Promise.all(twins.map(async (twin) => draft(twin, await twin.slash("daily"))));
    const boards = await Promise.all(twins.map((twin, at) => twin.press("Begin", menus[at])));
    expect(boards.map(({ cells }) => cells)).toEqual(twins.map(() => boards[0].cells));
    expect(await store.personalData(ann.id)).toMatchObject({ memberships: [{ slot: "daily" }], player: { streak: 1 } });
  });

  it("and it belongs to the day on which it began", async () => {
    const { table, ann, clock, store, runOf } = await openDaily();
    clock.now = MIDNIGHT - 1;
    const board = await startDaily(ann);
    clock.now = MIDNIGHT;
    await store.prune(clock.now);
    expect((await ann.slash("daily")).text).toMatch(/15 June.*Today's is open/);
    expect((await ann.press("Carry on")).cells).toEqual(board.cells);
    expect((await quitWith(table, ann)).text).toContain("That was the daily of 15 June. Today's is open.");
    expect((await ann.press("Leaderboard")).text).toMatch(/15 June.*Annika/s);
    expect((await ann.slash("leaderboard", { board: "yesterday" })).text).toContain("Annika");
    expect((await ann.slash("leaderboard", { board: "daily" })).text).not.toContain("Annika");
    await startDaily(ann);
    expect((await runOf(ann)).mode).toEqual({ kind: "daily", day: "2030-06-16", streak: 2 });
  });
});

it("a streak grows by the day and ends with a day missed, under a timestamp for the next", async () => {
  const { ann, clock } = await openDaily();
  const streaks = async () =>
    /streak\D*(\d+)\D*(\d+)/i
      .exec((await ann.slash("daily")).text)
      .slice(1)
      .map(Number);
  const playOnDay = async (day) => {
    clock.now = NOON + day * DAY;
    await startDaily(ann);
    await quit(ann);
    return streaks();
  };
  expect((await ann.slash("daily")).text).toContain(`<t:${MIDNIGHT / 1000}:R>`);
  expect([await playOnDay(0), await playOnDay(1)]).toEqual([
    [1, 1],
    [2, 2],
  ]);
  clock.now += DAY;
  expect(await streaks()).toEqual([2, 2]);
  clock.now += DAY;
  expect([await streaks(), await playOnDay(3)]).toEqual([
    [0, 2],
    [1, 2],
  ]);
});

it("Share posts the result, and nothing of what lies where", async () => {
  const { table, ann } = await openDaily();
  const secrets = new Set();
  const watch = (run) => {
    for (const { name } of fightIn(run)?.enemies ?? []) secrets.add(name);
  };
  const ending = await playOn(table, [ann], await startDaily(ann), { watch });
  expect(ending.isPrivate).toBe(true);
  const shared = await ann.press("Share", ending);
  expect([shared.isPrivate, shared.cells, shared.labels, shared.pictures]).toEqual([false, [], ["Try it"], []]);
  expect(shared.text).toMatch(/15 June.*Pickpockets.*Annika.*🟩.*Streak: 1 day/s);
  for (const secret of secrets) expect(shared.text).not.toContain(secret);
  expect((await ann.press("Share", await ann.slash("daily"))).text).toBe(shared.text);
});

describe("a clock stepped back over midnight", () => {
  it("gives no second try, though the tries were pruned in between", async () => {
    const { table, ann, clock, store } = await openDaily();
    const offer = await draft(ann, await ann.slash("daily"));
    await enter(ann, await ann.slash("daily"));
    await quit(ann);
    await deleteData(ann);
    await store.prune(MIDNIGHT + 1000);
    clock.now = MIDNIGHT - 19_000;
    await expectRefusal(table, () => ann.press("Begin", offer), /try|tried|played/i);
  });

  it("doesn't reopen yesterday for someone who has played today, nor lower their streak", async () => {
    const { table, ann, clock, store } = await openDaily();
    clock.now = MIDNIGHT + 1000;
    const offer = await draft(ann, await ann.slash("daily"));
    await enter(ann, await ann.slash("daily"));
    await quit(ann);
    clock.now = MIDNIGHT - 19_000;
    await expectRefusal(table, () => ann.press("Begin", offer), /try|tried|played/i);
    clock.now = MIDNIGHT + DAY;
    await startDaily(ann);
    expect((await store.profile(ann.id)).streak).toBe(2);
  });
});

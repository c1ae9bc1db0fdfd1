import { describe, expect, it } from "vitest";
import { INVITATION_MS } from "../../../src/game/parties.js";
import { arena, floor, STILL } from "../../engine/plain.js";
import { controlFor, quickStart } from "../table.js";
import {
  deleteData,
  expectRefusal,
  fightIn,
  isPublicBoard,
  join,
  MINUTE,
  namesIn,
  openParty,
  quit,
  setScene,
} from "./company.js";

async function openScene(size: number, scene) {
  const party = await openParty(size);
  const [ann, bob, cat] = party.people;
  return { ...party, ann, bob, cat, board: await setScene(party.table, ann, scene) };
}

const duel = (enemy = {}) => arena("@ W 1", { heroes: [{}, {}], enemies: [{ ...STILL, ...enemy }] });

describe("someone who walks away", () => {
  it("is pinged once, goes on autopilot after a minute, and takes over again with a move", async () => {
    const { table, ann, bob, board, clock, runOf } = await openScene(2, duel({ power: 0.5 }));
    const waiting = await ann.press("Guard", board);
    const ping = await ann.press(/^Ping/, waiting);
    expect([ping.isPrivate, ping.pings]).toEqual([false, [bob.id]]);
    const again = await ann.slash("party ping");
    expect([again.isPrivate, again.text]).toEqual([true, expect.stringContaining("once already")]);
    await expectRefusal(table, () => ann.press(/on autopilot/, waiting), /60 more seconds/);

    clock.now += MINUTE;
    expect((await ann.press(/on autopilot/, waiting)).text).toContain("Bertram is on autopilot");
    await table.restart();
    await ann.press("Guard");
    const flown = await runOf(ann);
    expect([fightIn(flown).round, fightIn(flown).enemies[0].hp < 50]).toEqual([3, true]);
    await expectRefusal(table, () => ann.slash("party ping"), /./);

    const back = await bob.press("Guard", ann.screen);
    expect([back.text.includes("on autopilot"), (await runOf(bob)).revision]).toEqual([false, flown.revision + 1]);
    await ann.press("Guard", back);
    await ann.press("Guard");
    expect(fightIn(await runOf(ann)).round).toBe(4);
  });

  it("can say so first, by button or command, unless they are the last", async () => {
    const { table, ann, bob, cat, runOf } = await openScene(3, floor("s n f", { heroes: [{}, {}, {}] }));
    await bob.press(/^Step away/, await bob.slash("party show"));
    await cat.slash("party autopilot");
    await expectRefusal(table, () => ann.slash("party autopilot"), /has to steer/);
    await expectRefusal(table, () => ann.slash("party autopilot", { user: bob }), /already/);
    expect((await runOf(ann)).heroes.map(({ autopilot }) => autopilot)).toEqual([undefined, true, true]);
  });
});

it("a reader isn't idle when a fight starts, however long their friend walked", async () => {
  const { table, ann, clock, runOf } = await openScene(2, floor("s n m \n f", { heroes: [{}, {}] }));
  await ann.slash("move", { direction: "east" });
  clock.now += 5 * MINUTE;
  await ann.slash("move", { direction: "east" });
  await expectRefusal(table, () => ann.press(controlFor(ann.screen, { verb: "nudge" })), /60 more seconds/);
  await ann.slash("flee");
  expect(await runOf(ann)).toMatchObject({ proposal: { what: "flee" }, tally: { flights: 0 } });
});

describe("being let in during a fight", () => {
  async function openDoor() {
    const party = await openParty(1);
    const [ann, bob] = [party.people[0], party.discord.person("Bertram")];
    await setScene(party.table, ann, arena("@ W", { enemies: [{ hp: 1 }] }));
    const request = await bob.press("Ask to join", party.board);
    expect(request.pings).toEqual([ann.id]);
    expect((await ann.press("Let them in", request)).text).toContain("Bertram comes in when this fight ends");
    return { ...party, ann, bob };
  }

  it("waits for its end, in the winning press, and pings the newcomer", async () => {
    const { table, ann, bob, runOf } = await openDoor();
    const before = await runOf(bob);
    expect(namesIn(before)).toEqual(["Annika"]);
    expect((await bob.slash("play")).cells).toEqual([]);
    await expectRefusal(table, () => bob.slash("guard"), /at the door/);
    await table.restart();
    const board = await ann.slash("attack");
    expect([isPublicBoard(board), (await board.followUp()).pings]).toEqual([true, [bob.id]]);
    const after = await runOf(bob);
    expect([namesIn(after), after.revision]).toEqual([["Annika", "Bertram"], before.revision + 1]);
  });

  it.each([
    ["leaves", async (bob) => bob.press(/^Leave/, await bob.slash("party leave"))],
    ["deletes their data", deleteData],
  ])("is called off if the newcomer %s", async (_, change) => {
    const { ann, bob, runOf } = await openDoor();
    await change(bob);
    await ann.slash("attack");
    await quickStart(bob);
    expect([namesIn(await runOf(ann)), namesIn(await runOf(bob))]).toEqual([["Annika"], ["Bertram"]]);
  });

  it("frees the newcomer if the run ends first", async () => {
    const { ann, bob, store } = await openDoor();
    await quit(ann);
    expect([(await store.profile(bob.id)).memberships, await store.results(bob.id, 1)]).toEqual([[], []]);
  });
});

describe("Play again together", () => {
  async function openEnding() {
    const party = await openScene(3, arena("@ W 1 \n . 2", { heroes: [{ hp: 1 }, { hp: 1 }, { hp: 1 }] }));
    for (const person of party.people) await person.slash("guard");
    return { ...party, ending: party.cat.screen };
  }

  it("keeps the party, in one run however many press", async () => {
    const { ann, bob, cat, ending, runOf, recordOf } = await openEnding();
    expect(ending.labels[0]).toBe("Play again together");
    const boards = await Promise.all([bob, ann].map((person) => person.press("Play again together", ending)));
    expect(boards.map(isPublicBoard)).toEqual([true, true]);
    expect(namesIn(await runOf(cat)).toSorted()).toEqual(["Annika", "Bertram", "Cosima"]);
    expect((await recordOf(ann)).id).toBe((await recordOf(bob)).id);
  });

  it("says who came along and who didn't, and pings neither", async () => {
    const { ann, bob, cat } = await openScene(3, arena("@ W 1 \n . 2", { heroes: [{ hp: 1 }, { hp: 1 }, { hp: 1 }] }));
    for (const person of [cat, bob, ann]) await person.slash("guard");
    await quickStart(cat);
    const { text, pings } = await ann.press("Play again together");
    expect(text).toContain(`Playing again with <@${bob.id}>.\nNot brought along: <@${cat.id}>.`);
    expect(pings).toEqual([]);
  });

  it("leaves out whoever has begun another run, and drags nobody along twice", async () => {
    const { ann, bob, cat, ending, runOf } = await openEnding();
    await cat.press("Play again", ending);
    await ann.press("Play again together", ending);
    expect([namesIn(await runOf(ann)), namesIn(await runOf(cat))]).toEqual([["Annika", "Bertram"], ["Cosima"]]);
    await bob.press(/^Leave/, await bob.slash("party leave"));
    await quit(ann);
    await ann.press("Play again together", ending);
    expect(namesIn(await runOf(ann))).toEqual(["Annika"]);
  });

  it("is for the party alone, and for an hour", async () => {
    const { table, ann, ending, clock, runOf } = await openEnding();
    await expectRefusal(table, () => table.discord.person("Eve").press("Play again together", ending), /someone else/);
    clock.now += INVITATION_MS + 1;
    await ann.press("Play again together", ending);
    expect(namesIn(await runOf(ann))).toEqual(["Annika"]);
  });
});

it("/party leave asks first", async () => {
  const { people, runOf } = await openParty(2);
  const question = await people[1].slash("party leave");
  expect([question.isPrivate, namesIn(await runOf(people[0])).length]).toEqual([true, 2]);
  await people[1].slash("choose", { option: "leave" });
  expect(namesIn(await runOf(people[0]))).toEqual(["Annika"]);
});

it("under private play a party is told how to see a friend's move, and that works", async () => {
  const { discord, ann, bob } = await openScene(2, floor("s n n f", { heroes: [{}, {}] }));
  const mod = discord.person("Mod", { manager: true });
  await mod.press(/private play for all on/i, await mod.slash("settings"));
  const own = await bob.slash("play");
  expect(own.text).toMatch(/friend's move, pick Refresh/);
  const moved = await ann.slash("move", { direction: "east" });
  const refreshed = await bob.press("Refresh", own);
  expect([refreshed.posted, refreshed.cells]).toEqual([own.posted, moved.cells]);
});

it("joining, selling the kit, deleting one's data and joining again gains nothing", async () => {
  const { ann, discord, clock, runOf } = await openScene(1, floor("s f", { gold: 15 }));
  const bob = discord.person("Bertram");
  await join(ann, bob);
  await bob.slash("sell", { item: "potion", amount: 2 });
  const { gold, heroes } = await runOf(ann);
  for (let round = 0; round < 13; round++) {
    clock.now += MINUTE;
    await deleteData(bob);
    await join(ann, bob);
  }
  expect(await runOf(bob)).toMatchObject({
    gold,
    away: [],
    heroes: [{}, { pack: heroes[1].pack, sheet: { name: "Bertram" } }],
  });
});

import { describe, expect, it } from "vitest";
import { arena, floor, STILL } from "../../engine/plain.js";
import { controlFor } from "../table.js";
import { expectRefusal, fightIn, isPublicBoard, join, MINUTE, openParty, setScene } from "./company.js";

const corridor = (setup = {}) => floor("s n n f", { heroes: [{ pack: ["dagger"] }, {}], ...setup });
const duel = () => arena("@ W 1", { heroes: [{}, {}], enemies: [STILL] });
const EAST = { verb: "walk", x: 2, y: 1 } as const;

async function openScene(scene) {
  // A drawn scene has a clock of its own.
  for (const hero of scene.run.heroes) delete hero.awaitedAt;
  const party = await openParty(2);
  const [ann, bob] = party.people;
  return { ...party, ann, bob, board: await setScene(party.table, ann, scene) };
}

async function turnOn(person, setting: RegExp): Promise<void> {
  await person.press(setting, await person.slash("settings"));
}

describe("the shared board", () => {
  it.each([
    ["the maze", corridor, ["Pack", "Shop", "Abilities", "Status", "Party", "Look", "Help", "Settings", /^Leave/]],
    ["a fight", duel, ["Pack", "Abilities", "Status", "Talk", "🔍"]],
  ])("is never taken by a personal menu in %s", async (_, scene, menus) => {
    const { bob, board } = await openScene(scene());
    for (const label of menus) {
      const menu = await bob.press(label, board);
      expect([label, menu.kind, menu.isPrivate]).toEqual([label, "message", true]);
    }
    expect(board.posted.body).toBe(board.body);
  });

  it("is posted afresh by a slash turn, and an older one redraws when pressed", async () => {
    const { ann, bob, board, runOf } = await openScene(corridor());
    const moved = await bob.slash("move", { direction: "east" });
    expect([moved.kind, isPublicBoard(moved)]).toEqual(["message", true]);

    const { revision } = await runOf(ann);
    const redrawn = await ann.press(controlFor(board, EAST), board);
    expect([redrawn.kind, redrawn.cells]).toEqual(["update", moved.cells]);
    expect((await runOf(ann)).revision).toBe(revision);
  });

  it("leaves a private shop open for a second purchase", async () => {
    const { bob, board, runOf, discord } = await openScene(corridor({ gold: 100 }));
    const shop = await bob.press("Shop", board);
    const before = discord.requests;
    for (let bought = 0; bought < 2; bought++) expect((await bob.press(/^Buy Potion/i)).posted).toBe(shop.posted);
    expect([(await runOf(bob)).heroes[1].pack, discord.requests - before]).toEqual([["potion", "potion"], 2]);
  });

  it("takes a walk from the board after a purchase in private", async () => {
    const { bob, board, runOf } = await openScene(corridor({ gold: 100 }));
    await bob.press(/^Buy Potion/i, await bob.press("Shop", board));
    await bob.press(board.cells[1], board);
    expect((await runOf(bob)).floor.at).toEqual({ x: 2, y: 1 });
  });

  it("says who has yet to act", async () => {
    const { ann, board } = await openScene(duel());
    const waiting = ({ text }) => text.split("\n").find((line) => /to act/i.test(line));
    expect(waiting(board)).toMatch(/Annika.*Bertram/);
    const after = waiting(await ann.press("Guard", board));
    expect([after.includes("Annika"), after.includes("Bertram")]).toEqual([false, true]);
  });

  it("stays a grid when a member plays in text mode", async () => {
    const { ann, bob, board, runOf } = await openScene(corridor());
    await turnOn(bob, /text mode on/i);
    const described = await bob.slash("play");
    expect([described.isPrivate, described.cells]).toEqual([true, []]);

    for (const press of [() => bob.press("East", described), () => bob.press("West")]) {
      const own = await press();
      expect([own.kind, own.isPrivate, own.cells]).toEqual(["update", true, []]);
      expect(isPublicBoard(await own.followUp())).toBe(true);
    }
    expect((await bob.press(controlFor(board, EAST), board)).isPrivate).toBe(true);
    expect(board.posted.body).toBe(board.body);
    expect((await runOf(ann)).floor.at).toEqual({ x: 1, y: 1 });
  });
});

describe("private play", () => {
  it("keeps one member's turns out of the channel, and not their friend's", async () => {
    const { ann, bob } = await openScene(corridor());
    await turnOn(bob, /private play on/i);
    expect((await bob.slash("play")).isPrivate).toBe(true);
    expect((await bob.slash("move", { direction: "east" })).isPrivate).toBe(true);
    expect(isPublicBoard(await ann.slash("move", { direction: "west" }))).toBe(true);
  });

  it("for a whole server posts invitations, and never a board", async () => {
    const { discord, ann, bob } = await openScene(corridor());
    await turnOn(discord.person("Mod", { manager: true }), /private play for all on/i);
    const boards = [
      await join(ann, discord.person("Cosima")),
      await ann.slash("play"),
      await bob.slash("move", { direction: "east" }),
      await bob.press(controlFor(bob.screen, { verb: "walk", x: 1, y: 1 })),
    ];
    expect(boards.map(({ isPrivate, cells }) => [isPrivate, cells.length])).toEqual(boards.map(() => [true, 25]));
  });
});

describe("giving", () => {
  it("works from the pack, by buttons alone", async () => {
    const { ann, board, runOf } = await openScene(corridor());
    await ann.press("Pack", board);
    await ann.press(/^Give/);
    await ann.press(/Bertram/);
    expect((await runOf(ann)).heroes.map(({ pack }) => pack)).toEqual([[], ["dagger"]]);
  });

  it("is refused to oneself, to an outsider, in a wrong amount, and of what one lacks", async () => {
    const { table, ann, bob } = await openScene(corridor());
    const give = (from, user, amount) => () => from.slash("give", { item: "dagger", user, amount });
    await expectRefusal(table, give(ann, ann, 1), /other than you/);
    await expectRefusal(table, give(ann, table.discord.person("Eve"), 1), /party/);
    await expectRefusal(table, give(bob, ann, 1), /no dagger/i);
    for (const amount of [-1, 0, 2, Number.MAX_SAFE_INTEGER])
      await expectRefusal(table, give(ann, bob, amount), new RegExp(String(amount)));
  });
});

describe("no one member holds up or ruins a run", () => {
  it("the idle can be made to guard after a minute, and no sooner", async () => {
    const { table, ann, board, clock, runOf } = await openScene(duel());
    const waiting = await ann.press("Guard", board);
    const nudge = () => ann.press(controlFor(waiting, { verb: "nudge" }), waiting);
    clock.now += MINUTE - 1;
    await expectRefusal(table, nudge, /second/);
    clock.now += 1;
    await nudge();
    expect(fightIn(await runOf(ann)).round).toBe(2);
  });

  const atDoor = () => floor("s d \n n f", { heroes: [{}, {}], keys: 1 });
  const atFinish = () => {
    const scene = floor("s f", { heroes: [{}, {}] }).go("east");
    scene.run.keys = 1;
    return scene;
  };
  const afterBoss = () => arena("@ B 1", { heroes: [{}, {}] }).win();
  const STEPS = [
    ["fleeing", duel, { verb: "flee" }, (run) => run.tally.flights === 1],
    ["the last key in a door", atDoor, { verb: "unlock" }, (run) => run.keys === 0],
    ["the last key at the stairs", atFinish, { verb: "descend" }, (run) => run.depth === 2],
    ["going home", afterBoss, { verb: "home" }, (run) => run.ending?.how === "home"],
  ] as const;

  async function openStep(scene, order) {
    const party = await openScene(scene());
    const { id } = await party.recordOf(party.ann);
    const take = async (person) => {
      const board = await person.slash("play");
      const screen = order.verb === "home" ? await person.press("Go home", board) : board;
      return person.press(controlFor(screen, order), screen);
    };
    return { ...party, take, saved: async () => JSON.parse((await party.store.run(id)).snapshot) };
  }

  it.each(STEPS)("%s needs a second person's press", async (_, scene, order, isDone) => {
    const { ann, bob, take, saved } = await openStep(scene, order);
    expect((await take(ann)).text).toMatch(/second person/);
    expect((await take(ann)).isPrivate).toBe(true);
    expect(isDone(await saved())).toBe(false);
    expect((await take(bob)).isPrivate).toBe(false);
    expect(isDone(await saved())).toBe(true);
  });

  it.each(STEPS)("%s needs none once the others have been asked for a minute", async (_, scene, order, isDone) => {
    const { ann, clock, take, saved } = await openStep(scene, order);
    await take(ann);
    clock.now += MINUTE;
    await take(ann);
    expect(isDone(await saved())).toBe(true);
  });
});

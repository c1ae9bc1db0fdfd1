import { describe, expect, it } from "vitest";
import { buyPrice } from "../../../src/engine/trade.js";
import { arena, floor, PLAIN, STILL } from "../../engine/plain.js";
import { controlFor, quickStart } from "../table.js";
import { fightIn, isPublicBoard, namesIn, openParty, otherProcess, setScene } from "./company.js";

const STORE = "s n f";
const FOUR = [{}, {}, {}, {}];

describe.each([1, 2])("at the same moment, through %i process(es)", (processes) => {
  async function openRace(size: number) {
    const party = await openParty(size);
    const other = processes > 1 ? await otherProcess(party.table) : undefined;
    /** Every second person reaches the other process. */
    const spread = (people) => people.map((person, index) => (other && index % 2 ? other.via(person) : person));
    return { ...party, spread, racers: spread(party.people) };
  }

  it("four people press for a whole fight, and each action counts once", async () => {
    const { table, racers, store, recordOf, runOf } = await openRace(4);
    const [ann] = racers;
    const rounds = 4;
    const jab = 3;
    const scene = arena(". @ . \n 1 W 2 \n . 3 .", { heroes: FOUR, enemies: [{ ...STILL, hp: rounds * 4 * jab }] });
    let board = await setScene(table, ann, scene);
    const { id, revision: start } = await recordOf(ann);

    for (let round = 1; round <= rounds; round++) {
      const fight = fightIn(await runOf(ann));
      expect([fight.round, fight.enemies[0].hp]).toEqual([round, (rounds - round + 1) * 4 * jab]);
      const strike = controlFor(board, { verb: "attack", target: "e1" });
      const pressed = board;
      // Each presses twice, as an impatient thumb does.
      const answers = await Promise.all([...racers, ...racers].map((person) => person.press(strike, pressed)));
      expect(answers.map(({ kind }) => kind)).toEqual(answers.map(() => "update"));
      expect((await recordOf(ann)).revision).toBe(start + round * 4);
      board = await ann.slash("play");
    }

    expect(fightIn(await runOf(ann))).toBeUndefined();
    const seats = (await store.history(id)).turns.slice(start).map(({ command }) => JSON.parse(command).seat);
    for (let round = 0; round < rounds; round++) expect(seats.splice(0, 4).sort()).toEqual([0, 1, 2, 3]);
  });

  it("one of four gets the one item", async () => {
    const { table, racers, runOf } = await openRace(4);
    const scene = floor(STORE, { heroes: FOUR });
    scene.world.room.items = ["club"];
    const board = await setScene(table, racers[0], scene);
    const get = controlFor(board, { verb: "get", item: "club" });
    const answers = await Promise.all(racers.map((person) => person.press(get, board)));
    const run = await runOf(racers[0]);
    expect(run.heroes.flatMap(({ pack }) => pack)).toEqual(["club"]);
    expect(run.floor.rooms.flatMap(({ items = [] }) => items)).toEqual([]);
    expect(answers.map(isPublicBoard)).toEqual(run.heroes.map(({ pack }) => pack.length === 1));
  });

  it("one of four spends the last gold", async () => {
    const { table, racers, runOf } = await openRace(4);
    const scene = floor(STORE, { heroes: FOUR });
    scene.run.gold = buyPrice(scene.hero(), "potion", PLAIN);
    await setScene(table, racers[0], scene);
    const shops = await Promise.all(racers.map((person) => person.slash("shop")));
    const buy = controlFor(shops[0], { verb: "buy", item: "potion" });
    const answers = await Promise.all(racers.map((person, seat) => person.press(buy, shops[seat])));
    const run = await runOf(racers[0]);
    expect([run.gold, run.heroes.flatMap(({ pack }) => pack)]).toEqual([0, ["potion"]]);
    // The buyer's shop stays open, and the others are refused.
    expect(answers.map(({ kind }) => kind === "update")).toEqual(run.heroes.map(({ pack }) => pack.length === 1));
  });

  it("one of four takes the last seat", async () => {
    const { discord, people, spread, store, runOf } = await openRace(3);
    const guests = ["Eve", "Fay", "Gus", "Hal"].map((name) => discord.person(name));
    const invitations = await Promise.all(guests.map((user) => people[0].slash("party invite", { user })));
    const answers = await Promise.all(spread(guests).map((guest, at) => guest.press("Accept", invitations[at])));
    const winners = guests.filter((_, at) => isPublicBoard(answers[at]));
    expect(namesIn(await runOf(people[0])).slice(3)).toEqual(winners.map(({ name }) => name));
    expect(answers.filter(({ text }) => /full/.test(text) && !text.includes("Annika"))).toHaveLength(3);
    for (const guest of guests) expect((await store.profile(guest.id)) !== null).toBe(winners.includes(guest));
  });

  it("a guest who accepts twice joins once", async () => {
    const { discord, people, spread, store, runOf } = await openRace(1);
    const bob = discord.person("Bertram");
    const invitation = await people[0].slash("party invite", { user: bob });
    const answers = await Promise.all(spread([bob, bob]).map((guest) => guest.press("Accept", invitation)));
    expect(answers.filter(isPublicBoard)).toHaveLength(1);
    expect(namesIn(await runOf(bob))).toEqual(["Annika", "Bertram"]);
    expect((await store.profile(bob.id)).characters).toHaveLength(1);
  });

  it("a guest who accepts two parties joins one", async () => {
    const { discord, people, spread, runOf } = await openRace(1);
    const [bob, leaders] = [discord.person("Bertram"), [people[0], discord.person("Cosima")]];
    await quickStart(leaders[1]);
    const invitations = await Promise.all(leaders.map((leader) => leader.slash("party invite", { user: bob })));
    await Promise.all(spread([bob, bob]).map((guest, at) => guest.press("Accept", invitations[at])));
    const parties = await Promise.all(leaders.map(runOf));
    expect(parties.flatMap(namesIn).sort()).toEqual(["Annika", "Bertram", "Cosima"]);
  });

  it("a wielded weapon given twice exists once, and its giver no longer wields it", async () => {
    const { table, people, spread, runOf } = await openRace(3);
    const [ann, ...friends] = people;
    const scene = floor(STORE, { heroes: [{ pack: ["dagger"] }, {}, {}] });
    scene.hero().wielded = "dagger";
    await setScene(table, ann, scene);
    const answers = await Promise.all(
      spread([ann, ann]).map((giver, at) => giver.slash("give", { item: "dagger", user: friends[at] })),
    );
    const [giver, ...takers] = (await runOf(ann)).heroes;
    expect([giver.pack, giver.wielded, takers.flatMap(({ pack }) => pack)]).toEqual([[], null, ["dagger"]]);
    expect(answers.map(isPublicBoard)).toEqual(takers.map(({ pack }) => pack.length === 1));
  });
});

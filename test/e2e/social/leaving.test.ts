import { expect, it } from "vitest";
import { loadContent } from "../../../src/content/catalogue.js";
import { arena, floor, PLAIN, STILL } from "../../engine/plain.js";
import { controlFor, quickStart } from "../table.js";
import { EASY, playOn } from "./autopilot.js";
import { expectRefusal, fightIn, isPublicBoard, join, namesIn, openParty, quit, setScene } from "./company.js";

it("only the leader removes a member, who is then a stranger and free to play", async () => {
  const { table, people, board, runOf } = await openParty(3);
  const [ann, bob, cat] = people;
  await expectRefusal(table, () => bob.slash("party remove", { user: cat }), /leader/);
  await expectRefusal(table, () => ann.slash("party remove", { user: ann }), /other than you/);
  await expectRefusal(table, () => ann.slash("party remove", { user: table.discord.person("Eve") }), /party/);

  expect(isPublicBoard(await ann.slash("party remove", { user: cat }))).toBe(true);
  expect(namesIn(await runOf(ann))).toEqual(["Annika", "Bertram"]);
  await expectRefusal(table, () => cat.press(controlFor(board, { verb: "walk" }), board), /someone else/);
  await quickStart(cat);
  expect(namesIn(await runOf(cat))).toEqual(["Cosima"]);
});

it("the channel sees the last friend removed", async () => {
  const [ann] = (await openParty(2)).people;
  const board = await ann.press(/Remove Bertram/, await ann.slash("party show"));
  expect([isPublicBoard(board), board.text]).toEqual([true, expect.stringContaining("Bertram")]);
});

it("leaving mid-fight lets the round go on, and coming back gains nothing", async () => {
  const { table, people, runOf } = await openParty(2);
  const [ann, bob] = people;
  await setScene(table, ann, arena("@ W 1", { heroes: [{}, { hp: 4, pack: ["dagger"] }], enemies: [STILL] }));
  await ann.slash("guard");
  const farewell = await bob.press(/^Leave/, await bob.slash("party leave"));
  expect([farewell.isPrivate, isPublicBoard(await farewell.followUp())]).toEqual([true, true]);
  expect(fightIn(await runOf(ann)).round).toBe(2);

  await table.stage(ann, (run) => Object.assign(fightIn(run).enemies[0], { hp: 1 }));
  await ann.slash("attack");
  await join(ann, bob);
  const { heroes, away } = await runOf(bob);
  expect([heroes[1], away]).toMatchObject([{ seat: 1, hp: 4, pack: ["dagger"] }, []]);
});

it("the run goes on when its founder leaves, under a new leader", async () => {
  const { people, runOf } = await openParty(3);
  const [ann, bob, cat] = people;
  await ann.press(/^Leave/, await ann.slash("quit"));
  await bob.slash("party remove", { user: cat });
  const run = await runOf(bob);
  expect([namesIn(run), run.ending]).toEqual([["Bertram"], null]);
});

it("/party leave doesn't end the run of someone alone", async () => {
  const { table, people } = await openParty(1);
  await expectRefusal(table, () => people[0].slash("party leave"), /\/quit/);
});

it("a party's run is ranked as a party's, whoever left first", async () => {
  const { table, people, board } = await openParty(2, EASY);
  const [ann, bob] = people;
  await playOn(table, people, board, { until: ({ depth }) => depth === 2 });
  await bob.press(/^Leave/, await bob.slash("party leave"));
  await quit(ann);
  const { text } = await ann.slash("leaderboard");
  for (const name of ["Annika", "Bertram"]) expect(text).toMatch(new RegExp(`${name}.*party of 2`));
});

it("when three of four leave mid-fight, the last is told how the fight has shrunk, and is paid nothing", async () => {
  const content = {
    ...PLAIN,
    tuning: { ...PLAIN.tuning, party: loadContent().tuning.party },
    enemies: [{ name: "Grunt", hp: 20 }],
  };
  const { table, people, runOf } = await openParty(4, content);
  const meet = (size: number) => floor("s m f", { heroes: Array(size).fill({}), content }).go("east");
  await setScene(table, people[0], meet(4));
  const leave = async (person) => person.press(/^Leave/, await person.slash("party leave"));
  for (const person of people.slice(2)) await leave(person);
  const farewell = await leave(people[1]);
  expect((await farewell.followUp()).text).toMatch(/slinks off.*shrink to fit those who stay/s);
  const [run, alone] = [await runOf(people[0]), meet(1).run];
  const standing = (each) =>
    fightIn(each)
      .enemies.filter(({ hp }) => hp > 0)
      .map(({ power }) => Math.round(power * 10));
  expect([standing(run), run.gold, run.tally.kills]).toEqual([standing(alone), alone.gold, 0]);
});

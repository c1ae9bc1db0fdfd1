import { expect } from "vitest";
import type { Content } from "../../../src/engine/content.js";
import type { Run } from "../../../src/engine/state.js";
import { PLAIN } from "../../engine/plain.js";
import { dump } from "../../store/fixtures.js";
import type { Answer } from "../../support/discord/answer.js";
import type { Person } from "../../support/discord/person.js";
import type { Scenario } from "../../support/scenario.js";
import { openTable, quickStart, type Table } from "../table.js";

const NAMES = ["Annika", "Bertram", "Cosima", "Dunstan"];

export const MINUTE = 60_000;
export const DAY = 86_400_000;

export async function join(leader: Person, guest: Person): Promise<Answer> {
  return guest.press("Accept", await leader.slash("party invite", { user: guest }));
}

/** People in one run, by seat, and their public board. */
export async function openParty(size: number, content: Content = PLAIN) {
  const table = await openTable({ content });
  const people = NAMES.slice(0, size).map((name) => table.discord.person(name));
  const [leader, ...guests] = people;
  let board = await quickStart(leader);
  for (const guest of guests) board = await join(leader, guest);
  return { ...table, table, people, board };
}

/** Puts a person's party into a drawn scene, under their own names, and posts its board. */
export async function setScene(table: Table, person: Person, { run: scene }: Scenario): Promise<Answer> {
  await table.stage(person, (run) => {
    const { floor, gold, keys, recent } = scene;
    const heroes = scene.heroes.map((hero, seat) => ({
      ...hero,
      sheet: { ...hero.sheet, name: run.heroes[seat].sheet.name },
    }));
    Object.assign(run, { floor, gold, keys, recent, heroes });
  });
  return person.slash("play");
}

/** A second process on the same database, which gets only what is sent through `via`. */
export async function otherProcess(table: Table, content: Content = table.content) {
  const { discord } = await openTable({ url: table.url, content });
  return { via: ({ name, id, guildId, manager }: Person) => discord.person(name, { id, guildId, manager }) };
}

/** A private answer that gives the reason, with every table as it was. */
export async function expectRefusal(table: Table, attempt: () => Promise<Answer>, reason: RegExp): Promise<void> {
  const before = await dump(table.url);
  const answer = await attempt();
  expect(answer.text).toMatch(reason);
  expect([answer.kind, answer.isPrivate]).toEqual(["message", true]);
  expect(await dump(table.url)).toEqual(before);
}

export const namesIn = (run: Run): string[] => run.heroes.map(({ sheet }) => sheet.name);

export const fightIn = (run: Run) => run.floor.rooms.find(({ fight }) => fight)?.fight;

export const isPublicBoard = (answer: Answer): boolean => !answer.isPrivate && answer.cells.length === 25;

export async function quit(person: Person): Promise<Answer> {
  return person.press(/^Quit/, await person.slash("quit"));
}

export async function deleteData(person: Person): Promise<Answer> {
  return person.press(/^Delete/, await person.slash("data delete"));
}

export async function startDaily(person: Person, role = "Peasant"): Promise<Answer> {
  return enter(person, await person.slash("daily"), role);
}

/** Ends a person's run with this score, as if they had played for it. */
export async function quitWith(table: Table, person: Person, score = 10): Promise<Answer> {
  await table.stage(person, ({ tally }) => Object.assign(tally, { gold: score }));
  return quit(person);
}

/** From a contest's menu of roles to its last word, taking the first of each pick. */
export async function draft(person: Person, menu: Answer, role = "Peasant"): Promise<Answer> {
  let screen = await person.press(role, menu);
  while (screen.find("Back") && !screen.find("Begin")) screen = await person.press(screen.controls[0], screen);
  return screen;
}

export async function enter(person: Person, menu: Answer, role?: string): Promise<Answer> {
  return person.press("Begin", await draft(person, menu, role));
}

export async function leave(person: Person): Promise<Answer> {
  return person.press(/^Leave/, await person.slash("party leave"));
}

import { expect } from "vitest";
import { loadContent } from "../../../src/content/catalogue.js";
import type { Order } from "../../../src/engine/commands/registry.js";
import type { Content, Item } from "../../../src/engine/content.js";
import type { Answer } from "../../support/discord/answer.js";
import type { Person, PersonOptions } from "../../support/discord/person.js";
import { inArena, onFloor, type Scenario, type Setup } from "../../support/scenario.js";
import { controlFor, openTable, quickStart, type TableOptions } from "../table.js";

export const SHIPPED = loadContent();

const PINNED: Record<string, Partial<Item>> = {
  dagger: { weight: 1, price: 10 },
  sword: { weight: 5, price: 40 },
  potion: { weight: 2, price: 30 },
  idol: { weight: 9, price: 100 },
  key: { price: 20 },
};

/**
 * The shipped game with its luck and its tuning taken out. Each fight is one Goblin that falls to any blow, a run
 * starts with a key, and a Human with 10 in every stat carries 20 and pays list prices.
 */
export const EASY: Content = {
  ...SHIPPED,
  tuning: {
    ...SHIPPED.tuning,
    start: { gold: 15, potions: 2, keys: 1 },
    potionCap: 3,
    enemiesByDepth: [1],
    enemyHpBonus: 0,
    enemyDamage: { physical: 0, magical: 0, ranged: 0 },
    swampChance: 0,
    warden: { hp: 0, damage: 0 },
    finds: { key: 0, arenaWeapon: 0, drop: 0 },
  },
  enemies: [{ name: "Goblin", hp: 0, style: "physical" }],
  races: new Map([...SHIPPED.races].map(([name, race]) => [name, { ...race, perks: { senses: 1 }, traits: [] }])),
  items: new Map([...SHIPPED.items].map(([id, item]) => [id, { ...item, ...PINNED[id] }])),
};

export const floor = (drawing: string, setup: Setup = {}) => onFloor(drawing, { content: EASY, ...setup });
export const arena = (drawing: string, setup: Setup = {}) => inArena(drawing, { content: EASY, ...setup });

/** A table on the easy content, with the means to put someone straight into a scene. */
export async function openSoloTable(options: TableOptions = {}) {
  const table = await openTable({ content: EASY, ...options });
  /** Replaces the person's run with the scenario's, and shows them its board. */
  const setScene = async (person: Person, scenario: Scenario): Promise<Answer> => {
    const heroes = scenario.run.heroes.map((hero) => ({ ...hero, actedAt: 0 }));
    await table.stage(person, (run) =>
      Object.assign(run, scenario.run, { heroes, revision: run.revision, freshFrom: 0 }),
    );
    return person.slash("play");
  };
  return {
    ...table,
    setScene,
    /** A newcomer, looking at the scenario's board. */
    async playerIn(scenario: Scenario, who: PersonOptions = {}): Promise<Person> {
      const person = table.discord.person("Ann", who);
      await quickStart(person);
      await setScene(person, scenario);
      return person;
    },
    /** Expects a private answer that says all of `words`, and a save that is just as it was. */
    async expectRefusal(person: Person, attempt: () => Promise<Answer>, ...words: (string | RegExp)[]) {
      const before = await table.runOf(person);
      const answer = await attempt();
      for (const word of words) expect(answer.text).toMatch(word);
      expect([answer.kind, answer.isPrivate, answer.cells.length], answer.text).toEqual(["message", true, 0]);
      expect(await table.runOf(person), answer.text).toEqual(before);
    },
  };
}

export type SoloTable = Awaited<ReturnType<typeof openSoloTable>>;

/** Presses whichever control gives the order, however it is worded. */
export function give(person: Person, order: Partial<Order>, on: Answer = person.screen): Promise<Answer> {
  const control = controlFor(on, order as Order);
  if (!control) throw new Error(`Nothing gives ${JSON.stringify(order)} on:\n${on}`);
  return person.press(control, on);
}

export async function exported(person: Person) {
  return (await person.slash("data export")).json();
}

/** Text as Discord shows it, once the backslashes have done their work. */
export function asShown(text: string): string {
  return text.replace(/\\(.)/g, "$1");
}

import { sumBy, uniq } from "es-toolkit";
import type { Content, Thing } from "../../../src/engine/content.js";
import { lookUp } from "../../../src/engine/content.js";
import { BASE_REACH } from "../../../src/engine/fight/targeting.js";
import { prizeOf } from "../../../src/engine/prizes.js";
import { Random } from "../../../src/engine/random.js";
import type { HeroState } from "../../../src/engine/state.js";
import { valued } from "./player.js";
import { type Features, fit, type Observation } from "./regression.js";
import { boutFor, markNamed, spar } from "./sparring.js";

/** Sample fights for each role: for the table, and for tests, which want a run more than a good one. */
export const STUDY = { thorough: 900, hasty: 24 };
/** Each sample fight is fought this many times, holding different things. */
const REPEATS = 12;
/** The sample fights that it takes for a thing's own record to be half believed. */
const DOUBT = 20;

/** What each feature is worth to a role, in percent off the cost of a fight. */
export type Lessons = Map<string, number>;

/**
 * Values relics, boons, upgrades, marks and gear by sample fights with and without them. Each fight is fought holding a
 * handful of things at once, and a regression shares out the credit: one by one would take several times as long.
 */
export class Appraiser {
  /** By role. */
  readonly lessons = new Map<string, Lessons>();

  constructor(
    readonly content: Content,
    private readonly fights: number,
  ) {}

  /** What a thing adds to what the hero holds. Gear is counted whole, whatever it would replace. */
  worth(hero: HeroState, id: string): number {
    const lessons = this.lessonsFor(hero.sheet.role);
    const total = (things: string[]): number =>
      sumBy([...featuresOf(things, this.content)], ([name, amount]) => amount * (lessons.get(name) ?? 0));
    const others = hero.relics.filter((relic) => relic !== id);
    return valued(this.content.relics.has(id) ? total([...others, id]) - total(others) : total([id]), id);
  }

  lessonsFor(role: string): Lessons {
    const lessons = this.lessons.get(role) ?? this.#study(role);
    this.lessons.set(role, lessons);
    return lessons;
  }

  #study(role: string): Lessons {
    const { content } = this;
    const random = Random.from("study", role);
    const observations: Observation[] = [];
    for (let group = 0; group < this.fights / REPEATS; group++) {
      const bout = boutFor(content, role, group);
      for (let repeat = 0; repeat < REPEATS; repeat++) {
        const things = handful(content, role, bout.opening.depth, random);
        observations.push({ group, features: featuresOf(things, content), result: spar(bout, things, content) });
      }
    }
    return fit(observations, DOUBT);
  }
}

/** About as much as a hero has at that depth, with some of the relics from one build. */
function handful(content: Content, role: string, depth: number, random: Random): string[] {
  const some = (ids: readonly string[], most: number): string[] => random.sample(ids, random.between(0, most));
  const items = (kind: string): string[] =>
    [...content.items.values()].flatMap((item) => (item.kind === kind ? item.id : []));
  const relics = [...content.relics.values()];
  const boons = [...content.boons.values()].flatMap(({ id, retired }) => (retired ? [] : id));
  const builds = random.sample(uniq(relics.map(({ build }) => build)), 1);
  const kin = relics.filter(({ build }) => builds.includes(build)).map(({ id }) => id);
  return uniq([
    ...random.sample(items("weapon"), Number(random.chance(85))),
    ...random.sample(items("armour"), Number(random.chance(70))),
    ...some(items("trinket"), 2),
    ...some(lookUp(content.roles, role).upgrades.flat(), 2),
    ...some(boons, depth - 1),
    ...some([...content.relics.keys()], depth - 1),
    ...some(kin, 3),
    ...some(
      [...content.marks.values()].map(({ ref }) => ref),
      2,
    ),
  ]);
}

/**
 * Each thing is a feature of its own, so none is missed. What things share, such as a perk, is one too, so that they
 * learn from each other's fights; and so is each relic beside another of its build.
 */
function featuresOf(things: readonly string[], content: Content): Features {
  const features = new Map<string, number>();
  const add = (name: string, amount = 1): void => void features.set(name, (features.get(name) ?? 0) + amount);
  const builds = things.map((id) => content.relics.get(id)?.build);
  for (const [index, id] of things.entries()) {
    const item = content.items.get(id);
    const { ref, perks = {}, traits = [] }: Thing = item ?? markNamed(id, content) ?? prizeOf(content, id);
    add(ref);
    add(`any ${item?.kind ?? ref.split(".")[0]}`);
    for (const [perk, amount] of Object.entries(perks)) add(`perk ${perk}`, amount);
    for (const { behaviour, amount } of traits) add(behaviour.ref, amount);
    if (item?.weapon) {
      add(`perk ${item.weapon.style}`, item.weapon.damage);
      add(`reach ${item.weapon.style}`, item.weapon.reach - BASE_REACH[item.weapon.style]);
    }
    const build = builds[index];
    if (build && builds.some((other, place) => other === build && place !== index)) {
      add(`${ref} in its build`);
      add(`build ${build}`);
    }
  }
  return features;
}

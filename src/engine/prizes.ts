import { countBy, uniq } from "es-toolkit";
import { isMeantBy } from "./abilities.js";
import { type Content, lookUp, type Relic, type Thing } from "./content.js";
import { indexOf } from "./geometry.js";
import { Random } from "./random.js";
import type { HeroState } from "./state.js";
import type { World } from "./world.js";

/** Boons, relics and upgrades: what is offered, and taking one. They weigh nothing, and last for the run. */

const PICK_OF = 3;
const MOST_PASSES = 2;

export function prizeOf(content: Content, id: string): Thing {
  return content.relics.get(id) ?? content.upgrades.get(id) ?? lookUp(content.boons, id);
}

/** Those that the hero lacks and has a use for, and that the run may offer. */
export function relicsLeft(world: World, hero: HeroState): Relic[] {
  return [...world.content.relics.values()].filter(
    ({ id, ref, suits }) =>
      !hero.relics.includes(id) && !world.run.locked?.includes(ref) && suits?.(world, hero) !== false,
  );
}

/** Less those that the floor or a waiting pick holds out, so that no promise is of a relic that is by then owned. */
export function relicsUnpromised(world: World, hero: HeroState): Relic[] {
  const { floor } = world.run;
  const promised = [
    ...floor.rooms.flatMap(({ prize, hoard }) => [prize, hoard?.relic]),
    ...(floor.shelf?.relics ?? []),
    ...(floor.ways ?? []).map(({ prize }) => prize.relic),
    floor.way?.prize.relic,
    ...hero.offers.flat(),
  ];
  return relicsLeft(world, hero).filter(({ id }) => !promised.includes(id));
}

/** Less those too that the hero keeps turning down, while there are others. */
export function relicsToOffer(world: World, hero: HeroState): Relic[] {
  const left = relicsUnpromised(world, hero);
  const fresh = left.filter(({ id }) => (hero.passed?.[id] ?? 0) < MOST_PASSES);
  return fresh.length > 0 ? fresh : left;
}

/** Counts the relics among these that the hero was shown and didn't take. */
export function passOver({ content }: World, hero: HeroState, shown: readonly string[]): void {
  for (const id of shown.filter((id) => content.relics.has(id) && !hero.relics.includes(id)))
    hero.passed = { ...hero.passed, [id]: (hero.passed?.[id] ?? 0) + 1 };
}

/** The upgrades of the hero's role, by the boss that offers them, less any that they have or couldn't use. */
export function upgradesLeft({ content }: World, hero: HeroState): Thing[][] {
  const abilities = hero.abilities.map((id) => lookUp(content.abilities, id));
  const fits = ({ id, refit }: Thing): boolean =>
    !hero.upgrades.includes(id) && (!refit || abilities.some((ability) => isMeantBy(ability, refit.of)));
  return lookUp(content.roles, hero.sheet.role).upgrades.map((choice) =>
    choice.map((id) => lookUp(content.upgrades, id)).filter(fits),
  );
}

/** `given` is for one that wasn't chosen from a list, so that its taker has yet to read what it does. */
export function grant(world: World, hero: HeroState, id: string, given = false): void {
  const { relics, upgrades } = world.content;
  if (relics.has(id)) hero.relics = uniq([...hero.relics, id]);
  else if (upgrades.has(id)) hero.upgrades = uniq([...hero.upgrades, id]);
  else hero.boons[id] = (hero.boons[id] ?? 0) + 1;
  // Only boons stack, so a later pick mustn't offer this again.
  const had = (other: string): boolean => hero.relics.includes(other) || hero.upgrades.includes(other);
  hero.offers = hero.offers.map((ids) => ids.filter((other) => !had(other))).filter((ids) => ids.length > 0);
  world.emit({ type: "boon", seat: hero.seat, boon: id, ...(given && { given }) });
}

export function takeOffer(world: World, hero: HeroState, id: string): void {
  const shown = hero.offers.shift() ?? [];
  grant(world, hero, id);
  passOver(world, hero, shown);
  if (world.phase !== "camp") world.outdateControls();
}

/** For a hero who isn't there to choose. */
export function takeFirstOffers(world: World, hero: HeroState): void {
  for (let id = hero.offers[0]?.[0]; id; id = hero.offers[0]?.[0]) takeOffer(world, hero, id);
}

function offer(hero: HeroState, prizes: readonly Thing[]): void {
  if (prizes.length > 0) hero.offers.push(prizes.map(({ id }) => id));
}

/** The same for the room by any route, and for each hero as far as what they hold allows. */
function streamHere({ run }: World, hero: HeroState): Random {
  return Random.from(run.seed, "offer", run.depth, indexOf(run.floor.at), hero.offers.length);
}

/** In random order, but for one of the build that the hero has most of, which is first: a build can be aimed for. */
function relicsFor(world: World, hero: HeroState, random: Random): Relic[] {
  const left = relicsToOffer(world, hero);
  const held = countBy(hero.relics, (id) => lookUp(world.content.relics, id).build);
  const all = [...world.content.relics.values()];
  const shuffled = random.sample(all, all.length).filter((relic) => left.includes(relic));
  const favoured = shuffled.toSorted((a, b) => (held[b.build] ?? 0) - (held[a.build] ?? 0));
  return uniq([...favoured.slice(0, 1), ...shuffled]);
}

function boonsFor({ content, run }: World, random: Random): Thing[] {
  const live = [...content.boons.values()].filter(({ retired, ref }) => !retired && !run.locked?.includes(ref));
  return random.sample(live, PICK_OF);
}

/** `first` is one that was promised. */
export function offerRelics(world: World, hero: HeroState, first?: string): void {
  const random = streamHere(world, hero);
  const promised = first && !hero.relics.includes(first) ? [lookUp(world.content.relics, first)] : [];
  const relics = uniq([...promised, ...relicsFor(world, hero, random)]);
  offer(hero, [...relics, ...boonsFor(world, random)].slice(0, PICK_OF));
}

/** One relic, and boons. */
export function offerOnDescent(world: World, hero: HeroState): void {
  const random = streamHere(world, hero);
  offer(hero, [...relicsFor(world, hero, random).slice(0, 1), ...boonsFor(world, random)].slice(0, PICK_OF));
}

/** After the run's latest boss. One that was bought already gives its place to another, so that there is a choice. */
export function offerUpgrades(world: World, hero: HeroState): void {
  const left = upgradesLeft(world, hero);
  const own = left[world.run.tally.bosses - 1] ?? [];
  offer(hero, own.length === 1 ? uniq([...own, ...left.flat()]).slice(0, 2) : own);
}

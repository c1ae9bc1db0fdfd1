import { countBy, maxBy } from "es-toolkit";
import { lookUp, type Relic } from "../content.js";
import { relicsLeft } from "../prizes.js";
import type { Random } from "../random.js";
import type { HeroState } from "../state.js";
import type { World } from "../world.js";

/** The build of which the hero has most relics. */
function buildOf({ content }: World, hero: HeroState): string | undefined {
  const builds = hero.relics.map((id) => lookUp(content.relics, id).build);
  const counts = countBy(builds, (build) => build);
  return maxBy(builds, (build) => counts[build] ?? 0);
}

/** The relics already on show, so that one floor never holds out the same one twice. */
function promised({ run: { floor } }: World): (string | undefined)[] {
  return [
    ...floor.rooms.flatMap(({ prize, hoard }) => [prize, hoard?.relic]),
    ...(floor.shelf?.relics ?? []),
    ...(floor.ways ?? []).map(({ prize }) => prize.relic),
    floor.way?.prize.relic,
  ];
}

/** All relics are shuffled before any is ruled out, so two players of one seed are shown the same unless one has it. */
function unpromised(world: World, hero: HeroState, random: Random): Relic[] {
  const [left, shown] = [relicsLeft(world, hero), promised(world)];
  const all = [...world.content.relics.values()];
  return random.sample(all, all.length).filter((relic) => left.includes(relic) && !shown.includes(relic.id));
}

export function anyRelic(world: World, hero: HeroState, random: Random): string | undefined {
  return unpromised(world, hero, random)[0]?.id;
}

/** One of the hero's build, while there is one to be had. */
export function fittingRelic(world: World, hero: HeroState, random: Random): string | undefined {
  const wanted = buildOf(world, hero);
  const relics = unpromised(world, hero, random);
  return (relics.find(({ build }) => build === wanted) ?? relics[0])?.id;
}

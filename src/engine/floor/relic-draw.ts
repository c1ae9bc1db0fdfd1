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

function unpromised(world: World, hero: HeroState): Relic[] {
  const shown = promised(world);
  return relicsLeft(world, hero).filter(({ id }) => !shown.includes(id));
}

/** Drawn first from all relics, so that two players of one seed are shown the same unless one of them has it. */
export function anyRelic(world: World, hero: HeroState, random: Random): string | undefined {
  const left = unpromised(world, hero);
  if (left.length === 0) return undefined;
  const drawn = random.pick([...world.content.relics.values()]);
  return (left.includes(drawn) ? drawn : random.pick(left)).id;
}

/** One of the hero's build, while there is one to be had. */
export function fittingRelic(world: World, hero: HeroState, random: Random): string | undefined {
  const wanted = buildOf(world, hero);
  const fitting = unpromised(world, hero).filter(({ build }) => build === wanted);
  return fitting.length > 0 ? random.pick(fitting).id : anyRelic(world, hero, random);
}

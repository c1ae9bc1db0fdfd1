import { countBy } from "es-toolkit";
import { lookUp, type Relic } from "../content.js";
import { relicsLeft, relicsToOffer, relicsUnpromised } from "../prizes.js";
import type { Random } from "../random.js";
import type { HeroState } from "../state.js";
import { World } from "../world.js";

/** Those of the build that the hero has most of. */
function ofBuild({ content }: World, hero: HeroState, relics: readonly Relic[]): Relic[] {
  const held = countBy(hero.relics, (id) => lookUp(content.relics, id).build);
  const most = Math.max(...Object.values(held));
  return relics.filter(({ build }) => held[build] === most);
}

/** Companions are left out of it, so that a floor holds the same whoever was recruited on the way. */
function relicsToStock({ run, content, now }: World, hero: HeroState): Relic[] {
  return relicsToOffer(new World({ ...run, companions: [] }, content, now), hero);
}

/** Drawn first from all relics, so that two players of one seed are shown the same unless one of them has it. */
export function anyRelic(world: World, hero: HeroState, random: Random): string | undefined {
  const left = relicsToStock(world, hero);
  if (left.length === 0) return undefined;
  const drawn = random.pick([...world.content.relics.values()]);
  return (left.includes(drawn) ? drawn : random.pick(left)).id;
}

/** One of the hero's build, while there is one to be had. */
export function fittingRelic(world: World, hero: HeroState, random: Random): string | undefined {
  const fitting = ofBuild(world, hero, relicsToStock(world, hero));
  return fitting.length > 0 ? random.pick(fitting).id : anyRelic(world, hero, random);
}

/** What an event could give of the hero's build. One that was too dear in the store is still welcome as a gift. */
export function fittingGifts(world: World, hero: HeroState): Relic[] {
  return ofBuild(world, hero, relicsUnpromised(world, hero));
}

export function giftRelic(world: World, hero: HeroState, random: Random): string {
  const fitting = fittingGifts(world, hero);
  if (fitting.length > 0) return random.pick(fitting).id;
  return anyRelic(world, hero, random) ?? random.pick(relicsLeft(world, hero)).id;
}

import { refitted } from "../../engine/abilities.js";
import { type Ability, lookUp } from "../../engine/content.js";
import { partySize } from "../../engine/party.js";
import { belongingsOf } from "../../engine/perks.js";
import type { HeroState } from "../../engine/state.js";
import type { World } from "../../engine/world.js";

/** Who has a use for a relic that not everyone has a use for. */

const SUMMONERS = ["ferret-basket", "grave-dirt", "bundle-of-straw"];

function abilitiesWith({ content }: World, hero: HeroState, trait: string): Ability[] {
  const held = belongingsOf(hero, content);
  return hero.abilities
    .map((id) => refitted(lookUp(content.abilities, id), held))
    .filter(({ traits = [] }) => traits.some(({ behaviour }) => behaviour.id === trait));
}

export function hasFriends(world: World, hero: HeroState): boolean {
  if (partySize(world.run) > 1 || hero.relics.some((id) => SUMMONERS.includes(id))) return true;
  return abilitiesWith(world, hero, "calls").length > 0;
}

export function drawsNoBlood(world: World, hero: HeroState): boolean {
  return !abilitiesWith(world, hero, "wounds").some(({ style, cost }) => style === "physical" && cost === "free");
}

import { maxBy, sum } from "es-toolkit";
import type { Ability } from "../content.js";
import type { Hero } from "./hero.js";
import { approach } from "./targeting.js";

/** Keeps something usable in a hero's hand, so that a press on an enemy always does something. */

export function ready({ state }: Hero, ability: Ability): void {
  state.style = ability.style;
  state.readied[ability.style] = ability.id;
}

/** At once, in case the fight ends here. What reaches isn't known until the enemies have moved. */
export function putAwaySpent(hero: Hero): void {
  const { state, stance, chosen } = hero;
  if (chosen.cost !== "signature" && hero.usesLeft(chosen) > 0) return;
  const others = hero.abilities.filter(({ cost }) => cost !== "signature");
  state.readied[chosen.style] = (others.find(({ style }) => style === chosen.style) ?? chosen).id;
  ready(hero, others.find(({ cost }) => cost === "free") ?? chosen);
  stance.ranOut = true;
}

/** The hardest-hitting ability that reaches an enemy. A signature is never readied unasked. */
export function readyBest(hero: Hero): void {
  if (!hero.stance.ranOut && hero.usesLeft(hero.chosen) > 0) return;
  delete hero.stance.ranOut;
  const usable = hero.abilities.filter((ability) => ability.cost !== "signature" && hero.usesLeft(ability) > 0);
  const reaching = usable.filter((ability) => hero.arena.enemies.some((enemy) => approach(hero, ability, enemy)));
  const best = maxBy(
    reaching.length > 0 ? reaching : usable,
    ({ style, roll }) => hero.damageIn(style) + sum(roll) / 2,
  );
  if (best) ready(hero, best);
}

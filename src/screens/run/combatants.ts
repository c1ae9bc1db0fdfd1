import { type Ability, lookUp } from "../../engine/content.js";
import { Arena } from "../../engine/fight/arena.js";
import type { Companion } from "../../engine/fight/companion.js";
import type { Enemy } from "../../engine/fight/enemy.js";
import { type Forecast, forecast } from "../../engine/fight/forecast.js";
import type { Hero } from "../../engine/fight/hero.js";
import type { Point } from "../../engine/geometry.js";
import { literal, span } from "../text.js";
import { abilityText } from "../words/abilities.js";
import { traitWords } from "../words/creatures.js";
import { commas } from "../words/series.js";
import { labelOf, mention } from "./mentions.js";
import { coordinates } from "./places.js";
import type { Scene } from "./scene.js";

/** Who is in a fight, how they are, and what they can do. */

/** Never threatened, so damage worked out from here is without the bonus for standing in danger. */
const NOWHERE: Point = { x: 0, y: 0 };

export function enemyAsText(scene: Scene, enemy: Enemy): string {
  const key = enemy.state.kind === "swamp" ? "fight.swamp-as-text" : "fight.enemy-as-text";
  return scene.t(key, { name: literal(labelOf(scene, enemy)), place: coordinates(enemy), damage: enemy.damage });
}

export function heroAsText({ t }: Scene, hero: Hero): string {
  return t("fight.hero-as-text", { hp: hero.hp, maxHp: hero.maxHp, damage: hero.damage, place: coordinates(hero) });
}

export function heroAbilityText(scene: Scene, hero: Hero, ability: Ability): string {
  const potency = {
    damage: hero.damageRange(ability, undefined, NOWHERE),
    reach: hero.reachOf(ability),
    rank: scene.world.rank,
    scale: scene.world.fight?.scale ?? 1,
  };
  return abilityText(scene.language, ability, potency);
}

/** What an ability would do for the viewer in this fight, if there is one. */
export function ownAbilityText(scene: Scene, id: string): string | undefined {
  if (!scene.world.fight) return undefined;
  return heroAbilityText(scene, Arena.of(scene.world).hero(scene.hero.seat), lookUp(scene.content.abilities, id));
}

export function usesText({ t }: Scene, hero: Hero, ability: Ability): string {
  return ability.cost === "free" ? "" : t("fight.uses", { left: hero.usesLeft(ability) });
}

export function forecastText({ t, language }: Scene, { damage, kills, risk, fatal }: Forecast): string {
  return commas(language, [
    kills ? t("fight.forecast.kill") : t("fight.forecast.deal", { damage: span(damage) }),
    risk ? t(fatal ? "fight.forecast.fatal" : "fight.forecast.risk", { risk }) : t("fight.forecast.safe"),
  ]);
}

export function natureOf({ t, language }: Scene, { state, traits }: Enemy): string {
  const left = { ...traits, undying: traits.undying && !state.risen };
  return commas(language, [t(`nature.${state.kind}`), ...traitWords(language, left)]);
}

/**
 * Where a party's hero stands in the round. One who has yet to act has `readied`, then the least and the most that a
 * press on any enemy would deal, as closing in may lead into or out of the red.
 */
export function turnText(scene: Scene, arena: Arena, hero: Hero, readied: string): string {
  if (hero.isDead || hero.fighter.acted)
    return scene.t(hero.isDead ? "fight.fallen" : "fight.done", { who: mention(scene, hero.who) });
  const amounts = arena.enemies.flatMap((enemy) => forecast(scene.world, hero, enemy)?.damage ?? []);
  return `${readied}${amounts.length ? span([Math.min(...amounts), Math.max(...amounts)]) : scene.t("fight.too-far")}`;
}

export function companionLine(scene: Scene, companion: Companion): string {
  const who = mention(scene, companion.who);
  const state = companion.isDead ? scene.t("fight.fallen", { who }) : scene.health(companion);
  return `${scene.icon(companion.symbol)}${who.text} ${state}`;
}

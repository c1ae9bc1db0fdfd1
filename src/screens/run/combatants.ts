import { type Ability, lookUp } from "../../engine/content.js";
import type { Arena } from "../../engine/fight/arena.js";
import type { Enemy } from "../../engine/fight/enemy.js";
import type { Hero } from "../../engine/fight/hero.js";
import { usualDamage } from "../../engine/fight/strike.js";
import type { Forecast } from "../../engine/forecast.js";
import { ICONS } from "../symbols.js";
import { lines, small, span } from "../text.js";
import { abilityText, potencyOf } from "../words/abilities.js";
import { nameAt } from "../words/names.js";
import { commas, dotted } from "../words/series.js";
import { wordingIn } from "../words/wording.js";
import { mention } from "./mentions.js";
import type { Scene } from "./scene.js";
import { inDanger } from "./warnings.js";

/** Who is in a fight, how they are, and what they can do. */

/** Its damage is the figure that its announced attack has everywhere else on the screen. */
export function enemyAsText(scene: Scene, enemy: Enemy): string {
  const victim = scene.arena.find(enemy.intent?.target ?? null) ?? scene.arena.hero(scene.hero.seat);
  return enemy.toString(wordingIn(scene.language), scene.announced(enemy, victim));
}

export function heroAsText(scene: Scene, hero: Hero): string {
  const used = { ability: scene.abilityName(hero.chosen.id), damage: span(usualDamage(hero, hero.chosen)) };
  return lines(hero.toString(wordingIn(scene.language)), small(scene.t("fight.damage-used", used)));
}

export function heroAbilityText(scene: Scene, hero: Hero, ability: Ability, withDamage = true): string {
  const potency = potencyOf(hero, ability);
  return abilityText(scene.language, ability, withDamage ? potency : { ...potency, damage: null });
}

/** What an ability would do for the viewer as things stand. */
export function ownAbilityText(scene: Scene, id: string): string {
  const hero = scene.arena.hero(scene.hero.seat);
  return heroAbilityText(scene, hero, hero.ability(id));
}

export function usesText({ t }: Scene, hero: Hero, ability: Ability): string {
  if (ability.cost === "free") return "";
  const shared = hero.abilities.some((other) => other !== ability && other.cost === ability.cost);
  return t(shared ? "fight.uses-shared" : "fight.uses", { left: hero.usesLeft(ability) });
}

/** Death stops the count, so a fatal press has no figure. */
export function dangerText(scene: Scene, { risk, fatal, ailments }: Forecast): string {
  const { t, hero, language, content } = scene;
  if (fatal) return t("fight.forecast.fatal");
  // A move that leaves the turn open kills nobody yet, but staying there would.
  if (risk >= hero.hp) return t("fight.forecast.deadly", { risk });
  if (risk) return t("fight.forecast.risk", { risk });
  const signs = ailments
    .map((id) => lookUp(content.statuses, id))
    .map(({ emoji, ref }) => scene.icon(emoji).trim() || nameAt(language, ref).text);
  return signs.length ? t("fight.forecast.ailing", { statuses: signs.join(" ") }) : t("fight.forecast.safe");
}

export function forecastText(scene: Scene, foreseen: Forecast): string {
  const { t, language } = scene;
  const { damage, kills } = foreseen;
  return commas(language, [
    kills ? t("fight.forecast.kill") : damage ? t("fight.forecast.deal", { damage: span(damage) }) : t("fight.too-far"),
    dangerText(scene, foreseen),
    foreseen.losesCharge && t("fight.forecast.loses-charge"),
  ]);
}

/**
 * Where a party's hero stands in the round. One who has yet to act has `readied`, then the least and the most that a
 * press on any enemy would deal, as closing in may lead into or out of the red.
 */
export function turnText(scene: Scene, arena: Arena, hero: Hero, readied: string): string {
  if (hero.isDead || hero.stance.acted)
    return scene.t(hero.isDead ? "fight.fallen" : "fight.done", { who: mention(scene, hero.who) });
  const amounts = arena.enemies.flatMap(
    ({ id }) => scene.forecast({ verb: "attack", target: id }, hero.state.seat)?.damage ?? [],
  );
  return dotted(
    `${readied}${amounts.length ? span([Math.min(...amounts), Math.max(...amounts)]) : scene.t("fight.too-far")}`,
    inDanger(scene, hero) && scene.icon(ICONS.death) + scene.t("fight.in-danger"),
  );
}

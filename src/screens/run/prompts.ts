import { groupBy } from "es-toolkit";
import type { Ability } from "../../engine/content.js";
import type { Arena } from "../../engine/fight/arena.js";
import type { Hero } from "../../engine/fight/hero.js";
import { approach } from "../../engine/fight/targeting.js";
import type { Way } from "../../engine/geometry.js";
import { commas, dotted } from "../words/series.js";
import { dangerText, forecastText, heroAbilityText, usesText } from "./combatants.js";
import { pointedOut } from "./places.js";
import type { FightView } from "./presentations/presentation.js";
import type { Scene } from "./scene.js";

/** What the next press would do, or what to do instead. */

const WAYS_SUGGESTED = 3;
const GUARD = { verb: "guard" } as const;

export function anyInReach({ forecasts }: FightView): boolean {
  return [...forecasts.values()].some(({ damage }) => damage);
}

export function waitingText(scene: Scene, arena: Arena): string {
  // An autopilot goes last, so nobody waits for it.
  const people = arena.waiting.filter(({ state }) => !state.autopilot);
  const waiting = (people.length ? people : arena.waiting).map(({ state }) => scene.nameOf(state.seat));
  return scene.t("fight.waiting", { heroes: scene.language.list(waiting) });
}

export function readiedName(scene: Scene, hero: Hero): string {
  const { chosen } = hero;
  const words = { ability: scene.abilityName(chosen.id), uses: usesText(scene, hero, chosen) };
  return scene.icon(chosen.emoji) + scene.t("fight.readied-name", words);
}

/** Without its damage, as the forecasts give the figure that applies. */
export function readiedText(scene: Scene, hero: Hero): string {
  const does = heroAbilityText(scene, hero, hero.chosen, false);
  return scene.t("fight.readied", { ability: readiedName(scene, hero), does });
}

function reaching(hero: Hero): Ability[] {
  return hero.abilities
    .filter((ability) => ability !== hero.chosen)
    .filter((ability) => hero.usesLeft(ability) > 0 && hero.opponents.some((enemy) => approach(hero, ability, enemy)))
    .slice(0, WAYS_SUGGESTED);
}

export function outOfReachText(scene: Scene, hero: Hero, length: "brief" | "full"): string {
  const { t, language } = scene;
  const ways = reaching(hero).map(({ id, emoji }) =>
    length === "brief" ? emoji : scene.icon(emoji) + scene.abilityName(id).text,
  );
  const words = {
    ability: scene.abilityName(hero.chosen.id),
    ways: length === "brief" ? ways.join(" ") : language.list(ways, "or"),
    count: ways.length,
    instead: hero.stance.moved ? "guard" : "move",
    wording: scene.presentation.wording,
  };
  if (length === "brief") return t("fight.out-of-reach-briefly", words);
  return t(ways.length ? "fight.try-another" : "fight.out-of-reach", words);
}

/** The forecast for each enemy in reach, and for any other press on a creature that could hurt. */
export function pressesText(scene: Scene, { arena, forecasts, personal }: FightView, extent?: "with guard"): string {
  const { t } = scene;
  const told = [...forecasts].filter(([, { damage, risk, fatal }]) => damage || risk || fatal);
  const alike = Object.entries(groupBy(told, ([, foreseen]) => forecastText(scene, foreseen)));
  const guard = personal && (extent || scene.isFatal(GUARD)) && scene.forecast(GUARD);
  return dotted(
    ...alike.map(
      ([text, group]) => `${pointedOut(arena.enemies, (enemy) => group.some(([one]) => one === enemy))}\u00a0${text}`,
    ),
    guard &&
      `${scene.symbolOf(scene.hero)} ${commas(scene.language, [t("fight.forecast.guard"), dangerText(scene, guard)])}`,
  );
}

/** A press on an enemy that is in reach strikes from where the hero stands, however deadly that is. */
export function stepAwayText(scene: Scene, { forecasts }: FightView, hero: Hero): string {
  if (forecasts.size === 0 || ![...forecasts.values()].every(({ fatal }) => fatal)) return "";
  const saves = ({ to }: Way): boolean => (scene.forecast({ verb: "step", ...to })?.risk ?? hero.hp) < hero.hp;
  return hero.moves.slice(1).some(saves) ? scene.t("fight.step-away") : "";
}

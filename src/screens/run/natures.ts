import { uniq } from "es-toolkit";
import { type Held, once, unfold } from "../../engine/behaviour.js";
import { lookUp, type Thing } from "../../engine/content.js";
import type { Enemy } from "../../engine/fight/enemy.js";
import { Boss } from "../../engine/fight/enemy-kinds.js";
import { behaviourText, heldPhrases, tagsOf } from "../words/behaviours.js";
import { strideText } from "../words/creatures.js";
import { nameAt } from "../words/names.js";
import { commas, semicolons } from "../words/series.js";
import type { Scene } from "./scene.js";

/** An enemy's rules, from a word or two to the whole of them. */

export function elitesOf({ content }: Scene, { state }: Enemy): Thing[] {
  return state.elites.map((id) => lookUp(content.elites, id));
}

/** Whether it changes who dies of a blow. */
function isVital({ behaviour: { onFall, onDeath, onStruck, damageFactor } }: Held): boolean {
  return Boolean(onFall ?? onDeath ?? onStruck ?? damageFactor);
}

/** What its announced attack does besides damage. */
export function attackEffects(enemy: Enemy): Held[] {
  const { intent, arena } = enemy;
  const tool = intent && arena.party[0] && enemy.blowOn(arena.party[0]).tool;
  return tool ? unfold([once(tool)]) : [];
}

/** A word or two for each rule. Those that decide life or death are never left out. */
export function enemyTags({ language }: Scene, enemy: Enemy, which: "vital" | "all"): string {
  const told = which === "all" ? [...enemy.traits, ...attackEffects(enemy)] : enemy.traits.filter(isVital);
  return commas(language, uniq(told.flatMap((held) => tagsOf(language, held, isVital(held), enemy.scale))));
}

/** Those of its species that it hasn't used up, then of each elite modifier by name. The run's twists aren't its own. */
export function rulesOf(scene: Scene, enemy: Enemy): string {
  const { t, language } = scene;
  const { species, traits, scale } = enemy;
  const own = unfold(species ? [once(species)] : []).filter(({ behaviour }) =>
    traits.some((held) => held.behaviour === behaviour),
  );
  return semicolons(language, [
    commas(language, heldPhrases(language, own, { scale })),
    enemy instanceof Boss && phaseText(scene, enemy),
    ...elitesOf(scene, enemy).map((elite) =>
      t("run.entry", {
        name: scene.icon(elite.emoji) + nameAt(language, elite.ref).text,
        text: behaviourText(language, elite, "within", scale),
      }),
    ),
  ]);
}

function phaseText({ t, language }: Scene, { nextPhase, maxHp }: Boss): string {
  if (!nextPhase) return "";
  return t("fight.next-phase", {
    phase: nameAt(language, nextPhase.ref),
    hp: Math.floor((maxHp * nextPhase.below) / 100),
  });
}

/** From the next round on. */
function patternText({ t, language }: Scene, { attacks, arena }: Boss): string {
  const next = arena.fight.round % attacks.length;
  const coming = [...attacks.slice(next), ...attacks.slice(0, next)];
  return t("fight.pattern", {
    attacks: commas(
      language,
      coming.map(({ ref }) => nameAt(language, ref).text),
    ),
  });
}

export function natureOf(scene: Scene, enemy: Enemy): string {
  const { t, language } = scene;
  return semicolons(language, [
    commas(language, [t(`nature.${enemy.state.kind}`), strideText(language, enemy.species)]),
    rulesOf(scene, enemy),
    enemy instanceof Boss && patternText(scene, enemy),
  ]);
}

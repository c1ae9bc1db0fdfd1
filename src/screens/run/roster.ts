import type { Held } from "../../engine/behaviour.js";
import type { Arena } from "../../engine/fight/arena.js";
import type { Character } from "../../engine/fight/character.js";
import type { Enemy } from "../../engine/fight/enemy.js";
import type { Hero } from "../../engine/fight/hero.js";
import { ICONS } from "../symbols.js";
import { literal } from "../text.js";
import { tagsOf } from "../words/behaviours.js";
import { commas, dotted, sentences } from "../words/series.js";
import { turnText } from "./combatants.js";
import { terseIntent } from "./intents.js";
import { labelOf, mention } from "./mentions.js";
import { heroLine } from "./parts.js";
import { pointedOut } from "./places.js";
import type { Scene } from "./scene.js";

/** The line that each fighter has above the grid. */

/** Its ward and statuses, and the terrain that it hides by standing there. */
function badges({ ward, conditions, isDead }: Character): string {
  if (isDead) return "";
  return sentences(ward > 0 && `${ICONS.ward}${ward}`, conditions.map(({ behaviour }) => behaviour.emoji).join(""));
}

export function heroRow(scene: Scene, hero: Hero): string {
  const { state, arena, chosen } = hero;
  return dotted(
    sentences(heroLine(scene, state, scene.nameOf(state.seat)), badges(hero)),
    scene.solo ? scene.presentation.potions(scene, state) : turnText(scene, arena, hero, chosen.emoji),
  );
}

export function companionsRow(scene: Scene, { companions }: Arena, named: boolean): string {
  const rows = companions.map((ally) => {
    const who = mention(scene, ally.who);
    const health = ally.isDead ? scene.t("fight.fallen", { who }) : `${ally.hp}/${ally.maxHp}`;
    return sentences(ally.symbol, named && who.text, health, badges(ally));
  });
  return dotted(...rows);
}

/** Whether it changes who dies of a blow. */
function isVital({ behaviour: { onFall, onDeath, onStruck, damageFactor } }: Held): boolean {
  return Boolean(onFall ?? onDeath ?? onStruck ?? damageFactor);
}

export function enemyName(scene: Scene, enemy: Enemy): string {
  const name = `**${literal(labelOf(scene, enemy))}**`;
  const mark = pointedOut(enemy.arena.enemies, (other) => other === enemy);
  return sentences(mark, name, `${enemy.hp}/${enemy.maxHp}`, badges(enemy));
}

/** Its rules in a word or two each. Those that decide life or death are never left out. */
export function enemyTags({ language }: Scene, enemy: Enemy, which: "vital" | "all"): string {
  const tags = enemy.traits.flatMap((held) =>
    which === "all" || isVital(held) ? tagsOf(language, held, isVital(held), enemy.scale) : [],
  );
  return commas(language, tags);
}

export function enemyRow(scene: Scene, enemy: Enemy, tags: "vital" | "all"): string {
  return dotted(enemyName(scene, enemy), terseIntent(scene, enemy), enemyTags(scene, enemy, tags));
}

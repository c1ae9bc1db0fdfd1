import type { Arena } from "../../engine/fight/arena.js";
import type { Character } from "../../engine/fight/character.js";
import type { Companion } from "../../engine/fight/companion.js";
import type { Enemy } from "../../engine/fight/enemy.js";
import type { Hero } from "../../engine/fight/hero.js";
import { ICONS } from "../symbols.js";
import { literal } from "../text.js";
import { dotted, sentences } from "../words/series.js";
import { turnText } from "./combatants.js";
import { terseIntent } from "./intents.js";
import { labelOf, mention } from "./mentions.js";
import { elitesOf, enemyTags } from "./natures.js";
import { heroLine } from "./parts.js";
import { pointedOut } from "./places.js";
import type { Scene } from "./scene.js";

/** The line that each fighter has above the grid. */

/** Its ward and statuses, and the terrain that it hides. A status that does something as it ends counts down. */
function badges(character: Character): string {
  const { ward, conditions, isDead } = character;
  const marks = conditions.map(({ behaviour: { id, emoji, onExpire } }) =>
    onExpire ? `${emoji}${character.status(id)?.rounds ?? ""}` : emoji,
  );
  return isDead ? "" : sentences(ward > 0 && `${ICONS.ward}${ward}`, marks.join(""));
}

export function heroRow(scene: Scene, hero: Hero): string {
  const { state, arena, chosen } = hero;
  return dotted(
    sentences(heroLine(scene, state, scene.nameOf(state.seat)), badges(hero)),
    scene.solo ? scene.presentation.potions(scene, state) : turnText(scene, arena, hero, chosen.emoji),
  );
}

/** A `named` one also has the companions who have fallen, as they are lost in a flight. Summoned creatures are just gone. */
export function companionsRow(scene: Scene, { companions }: Arena, named: boolean): string {
  const missed = ({ entry }: Companion): boolean => named && scene.run.companions.some(({ id }) => id === entry.id);
  const rows = companions
    .filter((ally) => !ally.isDead || missed(ally))
    .map((ally) => {
      const who = mention(scene, ally.who);
      const health = ally.isDead ? scene.t("fight.fallen", { who }) : `${ally.hp}/${ally.maxHp}`;
      return sentences(ally.symbol, named && who.text, health, badges(ally));
    });
  return dotted(...rows);
}

export function enemyName(scene: Scene, enemy: Enemy): string {
  const name = `**${literal(labelOf(scene, enemy))}**`;
  const mark = pointedOut(enemy.arena.enemies, (other) => other === enemy);
  const elites = elitesOf(scene, enemy).map(({ emoji }) => emoji);
  return sentences(mark, elites.join("") + name, `${enemy.hp}/${enemy.maxHp}`, badges(enemy));
}

export function enemyRow(scene: Scene, enemy: Enemy, tags: "vital" | "all"): string {
  return dotted(enemyName(scene, enemy), terseIntent(scene, enemy), enemyTags(scene, enemy, tags));
}

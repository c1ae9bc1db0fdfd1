import { groupBy } from "es-toolkit";
import type { Arena } from "../../../engine/fight/arena.js";
import type { Character } from "../../../engine/fight/character.js";
import type { Companion } from "../../../engine/fight/companion.js";
import type { Enemy } from "../../../engine/fight/enemy.js";
import type { Hero } from "../../../engine/fight/hero.js";
import { daringAt } from "../../../engine/fight/strike.js";
import { lines } from "../../text.js";
import { commas, dotted, semicolons, sentences } from "../../words/series.js";
import { everyBlow, roomAndExits, standingRules } from "../account.js";
import { enemyAsText, turnText } from "../combatants.js";
import { conditionSigns, terrainSign } from "../conditions.js";
import { intentText } from "../intents.js";
import { fitted, lengthOf, MESSAGE_ROOM, type Passage } from "../layout.js";
import { mention } from "../mentions.js";
import { enemyTags, natureOf } from "../natures.js";
import { fightTitle, objectiveRule } from "../objective.js";
import { heroLine } from "../parts.js";
import { coordinates, offsetText } from "../places.js";
import { anyInReach, outOfReachText, readiedText, waitingText } from "../prompts.js";
import type { Scene } from "../scene.js";
import type { FightView } from "./presentation.js";

/** A fight in words alone. */

function whereabouts({ t }: Scene, character: Character): string {
  return character.isDead ? "" : t("fight.at", { place: coordinates(character) });
}

function conditions(scene: Scene, character: Character, withRules = true): string {
  const { t, language } = scene;
  const { ward } = character;
  const words = conditionSigns(scene, character).map(({ meaning, name = meaning }) =>
    (withRules ? meaning : name)(language),
  );
  return semicolons(language, [ward > 0 && t("fight.absorbs", { ward }), ...words]);
}

function heroText(scene: Scene, hero: Hero, withRules: boolean): string {
  return dotted(
    heroLine(scene, hero.state),
    conditions(scene, hero, withRules),
    scene.presentation.potions(scene, hero.state),
    !scene.solo && turnText(scene, hero.arena, hero, `${scene.abilityName(hero.chosen.id).text} `),
    whereabouts(scene, hero),
  );
}

function companionText(scene: Scene, ally: Companion): string {
  const who = mention(scene, ally.who);
  const health = ally.isDead ? scene.t("fight.fallen", { who }) : scene.health(ally);
  return sentences(dotted(`${who.text} ${health}`, conditions(scene, ally, false)), whereabouts(scene, ally));
}

function enemyText(scene: Scene, enemy: Enemy, withRules: boolean): string {
  const { t, language } = scene;
  const nature = withRules
    ? natureOf(scene, enemy)
    : commas(language, [t(`nature.${enemy.state.kind}`), enemyTags(scene, enemy, "all")]);
  const hero = enemy.arena.hero(scene.hero.seat);
  // The fallen stand nowhere, so nothing lies north or east of them.
  return t(hero.isDead ? "fight.enemy-unplaced" : "fight.enemy-described", {
    enemy: enemyAsText(scene, enemy),
    health: scene.health(enemy),
    offset: offsetText(language, hero, enemy),
    nature: commas(language, [nature, conditions(scene, enemy, withRules)]),
    intent: intentText(scene, enemy.arena, enemy),
  });
}

function terrainText(scene: Scene, { fight: { walls, loot, terrain } }: Arena): string {
  const { t, language } = scene;
  const patches = groupBy(terrain, (patch) => terrainSign(scene, patch).meaning(language));
  const things = [
    ["obstacles", walls],
    ["gold", loot.filter(({ item }) => !item)],
    ["weapons", loot.filter(({ item }) => item)],
  ] as const;
  return sentences(
    ...things.map(
      ([thing, points]) =>
        points.length > 0 &&
        t(`fight.terrain.${thing}`, { count: points.length, places: commas(language, points.map(coordinates)) }),
    ),
    ...Object.entries(patches).map(([meaning, points]) =>
      t("fight.terrain.patches", { terrain: meaning, places: commas(language, points.map(coordinates)) }),
    ),
  );
}

function prompt(scene: Scene, fight: FightView, hero: Hero): string {
  if (!scene.solo) return waitingText(scene, fight.arena);
  if (!anyInReach(fight)) return outOfReachText(scene, hero, "full");
  const words = { daring: scene.content.tuning.daring, wording: scene.presentation.wording };
  return sentences(
    readiedText(scene, hero),
    hero.moves.some(({ to }) => daringAt(hero, to)) && scene.t("fight.daring", words),
  );
}

/** A screen reader reads it all out each turn, so an enemy's rules are given in full only at first, and on asking. */
export function describedFight(scene: Scene, fight: FightView): string {
  const { arena, looking, justMet } = fight;
  const inFull = looking || justMet;
  const passages: Passage[] = [
    { brief: fightTitle(scene, "full") },
    everyBlow(scene),
    { brief: inFull ? objectiveRule(scene) : "" },
    ...arena.heroes.map((hero) => ({
      brief: heroText(scene, hero, false),
      fuller: [() => heroText(scene, hero, true)],
    })),
    { brief: dotted(...arena.companions.map((ally) => companionText(scene, ally))) },
    ...arena.enemies.map((enemy) => ({
      brief: enemyText(scene, enemy, false),
      fuller: inFull ? [() => enemyText(scene, enemy, true)] : [],
      rank: 1,
    })),
    { brief: "", fuller: inFull || arena.fight.terrain.length > 0 ? [() => terrainText(scene, arena)] : [], rank: -1 },
    { brief: prompt(scene, fight, arena.hero(scene.hero.seat)) },
    ...(looking ? [standingRules(scene), roomAndExits(scene)] : []),
  ];
  return lines(...fitted(passages, MESSAGE_ROOM, lengthOf));
}

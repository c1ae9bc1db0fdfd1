import type { Ability } from "../../engine/content.js";
import type { Arena } from "../../engine/fight/arena.js";
import type { Character } from "../../engine/fight/character.js";
import type { Companion } from "../../engine/fight/companion.js";
import type { Enemy } from "../../engine/fight/enemy.js";
import { type Forecast, forecast } from "../../engine/fight/forecast.js";
import type { Hero } from "../../engine/fight/hero.js";
import type { Point } from "../../engine/geometry.js";

import { ICONS } from "../symbols.js";
import { capital, counted, lines, listed, literal, span } from "../text.js";
import { abilityText, KIND_WORDS, traitWords } from "../words/things.js";
import { heroLine, potionCount } from "./parts.js";
import { offsetText, type Scene } from "./scene.js";

/** Who is in a fight, how they are, and what they are about to do. */

/** Never threatened, so damage worked out from here is without the bonus for standing in danger. */
const NOWHERE: Point = { x: 0, y: 0 };

function coordinates({ x, y }: Point): string {
  return `[${x}, ${y}]`;
}

export function enemyAsText(enemy: Enemy): string {
  const name = enemy.state.kind === "swamp" ? "SwampCreature" : literal(enemy.name);
  return `${name} at ${coordinates(enemy)} (${enemy.damage} DMG)`;
}

export function heroAsText(hero: Hero): string {
  return lines("Player Stats:", `HP: ${hero.hp}/${hero.maxHp}`, `Damage: ${hero.damage}`, coordinates(hero));
}

export function heroAbilityText(scene: Scene, hero: Hero, ability: Ability): string {
  const potency = {
    damage: hero.damageRange(ability, undefined, NOWHERE),
    reach: hero.reachOf(ability),
    rank: scene.world.rank,
    scale: scene.world.fight?.scale ?? 1,
  };
  return abilityText(ability, potency);
}

export function usesText(hero: Hero, ability: Ability): string {
  return ability.cost === "free" ? "" : ` (${hero.usesLeft(ability)} left)`;
}

function threatenedBy(arena: Arena, enemy: Enemy): Character[] {
  return [...arena.party, ...arena.enemies].filter((victim) => enemy.threatens(victim));
}

function intentText(scene: Scene, arena: Arena, enemy: Enemy): string {
  const { intent } = enemy;
  if (!intent || (!intent.target && intent.cells.length === 0))
    return enemy.state.intent?.spoiled ? "its shot is spoiled" : "can't attack this round";
  const nameOf = (victim: Character): string =>
    scene.solo && victim.id === `h${scene.hero.seat}` ? "you" : literal(victim.name);
  const aimedAt = [...arena.party, ...arena.enemies].find(({ id }) => id === intent.target);
  if (aimedAt) {
    const spoilable = enemy.spoilable
      ? ". Hit it to spoil the shot."
      : arena.party.includes(aimedAt)
        ? ". It can't be dodged."
        : "";
    return `aims at ${nameOf(aimedAt)}: **${aimedAt.damageFrom(intent.power)}**${spoilable}`;
  }
  if (intent.target) return "has lost its target";
  const caught = threatenedBy(arena, enemy);
  if (caught.length)
    return `${intent.ability} will hit ${listed(caught.map((victim) => `${nameOf(victim)}: **${victim.damageFrom(intent.power)}**`))}`;
  if (!scene.solo) return `${intent.ability}, where nobody stands`;
  return `${intent.ability} for ${arena.hero(scene.hero.seat).damageFrom(intent.power)}, not where you stand`;
}

export function forecastText({ damage, kills, risk, fatal }: Forecast): string {
  return `${kills ? "kill" : `deal ${span(damage)}`}, ${risk ? `risk ${risk}${fatal ? ": YOU COULD DIE" : ""}` : "safe"}`;
}

export function natureOf(enemy: Enemy): string {
  return [
    KIND_WORDS[enemy.state.kind],
    ...traitWords({ ...enemy.traits, undying: enemy.traits.undying && !enemy.state.risen }),
  ].join(", ");
}

/** Who it will hit, by symbol. */
function terseIntent(arena: Arena, enemy: Enemy): string {
  const { intent } = enemy;
  const caught = threatenedBy(arena, enemy);
  if (!intent || (caught.length === 0 && intent.cells.length === 0)) return "no attack";
  const [only, another] = arena.heroes;
  if (caught.length === 0) return only && !another ? `${only.damageFrom(intent.power)} on red` : "will miss";
  return `${intent.target ? "aims" : "hits"} ${caught.map((victim) => `${victim.symbol}**${victim.damageFrom(intent.power)}**`).join(" ")}`;
}

export function enemyLine(scene: Scene, arena: Arena, enemy: Enemy): string {
  const health = scene.health(enemy.hp, enemy.maxHp);
  if (scene.crowded)
    return `${enemy.symbol} ${literal(enemy.name)} ${scene.solo ? health : `${enemy.hp}/${enemy.maxHp}`} · ${terseIntent(arena, enemy)}`;
  const intent = intentText(scene, arena, enemy);
  if (scene.textMode) {
    const where = offsetText(arena.hero(scene.hero.seat), enemy);
    return `${enemyAsText(enemy)}, ${health}, ${where} of you. ${natureOf(enemy)}. ${capital(intent)}${intent.endsWith(".") ? "" : "."}`;
  }
  const name = literal(enemy.name);
  return lines(
    `${enemy.symbol} **${name}** ${health}`,
    `╰ ${intent.startsWith("aims") ? `${name} ${intent}` : intent}`,
  );
}

/** The least and the most that a press on any enemy would deal, as closing in may lead into or out of the red. */
function readiedText(scene: Scene, arena: Arena, hero: Hero): string {
  const { chosen } = hero;
  const amounts = arena.enemies.flatMap((enemy) => forecast(scene.world, hero, enemy)?.damage ?? []);
  const damage = amounts.length ? span([Math.min(...amounts), Math.max(...amounts)]) : "too far";
  return `${scene.textMode ? `${chosen.name} ` : chosen.emoji}${damage}`;
}

export function fighterLine(scene: Scene, arena: Arena, hero: Hero): string {
  const { ward, acted } = hero.fighter;
  const shield = ward > 0 && (scene.textMode ? `absorbs ${ward}` : `${ICONS.ward} ${ward}`);
  const state = !scene.solo && (hero.isDead ? "fallen" : acted ? "done" : readiedText(scene, arena, hero));
  const where = scene.textMode && !hero.isDead && `at ${coordinates(hero)}`;
  return [
    heroLine(scene, hero.state, scene.crowded),
    shield,
    (scene.solo || scene.textMode) && potionCount(scene, hero.state),
    state,
    where,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function companionLine(scene: Scene, companion: Companion): string {
  const state = companion.isDead ? "fallen" : scene.health(companion.hp, companion.maxHp);
  return `${scene.icon(companion.symbol)}${companion.name} ${state}${scene.textMode && !companion.isDead ? ` at ${coordinates(companion)}` : ""}`;
}

export function terrainText({ fight }: Arena): string {
  const at = (what: string, points: readonly Point[]): string =>
    points.length ? `${what} at ${points.map(coordinates).join(", ")}.` : "";
  const parts = [
    at(counted(fight.walls.length, "obstacle"), fight.walls),
    at(
      "Gold",
      fight.loot.filter(({ item }) => !item),
    ),
    at(
      "A weapon",
      fight.loot.filter(({ item }) => item),
    ),
    at("Your traps", fight.traps),
  ];
  return parts.filter(Boolean).join(" ");
}

import type { Order } from "../../engine/commands/registry.js";
import type { Arena } from "../../engine/fight/arena.js";
import { Character } from "../../engine/fight/character.js";
import { Enemy } from "../../engine/fight/enemy.js";
import { type Forecast, forecast } from "../../engine/fight/forecast.js";
import { Hero } from "../../engine/fight/hero.js";
import { GoldTile, type Tile, WeaponTile } from "../../engine/fight/tile.js";
import { ALL_POINTS, includes, type Point, pointOf } from "../../engine/geometry.js";
import type { GameButton } from "../actions.js";
import { ARENA_SIGNS, type Sign } from "../symbols.js";
import { daringText } from "../words/things.js";
import { forecastText } from "./combatants.js";
import { offsetText, type Scene } from "./scene.js";

/** What the viewer's press on each enemy in reach would do. */
export type Forecasts = ReadonlyMap<Enemy, Forecast>;

function isThreatened(arena: Arena, point: Point): boolean {
  return arena.enemies.some(({ intent }) => intent && includes(intent.cells, point));
}

function thingOn(scene: Scene, arena: Arena, tile: Tile): Sign | null {
  if (tile instanceof GoldTile) return ARENA_SIGNS.gold;
  if (tile instanceof WeaponTile) return { ...ARENA_SIGNS.weapon, meaning: scene.item(tile.item).name };
  return includes(arena.fight.traps, tile) ? ARENA_SIGNS.trap : null;
}

function groundSign(scene: Scene, arena: Arena, tile: Tile, threatened: boolean): Sign {
  if (!tile.passable) return { emoji: scene.act.rock, meaning: "obstacle" };
  const thing = thingOn(scene, arena, tile);
  // A thing hides the sign of danger, so the legend says it in words.
  if (thing) return threatened ? { ...thing, meaning: `${thing.meaning} (about to be hit)` } : thing;
  return threatened ? ARENA_SIGNS.threat : ARENA_SIGNS.free;
}

function characterCell(scene: Scene, arena: Arena, character: Character, forecasts: Forecasts): GameButton {
  const emoji = character.symbol;
  if (character instanceof Hero) {
    const look = isThreatened(arena, character) ? "danger" : "good";
    const order: Order = { verb: "guard", pressed: character.state.seat };
    return scene.button(order, { label: scene.solo ? "Guard" : `Guard (${character.name})`, emoji, look });
  }
  if (!(character instanceof Enemy))
    return {
      action: scene.view("party"),
      label: `${character.name}, a friend`,
      emoji,
      look: isThreatened(arena, character) ? "danger" : "good",
    };
  const striker = arena.waiting.find((hero) => hero.approach(character, hero.chosen));
  const outcome = forecasts.get(character);
  const damage = outcome ? ` (${forecastText(outcome)})` : "";
  const label = `${striker ? "Attack" : "Close in on"} ${character.name}${damage}`;
  return scene.button({ verb: "attack", target: character.id }, { label, emoji, look: striker ? "primary" : "plain" });
}

function groundCell(
  scene: Scene,
  arena: Arena,
  tile: Tile,
  walkable: readonly Point[],
  shown: Map<string, Sign>,
): GameButton {
  const point = pointOf(tile);
  const threatened = tile.passable && isThreatened(arena, point);
  const sign = groundSign(scene, arena, tile, threatened);
  if (sign !== ARENA_SIGNS.free) shown.set(sign.emoji, sign);
  const order: Order = { verb: "step", x: point.x, y: point.y };
  const disabled = !includes(walkable, point);
  const label = disabled ? scene.place(point) : moveLabel(scene, arena, point, sign);
  return { action: scene.turn(order), label, emoji: sign.emoji, look: threatened ? "danger" : "plain", disabled };
}

export function riskText(scene: Scene, hero: Hero, point: Point): string {
  const threat = hero.threatAt(point);
  if (hero.daringAt(point)) return `take ${threat}, deal ${daringText(scene.content)}`;
  return threat ? `take ${threat}` : "safe";
}

function moveLabel(scene: Scene, arena: Arena, point: Point, sign: Sign): string {
  const hero = arena.hero(scene.hero.seat);
  const loot =
    sign.emoji === ARENA_SIGNS.gold.emoji ? ", gold" : sign.emoji === ARENA_SIGNS.weapon.emoji ? ", a weapon" : "";
  return `Move to ${scene.place(point)}, ${offsetText(hero, point)} (${riskText(scene, hero, point)}${loot})`;
}

/** The arena's 25 buttons, with the signs that they show and the forecasts that they name. */
export function arenaCells(
  scene: Scene,
  arena: Arena,
  looking: boolean,
): { cells: GameButton[]; signs: Sign[]; forecasts: Forecasts } {
  const personal = scene.solo || scene.textMode || looking;
  const viewer = personal && arena.waiting.find(({ state }) => state.seat === scene.hero.seat);
  const forecasts = new Map<Enemy, Forecast>();
  for (const enemy of arena.enemies) {
    const outcome = viewer && forecast(scene.world, viewer, enemy);
    if (outcome) forecasts.set(enemy, outcome);
  }
  const shown = new Map<string, Sign>();
  const walkable = arena.waiting.flatMap((hero) => hero.moves.slice(1).map(({ to }) => to));
  const cells = ALL_POINTS.map((point) => {
    const tile = arena.tileAt(point);
    return tile instanceof Character
      ? characterCell(scene, arena, tile, forecasts)
      : groundCell(scene, arena, tile, walkable, shown);
  });
  return { cells, signs: [...shown.values()], forecasts };
}

import type { Order } from "../../engine/commands/registry.js";
import type { Arena } from "../../engine/fight/arena.js";
import { Character } from "../../engine/fight/character.js";
import { Enemy } from "../../engine/fight/enemy.js";
import { Hero } from "../../engine/fight/hero.js";
import { daringAt } from "../../engine/fight/strike.js";
import { approach } from "../../engine/fight/targeting.js";
import { GoldTile, type Tile, WeaponTile } from "../../engine/fight/tile.js";
import { ALL_POINTS, includes, type Point, pointOf } from "../../engine/geometry.js";
import type { GameCell } from "../actions.js";
import { ARENA_SIGNS, type Sign, sign } from "../symbols.js";
import { shortened } from "../text.js";
import { commas } from "../words/series.js";
import { dangerText, forecastText } from "./combatants.js";
import { terrainSign } from "./conditions.js";
import { labelOf } from "./mentions.js";
import { coordinates, offsetText } from "./places.js";
import type { FightView } from "./presentations/presentation.js";
import type { Scene } from "./scene.js";

const NAME_UNITS = 34;

export interface ArenaCell extends GameCell {
  /** What lies there, and then what is shown in its place. */
  signs: Sign[];
  /** Ground that an announced attack will hit. */
  threatened: boolean;
  /** A press moves the viewer, and their turn ends with no blow struck. */
  endsTurn: boolean;
}

function isThreatened(arena: Arena, point: Point): boolean {
  return arena.enemies.some(({ intent }) => intent && includes(intent.cells, point));
}

function thingOn(scene: Scene, arena: Arena, tile: Tile): Sign | null {
  if (tile instanceof GoldTile) return ARENA_SIGNS.gold;
  if (tile instanceof WeaponTile) return { ...ARENA_SIGNS.weapon, meaning: () => scene.itemName(tile.item).text };
  const patch = arena.patchAt(tile);
  return patch ? terrainSign(scene, patch) : null;
}

function groundSign(scene: Scene, arena: Arena, tile: Tile, threatened: boolean, endsTurn: boolean): Sign {
  if (!tile.passable) return thingOn(scene, arena, tile) ?? sign(scene.act.rock, "sign.obstacle");
  const { threat, lastThreat, free, last } = ARENA_SIGNS;
  return thingOn(scene, arena, tile) ?? (threatened ? (endsTurn ? lastThreat : threat) : endsTurn ? last : free);
}

/** A button is cut at 80 UTF-16 units, and it is the name that should give way, not the forecast. */
function fitting(name: string): string {
  return name.length > NAME_UNITS ? shortened(name, NAME_UNITS / 2 - 1) : name;
}

function attackLabel(scene: Scene, { forecasts }: FightView, enemy: Enemy, inReach: boolean): string {
  const label = scene.t(inReach ? "fight.cell.attack" : "fight.cell.approach", {
    name: fitting(labelOf(scene, enemy)),
  });
  const foreseen = forecasts.get(enemy);
  if (!foreseen) return label;
  const { damage, risk, fatal, endsTurn } = foreseen;
  const note = commas(scene.language, [
    damage ? forecastText(scene, foreseen) : Boolean(risk || fatal) && dangerText(scene, foreseen),
    !damage && endsTurn && scene.t("fight.forecast.ends-turn"),
  ]);
  return note ? scene.t("fight.cell.noted", { label, note }) : label;
}

function characterCell(scene: Scene, fight: FightView, character: Character): GameCell {
  const { t } = scene;
  const { arena } = fight;
  const emoji = character.symbol;
  const giving = (order: Order, look: GameCell["look"], describe: () => string): GameCell => ({
    action: scene.turn(order),
    describe,
    emoji,
    look,
    // A press that has a forecast is one that the viewer may make.
    disabled: !(character instanceof Enemy && fight.forecasts.has(character)) && !scene.anyoneMay(order),
  });
  if (character instanceof Enemy) {
    const inReach =
      Boolean(fight.forecasts.get(character)?.damage) ||
      arena.waiting.some((hero) => approach(hero, hero.chosen, character));
    const describe = (): string => attackLabel(scene, fight, character, inReach);
    return giving({ verb: "attack", target: character.id }, inReach ? "primary" : "plain", describe);
  }
  const look = isThreatened(arena, character) ? "danger" : "good";
  const named = (key: "fight.cell.friend" | "fight.cell.guard"): string => t(key, { name: labelOf(scene, character) });
  if (!(character instanceof Hero))
    return { action: scene.view("party"), describe: () => named("fight.cell.friend"), emoji, look };
  const describe = (): string => {
    const label = scene.solo ? t("fight.button.guard") : named("fight.cell.guard");
    const own = fight.personal && character.state.seat === scene.hero.seat;
    return own && scene.isFatal({ verb: "guard" }) ? t("fight.warned", { label }) : label;
  };
  return giving({ verb: "guard", pressed: character.state.seat }, look, describe);
}

function groundCell(scene: Scene, { arena, personal }: FightView, tile: Tile, walkable: readonly Point[]): ArenaCell {
  const point = pointOf(tile);
  const threatened = tile.passable && isThreatened(arena, point);
  const order: Order = { verb: "step", ...point };
  const disabled = !includes(walkable, point);
  const { fatal = false, endsTurn = false } = (personal && !disabled && scene.consequences(order)) || {};
  const beneath = groundSign(scene, arena, tile, threatened, endsTurn);
  return {
    action: scene.turn(order),
    describe: () => (disabled ? coordinates(point) : moveLabel(scene, arena, tile)),
    emoji: (fatal ? ARENA_SIGNS.death : beneath).emoji,
    look: threatened || fatal ? "danger" : "plain",
    disabled,
    signs: fatal ? [beneath, ARENA_SIGNS.death] : [beneath],
    threatened,
    endsTurn,
  };
}

/** What it costs to go there, and to end the round there. */
export function riskText(scene: Scene, hero: Hero, point: Point): string {
  const { t, content } = scene;
  const {
    risk: damage = 0,
    fatal,
    endsTurn,
  } = scene.forecast({ verb: "step", ...pointOf(point) }, hero.state.seat) ?? {};
  if (fatal) return t("fight.forecast.fatal");
  if (!endsTurn && daringAt(hero, point)) return t("fight.forecast.dare", { damage, daring: content.tuning.daring });
  const cost = damage ? t("fight.forecast.take", { damage }) : t("fight.forecast.safe");
  return commas(scene.language, [cost, endsTurn && t("fight.forecast.ends-turn")]);
}

function moveLabel(scene: Scene, arena: Arena, tile: Tile): string {
  const hero = arena.hero(scene.hero.seat);
  const point = pointOf(tile);
  const thing = thingOn(scene, arena, tile);
  return scene.t("fight.cell.move", {
    place: coordinates(point),
    offset: offsetText(scene.language, hero, point),
    note: commas(scene.language, [riskText(scene, hero, point), (thing?.name ?? thing?.meaning)?.(scene.language)]),
  });
}

/** The arena's 25 buttons. */
export function arenaCells(scene: Scene, fight: FightView): ArenaCell[] {
  const { arena, forecasts } = fight;
  const walkable = arena.waiting.flatMap((hero) => hero.moves.slice(1).map(({ to }) => to));
  return ALL_POINTS.map((point) => {
    const tile = arena.tileAt(point);
    if (!(tile instanceof Character)) return groundCell(scene, fight, tile, walkable);
    const foreseen = tile instanceof Enemy ? forecasts.get(tile) : undefined;
    const endsTurn = Boolean(foreseen?.endsTurn && !foreseen.damage);
    return { ...characterCell(scene, fight, tile), signs: [], threatened: false, endsTurn };
  });
}

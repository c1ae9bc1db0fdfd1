import type { Order } from "../../engine/commands/registry.js";
import { type Glimpse, glimpse } from "../../engine/floor/layout.js";
import { openRiddle } from "../../engine/floor/secret.js";
import { ALL_POINTS, includes, type Point, same } from "../../engine/geometry.js";
import type { GameCell } from "../actions.js";
import { SOLID } from "../floor/signs.js";
import type { Look } from "../screen.js";
import { MAZE_SIGNS, type Sign } from "../symbols.js";
import { coordinates, offsetText } from "./places.js";
import { signAt } from "./rooms.js";
import type { Scene } from "./scene.js";

const SELF_EVIDENT: readonly Sign[] = [MAZE_SIGNS.fog, MAZE_SIGNS.empty];

/** Blurple leads on. An elite is red and a stone is grey, so that nobody presses either out of habit. */
function lookOf(seen: Glimpse, disabled: boolean): Look {
  if (seen.known === "visited") return seen.hostile ? "danger" : "plain";
  if (disabled || seen.known === "rock") return "plain";
  return seen.known === "hint" && seen.kind === "!" ? "danger" : "primary";
}

function cellAt(scene: Scene, point: Point, shown: Map<string, Sign>): GameCell {
  const { t, language } = scene;
  const { at } = scene.run.floor;
  if (same(point, at))
    return {
      action: scene.view("look"),
      describe: () => t("maze.cell.look"),
      emoji: scene.symbolOf(scene.run.heroes[0] ?? scene.hero),
      look: "good",
    };
  const seen = glimpse(scene.world, point);
  const riddle = seen.known === "rock" && openRiddle(scene.world);
  const sign = riddle && includes(riddle.missed, point) ? SOLID : signAt(scene, point);
  if (!SELF_EVIDENT.includes(sign)) shown.set(sign.emoji, sign);
  const verb = seen.known === "door" ? "unlock" : riddle ? "knock" : "walk";
  const order: Order = { verb, x: point.x, y: point.y };
  const describe = (): string =>
    t(`maze.cell.${verb}`, {
      place: coordinates(point),
      offset: offsetText(language, at, point),
      meaning: sign.meaning(language),
    });
  const disabled = seen.known === "nothing" || !scene.anyoneMay(order);
  const look = lookOf(seen, disabled);
  return { action: scene.turn(order), describe, emoji: sign.emoji, look, disabled };
}

/** The floor's 25 buttons, with the signs among them that need explaining. */
export function floorCells(scene: Scene): { cells: GameCell[]; signs: Sign[] } {
  const shown = new Map<string, Sign>();
  const cells = ALL_POINTS.map((point) => cellAt(scene, point, shown));
  return { cells, signs: [...shown.values()] };
}

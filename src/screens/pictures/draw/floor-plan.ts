import { indexOf, neighbours, type Point } from "../../../engine/geometry.js";
import type { Feature, KnownRoom } from "../known-floor.js";
import { type Easel, squareAround } from "./easel.js";
import { FEATURE_ICONS } from "./icon-names.js";
import { BLOOD, DRIED_BLOOD, GOLD, type Palette } from "./palette.js";

/** Where a floor lies on a picture. `pitch` is the distance between rooms. */
export interface Plan {
  x: number;
  y: number;
  pitch: number;
}

export const ROOM_SHARE = 0.84;
const HOSTILE: readonly Feature[] = ["enemy", "elite", "boss"];
const PRIZED: readonly Feature[] = ["stairs", "loot", "prize", "door"];
const SPENT: readonly Feature[] = ["empty", "won", "looted", "opened"];

export function centreOf({ x, y, pitch }: Plan, point: Point): Point {
  return { x: x + (point.x - 0.5) * pitch, y: y + (point.y - 0.5) * pitch };
}

/** A passage between every two rooms that the party has entered. */
export function drawPassages(easel: Easel, plan: Plan, rooms: readonly KnownRoom[]): void {
  const entered = (point: Point): boolean => rooms[indexOf(point)]?.known === "visited";
  for (const { point } of rooms.filter((room) => entered(room.point))) {
    for (const next of neighbours(point).filter((beside) => entered(beside) && indexOf(beside) > indexOf(point))) {
      const { x, y } = centreOf(plan, { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 });
      easel.fill(squareAround(x, y, plan.pitch * 0.26), easel.palette.bright, 0);
    }
  }
}

/** Entered rooms are lit, sensed ones dashed, and the unknown is a dot. */
export function drawGround(easel: Easel, known: KnownRoom["known"], { x, y }: Point, side: number): void {
  const { palette } = easel;
  const box = squareAround(x, y, side);
  const radius = side / 9;
  if (known === "visited") easel.fill(box, palette.bright, radius);
  else if (known === "nothing") easel.disc(x, y, side / 22, palette.line);
  else if (known !== "rock") easel.fill(box, palette.panel, radius);
  if (known === "hint") easel.outline(box, palette.muted, radius, [side / 9, side / 12]);
}

export function featureColour(feature: Feature, lit: boolean, palette: Palette): string {
  if (HOSTILE.includes(feature)) return lit ? DRIED_BLOOD : BLOOD;
  if (lit) return SPENT.includes(feature) ? palette.accent : palette.ground;
  if (feature === "rock" || feature === "frontier") return palette.accent;
  return PRIZED.includes(feature) ? GOLD : palette.bright;
}

export function drawFeature(easel: Easel, feature: Feature, lit: boolean, { x, y }: Point, side: number): void {
  const share = feature === "empty" || feature === "frontier" ? 0.5 : 0.74;
  easel.icon(FEATURE_ICONS[feature], x, y, side * share, featureColour(feature, lit, easel.palette));
}

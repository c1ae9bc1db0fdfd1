import type { Item } from "../../engine/content.js";
import type { RoomLetter } from "../../engine/dungeon.js";
import type { Effect, Mark, Possession, RoomEvent } from "../../engine/floor/floor-content.js";

/** What events are written with. An event's id, its choices' and its marks' are stored in saves: never reuse one. */

export function event(id: string, own: Omit<RoomEvent, "id" | "ref">): RoomEvent {
  return { id, ref: `event.${id}`, ...own };
}

export function mark(id: string, own: Omit<Mark, "id" | "ref">): Effect {
  return { kind: "mark", mark: { id, ref: `mark.${id}`, ...own } };
}

export const pay = (gold: number): Effect => ({ kind: "pay", gold });
export const gold = (gold: number): Effect => ({ kind: "gold", gold });
export const tithe = (percent: number): Effect => ({ kind: "tithe", percent });
export const bleed = (percent: number): Effect => ({ kind: "bleed", percent });
export const heal = (percent: number): Effect => ({ kind: "heal", percent });
export const part = (what: Possession): Effect => ({ kind: "part", with: what });
export const item = (item: string): Effect => ({ kind: "item", item });
export const find = (...among: Item["kind"][]): Effect => ({ kind: "find", among });
export const improve = (gear: "weapon" | "armour"): Effect => ({ kind: "improve", gear });
export const reveal = (...rooms: RoomLetter[]): Effect => ({ kind: "reveal", rooms });

export const SPEND_KEY: Effect = { kind: "spend-key" };
export const RELIC: Effect = { kind: "relic" };
export const PICK_OF_RELICS: Effect = { kind: "relics" };
export const UPGRADE: Effect = { kind: "upgrade" };
export const ABSOLVE: Effect = { kind: "absolve" };
export const UNBAR: Effect = { kind: "unbar" };
export const SECRET: Effect = { kind: "secret" };
export const ROUT: Effect = { kind: "rout" };
export const CALM: Effect = { kind: "calm" };
export const FERRY: Effect = { kind: "ferry" };
export const COMPANION: Effect = { kind: "companion" };
export const FIGHT: Effect = { kind: "fight" };
export const ELITE_FIGHT: Effect = { kind: "fight", elite: true };

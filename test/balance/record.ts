import type { Order } from "../../src/engine/commands/registry.js";
import { type Content, lookUp } from "../../src/engine/content.js";
import type { Style } from "../../src/engine/dungeon.js";
import { POTION } from "../../src/engine/pack.js";
import { play, type Setup } from "./play.js";

/** What the table needs to know of one simulated run. */
export interface RunRecord {
  won: boolean;
  depth: number;
  attacks: Record<Style, number>;
  /** The length of each ordinary fight, won or lost. */
  rounds: number[];
  /** The presses on each floor that was finished. */
  presses: number[];
}

/** The screen on which an order is pressed. */
function screenOf(order: Order, fighting: boolean): string {
  if (order.verb === "buy" || order.verb === "sell") return "shop";
  if (order.verb === "say" || order.verb === "recruit") return "talk";
  if (order.verb === "wield" || order.verb === "drop") return "pack";
  return order.verb === "use" && order.item !== POTION && !fighting ? "pack" : "board";
}

/** The Command itself, after going back from one screen and opening another if it is on a different one. */
export function pressesBetween(from: string, to: string): number {
  return 1 + (from === to ? 0 : Number(from !== "board") + Number(to !== "board"));
}

export function recordRun(setup: Setup, content: Content): RunRecord {
  const attacks = { physical: 0, magical: 0, ranged: 0 };
  const record: RunRecord = { won: false, depth: 1, attacks, rounds: [], presses: [] };
  let [screen, presses, fighting] = ["board", 0, false];

  const run = play(setup, content, ({ won }, events, press) => {
    if (!press) return;
    const next = screenOf(press.order, fighting);
    presses += pressesBetween(screen, next);
    screen = next;
    for (const event of events) {
      if (event.type === "ambush" || event.type === "victory") fighting = event.type === "ambush";
      if (event.type === "victory" && event.kind === "ordinary") record.rounds.push(event.rounds);
      if (event.type === "attacked") attacks[lookUp(content.abilities, event.ability).style]++;
    }
    if (won || events.some(({ type }) => type === "descended")) {
      record.presses.push(presses);
      presses = 0;
    }
  });

  const lost = run.floor.rooms.find(({ fight }) => fight)?.fight;
  if (lost?.kind === "ordinary") record.rounds.push(lost.round);
  return { ...record, won: run.won, depth: run.depth };
}

import type { Order } from "../../src/engine/commands/registry.js";
import type { Content } from "../../src/engine/content.js";
import { POTION } from "../../src/engine/pack.js";
import { codexOf, sightings } from "../../src/game/codex.js";
import { type Counts, FightLog, type FightRecord } from "./fight-log.js";
import { percentOf } from "./figures.js";
import { play, type Setup } from "./play.js";

/** What the tables need to know of one simulated run. */
export interface RunRecord {
  won: boolean;
  depth: number;
  /** The leader's. */
  role: string;
  /** The leader's relics, boons and upgrades at the end. */
  prizes: string[];
  /** What felled the last hero. */
  killer: string | null;
  fights: FightRecord[];
  attacks: Counts;
  dealt: Counts;
  /** The presses on each floor that was finished. */
  presses: number[];
  /** The percent of the codex that it showed. */
  codex: number;
}

/** The screen on which an order is pressed. */
function screenOf(order: Order, fighting: boolean): string {
  if (order.verb === "buy" || order.verb === "sell" || order.verb === "purchase") return "shop";
  if (order.verb === "say" || order.verb === "recruit") return "talk";
  if (order.verb === "wield" || order.verb === "drop") return "pack";
  return order.verb === "use" && order.item !== POTION && !fighting ? "pack" : "board";
}

/** The Command itself, after going back from one screen and opening another if it is on a different one. */
export function pressesBetween(from: string, to: string): number {
  return 1 + (from === to ? 0 : Number(from !== "board") + Number(to !== "board"));
}

export function recordRun(setup: Setup, content: Content): RunRecord {
  const log = new FightLog(content);
  const seen = new Set<string>();
  const floors: number[] = [];
  let [screen, presses, fighting, atEvent] = ["board", 0, false, false];

  const run = play(setup, content, (state, events, press) => {
    log.watch(state, events);
    for (const ref of sightings(state, events)) seen.add(ref);
    if (!press) return;
    const next = screenOf(press.order, fighting);
    presses += pressesBetween(screen, next);
    screen = next;
    // An event has a screen of its own, which takes a press to leave without choosing.
    if (atEvent && press.order.verb !== "choose") presses++;
    atEvent = events.some(({ type }) => type === "met");
    for (const { type } of events) if (type === "ambush" || type === "victory") fighting = type === "ambush";
    if (state.won || events.some(({ type }) => type === "descended")) {
      floors.push(presses);
      presses = 0;
    }
  });

  const { won, depth, ending, heroes } = run;
  const [{ sheet, relics, boons, upgrades }] = heroes;
  return {
    won,
    depth,
    role: sheet.role,
    prizes: [...relics, ...Object.keys(boons), ...upgrades],
    killer: ending?.how === "died" ? (ending.killer?.species ?? ending.by) : null,
    fights: log.fights,
    attacks: log.attacks,
    dealt: log.dealt,
    presses: floors,
    codex: percentOf(codexOf(content), (ref) => seen.has(ref)),
  };
}

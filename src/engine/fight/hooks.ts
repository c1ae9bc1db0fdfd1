import { type Cause, type Held, type Hooks, once, type Ref, type Tool, type Triggers, unfold } from "../behaviour.js";
import type { Character } from "./character.js";

/** How many hooks one happening can set off, directly or through others. The rest don't run. */
export const LONGEST_CHAIN = 64;

/** A cause that is one of the game's own rules, or a character's own attack. */
export function causeOf(self: Character, by: Ref): Cause {
  return { arena: self.arena, self, source: self, by, amount: 1 };
}

export function causeFor(self: Character, { behaviour, amount, from }: Held): Cause {
  const { arena } = self;
  return { arena, self, source: from === undefined ? self : arena.find(from), by: behaviour.ref, amount };
}

/** A tool and its traits. A signature's amounts grow with its rank. */
export function unfoldTool(tool: Tool, rank: number): Held[] {
  if (!tool.traits) return [once(tool)];
  const growth = "cost" in tool && tool.cost === "signature" ? 1 + (rank - 1) / 2 : 1;
  return unfold([once(tool)]).map((held) => (held.behaviour.unit ? { ...held, amount: held.amount * growth } : held));
}

export function runHooks<T extends keyof Triggers>(
  self: Character,
  held: readonly Held[],
  trigger: T,
  ...details: Triggers[T]
): void {
  const { chain } = self.arena;
  for (const one of held) {
    const hook = (one.behaviour as Hooks)[trigger];
    if (!hook) continue;
    if (chain.depth === 0) chain.links = 0;
    if (++chain.links > LONGEST_CHAIN) return;
    chain.depth++;
    hook(causeFor(self, one), ...details);
    chain.depth--;
  }
}

export function trigger<T extends keyof Triggers>(self: Character, name: T, ...details: Triggers[T]): void {
  runHooks(self, self.held, name, ...details);
}

/** The tool in hand comes before all that the character holds. */
export function triggerWith<T extends keyof Triggers>(
  self: Character,
  tool: Tool,
  name: T,
  ...details: Triggers[T]
): void {
  runHooks(self, unfoldTool(tool, self.arena.world.rank), name, ...details);
  trigger(self, name, ...details);
}

/** What the tool and its user's behaviours add to an attack. */
export function extras(self: Character, tool: Tool, target?: Character): { points: number; percent: number } {
  const total = { points: 0, percent: 0 };
  const add = (held: Held): void => {
    total.points += held.behaviour.extraDamage?.(causeFor(self, held), tool, target) ?? 0;
    total.percent += held.behaviour.extraPercent?.(causeFor(self, held), tool, target) ?? 0;
  };
  unfoldTool(tool, self.arena.world.rank).forEach(add);
  self.held.forEach(add);
  return total;
}

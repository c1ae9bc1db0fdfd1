import type { Terrain } from "../engine/content.js";
import { terrain } from "../engine/define.js";
import { clear, hurt } from "../engine/fight/effects.js";

/** Enemies don't see it, so it isn't marked harmful, and the party steps over it. */
export const TRAP = terrain("trap", {
  emoji: "🪤",
  unit: "hp",
  onEnter(cause) {
    const { self } = cause;
    if (self.side === "party") return;
    clear(cause, self);
    hurt(cause, self, cause.amount);
    self.halt();
  },
});

export const TERRAIN: Terrain[] = [TRAP];

import type { Character } from "../engine/fight/character.js";
import { heal, hurt, mend, percentOf } from "../engine/fight/effects.js";
import { Hero } from "../engine/fight/hero.js";
import type { FloorTwist } from "../engine/floor/floor-content.js";
import { distance } from "../engine/geometry.js";

type Own = Partial<FloorTwist> & Pick<FloorTwist, "emoji">;

/** Each is written in terms of the one percentage that its rule names, so the rule is true at any level. */
function mild(id: string, percent: number, own: (percent: number) => Own): FloorTwist {
  return { id, ref: `twist.${id}`, holders: "heroes", numbers: { percent }, ...own(percent) };
}

function harsh(id: string, percent: number, own: (percent: number) => Own): FloorTwist {
  return { ...mild(id, percent, own), harsh: true, holders: "enemies" };
}

const hasMoved = (self: Character): boolean => self instanceof Hero && self.stance.moved;
const isFailing = ({ hp, maxHp }: Character): boolean => hp <= maxHp / 2;

/** A mild one cuts both ways, or hardly at all. */
export const FLOOR_TWISTS: FloorTwist[] = [
  mild("lampless", 0, () => ({ emoji: "🌑", dark: true })),
  mild("closing-down", 25, (percent) => ({ emoji: "🏷️", markup: -percent, restless: true })),
  mild("curiosities", 0, () => ({ emoji: "🎪", adds: ["?", "m"] })),
  mild("knife-edge", 25, (percent) => ({
    emoji: "🔪",
    extraPercent: () => percent,
    damageFactor: () => 1 + percent / 100,
  })),
  mild("deep-mud", 20, (percent) => ({
    emoji: "🥾",
    extraPercent: ({ self }) => (hasMoved(self) ? -percent : percent),
  })),
  mild("draughts", 20, (percent) => ({
    emoji: "🍃",
    extraPercent: ({ self }) => (hasMoved(self) ? percent : -percent),
  })),
  mild("butchery", 4, (percent) => ({
    emoji: "🍖",
    restless: true,
    onKill: (cause) => mend(cause, cause.self, percent),
  })),
  harsh("overrun", 0, () => ({ emoji: "🪳", adds: ["m", "m"] })),
  harsh("barracks", 25, (percent) => ({
    emoji: "🪖",
    onFightStart({ self }) {
      self.body.ward += percentOf(self, percent);
    },
  })),
  harsh("briars", 5, (percent) => ({
    emoji: "🥀",
    onStruck(cause, attacker) {
      if (distance(cause.self, attacker) === 1) hurt(cause, attacker, percentOf(attacker, percent) / attacker.scale);
    },
  })),
  harsh("cutpurses", 15, (percent) => ({
    emoji: "🧤",
    onHit({ arena: { world } }) {
      const amount = Math.ceil((world.run.gold * percent) / 100);
      world.run.gold -= amount;
      if (amount > 0) world.emit({ type: "gold", amount, by: "stolen" });
    },
  })),
  harsh("lookouts", 60, (percent) => ({
    emoji: "📣",
    extraPercent: ({ arena }) => (arena.fight.round === 1 ? percent : 0),
  })),
  harsh("last-ditch", 50, (percent) => ({ emoji: "😡", extraPercent: ({ self }) => (isFailing(self) ? percent : 0) })),
  harsh("damp-rot", 8, (percent) => ({
    emoji: "🦠",
    onRoundStart: (cause) => heal(cause, cause.self, percentOf(cause.self, percent)),
  })),
  harsh("vendetta", 30, (percent) => ({
    emoji: "🖤",
    extraPercent: ({ arena }) => percent * arena.fight.enemies.filter(({ hp, summoned }) => !hp && !summoned).length,
  })),
];

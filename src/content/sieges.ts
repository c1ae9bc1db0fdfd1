import type { Attack, Boss, Objective, Twist } from "../engine/content.js";
import { attack, boss, objective, twist } from "../engine/define.js";
import type { Style } from "../engine/dungeon.js";
import type { Arena } from "../engine/fight/arena.js";
import { Enemy } from "../engine/fight/enemy.js";
import { distance } from "../engine/geometry.js";
import { SORTIE_REACH, SORTIE_ROUNDS } from "../engine/sortie.js";
import { chills, floods, fumes, ignites, kindles, poisons, roots, shocks, slicks, spins, weakens } from "./riders.js";
import { BURNING, POISONED } from "./statuses.js";
import { drags, pushes, summons } from "./techniques.js";
import { BARREL, FIRE, GAS, ICE, OIL, SPIKES, WATER, WEB } from "./terrain.js";
import { thorns } from "./traits.js";

/** One great boss, as it is in each third of its pool. Each stage is fought in another way. */
export interface Besieger {
  readonly id: string;
  readonly stages: readonly [Boss, Boss, Boss];
}

const LIGHT = [90, 110] as const;
const HARD = [120, 140] as const;
const HALF = 50;

type Stage = Omit<Boss, "id" | "ref" | "act" | "hp" | "damage">;

function stage(id: string, own: Stage): Boss {
  return boss(id, { act: 0, hp: SORTIE_REACH, damage: 2, perks: { heavy: 1 }, ...own });
}

function move(
  id: string,
  shape: Attack["shape"],
  roll: Attack["roll"],
  ...traits: NonNullable<Attack["traits"]>
): Attack {
  return attack(id, { shape, roll, traits });
}

/** An attack does half as much more when this holds. */
function softWhen(
  holds: (self: Enemy, from: { x: number; y: number }) => boolean,
): Pick<Boss, "numbers" | "damageFactor"> {
  return {
    numbers: { percent: HALF },
    damageFactor: ({ self }, { cause, tool }) =>
      tool && self instanceof Enemy && holds(self, cause.self) ? 1 + HALF / 100 : 1,
  };
}

const BOW_WAVE = move("bow-wave", "rows", LIGHT, floods(3));
const UNDERTOW = move("undertow", "far", LIGHT, drags(2));
const GULP = move("gulp", "ring", HARD);
const LIVE_WATER = attack("live-water", { shape: "ring", through: WATER.id, roll: LIGHT, traits: [shocks()] });

const PORTCULLIS = move("portcullis", "columns", LIGHT, roots());
const BOILING_OIL = move("boiling-oil", "burst", LIGHT, slicks(3));
const RAM = move("ram", "lane", HARD, pushes(2));
const MASONRY = move("masonry", "checker", HARD);

const DUST = move("face-powder", "cone", LIGHT, weakens());
const DOWNDRAFT = move("downdraft", "wide", LIGHT, pushes(1));
const SILK = move("cold-silk", "saltire", LIGHT, spins(3));

export const SIEGES: Besieger[] = [
  {
    id: "old-gullet",
    stages: [
      stage("gullet-below", {
        emoji: "🐋",
        stride: 0,
        habitat: WATER.id,
        pattern: [BOW_WAVE, UNDERTOW, LIVE_WATER],
        ...softWhen((self, from) => self.arena.patchAt(from)?.id === WATER.id),
      }),
      stage("gullet-beached", {
        emoji: "🐋",
        habitat: ICE.id,
        pattern: [move("tail-slap", "cross", HARD, pushes(1)), GULP, move("spout", "burst", LIGHT, chills())],
        ...softWhen((self, from) => from.y <= self.y),
      }),
      stage("gullet-open", {
        emoji: "🐋",
        stride: 0,
        habitat: GAS.id,
        ignores: [GAS.ref],
        pattern: [UNDERTOW, GULP, move("yesterdays-dinner", "edge", LIGHT, summons("eel"))],
        ...softWhen((self, from) => distance(self, from) === 1),
      }),
    ],
  },
  {
    id: "gatehouse",
    stages: [
      stage("gatehouse-manned", {
        emoji: "🏰",
        habitat: SPIKES.id,
        ignores: [SPIKES.ref],
        pattern: [move("sally-port", "cone", LIGHT, summons("skeleton")), PORTCULLIS, RAM],
        ...softWhen((self) => self.friends.length === 0),
      }),
      stage("gatehouse-breached", {
        emoji: "🏰",
        habitat: BARREL.id,
        pattern: [BOILING_OIL, move("lit-torch", "cross", LIGHT, ignites()), RAM],
        ...softWhen((self, from) => self.x === from.x),
      }),
      stage("gatehouse-burning", {
        emoji: "🏚️",
        stride: 2,
        habitat: OIL.id,
        ignores: [FIRE.ref, BURNING.ref],
        pattern: [MASONRY, move("falling-roof", "wide", HARD, kindles(2))],
        ...softWhen((self, from) => distance(self, from) > 2),
      }),
    ],
  },
  {
    id: "dowager-moth",
    stages: [
      stage("dowager-hungry", {
        emoji: "🐛",
        stride: 2,
        habitat: GAS.id,
        ignores: [GAS.ref, POISONED.ref],
        pattern: [move("second-helping", "ring", HARD, poisons()), move("bad-breath", "lane", LIGHT, fumes(2))],
        ...softWhen((self) => self.arena.fight.round % 2 === 0),
      }),
      stage("dowager-abed", {
        emoji: "🪺",
        stride: 0,
        habitat: WEB.id,
        ignores: [WEB.ref],
        traits: [thorns(0.5)],
        pattern: [SILK, move("ring-for-maid", "middle", LIGHT, summons("tomb-spider")), move("twitch", "edge", HARD)],
        ...softWhen((self) => self.body.statuses.length > 0),
      }),
      stage("dowager-aloft", {
        emoji: "🦋",
        stride: 3,
        flies: true,
        habitat: FIRE.id,
        pattern: [DUST, DOWNDRAFT, move("eclipse", "checker", HARD)],
        ...softWhen((self, from) => self.x !== from.x && self.y !== from.y),
      }),
    ],
  },
];

export const BESIEGERS: Boss[] = SIEGES.flatMap(({ stages }) => stages);

const LIMP_PERCENT = 40;

/** What a good sortie leaves for the next, by the style that it ended in. */
export const GIFT_BY_STYLE: Record<Style, Twist> = {
  physical: twist("broken-limb", {
    emoji: "🩼",
    holders: "enemies",
    numbers: { percent: LIMP_PERCENT },
    attackFactor: () => 1 - LIMP_PERCENT / 100,
  }),
  magical: twist("lit-brazier", { emoji: "🪔", holders: "heroes", traits: [ignites()] }),
  ranged: twist("marked-spot", { emoji: "🎯", holders: "heroes", perks: { signatures: 1 } }),
};

export const GIFTS: Twist[] = Object.values(GIFT_BY_STYLE);

function recall({ world }: Arena): void {
  world.run.ending = { how: "finished" };
}

/** The fight is left standing when its time is up, as the besieger's wounds are the score. */
export const SORTIE: Objective = objective("sortie", {
  emoji: "📯",
  lastRound: SORTIE_ROUNDS,
  numbers: { rounds: SORTIE_ROUNDS },
  met: ({ enemies }) => enemies.every(({ state }) => state.kind !== "boss"),
  onWin: recall,
  onRoundStart(arena) {
    if (arena.fight.round > SORTIE_ROUNDS) recall(arena);
  },
});

import { Arena } from "../engine/fight/arena.js";
import { canStrike } from "../engine/fight/targeting.js";
import { type Glimpse, glimpse } from "../engine/floor/layout.js";
import { ALL_POINTS } from "../engine/geometry.js";
import { potionsOf } from "../engine/pack.js";
import { maxHpOf } from "../engine/perks.js";
import type { HeroState } from "../engine/state.js";
import type { World } from "../engine/world.js";
import type { PlayerFields } from "./store.js";

type Applies = (world: World, hero: HeroState) => boolean;

/** Only rooms of the kinds in question are glimpsed, as this runs twice for each press. */
function inView(world: World, known: Glimpse["known"], kinds: string): boolean {
  return ALL_POINTS.some((point) => kinds.includes(world.roomAt(point).kind) && glimpse(world, point).known === known);
}

function low(hero: HeroState): boolean {
  return hero.hp <= maxHpOf(hero) * 0.35 && potionsOf(hero) > 0;
}

/** Most urgent first. The keys are stored. */
const IN_FIGHT = {
  strike: () => true,
  drink: (_, hero) => low(hero),
  dodge: (world, hero) => new Arena(world).enemies.some(({ intent }) => intent?.cells.length) && hero.hp > 0,
  objective: ({ fight, content }) => fight?.objective !== content.usualObjectives[fight?.kind ?? "ordinary"],
  elite: ({ fight }) => Boolean(fight?.enemies.some(({ elites }) => elites.length > 0)),
  boss: (world) => world.fight?.kind === "boss",
  styles: () => true,
  signature: () => true,
  account: () => true,
  together: (world) => world.run.heroes.length > 1,
  terrain: ({ fight }) => Boolean(fight?.terrain.length),
  status: ({ fight }) =>
    Boolean(fight && [...fight.stances, ...fight.enemies].some(({ statuses }) => statuses.length > 0)),
  ending(world, { seat }) {
    const hero = new Arena(world).hero(seat);
    return world.run.heroes.length === 1 && hero.moves.slice(1).some(({ to }) => !canStrike(hero, to));
  },
  stall: (world) => world.fight?.kind !== "boss" && (world.fight?.round ?? 0) >= world.content.tuning.aimRound - 1,
  guard: (world) => world.run.tally.kills > 1,
  pile: (world) => world.run.tally.kills > 1 && Boolean(world.fight?.loot.some(({ gold }) => gold)),
  shove: (world) => world.run.depth > 1,
} satisfies Record<string, Applies>;

const IN_MAZE = {
  explore: () => true,
  stairs: (world) => inView(world, "hint", "f"),
  door: (world) => inView(world, "door", "d"),
  rest: (_, hero) => hero.hp < maxHpOf(hero),
  talk: (world) => Boolean(world.room.people?.length),
  weight: (world) => Boolean(world.room.items?.length),
  hints: (world) => inView(world, "hint", "mipbn"),
  store: (world) => world.run.depth > 1 && world.room.kind === "s",
} satisfies Record<string, Applies>;

export type Lesson = keyof typeof IN_FIGHT | keyof typeof IN_MAZE;

const FIGHT_LESSONS = Object.entries(IN_FIGHT) as [Lesson, Applies][];
const MAZE_LESSONS = Object.entries(IN_MAZE) as [Lesson, Applies][];

/** The tip that a screen shows. It counts as learnt once the player takes a turn from that screen. */
export function lessonFor(world: World, seat: number, player: Pick<PlayerFields, "tips" | "tipsSeen">): Lesson | null {
  const hero = world.findHero(seat);
  const { phase } = world;
  if (!hero || !player.tips || (phase !== "fight" && phase !== "maze")) return null;
  const lessons = phase === "fight" ? FIGHT_LESSONS : MAZE_LESSONS;
  return lessons.find(([lesson, applies]) => !player.tipsSeen.includes(lesson) && applies(world, hero))?.[0] ?? null;
}

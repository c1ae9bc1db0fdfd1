import type { Cause } from "../behaviour.js";
import { lookUp } from "../content.js";
import { heading, type Point, pointOf, same, toward } from "../geometry.js";
import { atLeastOne } from "../perks.js";
import type { EnemyState } from "../state.js";
import { Character } from "./character.js";
import { inflict } from "./damage.js";
import { EnemyGenerator } from "./enemy-generator.js";
import { trigger } from "./hooks.js";

/** What hooks are written with. Each serves heroes and enemies alike. A `power` is HP before level scaling. */

/** They bound a save's size, a screen's length and a forecast's cost. */
const MOST_STANDING = 6;
const MOST_IN_A_FIGHT = 18;

/** Has the report say what the cause did to someone, in the cause's own words. */
export function tell({ arena, by }: Cause, who: Character): void {
  arena.world.emit({ type: "affected", who: who.who, by });
}

/** Counts one use of a behaviour that has a limit. */
export function spend({ self, by }: Cause): void {
  self.spend(by);
}

export function percentOf(who: Character, percent: number): number {
  return atLeastOne((who.maxHp * percent) / 100);
}

export function hurt(cause: Cause, target: Character, power: number): void {
  inflict({ cause, target, power });
}

export function heal({ arena, by }: Cause, target: Character, hp: number): void {
  const amount = target.isDead ? 0 : target.heal(hp);
  if (amount > 0) arena.world.emit({ type: "healed", who: target.who, amount, by });
}

/** Heals a percentage of max HP, and a wise hero by more. */
export function mend(cause: Cause, target: Character, percent: number): void {
  heal(cause, target, atLeastOne(target.maxHp * ((percent / 100) * target.healing)));
}

/** For `onFall`. */
export function revive(cause: Cause, hp: number): void {
  cause.self.heal(hp);
  tell(cause, cause.self);
}

export function ward(target: Character, power: number): void {
  target.body.ward += atLeastOne(power * target.scale);
}

export function afflict(cause: Cause, target: Character, id: string, amount = 1): void {
  const { arena, source } = cause;
  const { ref, rounds = null, stacks } = lookUp(arena.world.content.statuses, id);
  if (target.isDead) return;
  const earlier = target.status(id)?.amount ?? 0;
  cure(target, id);
  target.blame(source);
  target.body.statuses.push({ id, amount: stacks ? earlier + amount : amount, rounds, from: source?.id ?? null });
  if (target !== source) tell({ ...cause, by: ref }, target);
}

export function cure(target: Character, id: string): void {
  target.body.statuses = target.body.statuses.filter((status) => status.id !== id);
}

/** Lays terrain on a cell, in place of any that is there. It acts on whoever next comes, or ends a round, there. */
export function place({ arena, source }: Omit<Cause, "self">, id: string, cell: Point, amount = 1): void {
  const { rounds = null } = lookUp(arena.world.content.terrain, id);
  if (!arena.isFloor(cell)) return;
  clear({ arena }, cell);
  arena.fight.terrain.push({ ...pointOf(cell), id, amount, rounds, from: source?.id ?? null });
}

export function clear({ arena: { fight } }: Pick<Cause, "arena">, cell: Point): void {
  fight.terrain = fight.terrain.filter((patch) => !same(patch, cell));
}

/** Puts someone on a free cell, unless they are another and too heavy. */
export function move({ self, source }: Cause, target: Character, to: Point): void {
  if (target === self) target.moveTo(to);
  else if (target.movable) target.displace(to, source);
}

export function swap(cause: Cause, target: Character): void {
  const vacated = pointOf(cause.self);
  if (!target.movable) return;
  cause.self.moveTo(target);
  move(cause, target, vacated);
}

/** Away from the pusher. Stopped short, it is hurt, and so is a friend of its own that stops it. */
export function push(cause: Cause, target: Character, steps: number): void {
  const { arena, self } = cause;
  const direction = heading(self, target);
  for (let left = steps; left > 0 && target.movable; left--) {
    const next = arena.tileAt(toward(target, direction));
    if (next.passable) {
      target.displace(next, cause.source);
      continue;
    }
    const slammed = next instanceof Character && next.side === target.side ? [target, next] : [target];
    for (const one of slammed)
      hurt({ ...cause, by: "rule.slam" }, one, arena.world.content.tuning.slam + self.perk("slam"));
    return;
  }
}

/** Brings a helper onto the summoner's side, if there is room. An enemy's has nothing announced, and is no kill. */
export function summon(
  cause: Cause,
  id: string,
  near: Point,
  like: Partial<Pick<EnemyState, "hp" | "kind">> = {},
): Character | undefined {
  const { arena, self } = cause;
  const { world, fight, random } = arena;
  const spot = arena.nearestFree(near);
  const [standing, ever] = self.side === "party" ? [arena.party, fight.allies] : [arena.enemies, fight.enemies];
  if (!spot || standing.length >= MOST_STANDING || ever.length >= MOST_IN_A_FIGHT) return undefined;
  const helper =
    self.side === "party"
      ? arena.addAlly(id, spot, 100)
      : arena.addEnemy(new EnemyGenerator(world, fight, random).helper(id, spot, like));
  tell({ ...cause, by: "rule.summon" }, helper);
  trigger(helper, "onFightStart");
  return helper;
}

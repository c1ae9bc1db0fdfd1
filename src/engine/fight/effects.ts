import type { Cause } from "../behaviour.js";
import { lookUp } from "../content.js";
import { ALL_POINTS, type Point, pointOf, same, waysFrom } from "../geometry.js";
import { atLeastOne } from "../perks.js";
import type { Arena } from "./arena.js";
import type { Character } from "./character.js";
import { inflict } from "./damage.js";
import { EnemyGenerator, type Likeness } from "./enemy-generator.js";
import { trigger } from "./hooks.js";
import { depthGrowth } from "./scaling.js";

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

/** Kills outright. */
export function slay(cause: Cause, target: Character): void {
  inflict({ cause, target, power: 0, lethal: true });
}

/** An enemy leaves the fight. It is no kill. */
export function depart(cause: Cause, enemy: Character): void {
  tell(cause, enemy);
  enemy.leave();
}

/** Harm from a status or terrain keeps pace with the enemies' HP as the floors go by. */
export function deepened({ world }: Arena, power: number): number {
  return power * depthGrowth(world, "hp");
}

/** The part of a hazard's harm that falls on someone. */
export function shareOf(target: Character, power: number): number {
  return target.side === "party" ? (power * target.arena.world.content.tuning.hazardShare) / 100 : power;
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

export function afflict(cause: Cause, target: Character, id: string, doses = 1): void {
  const { arena, source } = cause;
  const { ref, rounds: usual, stacks, power, hinders } = lookUp(arena.world.content.statuses, id);
  if (target.isDead || target.ignores(ref)) return;
  const earlier = target.status(id);
  const dose = power === undefined ? doses : shareOf(target, deepened(arena, doses * power));
  const amount = Math.round((stacks ? (earlier?.amount ?? 0) + dose : dose) * 100) / 100;
  const rounds = usual === undefined ? null : usual + (hinders && target.side === "party" ? 1 : 0);
  cure(target, id);
  target.blame(source);
  target.body.statuses = [...target.body.statuses, { id, amount, rounds, from: source?.id ?? null }];
  if (target !== source && !earlier) tell({ ...cause, by: ref }, target);
}

export function cure(target: Character, id: string): void {
  target.body.statuses = target.body.statuses.filter((status) => status.id !== id);
}

/** Lays terrain on a cell, in place of any that is there. It acts on whoever next comes, or ends a round, there. */
export function place({ arena, source }: Pick<Cause, "arena" | "source">, id: string, cell: Point, doses = 1): void {
  const { rounds = null, power, solid } = lookUp(arena.world.content.terrain, id);
  if (!(solid ? arena.isFree(cell) && leavesAWay(arena, cell) : arena.isGround(cell))) return;
  const amount = power === undefined ? doses : Math.round(deepened(arena, doses * power) * 100) / 100;
  clear({ arena }, cell);
  arena.fight.terrain.push({ ...pointOf(cell), id, amount, rounds, from: source?.id ?? null });
}

/** Whether all the other ground would still be joined up without this cell, so that nobody can be walled in. */
function leavesAWay(arena: Arena, cell: Point): boolean {
  const isLeft = (other: Point): boolean => arena.isGround(other) && !same(other, cell);
  const left = ALL_POINTS.filter(isLeft);
  return left[0] !== undefined && waysFrom(left[0], isLeft).length === left.length;
}

export function clear({ arena: { fight } }: Pick<Cause, "arena">, cell: Point): void {
  fight.terrain = fight.terrain.filter((patch) => !same(patch, cell));
}

/** Brings a helper onto the summoner's side, if there is room. */
export function summon(cause: Cause, id: string, near: Point, like: Likeness = {}): Character | undefined {
  const { arena, self } = cause;
  if (self.side === "enemies") return reinforce(arena, id, near, like);
  const spot = roomFor(arena, near, arena.party, arena.fight.allies);
  return spot && arrive(arena.addAlly(id, spot, 100));
}

/** Brings in an enemy, if there is room. It has nothing announced, and is no kill. */
export function reinforce(arena: Arena, id: string, near: Point, like: Likeness = {}): Character | undefined {
  const { world, fight, random } = arena;
  const spot = roomFor(arena, near, arena.enemies, fight.enemies);
  return spot && arrive(arena.addEnemy(new EnemyGenerator(world, fight, random).helper(id, spot, like)));
}

function roomFor(arena: Arena, near: Point, standing: unknown[], ever: unknown[]): Point | undefined {
  return standing.length < MOST_STANDING && ever.length < MOST_IN_A_FIGHT ? arena.nearestFree(near) : undefined;
}

function arrive(helper: Character): Character {
  helper.arena.world.emit({ type: "affected", who: helper.who, by: "rule.summon" });
  trigger(helper, "onFightStart");
  return helper;
}

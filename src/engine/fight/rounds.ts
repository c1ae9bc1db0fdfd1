import { lookUp } from "../content.js";
import { distance, heading, pathOf, same, type Way } from "../geometry.js";
import { findGold, refuseToCarry, stow } from "../pack.js";
import { die, win } from "./aftermath.js";
import type { Arena } from "./arena.js";
import { type Character, MOVEMENTS } from "./character.js";
import type { Hero } from "./hero.js";
import { runHooks, trigger } from "./hooks.js";
import { readyBest } from "./readying.js";

/** Null while the fight goes on. */
export function verdict(arena: Arena): "lost" | "won" | null {
  if (arena.heroes.every((hero) => hero.isDead)) return "lost";
  return arena.objective.met(arena) ? "won" : null;
}

/** Ends the fight if one side is beaten, and says whether it did. */
export function conclude(arena: Arena): boolean {
  const result = verdict(arena);
  if (result === "lost") die(arena);
  if (result === "won") win(arena);
  return result !== null;
}

/** Has each take their turn, for as long as the fight goes on. */
function inTurn<T>(arena: Arena, all: readonly T[], act: (one: T) => void): void {
  for (const one of all) if (!verdict(arena)) act(one);
}

export function enemiesAttack(arena: Arena): void {
  inTurn(arena, arena.enemies, (enemy) => enemy.attack());
}

/** All that follows the heroes' actions and can be foreseen. */
export function finishRound(arena: Arena): void {
  inTurn(arena, [...arena.companions], (companion) => companion.isDead || companion.act());
  enemiesAttack(arena);
  endRound(arena);
}

/** Statuses and terrain have their say. */
export function endRound(arena: Arena): void {
  inTurn(arena, [...arena.enemies, ...arena.party], (one) => one.isDead || trigger(one, "onRoundEnd"));
  inTurn(arena, [...arena.fight.terrain], (patch) => {
    const { ref: by, onAge } = lookUp(arena.world.content.terrain, patch.id);
    if (arena.patchAt(patch) === patch)
      onAge?.({ arena, source: arena.find(patch.from), by, amount: patch.amount }, patch);
  });
  arena.roundOver = true;
}

function countedOff<T extends { rounds: number | null }>(lasting: readonly T[]): T[] {
  for (const one of lasting) if (one.rounds !== null) one.rounds--;
  return lasting.filter(({ rounds }) => rounds !== 0);
}

function expire(holder: Character): void {
  const ending = holder.conditions.filter(({ behaviour }) => holder.status(behaviour.id)?.rounds === 1);
  holder.body.statuses = countedOff(holder.body.statuses);
  if (!holder.isDead) runHooks(holder, ending, "onExpire");
}

/** Enemies move, then announce. */
export function beginRound(arena: Arena): void {
  const { world, fight } = arena;
  fight.round++;
  world.run.tally.rounds++;
  world.outdateControls();
  Object.assign(arena, { betweenRounds: true, roundOver: false });
  for (const { stance } of arena.heroes) Object.assign(stance, { moved: false, acted: false, guarding: false });
  for (const member of arena.party) trigger(member, "onRoundStart");
  arena.objective.onRoundStart?.(arena);
  for (const enemy of arena.enemies) {
    if (!enemy.isDead) trigger(enemy, "onRoundStart");
    if (!enemy.isDead) enemy.advance();
  }
  for (const companion of arena.companions) companion.roll();
  for (const holder of [...arena.heroes, ...arena.companions, ...arena.enemies]) expire(holder);
  fight.terrain = countedOff(fight.terrain);
  arena.betweenRounds = false;
  if (!conclude(arena)) arena.waiting.forEach(readyBest);
}

/** Follows any action. Once every hero has acted, the round is finished and a new one begins. */
export function settle(arena: Arena): void {
  if (conclude(arena)) return;
  arena.waiting.forEach(readyBest);
  if (arena.waiting.length > 0) return;
  finishRound(arena);
  if (conclude(arena)) return;
  beginRound(arena);
}

/** Takes the hero's move a step at a time, past any friend, picking up what lies on the way. */
export function walk(hero: Hero, way: Way): void {
  for (const cell of pathOf(way)) {
    hero.stance.moved = true;
    if (hero.arena.characterAt(cell)?.side === "party") continue;
    if (distance(hero, cell) === 1) hero.step(MOVEMENTS[heading(hero, cell)]);
    else if (hero.arena.isFree(cell)) hero.moveTo(cell);
    if (!hero.isDead) pickUp(hero);
    if (!hero.walksOn || !same(hero, cell)) return;
  }
}

function pickUp(hero: Hero): void {
  const { world, fight } = hero.arena;
  const pile = fight.loot.find((candidate) => same(candidate, hero));
  if (!pile) return;
  if (pile.item) {
    const tooHeavy = refuseToCarry(hero.state, pile.item, 1, world.content) !== null;
    world.emit({ type: "found", seat: hero.state.seat, item: pile.item, left: tooHeavy ? "too-heavy" : null });
    if (tooHeavy) return;
    stow(world, hero.state, pile.item);
  } else {
    findGold(world, pile.gold, "pile");
  }
  fight.loot = fight.loot.filter((other) => other !== pile);
}

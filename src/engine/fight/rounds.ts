import { lookUp } from "../content.js";
import { heading, pathOf, same, type Way } from "../geometry.js";
import { findGold, refuseToCarry, stow } from "../pack.js";
import { die, win } from "./aftermath.js";
import type { Arena } from "./arena.js";
import { MOVEMENTS } from "./character.js";
import type { Hero } from "./hero.js";
import { trigger } from "./hooks.js";

/** Null while the fight goes on. */
export function verdict(arena: Arena): "lost" | "won" | null {
  if (arena.heroes.every((hero) => hero.isDead)) return "lost";
  return lookUp(arena.world.content.objectives, arena.fight.objective).met(arena) ? "won" : null;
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
}

function countedOff<T extends { rounds: number | null }>(lasting: readonly T[]): T[] {
  for (const one of lasting) if (one.rounds !== null) one.rounds--;
  return lasting.filter(({ rounds }) => rounds !== 0);
}

/** Enemies move, then announce. */
export function beginRound(arena: Arena): void {
  const { world, fight } = arena;
  fight.round++;
  world.run.tally.rounds++;
  world.outdateControls();
  arena.betweenRounds = true;
  for (const { stance } of arena.heroes) Object.assign(stance, { moved: false, acted: false, guarding: false });
  for (const member of arena.party) trigger(member, "onRoundStart");
  for (const enemy of arena.enemies) {
    if (!enemy.isDead) trigger(enemy, "onRoundStart");
    if (!enemy.isDead) enemy.advance();
  }
  for (const companion of arena.companions) companion.roll();
  for (const { body } of [...arena.heroes, ...arena.companions, ...arena.enemies])
    body.statuses = countedOff(body.statuses);
  fight.terrain = countedOff(fight.terrain);
  arena.betweenRounds = false;
  conclude(arena);
}

/** Follows any action. Once every hero has acted, the round is finished and a new one begins. */
export function settle(arena: Arena): void {
  if (conclude(arena) || arena.waiting.length > 0) return;
  finishRound(arena);
  if (conclude(arena)) return;
  // Time spent waiting for the others isn't idleness, but one who had to be nudged stays idle.
  const { world } = arena;
  for (const { state } of arena.heroes) if (state.actedAt > world.run.freshFrom) state.activeAt = world.now;
  beginRound(arena);
}

/** Takes the hero's move a step at a time, picking up what lies on the way. */
export function walk(hero: Hero, way: Way): void {
  for (const cell of pathOf(way)) {
    hero.stance.moved = true;
    const goesOn = hero.step(MOVEMENTS[heading(hero, cell)]);
    if (!hero.isDead) pickUp(hero);
    if (!goesOn || !same(hero, cell)) return;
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

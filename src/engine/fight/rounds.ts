import { heading, type Point, pathOf, same, type Way } from "../geometry.js";
import { findGold, refuseToCarry, stow } from "../pack.js";
import { die, win } from "./aftermath.js";
import type { Arena } from "./arena.js";
import { MOVEMENTS } from "./character.js";
import { EnemyGenerator } from "./enemy-generator.js";
import type { Hero } from "./hero.js";

const MAX_ENEMIES = 4;
const MAX_SUMMONS = 4;

/** A boss's helpers scatter when it falls. */
export function enemiesBeaten({ enemies, fight }: Arena): boolean {
  return !enemies.some(({ state }) => fight.kind !== "boss" || state.kind === "boss");
}

/** Ends the fight if one side is beaten, and says whether it did. */
function decided(arena: Arena): boolean {
  if (arena.heroes.every((hero) => hero.isDead)) die(arena.world);
  else if (enemiesBeaten(arena)) win(arena);
  else return false;
  return true;
}

/** Enemies move, then announce. */
export function beginRound(arena: Arena): void {
  const { world, fight } = arena;
  fight.round++;
  world.run.tally.rounds++;
  world.newScene();
  for (const { fighter } of arena.heroes)
    Object.assign(fighter, { moved: false, acted: false, guarding: false, riposte: 0 });
  for (const enemy of [...arena.enemies]) {
    const summons = enemy.advance()?.summons;
    if (summons) callHelp(arena, summons, enemy);
  }
  decided(arena);
}

/** The helper arrives with nothing announced, so it does nothing until the next round. */
function callHelp(arena: Arena, name: string, near: Point): void {
  const { world, fight } = arena;
  const spot = arena.nearestFree(near);
  if (!spot || arena.enemies.length >= MAX_ENEMIES || fight.foes.filter((foe) => foe.summoned).length >= MAX_SUMMONS)
    return;
  const minion = new EnemyGenerator(world, fight, arena.random).minion(name, spot);
  arena.addEnemy(minion);
  world.emit({ type: "affected", who: { foe: name, number: minion.number }, by: "summon" });
}

/** Carries out every announced attack, and says whether that ended the fight. */
export function enemiesAttack(arena: Arena): boolean {
  for (const enemy of arena.enemies) {
    if (enemy.isDead) continue;
    enemy.attack();
    if (decided(arena)) return true;
  }
  return false;
}

/** Follows any action. Once every hero has acted, companions and then enemies do, and a new round begins. */
export function settle(arena: Arena): void {
  if (decided(arena) || arena.waiting.length > 0) return;
  for (const companion of arena.companions.filter(({ isDead }) => !isDead)) {
    companion.act();
    if (decided(arena)) return;
  }
  if (enemiesAttack(arena)) return;
  // Time spent waiting for the others isn't idleness, but one who had to be nudged stays idle.
  const { world } = arena;
  for (const { state } of arena.heroes) if (state.actedAt > world.run.scene) state.activeAt = world.now;
  beginRound(arena);
}

/** Takes the hero's move a step at a time, picking up what lies on the way. */
export function walk(arena: Arena, hero: Hero, way: Way): void {
  const { world, fight } = arena;
  for (const cell of pathOf(way)) {
    hero.step(MOVEMENTS[heading(hero, cell)]);
    hero.fighter.moved = true;
    const pile = fight.loot.find((candidate) => same(candidate, cell));
    if (!pile) continue;
    if (pile.item) {
      const tooHeavy = refuseToCarry(hero.state, pile.item, 1, world.content) !== null;
      world.emit({ type: "found", seat: hero.state.seat, item: pile.item, left: tooHeavy ? "too-heavy" : null });
      if (tooHeavy) continue;
      stow(world, hero.state, pile.item);
    } else {
      findGold(world, pile.gold, "pile");
    }
    fight.loot = fight.loot.filter((other) => other !== pile);
  }
}

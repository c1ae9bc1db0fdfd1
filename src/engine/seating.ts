import { creditArrival, creditDeparture } from "./credit.js";
import { getUp } from "./fight/aftermath.js";
import { Arena } from "./fight/arena.js";
import { fitToParty } from "./fight/encounter.js";
import { settle } from "./fight/rounds.js";
import { stepped } from "./fight/scaling.js";
import { orThrow } from "./or-throw.js";
import type { EnemyState, Fight, HeroState } from "./state.js";
import type { World } from "./world.js";

/** Heroes entering and leaving the party, and what that does to the floor's fights. */

function fightsOf({ run }: World): Fight[] {
  return run.floor.rooms.flatMap(({ fight }) => fight ?? []);
}

/** Enemies hit harder the more heroes they face, and that includes the blows already announced. */
function refitDamage(world: World, heroesBefore: number): void {
  const { damage } = world.content.tuning.party;
  const ratio = stepped(damage, world.run.heroes.length) / stepped(damage, heroesBefore);
  for (const enemy of fightsOf(world).flatMap(({ enemies }) => enemies)) {
    for (const blow of enemy.intent ? [enemy, enemy.intent] : [enemy])
      blow.power = Math.round(blow.power * ratio * 100) / 100;
  }
}

/** The enemies that came for a hero who has gone. None goes if the rest are no more than this party would meet. */
function surplus({ run, content }: World, fight: Fight): EnemyState[] {
  const { enemiesByDepth, party } = content.tuning;
  const extra = stepped(party.extraEnemies, run.heroes.length);
  const standing = fight.enemies.filter(
    ({ hp, summoned, species }) => hp > 0 && !summoned && !content.species.get(species ?? "")?.inert,
  );
  const count = Math.min(
    stepped(party.extraEnemies, run.heroes.length + 1) - extra,
    standing.length - stepped(enemiesByDepth, run.depth) - extra,
  );
  const common = standing.filter((enemy) => enemy !== fight.enemies[0] && enemy.id !== fight.charge);
  return count > 0 ? common.slice(-count) : [];
}

function enter(world: World, hero: HeroState): void {
  const { run, content } = world;
  hero.symbol = content.heroSymbols.findIndex((_, symbol) => run.heroes.every((other) => other.symbol !== symbol));
  if (world.phase !== "camp") hero.offers = [];
  delete hero.arriving;
  run.away = run.away.filter((other) => other !== hero);
  run.heroes.push(hero);
  creditArrival(run, hero);
  refitDamage(world, run.heroes.length - 1);
  world.emit({ type: "joined", seat: hero.seat });
  if (hero.hp === 0) getUp(world, hero);
}

/** Those who were let in enter as soon as no fight is under way. */
export function seatArrivals(world: World): void {
  if (world.fight || world.run.ending) return;
  for (const hero of world.run.away) if (hero.arriving) enter(world, hero);
}

/** The run goes on for the rest: fights shrink to fit them, and if they all lie fallen they get up. */
export function depart(world: World, hero: HeroState, removed: boolean): void {
  const { run } = world;
  creditDeparture(run, hero);
  run.heroes = run.heroes.filter((other) => other !== hero);
  run.away.push(hero);
  delete hero.awaitedAt;
  const unsteered = run.heroes.every(({ autopilot }) => autopilot);
  for (const each of unsteered ? [hero, ...run.heroes] : [hero]) delete each.autopilot;
  if (run.proposal?.seat === hero.seat) run.proposal = null;
  world.emit({ type: "left", seat: hero.seat, removed });
  refitDamage(world, run.heroes.length + 1);
  for (const fight of fightsOf(world)) {
    for (const enemy of surplus(world, fight)) {
      // It leaves as the dead do, but counts as no kill and sets nothing off.
      Object.assign(enemy, { hp: 0, intent: null });
      const { species, name, number } = enemy;
      if (fight === world.fight) world.emit({ type: "affected", who: { species, name, number }, by: "rule.withdraw" });
    }
  }
  if (!world.fight) return;
  fitToParty(world);
  world.emit({ type: "affected", who: { seat: hero.seat }, by: "rule.refit" });
  const arena = new Arena(world);
  for (const fallen of arena.heroes.every(({ isDead }) => isDead) ? arena.heroes : []) {
    const spot = orThrow(arena.nearestFree(fallen), "free cell");
    getUp(world, fallen.state);
    Object.assign(fallen.stance, spot);
    fallen.stance.acted = false;
  }
  settle(arena);
}

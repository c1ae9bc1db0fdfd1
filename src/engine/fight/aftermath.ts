import { orThrow } from "../or-throw.js";
import { findGold, KEY, leaveInRoom, receive } from "../pack.js";
import { atLeastOne, maxHpOf } from "../perks.js";
import { offerRelics, offerUpgrades } from "../prizes.js";
import type { Fight, HeroState, Run } from "../state.js";
import type { World } from "../world.js";
import type { Arena } from "./arena.js";

const TRAIL_LENGTH = 30;
const CLOSE_CALL = 0.35;

export function markTrail({ run }: World, mark: Run["trail"][number]["mark"]): void {
  run.trail = [...run.trail, { depth: run.depth, mark }].slice(-TRAIL_LENGTH);
}

export function getUp(world: World, hero: HeroState): void {
  hero.hp = atLeastOne((maxHpOf(hero) * world.content.tuning.revival) / 100);
  world.emit({ type: "affected", who: { seat: hero.seat }, by: "rule.rise" });
}

/** Fallen heroes always get up. A fallen companion gets up after a victory, and is lost after a flight. */
export function regroup(arena: Arena, victorious: boolean): void {
  const { world } = arena;
  for (const hero of world.run.heroes) if (hero.hp === 0) getUp(world, hero);
  world.run.companions = world.run.companions.filter((companion) => {
    const body = orThrow(
      arena.companions.find(({ entry }) => entry.id === companion.id),
      "companion",
    );
    companion.health = body.isDead ? world.content.tuning.revival : Math.ceil((100 * body.hp) / body.maxHp);
    if (body.isDead)
      world.emit(
        victorious ? { type: "affected", who: body.who, by: "rule.rise" } : { type: "lost", person: companion.id },
      );
    return victorious || !body.isDead;
  });
}

export function win(arena: Arena): void {
  const { world, fight } = arena;
  const { run, room, content } = world;
  const close = run.heroes.some((hero) => hero.hp < maxHpOf(hero) * CLOSE_CALL);
  markTrail(world, close ? "close" : fight.hurt ? "hurt" : "clean");
  world.emit({ type: "victory", kind: fight.kind, rounds: fight.round, unhurt: !fight.hurt, styles: fight.styles });
  regroup(arena, true);
  delete room.fight;
  arena.objective.onWin?.(arena);
  world.outdateControls();

  const finder = orThrow(run.heroes[run.tally.kills % run.heroes.length], "hero");
  if (fight.kind !== "warden") room.cleared = true;
  if (fight.kind === "boss" || fight.kind === "warden") receive(world, finder, KEY);
  if (fight.spoils.gold) findGold(world, fight.spoils.gold, "spoils");
  if (fight.spoils.item) receive(world, finder, fight.spoils.item);
  // Gold left on the arena sinks, so fetching it is a choice made under fire. Weapons stay.
  for (const { item } of fight.loot) if (item) leaveInRoom(world, item);
  if (fight.kind === "boss") run.tally.bosses++;
  offerPrizes(world, fight.kind);
  if (fight.kind === "boss" && run.depth === world.mode.conquestFloor(content) && !run.won) {
    run.won = true;
    world.emit({ type: "conquered", tier: run.tier });
  }
}

function offerPrizes(world: World, kind: Fight["kind"]): void {
  const { run, room } = world;
  const lastOfAll = kind === "boss" && run.depth === world.mode.lastFloor;
  if (kind === "warden" || (!room.prize && (kind === "ordinary" || lastOfAll))) return;
  for (const hero of run.heroes) {
    if (kind === "boss") offerUpgrades(world, hero);
    offerRelics(world, hero, room.prize);
  }
  delete room.prize;
}

export function die({ world, lastDeath }: Arena): void {
  markTrail(world, "died");
  world.run.ending = { how: "died", ...orThrow(lastDeath, "cause of death") };
  world.outdateControls();
}

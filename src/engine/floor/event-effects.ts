import { minBy } from "es-toolkit";
import type { Ref } from "../behaviour.js";
import type { Person } from "../content.js";
import { Arena } from "../fight/arena.js";
import { heal, percentOf } from "../fight/effects.js";
import { startFight } from "../fight/encounter.js";
import { causeOf } from "../fight/hooks.js";
import { ALL_POINTS, distance, type Point } from "../geometry.js";
import { removeOne } from "../lists.js";
import { orThrow } from "../or-throw.js";
import { findGold, receive, takeOut, takeUpSpare } from "../pack.js";
import { MAX_PARTY, partySize } from "../party.js";
import { atLeastOne, marksOf, maxHpOf } from "../perks.js";
import { grant, offerRelics, relicsLeft, upgradesLeft } from "../prizes.js";
import type { Random } from "../random.js";
import type { Refusal } from "../refusals.js";
import type { HeroState, Room } from "../state.js";
import { arcKey, remember } from "../story.js";
import type { World } from "../world.js";
import type { Effect, Mark } from "./floor-content.js";
import { goldHere } from "./hoards.js";
import { hint, isLocked } from "./layout.js";
import { betterGear, possessionOf } from "./possessions.js";
import { giftRelic } from "./relic-draw.js";
import { reveal } from "./reveal.js";
import { openSecret, shutSecret } from "./secret.js";
import { itemsAt } from "./stock.js";

/** Whom an effect falls on, and what brought it about. */
export interface Occasion {
  world: World;
  hero: HeroState;
  by: Ref;
  random: Random;
}

/** How many floors ahead an event's finds come from. */
const AHEAD = 2;

export function bloodOf(hero: HeroState, percent: number): number {
  return atLeastOne((maxHpOf(hero) * percent) / 100);
}

export function titheOf({ run }: World, percent: number): number {
  return Math.ceil((run.gold * percent) / 100);
}

function nearest(world: World, wanted: (room: Room) => boolean): Point | undefined {
  const points = ALL_POINTS.filter((point) => wanted(world.roomAt(point)));
  return minBy(points, (point) => distance(point, world.run.floor.at));
}

const isLair = ({ kind, cleared, prize }: Room): boolean => kind === "m" && !cleared && !prize;

function strangers({ run, content }: World): Person[] {
  const about = [...run.companions, ...run.floor.rooms.flatMap(({ people = [] }) => people)];
  return [...content.people.values()].filter(({ id, companion }) => companion && !about.some((one) => one.id === id));
}

/** Why the hero can't pay this in full. */
export function refuseCost(world: World, hero: HeroState, effect: Effect): Refusal | null {
  const { gold, keys } = world.run;
  switch (effect.kind) {
    case "pay": {
      const cost = goldHere(world, effect.gold);
      return cost > gold ? { why: "too-poor", cost, gold } : null;
    }
    case "tithe":
      return gold === 0 ? { why: "too-poor", cost: 1, gold } : null;
    case "bleed":
      return hero.hp > bloodOf(hero, effect.percent) ? null : { why: "too-weak" };
    case "spend-key":
      return keys > 0 ? null : { why: "nothing-to-give" };
    case "part":
      return possessionOf(hero, effect.with, world.content) ? null : { why: "nothing-to-give" };
    case "mark":
      return isOfUse(world, hero, effect) ? null : { why: "nothing-to-give" };
    default:
      return null;
  }
}

/** Whether a gain would do anything, so that nobody pays for nothing. */
export function isOfUse(world: World, hero: HeroState, effect: Effect): boolean {
  const { run, content } = world;
  switch (effect.kind) {
    case "heal":
      return run.heroes.some((one) => one.hp < maxHpOf(one));
    case "improve":
      return betterGear(hero, effect.gear, content) !== undefined;
    case "relic":
    case "relics":
      return relicsLeft(world, hero).length > 0;
    case "upgrade":
      return upgradesLeft(world, hero).flat().length > 0;
    case "mark":
      return !marksOf(hero, content).includes(effect.mark);
    case "absolve":
      return marksOf(hero, content).some(({ curse }) => curse);
    case "unbar":
      return run.floor.rooms.some(isLocked);
    case "secret":
      return shutSecret(world) !== undefined;
    case "rout":
      return run.floor.rooms.some(isLair);
    case "calm":
      return Boolean(world.floorTwist && !world.floorTwist.adds);
    case "ferry":
      return run.floor.rooms.some(({ kind, visited }) => kind === "f" && !visited);
    case "companion":
      return partySize(run) < MAX_PARTY && strangers(world).length > 0;
    default:
      return true;
  }
}

function pay(world: World, wanted: number): void {
  const amount = Math.min(wanted, world.run.gold);
  world.run.gold -= amount;
  if (amount > 0) world.emit({ type: "paid", amount, what: "gold" });
}

/** A price, not a blow: nothing softens it, and it sets off no hook. */
function bleed({ world, hero }: Occasion, percent: number): void {
  const amount = Math.min(hero.hp - 1, bloodOf(hero, percent));
  hero.hp -= amount;
  if (amount > 0) world.emit({ type: "bled", seat: hero.seat, amount });
}

function part({ world, hero }: Occasion, thing: { id: string; ref: Ref } | undefined, isRelic = false): void {
  if (!thing) return;
  if (isRelic) removeOne(hero.relics, thing.id);
  else takeOut(hero, thing.id);
  world.emit({ type: "parted", seat: hero.seat, with: thing.ref });
}

/** Changes the nearest such room, and marks it on the map. */
function alter(world: World, wanted: (room: Room) => boolean, change: (room: Room) => void): void {
  const point = orThrow(nearest(world, wanted), "room");
  change(world.roomAt(point));
  world.roomAt(point).hinted = true;
  world.emit({ type: "rumour", rooms: [point] });
}

export function dropMark(world: World, hero: HeroState, { id }: Mark): void {
  delete hero.marks?.[id];
  world.emit({ type: "marked", seat: hero.seat, mark: id, borne: false });
}

/** A loss takes what there is, and a gain that would do nothing is skipped. */
export function bringAbout(occasion: Occasion, effect: Effect): void {
  const { world, hero, random } = occasion;
  const { run, content } = world;
  if (!isOfUse(world, hero, effect)) return;
  switch (effect.kind) {
    case "pay":
      pay(world, goldHere(world, effect.gold));
      return;
    case "tithe":
      pay(world, titheOf(world, effect.percent));
      return;
    case "gold":
      findGold(world, goldHere(world, effect.gold), "gift");
      return;
    case "bleed":
      bleed(occasion, effect.percent);
      return;
    case "heal":
      for (const one of new Arena(world).heroes) heal(causeOf(one, occasion.by), one, percentOf(one, effect.percent));
      return;
    case "spend-key":
      if (run.keys === 0) return;
      run.keys--;
      world.emit({ type: "paid", amount: 1, what: "keys" });
      return;
    case "part": {
      const thing = possessionOf(hero, effect.with, content);
      part(occasion, thing, effect.with === "relic");
      if (thing && effect.with !== "relic") takeUpSpare(world, hero, thing.id);
      return;
    }
    case "item":
      receive(world, hero, effect.item);
      return;
    case "find":
      receive(world, hero, random.pick(itemsAt(content, run.depth + AHEAD, effect.among)));
      return;
    case "improve": {
      const better = orThrow(betterGear(hero, effect.gear, content), "gear");
      part(occasion, possessionOf(hero, effect.gear, content));
      receive(world, hero, better.id);
      if (hero.pack.includes(better.id)) hero[effect.gear === "weapon" ? "wielded" : "worn"] = better.id;
      return;
    }
    case "relic":
      grant(world, hero, giftRelic(world, hero, random), true);
      return;
    case "relics":
      offerRelics(world, hero);
      return;
    case "upgrade":
      grant(world, hero, random.pick(upgradesLeft(world, hero).flat()).id, true);
      return;
    case "mark":
      hero.marks = { ...hero.marks, [effect.mark.id]: run.depth };
      world.emit({ type: "marked", seat: hero.seat, mark: effect.mark.id, borne: true });
      return;
    case "absolve":
      for (const mark of marksOf(hero, content)) if (mark.curse) dropMark(world, hero, mark);
      return;
    case "reveal":
      world.emit({ type: "rumour", rooms: hint(world, ({ kind }) => effect.rooms.includes(kind)) });
      return;
    case "unbar":
      alter(world, isLocked, (room) => Object.assign(room, { unlocked: true }));
      return;
    case "secret": {
      const secret = orThrow(shutSecret(world), "secret");
      openSecret(world, secret);
      world.emit({ type: "rumour", rooms: [secret.at] });
      return;
    }
    case "rout":
      alter(world, isLair, (room) => {
        room.cleared = true;
        delete room.fight;
      });
      return;
    case "calm":
      delete run.floor.way;
      return;
    case "ferry":
      run.floor.at = orThrow(
        nearest(world, ({ kind }) => kind === "f"),
        "finish",
      );
      reveal(world);
      return;
    case "companion": {
      const { id } = random.pick(strangers(world));
      run.companions.push({ id, said: [], wares: [], health: 100, friendly: true });
      world.emit({ type: "recruited", person: id, fee: 0 });
      remember(world, arcKey(id, 0));
      return;
    }
    case "fight":
      startFight(world, effect.elite ? "elite" : "ordinary");
      return;
    case "ending":
      remember(world, effect.key);
      run.epilogue = effect.key;
      run.ending = { how: "home" };
  }
}

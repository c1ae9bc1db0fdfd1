import { sum, uniq } from "es-toolkit";
import type { Order } from "../../../src/engine/commands/registry.js";
import { type Ability, lookUp } from "../../../src/engine/content.js";
import { Arena } from "../../../src/engine/fight/arena.js";
import type { Hero } from "../../../src/engine/fight/hero.js";
import { verdict } from "../../../src/engine/fight/rounds.js";
import { approach, reaches, threatAt } from "../../../src/engine/fight/targeting.js";
import { same } from "../../../src/engine/geometry.js";
import { POTION } from "../../../src/engine/pack.js";
import type { World } from "../../../src/engine/world.js";
import { COSTS, Judge } from "./judgement.js";
import { type Dodging, refuge, type Spot, type Strike, shortlist, spotsFor, stepTo, walksLeft } from "./options.js";
import { equip } from "./packing.js";
import { allowed, healthOf } from "./player.js";
import { Rehearsal } from "./rehearsal.js";

const GOOD_LUCK = 0.9;
/** A healer can keep a guarding hero alive for ever, so from this round the planner takes its chances. */
const STALEMATE = 20;

/** One way to spend the turn. */
interface Plan {
  readonly spot: Spot;
  readonly action: Order | null;
  readonly strike?: Strike;
  /** The worth of what it uses up. */
  readonly price: number;
}

/** Rehearses the likeliest turns against the announced attacks, and presses for the one that ends best. */
export function fightTurn(view: World, seat: number, dodging: Dodging): Order[] {
  const arena = new Arena(view);
  const hero = arena.hero(seat);
  if (!arena.waiting.includes(hero)) return [];
  const spots = spotsFor(arena, hero, dodging);
  const preparation = equip(view, seat) ?? prepare(arena, hero, spots);
  if (preparation) return [preparation];

  const judge = new Judge(arena, hero);
  const strikes = shortlist(arena, hero, spots, judge).map(
    (strike): Plan => ({
      spot: strike.spot,
      action: { verb: "attack", target: strike.target.id, ability: strike.ability.id },
      strike,
      price: readying(hero, strike.ability).length * COSTS.press,
    }),
  );
  const chases = strikes.length > 0 ? null : walksLeft(arena, hero);
  const idle = [
    ...otherPlans(arena, hero, spots),
    ...(chases ? spots.filter(({ steps }) => steps > 0).map(justStep) : []),
  ];
  let best: Plan | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const plan of [...strikes, ...idle]) {
    // With nothing in reach, waiting only puts off the walk, and every round of it is under fire.
    const price = plan.price + (chases ? chases(plan.spot.cell) * judge.pressure : 0);
    const costAt = (luck: number): number => rehearse(view, hero, plan, luck, judge, dodging) + price;
    let cost = costAt(plan.strike?.chancy ? GOOD_LUCK : 0.5);
    // A gamble that loses even with good luck needs no second look.
    if (plan.strike?.chancy && cost < lowest) cost = (cost + costAt(1 - GOOD_LUCK)) / 2;
    if (cost < lowest) [best, lowest] = [plan, cost];
  }
  return best ? pressesFor(hero, best) : [{ verb: "guard" }];
}

function rehearse(view: World, self: Hero, plan: Plan, luck: number, judge: Judge, dodging: Dodging): number {
  const { seat } = self.state;
  const rehearsal = new Rehearsal(view, luck);
  rehearsal.send(seat, [...stepTo(plan.spot), ...(plan.action ? [plan.action] : [])]);
  const hero = rehearsal.hero(seat);
  if (verdict(rehearsal) || !hero.stance.acted) return judge.cost(rehearsal, 0);
  const dodged = dodging === "never" ? Math.max(0, threatAt(hero, self) - threatAt(hero, plan.spot.cell)) : 0;
  rehearsal.takeAnnouncedAttacks();
  return judge.cost(rehearsal, dodged);
}

/** Guarding, getting out of the way, and the items that take a turn. */
function otherPlans(arena: Arena, hero: Hero, spots: readonly Spot[]): Plan[] {
  // A move that leaves nothing in reach ends the turn, so no action can follow it.
  const usable = hero.abilities.filter((ability) => hero.usesLeft(ability) > 0);
  const canAct = ({ cell, steps }: Spot): boolean =>
    steps === 0 || usable.some((ability) => arena.enemies.some((enemy) => reaches(hero, ability, enemy, cell)));
  const safest = refuge(arena, spots);
  if (!safest) return [];
  const stand = canAct(safest) ? safest : refuge(arena, spots.filter(canAct));
  const plans: Plan[] = stand === safest ? [] : [justStep(safest)];
  if (!stand) return plans;

  if (arena.fight.round < STALEMATE) plans.push({ spot: stand, action: { verb: "guard" }, price: 0 });
  for (const [item, kind] of supplies(arena, hero)) {
    const price = item === POTION ? COSTS.potion : COSTS.supply;
    const helps = kind === "blasts" || (kind === "heals" && healthOf(hero.state) < 0.6);
    if (helps) plans.push({ spot: stand, action: { verb: "use", item }, price });
  }
  return plans;
}

function justStep(spot: Spot): Plan {
  return { spot, action: null, price: 0 };
}

function supplies({ world }: Arena, hero: Hero): [string, string][] {
  return uniq(hero.state.pack).flatMap((id): [string, string][] => {
    const { use, traits } = lookUp(world.content.items, id);
    return use ? [[id, traits[0].behaviour.id]] : [];
  });
}

/** The items that cost no turn are kept for hard fights and tight corners. */
function prepare(arena: Arena, hero: Hero, spots: readonly Spot[]): Order | undefined {
  const { state } = hero;
  const hard = arena.fight.kind !== "ordinary" || (healthOf(state) < 0.4 && arena.enemies.length > 1);
  const unavoidable = Math.min(...spots.map(({ threats }) => sum(threats)));
  const spent = hero.abilities.every((ability) => ability.cost === "free" || hero.usesLeft(ability) === 0);
  const timely: Record<string, boolean> = {
    emboldens: hard && !hero.status("might"),
    hardens: hard && hero.ward === 0,
    recharges: hard && spent,
    stills: unavoidable >= Math.min(0.3, healthOf(state)),
  };
  return supplies(arena, hero)
    .filter(([, kind]) => timely[kind])
    .map(([item]): Order => ({ verb: "use", item }))
    .find((order) => allowed(arena.world, state.seat, order));
}

/** A style's button recalls its last ability, and the menu lists that style's abilities and the signature. */
function readying({ chosen, state }: Hero, ability: Ability): Order[] {
  const { id, style, cost } = ability;
  if (ability === chosen) return [];
  const [byStyle, byName]: [Order, Order] = [
    { verb: "ready", style },
    { verb: "ready", ability: id },
  ];
  if (style !== state.style && state.readied[style] === id) return [byStyle];
  return style === state.style || cost === "signature" ? [byName] : [byStyle, byName];
}

function pressesFor(hero: Hero, { spot, action, strike }: Plan): Order[] {
  if (!strike) return [...stepTo(spot), ...(action ? [action] : [])];
  const { ability, target } = strike;
  const closesIn = approach(hero, ability, target);
  const walk = closesIn && same(closesIn.to, spot.cell) ? [] : stepTo(spot);
  return [...readying(hero, ability), ...walk, { verb: "attack", target: target.id }];
}

import { minBy, uniq, uniqBy } from "es-toolkit";
import type { Order } from "../../../src/engine/commands/registry.js";
import { type Item, lookUp } from "../../../src/engine/content.js";
import { Arena } from "../../../src/engine/fight/arena.js";
import type { Hero } from "../../../src/engine/fight/hero.js";
import { ready } from "../../../src/engine/fight/readying.js";
import { verdict, walk } from "../../../src/engine/fight/rounds.js";
import { approach, canStrike, threatAt } from "../../../src/engine/fight/targeting.js";
import { heading, pathOf, same } from "../../../src/engine/geometry.js";
import { orThrow } from "../../../src/engine/or-throw.js";
import { POTION } from "../../../src/engine/pack.js";
import type { World } from "../../../src/engine/world.js";
import { COSTS, Judge } from "./judgement.js";
import { type Dodging, refuge, type Spot, type Strike, spotsFor, stepTo, strikesFor, walksLeft } from "./options.js";
import { allowed, healthOf } from "./player.js";
import { Rehearsal } from "./rehearsal.js";

const GOOD_LUCK = 0.9;
/** A healer can keep a guarding hero alive for ever, so from this round the planner takes its chances. */
const STALEMATE = 20;
/** How many strikes are rehearsed: the most promising of all, and further ways to use each ability with an effect. */
const BREADTH = { promising: 2, effect: 1, moving: 4 };
/** How many turns are followed into later rounds, and how far behind the best one may be. */
const FINALISTS = { count: 3, margin: 0.12 };
/** A turn that loses less of the hero's HP than this needs no guard or item weighed against it. */
const SCRATCH = 0.1;

/** One way to spend the turn. */
interface Plan {
  readonly spot: Spot;
  readonly strike?: Strike;
  /** In place of a strike. */
  readonly action?: Order;
  /** An item that takes no turn, used first. */
  readonly opening?: Order;
  /** The worth of what it uses up. */
  readonly price: number;
}

interface Trial {
  readonly plan: Plan;
  readonly after: Rehearsal;
  readonly cost: number;
}

/** Rehearses the likeliest turns against the announced attacks, and presses for the one that ends best. */
export function fightTurn(view: World, seat: number, dodging: Dodging): Order[] {
  const arena = new Arena(view);
  const hero = arena.hero(seat);
  return arena.waiting.includes(hero) ? new Deliberation(arena, hero, dodging).presses() : [];
}

class Deliberation {
  readonly #judge: Judge;
  readonly #spots: Spot[];
  readonly #trials: Trial[] = [];
  /** A companion's kill could set something off beside the hero. */
  readonly #mindsCompanions: boolean;
  #lowest = Number.POSITIVE_INFINITY;

  constructor(
    private readonly arena: Arena,
    private readonly hero: Hero,
    private readonly dodging: Dodging,
  ) {
    this.#judge = new Judge(arena, hero);
    this.#spots = spotsFor(arena, hero, dodging);
    const volatile = arena.enemies.some(({ traits }) => traits.some(({ behaviour }) => behaviour.onDeath));
    this.#mindsCompanions = volatile && (arena.fight.kind !== "ordinary" || healthOf(hero.state) < 0.5);
  }

  presses(): Order[] {
    const strikes = strikesFor(this.arena, this.hero, this.#spots, this.#judge);
    const engaged = strikes.some(({ target }) => this.#judge.danger(target) > 0);
    this.#tryStrikes(strikes);
    if (engaged) this.#tryAlternatives();
    else this.#tryChasing();
    const best = this.#bestInTheLongRun();
    return pressesFor(this.hero, this.#withOpening(best) ?? best.plan);
  }

  get #best(): Trial {
    return orThrow(
      minBy(this.#trials, ({ cost }) => cost),
      "plan",
    );
  }

  /** Each ability once, and again from other sides if it turns out to do more than its damage. */
  #tryStrikes(strikes: readonly Strike[]): void {
    const tried = new Map<Strike, Trial>();
    const attempt = (strike: Strike): Trial => {
      const price = strike.ability === this.hero.chosen ? 0 : COSTS.press;
      const trial = tried.get(strike) ?? this.#try({ spot: strike.spot, strike, price });
      tried.set(strike, trial);
      return trial;
    };
    const kind = ({ ability, target, spot }: Strike): string => `${ability.id} ${target.id} ${spot.daring}`;
    for (const strike of uniqBy(strikes.slice(0, 8), kind).slice(0, BREADTH.promising)) attempt(strike);
    for (const first of uniqBy(strikes, ({ ability }) => ability)) {
      if (this.#isFlawless(this.#best)) return;
      const { after } = attempt(first);
      const moving = movedAnyone(after);
      if (!moving && !first.ability.traits) continue;
      const side = (strike: Strike): string =>
        kind(strike) + (moving ? heading(strike.spot.way.to, strike.target) : "");
      const own = strikes.filter(({ ability }) => ability === first.ability);
      for (const strike of uniqBy(own, side).slice(1, 1 + BREADTH[moving ? "moving" : "effect"])) attempt(strike);
    }
  }

  #isFlawless({ after, plan }: Trial): boolean {
    return verdict(after) === "won" && !plan.strike?.chancy && this.#wound(after) <= 0;
  }

  #wound(after: Arena): number {
    return (this.hero.hp - after.hero(this.hero.state.seat).hp) / this.hero.maxHp;
  }

  /** Guarding, getting out of the way, and the items that take a turn. */
  #tryAlternatives(): void {
    const { arena, hero } = this;
    const calm = this.#trials.length > 0 && this.#wound(this.#best.after) < SCRATCH;
    if (calm && healthOf(hero.state) > 0.4 && arena.fight.kind === "ordinary") return;
    // A move that leaves nothing in reach ends the turn, so no action can follow it.
    const canAct = ({ way }: Spot): boolean => way.steps === 0 || canStrike(hero, way.to);
    const safest = orThrow(refuge(arena, this.#spots), "spot");
    const spot = canAct(safest) ? safest : refuge(arena, this.#spots.filter(canAct));
    const patient = arena.fight.round < STALEMATE || this.#trials.length === 0;
    if (spot !== safest && patient) this.#try({ spot: safest, price: 0 });
    if (!spot) return;
    if (patient) this.#try({ spot, action: { verb: "guard" }, price: 0 });
    for (const { id, quick, use } of this.#supplies) {
      const wasted = use === "anywhere" && healthOf(hero.state) >= 0.6;
      if (!quick && !wasted) this.#try({ spot, action: { verb: "use", item: id }, price: this.#priceOf(id) });
    }
  }

  /** With nothing in reach, waiting only puts off the walk, and every round of it is under fire. */
  #tryChasing(): void {
    const { arena, hero } = this;
    const wanted = arena.enemies.filter((enemy) => this.#judge.danger(enemy) > 0);
    const left = walksLeft(arena, hero, wanted);
    const hurry = this.#judge.pressure * (1 + Math.max(0, arena.fight.round - STALEMATE));
    const price = ({ way }: Spot): number => left(way.to) * hurry;
    this.#tryAlternatives();
    const waiting = this.#trials.splice(0);
    this.#trials.push(...waiting.map((trial) => ({ ...trial, cost: trial.cost + price(trial.plan.spot) })));
    const nearest = this.#spots.toSorted((a, b) => price(a) + a.exposure - price(b) - b.exposure);
    for (const spot of nearest.slice(0, 3)) {
      this.#try({ spot, price: price(spot), ...(spot.way.steps === 0 && { action: { verb: "guard" } }) });
    }
  }

  get #supplies(): Item[] {
    const { world } = this.arena;
    const { pack, seat } = this.hero.state;
    return uniq(pack)
      .map((id) => lookUp(world.content.items, id))
      .filter(({ id, use }) => use && allowed(world, seat, { verb: "use", item: id }));
  }

  #priceOf(item: string): number {
    if (item === POTION) return COSTS.potion;
    return this.arena.fight.kind === "boss" ? COSTS.supplyInNeed : COSTS.supply;
  }

  /** The best few, of those that leave different things behind, are followed into the next rounds. */
  #bestInTheLongRun(): Trial {
    const ranked = this.#trials.toSorted((a, b) => a.cost - b.cost);
    const best = orThrow(ranked[0], "plan");
    if (verdict(best.after)) return best;
    const close = ranked.filter(({ cost }) => cost < best.cost + FINALISTS.margin + this.#judge.pressure / 2);
    const finalists = uniqBy(close, ({ after }) => leftBehind(after)).slice(0, FINALISTS.count);
    if (finalists.length === 1) return best;
    return minBy(finalists, ({ cost, after }) => cost + this.#judge.outlook(after)) ?? best;
  }

  /** The same turn after an item that takes none, if that is worth the item. */
  #withOpening({ plan, cost, after }: Trial): Plan | undefined {
    if (this.arena.fight.kind === "ordinary" && this.#wound(after) < 2 * SCRATCH) return undefined;
    const outlook = (rehearsal: Rehearsal): number => this.#judge.outlook(rehearsal);
    let usual: number | undefined;
    for (const { id, quick, use } of this.#supplies) {
      if (!quick || use !== "fight") continue;
      this.#lowest = Number.POSITIVE_INFINITY;
      const trial = this.#try({ ...plan, opening: { verb: "use", item: id }, price: plan.price + this.#priceOf(id) });
      const lasts = leftBehind(trial.after) !== leftBehind(after);
      if (lasts) usual ??= outlook(after);
      if (trial.cost + (lasts ? outlook(trial.after) - (usual ?? 0) : 0) < cost) return trial.plan;
    }
    return undefined;
  }

  #try(plan: Plan): Trial {
    const chancy = plan.strike?.chancy;
    let trial = this.#rehearse(plan, chancy ? GOOD_LUCK : 0.5);
    // A gamble that loses even with good luck needs no second look.
    if (chancy && trial.cost < this.#lowest + FINALISTS.margin) {
      const unlucky = this.#rehearse(plan, 1 - GOOD_LUCK);
      trial = { ...unlucky, cost: (trial.cost + unlucky.cost) / 2 };
    }
    this.#lowest = Math.min(this.#lowest, trial.cost);
    this.#trials.push(trial);
    return trial;
  }

  #rehearse(plan: Plan, luck: number): Trial {
    const { spot, strike, action, opening, price } = plan;
    const { seat } = this.hero.state;
    const after = new Rehearsal(this.arena.world, luck);
    const hero = after.hero(seat);
    if (opening) after.send(seat, opening);
    walk(hero, spot.way);
    const arrived = !hero.isDead && !verdict(after) && same(hero, spot.way.to);
    const target = strike && after.find(strike.target.id);
    if (arrived && strike && target && !target.isDead) {
      ready(hero, strike.ability);
      hero.attack(target);
    } else if (arrived && action) after.send(seat, action);
    else hero.stance.acted = true;

    // An ability may give the turn back, and then the attacks are yet to be answered.
    if (verdict(after) || !hero.stance.acted) return { plan, after, cost: price + this.#judge.cost(after) };
    const dodged = this.dodging === "never" ? threatAt(hero, this.hero) - threatAt(hero, spot.way.to) : 0;
    after.finishRound(this.#mindsCompanions);
    return { plan, after, cost: price + this.#judge.cost(after, Math.max(0, dodged)) };
  }
}

function movedAnyone({ fight, world }: Arena): boolean {
  const slammed = world.events.some((event) => event.type === "hurt" && event.by === "rule.slam");
  return slammed || fight.enemies.some(({ displaced }) => displaced);
}

/** What a turn leaves that will act later. */
function leftBehind({ fight }: Arena): string {
  let marks = fight.terrain.map(({ id }) => id).join();
  for (const { statuses } of [...fight.stances, ...fight.enemies.filter(({ hp }) => hp > 0)]) {
    for (const { id, amount } of statuses) marks += id + amount;
  }
  return marks;
}

/** A walk that sets something off may end anywhere, so what follows it is decided afresh. */
function pressesFor(hero: Hero, { spot, action, strike, opening }: Plan): Order[] {
  if (opening) return [opening];
  const step = stepTo(spot);
  const eventful =
    pathOf(spot.way).some((cell) => hero.arena.patchAt(cell)) || hero.held.some(({ behaviour }) => behaviour.onEnter);
  if (!strike) return action && !(eventful && step.length > 0) ? [...step, action] : step;
  const { ability, target } = strike;
  const readying: Order[] = ability === hero.chosen ? [] : [{ verb: "ready", ability: ability.id }];
  const attack: Order = { verb: "attack", target: target.id };
  const closesIn = step.length > 0 && approach(hero, ability, target);
  if (step.length === 0 || (closesIn && same(closesIn.to, spot.way.to))) return [...readying, attack];
  return eventful ? step : [...readying, ...step, attack];
}

import { minBy } from "es-toolkit";
import { z } from "zod";
import type { Ability } from "../content.js";
import { STYLES, type Style } from "../dungeon.js";
import { pointSchema } from "../events.js";
import { markTrail, regroup } from "../fight/aftermath.js";
import { Arena } from "../fight/arena.js";
import type { Enemy } from "../fight/enemy.js";
import type { Hero } from "../fight/hero.js";
import { ready } from "../fight/readying.js";
import { conclude, enemiesAttack, walk } from "../fight/rounds.js";
import { approach, canStrike, threatAt } from "../fight/targeting.js";
import { enter } from "../floor/entering.js";
import { isOpen } from "../floor/layout.js";
import { distance, neighbours, type Point, pathOf, same, type Way } from "../geometry.js";
import { orThrow } from "../or-throw.js";
import type { Refusal } from "../refusals.js";
import type { World } from "../world.js";
import { ArenaCommand } from "./arena-command.js";
import { Command } from "./command.js";

const FIGHT = ["fight"] as const;

/** Stands for the actor's own signature ability, on a board that several heroes share. */
export const SIGNATURE = "signature";

const choice = { style: z.enum(STYLES).optional(), ability: z.string().optional() };

function abilityMeant(hero: Hero, { style, ability }: { style?: Style; ability?: string }): Ability | undefined {
  const id = ability ?? hero.state.readied[style ?? hero.state.style];
  const found = hero.abilities.find((known) => known.id === id || (id === SIGNATURE && known.cost === "signature"));
  return style && found?.style !== style ? undefined : found;
}

function refuseAbility(hero: Hero, ability: Ability | undefined): Refusal | null {
  if (!ability) return { why: "no-such-ability" };
  if (hero.usesLeft(ability) > 0) return null;
  return { why: ability.cost === "charge" ? "no-charges" : "signature-spent" };
}

/** A move that leaves nothing in reach ends the turn. */
function stepTo(hero: Hero, way: Way): void {
  walk(hero, way);
  hero.stance.acted = !canStrike(hero);
  if (!hero.isDead) hero.arena.world.emit({ type: "stepped", seat: hero.state.seat, endedTurn: hero.stance.acted });
}

/** Chooses an ability; or a style, which recalls its last ability, and when chosen again goes on to its next. */
export class Ready extends Command<z.infer<typeof Ready.schema>> {
  static readonly schema = z.object({ verb: z.literal("ready"), ...choice });
  protected readonly phases = FIGHT;
  override readonly free = true;

  protected override refuse(world: World): Refusal | null {
    const hero = new Arena(world).hero(this.seat);
    if (hero.isDead) return { why: "fallen" };
    const ability = this.#ability(hero);
    return refuseAbility(hero, ability) ?? (ability === hero.chosen ? { why: "already-ready" } : null);
  }

  execute(world: World): void {
    const hero = new Arena(world).hero(this.seat);
    ready(hero, orThrow(this.#ability(hero), "ability"));
  }

  #ability(hero: Hero): Ability | undefined {
    const meant = abilityMeant(hero, this.args);
    if (!meant || this.args.ability) return meant;
    const usable = hero.abilitiesIn(meant.style).filter((one) => one.cost !== "signature" && hero.usesLeft(one) > 0);
    const place = usable.indexOf(meant);
    return place >= 0 && meant !== hero.chosen ? meant : (usable[(place + 1) % usable.length] ?? meant);
  }
}

export class Step extends ArenaCommand<z.infer<typeof Step.schema>> {
  static readonly schema = pointSchema.extend({ verb: z.literal("step") });
  protected readonly phases = FIGHT;

  protected override refuse(world: World): Refusal | null {
    const arena = new Arena(world);
    const hero = arena.hero(this.seat);
    const refusal = this.refuseTurn(world);
    if (refusal) return refusal;
    if (hero.stance.moved) return { why: "already-moved" };
    if (!arena.isFree(this.args)) return { why: "blocked" };
    return this.#way(hero) ? null : { why: "too-far" };
  }

  act(arena: Arena): undefined {
    const hero = arena.hero(this.seat);
    stepTo(hero, orThrow(this.#way(hero), "way"));
  }

  override isUneventful(arena: Arena): boolean {
    const hero = arena.hero(this.seat);
    const way = this.#way(hero);
    const crosses = !way || pathOf(way).some((cell) => arena.terrainAt(cell)?.onEnter && hero.patchActingAt(cell));
    const reacts = crosses || hero.held.some(({ behaviour }) => behaviour.onEnter);
    return !reacts && canStrike(hero, this.args);
  }

  #way(hero: Hero): Way | undefined {
    return hero.moves.find(({ to }) => same(to, this.args));
  }
}

/** Closes in first if that is needed. If even that won't reach, it hands over to a move toward the target. */
export class Attack extends ArenaCommand<z.infer<typeof Attack.schema>> {
  static readonly schema = z.object({ verb: z.literal("attack"), target: z.string().optional(), ...choice });
  protected readonly phases = FIGHT;

  protected override refuse(world: World): Refusal | null {
    const arena = new Arena(world);
    const hero = arena.hero(this.seat);
    const friend = arena.party.find(({ id }) => id === this.args.target);
    if (friend) return { why: "friendly", target: friend.name };
    const meant = abilityMeant(hero, this.args);
    const refusal = this.refuseTurn(world) ?? refuseAbility(hero, meant);
    if (refusal) return refusal;
    const ability = orThrow(meant, "ability");
    const target = this.#target(arena, hero, ability);
    if (!target) return { why: "no-such-enemy" };
    const possible = approach(hero, ability, target) ?? this.#advance(hero, target);
    return possible ? null : { why: "out-of-reach", ability: ability.id, target: target.name };
  }

  act(arena: Arena): Enemy | undefined {
    const hero = arena.hero(this.seat);
    const ability = orThrow(abilityMeant(hero, this.args), "ability");
    const target = orThrow(this.#target(arena, hero, ability), "target");
    ready(hero, ability);
    const way = approach(hero, ability, target);
    if (!way) {
      stepTo(hero, orThrow(this.#advance(hero, target), "way"));
      return undefined;
    }
    walk(hero, way);
    // Terrain on the way may have stopped the hero short, or worse.
    if (hero.isDead || target.isDead || !hero.checkRange(target)) {
      hero.stance.acted = !canStrike(hero);
      return undefined;
    }
    hero.attack(target);
    return target;
  }

  /** With none named, or one that a friend felled a moment ago, the nearest that can be hit. */
  #target(arena: Arena, hero: Hero, ability: Ability): Enemy | undefined {
    const { target } = this.args;
    const named = arena.enemies.find(({ id }) => id === target);
    const felled = arena.heroes.length > 1 && arena.fight.enemies.some(({ id }) => id === target);
    if (named || (target !== undefined && !felled)) return named;
    return minBy(arena.enemies, (enemy) => distance(hero, enemy) + (approach(hero, ability, enemy) ? 0 : 100));
  }

  /** The move that leaves the shortest walk to the target, if there is one that helps. Of equals, one off the red. */
  #advance(hero: Hero, target: Enemy): Way | undefined {
    const routes = target.ways();
    const left = (cell: Point): number => routes.find(({ to }) => same(to, cell))?.steps ?? 25 + distance(cell, target);
    const best = minBy(
      hero.moves.slice(1).filter(({ to }) => !hero.avoids(to)),
      ({ to }) => left(to) + (threatAt(hero, to) > 0 ? 0.5 : 0),
    );
    const now = Math.min(25 + distance(hero, target), ...neighbours(hero).map((cell) => left(cell) + 1));
    return best && left(best.to) < now ? best : undefined;
  }
}

/** `pressed` is the seat whose cell was pressed. On a shared board that may be a friend's, and then it is no guard. */
export class Guard extends ArenaCommand<z.infer<typeof Guard.schema>> {
  static readonly schema = z.object({ verb: z.literal("guard"), pressed: z.int().optional() });
  protected readonly phases = FIGHT;

  protected override refuse(world: World): Refusal | null {
    const pressed = world.findHero(this.args.pressed ?? this.seat);
    if (pressed && pressed.seat !== this.seat) return { why: "friendly", target: pressed.sheet.name };
    return this.refuseTurn(world);
  }

  act(arena: Arena): undefined {
    Object.assign(arena.hero(this.seat).stance, { guarding: true, acted: true });
    arena.world.emit({ type: "guarded", seat: this.seat, idle: false });
  }
}

export class Flee extends ArenaCommand<z.infer<typeof Flee.schema>> {
  static readonly schema = z.object({ verb: z.literal("flee") });
  protected readonly phases = FIGHT;
  override readonly leaves = true;
  override readonly passive = true;

  protected override refuse(world: World): Refusal | null {
    return this.#exits(world).length === 0 ? { why: "nowhere-to-run" } : this.refuseRepeat(world, "flee");
  }

  act(arena: Arena): undefined {
    enemiesAttack(arena);
  }

  override execute(world: World): void {
    if (!this.agreed(world, "flee")) return;
    const arena = new Arena(world);
    this.act(arena);
    if (conclude(arena)) return;
    world.emit({ type: "fled", seat: this.seat });
    world.run.tally.flights++;
    markTrail(world, "fled");
    regroup(arena, false);
    enter(world, this.actor(world), arena.random.pick(this.#exits(world)), false);
  }

  #exits(world: World): Point[] {
    return neighbours(world.run.floor.at).filter((point) => isOpen(world.roomAt(point)));
  }
}

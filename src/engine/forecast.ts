import { difference, sumBy, union } from "es-toolkit";
import { klona } from "klona/json";
import { ArenaCommand } from "./commands/arena-command.js";
import { commandFor, type Order } from "./commands/registry.js";
import { type EventOf, type GameEvent, type Hit, sameWho, type Who } from "./events.js";
import { Arena } from "./fight/arena.js";
import type { Character } from "./fight/character.js";
import { endRound, enemiesAttack, finishRound } from "./fight/rounds.js";
import { pointOf } from "./geometry.js";
import { everyRoll } from "./loaded-dice.js";
import type { Random, Range } from "./random.js";
import type { Room, Run } from "./state.js";
import { World } from "./world.js";

/** What a press will do, whatever is rolled. Every "safe", "kill", "risk" and death warning is one of these. */
export interface Forecast {
  /** What it deals to the enemy pressed; null if it strikes none. */
  damage: Range | null;
  /** That enemy is dead before it can attack, on every roll. */
  kills: boolean;
  /** The most damage that the hero takes by the round's end, if nobody does anything more. */
  risk: number;
  /** The bad statuses that the hero may have by then, and hasn't now. */
  ailments: string[];
  /** Some roll leaves the hero dead, with no further press in which to prevent it. */
  fatal: boolean;
  /** Likewise for someone whom the party is to protect. */
  losesCharge: boolean;
  endsTurn: boolean;
}

/** A copy of the fight and its rules. The other rooms are left blank, so that nothing hidden can reach a forecast. */
function stage({ run, room, content, now }: World, random: Random): Arena {
  const { floor, heroes, companions, tally, twists } = run;
  const rooms = floor.rooms.map((other): Room => (other === room ? klona(room) : { kind: "#", subtlety: 0 }));
  const copy: Run = {
    ...run,
    ...klona({ heroes, companions, tally, twists }),
    floor: { at: pointOf(floor.at), way: floor.way, rooms, wares: [] },
    away: [],
    recent: [],
    trail: [],
  };
  return new Arena(new World(copy, content, now), random);
}

function hitsIn(event: GameEvent): readonly Hit[] {
  if (event.type === "hurt") return [event.hit];
  return "hits" in event ? event.hits : [];
}

function damageTo(who: Who, events: readonly GameEvent[]): number {
  return sumBy(events, (event) => sumBy(hitsIn(event), (hit) => (sameWho(hit.who, who) ? hit.damage : 0)));
}

function ailmentsOf({ body, arena }: Character): string[] {
  return body.statuses.map(({ id }) => id).filter((id) => arena.world.content.statuses.get(id)?.bad);
}

/** The real turn, up to the round's end. What the enemies do next can't be known, and can't hurt a hero yet. */
function rehearse(world: World, command: ArenaCommand, random: Random): Forecast {
  const arena = stage(world, random);
  const { events } = arena.world;
  const hero = arena.hero(command.seat);
  const stood = !hero.isDead;
  const ailing = ailmentsOf(hero);
  const charge = arena.party.find(({ id }) => id === arena.fight.charge);
  const target = command.act(arena);
  const dealt =
    target &&
    damageTo(
      target.who,
      events.filter(({ type }) => type === "attacked"),
    );
  const kills = target?.isDead ?? false;
  const endsTurn = command.leaves || !arena.waiting.includes(hero);
  if (!command.leaves) finishRound(arena);
  const damage: Range | null = dealt === undefined ? null : [dealt, dealt];
  const [fatal, losesCharge] = [stood && endsTurn && hero.isDead, endsTurn && charge?.isDead === true];
  const ailments = difference(ailmentsOf(hero), ailing);
  return { damage, kills, risk: damageTo(hero.who, events), ailments, fatal, losesCharge, endsTurn };
}

function worseOf(a: Forecast, b: Forecast): Forecast {
  return {
    damage: a.damage && b.damage && [Math.min(a.damage[0], b.damage[0]), Math.max(a.damage[1], b.damage[1])],
    kills: a.kills && b.kills,
    risk: Math.max(a.risk, b.risk),
    ailments: union(a.ailments, b.ailments),
    fatal: a.fatal || b.fatal,
    losesCharge: a.losesCharge || b.losesCharge,
    endsTurn: a.endsTurn || b.endsTurn,
  };
}

/** Null for an order that would be refused, or that does nothing on the arena. */
export function forecast(world: World, seat: number, order: Order): Forecast | null {
  const command = commandFor(seat, order);
  if (!(command instanceof ArenaCommand) || command.check(world)) return null;
  const { results, complete } = everyRoll((dice) => rehearse(world, command, dice));
  const worst = results.reduce(worseOf);
  // With rolls left untried, nothing is promised.
  return complete ? worst : { ...worst, kills: false, fatal: worst.endsTurn };
}

export interface Idling {
  /** The enemies' attacks, on every roll. */
  attacks: EventOf<"struck">[];
  /** For each roll, the harm that is no attack's own: a knock against a wall, the ground, a status. */
  hurts: EventOf<"hurt">[][];
  /** The seats of the heroes who fall on any. */
  fallen: number[];
}

/** The rest of the round, if nobody in the party did anything more. */
export function forecastIdling(world: World): Idling {
  const { results, complete } = everyRoll((dice) => {
    const arena = stage(world, dice);
    enemiesAttack(arena);
    endRound(arena);
    return arena;
  });
  return {
    attacks: results.flatMap((arena) => arena.world.events.filter((event) => event.type === "struck")),
    hurts: results.map((arena) => arena.world.events.filter((event) => event.type === "hurt")),
    fallen: results.flatMap(({ heroes }) =>
      heroes.filter((hero) => hero.isDead || !complete).map(({ state }) => state.seat),
    ),
  };
}

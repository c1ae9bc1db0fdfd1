import { maxBy, sumBy } from "es-toolkit";
import { ArenaCommand } from "./commands/arena-command.js";
import { commandFor, type Order } from "./commands/registry.js";
import { type EventOf, sameWho } from "./events.js";
import type { Arena } from "./fight/arena.js";
import type { Character } from "./fight/character.js";
import { damageOf } from "./fight/damage.js";
import type { Enemy } from "./fight/enemy.js";
import { type Forecast, forecast, forecastIdling, type Idling } from "./forecast.js";

/** The forecasts for one position. A board asks about some twenty presses, so each is rehearsed once at most. */
export class Foresight {
  readonly #forecasts = new Map<string, Forecast | null>();
  #idling: Idling | undefined;

  constructor(private readonly arena: Arena) {}

  of(seat: number, order: Order): Forecast | null {
    const key = seat + JSON.stringify(order);
    if (!this.#forecasts.has(key)) this.#forecasts.set(key, forecast(this.arena.world, seat, order));
    return this.#forecasts.get(key) ?? null;
  }

  /** Whether the press could be the hero's last. */
  isFatal(seat: number, order: Order): boolean {
    const command = commandFor(seat, order);
    if (!(command instanceof ArenaCommand) || command.isUneventful(this.arena)) return false;
    // A companion's blow can set off anything, and a flight goes without it.
    const alone = this.arena.companions.length === 0;
    if (command.passive && alone && !this.#idle.fallen.includes(seat)) return false;
    return this.of(seat, order)?.fatal ?? false;
  }

  /** What an announced attack would take from someone, after wards, if everyone stayed as they are. */
  announced(enemy: Enemy, victim: Character): number {
    const own = this.#blows(enemy, victim);
    // If it doesn't reach them where they stand, this is what stepping into it would cost.
    return own.length > 0 ? Math.max(...own) : Math.max(0, damageOf(enemy.blowOn(victim)) - victim.ward);
  }

  /** Whether it would hit them at all: where they stand, or where an earlier blow would send them. */
  catches(enemy: Enemy, victim: Character): boolean {
    return enemy.threatens(victim) || this.#blows(enemy, victim).length > 0;
  }

  /** What else would hurt them then, on the worst roll. */
  alsoComing(victim: Character): EventOf<"hurt">[] {
    const rolls = this.#idle.hurts.map((roll) => roll.filter(({ hit }) => hit.damage && sameWho(hit.who, victim.who)));
    return maxBy(rolls, (roll) => sumBy(roll, ({ hit }) => hit.damage)) ?? [];
  }

  #blows(enemy: Enemy, victim: Character): number[] {
    const hits = this.#idle.attacks.flatMap(({ who, hits }) => (sameWho(who, enemy.who) ? hits : []));
    return hits.filter(({ who }) => sameWho(who, victim.who)).map(({ damage }) => damage);
  }

  get #idle(): Idling {
    this.#idling ??= forecastIdling(this.arena.world);
    return this.#idling;
  }
}

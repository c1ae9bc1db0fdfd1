import { type Content, lookUp } from "../engine/content.js";
import type { Who } from "../engine/events.js";
import { Arena } from "../engine/fight/arena.js";
import { glimpse, hasSafeWay } from "../engine/floor/layout.js";
import { ALL_POINTS, distance, heading, inside, toward } from "../engine/geometry.js";
import { peopleHere } from "../engine/people.js";
import type { HeroState } from "../engine/state.js";
import { shopHere } from "../engine/trade.js";
import { World } from "../engine/world.js";
import type { Direction, Order, Style } from "./orders.js";
import { refuse } from "./refused.js";
import type { PlayerRun } from "./turns.js";

export interface Target {
  id: string;
  who: Who;
  hp: number;
  maxHp: number;
}

/** What is at hand for one person in a run, by id: all that a typed command needs to become an order. */
export class Situation {
  readonly #world: World;
  readonly #hero: HeroState;

  constructor(
    private readonly playerRun: PlayerRun,
    content: Content,
    now: number,
  ) {
    this.#world = new World(playerRun.run, content, now);
    // The request that took someone out of a party may be delivered again, and must still make an order.
    this.#hero = this.#world.findHero(playerRun.seat) ?? playerRun.run.heroes[0] ?? refuse({ why: "not-in-party" });
  }

  get inFight(): boolean {
    return Boolean(this.#world.fight);
  }

  get alone(): boolean {
    return this.playerRun.run.heroes.length === 1;
  }

  get atStairs(): boolean {
    return this.#world.room.kind === "f";
  }

  get carried(): readonly string[] {
    return this.#hero.pack;
  }

  get usable(): string[] {
    return this.carried.filter((id) => lookUp(this.#world.content.items, id).use);
  }

  get equipment(): string[] {
    return this.carried.filter((id) => ["weapon", "armour"].includes(lookUp(this.#world.content.items, id).kind));
  }

  get everyItem(): string[] {
    return [...this.#world.content.items.keys()];
  }

  get lyingHere(): readonly string[] {
    return this.#world.room.items ?? [];
  }

  /** Those who live or wait in the room. */
  get residents(): string[] {
    return (this.#world.room.people ?? []).map(({ id }) => id);
  }

  get companions(): string[] {
    return this.playerRun.run.companions.map(({ id }) => id);
  }

  /** Everyone who can be spoken to. */
  get people(): string[] {
    return peopleHere(this.#world).map(({ id }) => id);
  }

  /** Refuses where there is none. The store has no keeper. */
  shop(): { keeper: string | undefined; stock: string[] } {
    if (this.inFight) refuse({ why: "in-fight" });
    const { keeper, endless, wares } = shopHere(this.#world) ?? refuse({ why: "no-shop" });
    return { keeper: keeper ?? undefined, stock: [...endless, ...wares] };
  }

  abilities(style?: Style): string[] {
    const known = this.#hero.abilities.map((id) => lookUp(this.#world.content.abilities, id));
    return known.filter((ability) => !style || ability.style === style).map(({ id }) => id);
  }

  targets(side: "enemies" | "party"): Target[] {
    return this.inFight ? new Arena(this.#world)[side].map(({ id, who, hp, maxHp }) => ({ id, who, hp, maxHp })) : [];
  }

  /** The order that takes the hero one or two cells across the arena. */
  stepToward(direction: Direction, next?: Direction): Order {
    const first = toward(new Arena(this.#world).hero(this.#hero.seat), direction);
    const to = next ? toward(first, next) : first;
    return inside(to) ? { verb: "step", ...to } : refuse({ why: "blocked" });
  }

  /** The locked doors that are known, can be reached, and tie for nearest, each with the order that opens it. */
  nearestDoors(direction?: Direction): { direction: Direction; order: Order }[] {
    const world = this.#world;
    const { at } = world.run.floor;
    const doors = ALL_POINTS.filter(
      (point) =>
        glimpse(world, point).known === "door" &&
        hasSafeWay(world, point) &&
        (!direction || heading(at, point) === direction),
    );
    const least = Math.min(...doors.map((door) => distance(at, door)));
    return doors
      .filter((door) => distance(at, door) === least)
      .map((door) => ({ direction: heading(at, door), order: { verb: "unlock", ...door } }));
  }

  /** The seat of a person in the party. */
  seatOf(playerId: string): number {
    const member = this.playerRun.members.find((each) => each.slot && each.playerId === playerId);
    return member?.seat ?? refuse({ why: "no-such-member" });
  }
}

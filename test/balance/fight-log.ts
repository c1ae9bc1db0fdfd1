import type { Content } from "../../src/engine/content.js";
import type { GameEvent, Hit, Who } from "../../src/engine/events.js";
import { maxHpOf } from "../../src/engine/perks.js";
import type { Fight, Run } from "../../src/engine/state.js";
import { World } from "../../src/engine/world.js";

export type Counts = Record<string, number>;

export interface FightRecord {
  depth: number;
  kind: Fight["kind"];
  objective: string;
  /** The species and elite modifiers that it began with. */
  foes: string[];
  rounds: number;
  /** The damage that the heroes took, in bars of HP for each. */
  wounds: number;
  won: boolean;
}

export function count(counts: Counts, name: string, amount = 1): void {
  counts[name] = (counts[name] ?? 0) + amount;
}

function keyOf(who: Who): string {
  return "species" in who ? `${who.species} ${who.name} ${who.number}` : "";
}

/** Follows a run's fights by their events. */
export class FightLog {
  readonly fights: FightRecord[] = [];
  /** Attacks, by ability. */
  readonly attacks: Counts = {};
  /** Damage to enemies by its cause, over the level's scale. What goes beyond a kill isn't counted. */
  readonly dealt: Counts = {};
  /** Each enemy's HP. */
  #left = new Map<string, number>();
  #scale = 1;

  constructor(private readonly content: Content) {}

  watch(run: Run, events: readonly GameEvent[]): void {
    const { fight } = new World(run, this.content, 0);
    if (fight && events.some(({ type }) => type === "ambush")) this.#begin(run, fight);
    const current = this.fights.at(-1);
    if (!current) return;
    for (const event of events) {
      if (event.type === "victory") Object.assign(current, { won: true, rounds: event.rounds });
      if (event.type === "attacked") count(this.attacks, event.ability);
      const [cause, hits] = blowsIn(event);
      for (const hit of hits) this.#note(run, current, cause, hit);
    }
    if (!fight) return;
    current.rounds = fight.round;
    this.#scale = fight.scale;
    this.#left = new Map(fight.enemies.map((enemy) => [keyOf(enemy), enemy.hp]));
  }

  #begin({ depth }: Run, { kind, objective, enemies }: Fight): void {
    const foes = enemies.flatMap(({ species, name, elites }) => [species ?? name ?? "", ...elites]);
    this.fights.push({ depth, kind, objective, foes: [...new Set(foes)], rounds: 1, wounds: 0, won: false });
  }

  #note({ heroes }: Run, fight: FightRecord, cause: string, { who, damage }: Hit): void {
    const hero = "seat" in who && heroes.find(({ seat }) => seat === who.seat);
    if (hero) fight.wounds += damage / maxHpOf(hero) / heroes.length;
    if (!("species" in who)) return;
    const left = this.#left.get(keyOf(who)) ?? damage;
    this.#left.set(keyOf(who), Math.max(0, left - damage));
    count(this.dealt, cause, Math.min(left, damage) / this.#scale);
  }
}

function blowsIn(event: GameEvent): [cause: string, hits: readonly Hit[]] {
  if (event.type === "attacked") return [`ability.${event.ability}`, event.hits];
  if (event.type === "struck") return ["species" in event.who ? "each other" : "companions", event.hits];
  return event.type === "hurt" ? [event.by, [event.hit]] : ["", []];
}

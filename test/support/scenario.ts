import { uniq } from "es-toolkit";
import { loadContent } from "../../src/content/catalogue.js";
import { abilityState, commonAbilities } from "../../src/engine/abilities.js";
import { commandFor, type Order } from "../../src/engine/commands/registry.js";
import { type Content, lookUp } from "../../src/engine/content.js";
import type { EventOf, GameEvent } from "../../src/engine/events.js";
import { Arena } from "../../src/engine/fight/arena.js";
import { newBody } from "../../src/engine/fight/blanks.js";
import { startFight } from "../../src/engine/fight/encounter.js";
import type { Enemy } from "../../src/engine/fight/enemy.js";
import { glimpse } from "../../src/engine/floor/layout.js";
import { reveal } from "../../src/engine/floor/reveal.js";
import { stockFloor } from "../../src/engine/floor/stock.js";
import { ALL_POINTS, type Direction, includes, indexOf, type Point, same } from "../../src/engine/geometry.js";
import { orThrow } from "../../src/engine/or-throw.js";
import { stow } from "../../src/engine/pack.js";
import { newHero } from "../../src/engine/party.js";
import type { Refusal } from "../../src/engine/refusals.js";
import { type Sheet, type Stats, statsFrom } from "../../src/engine/sheet/character-sheet.js";
import { startRun } from "../../src/engine/start.js";
import type { EnemyState, HeroState, Mode, PersonState, Run } from "../../src/engine/state.js";
import { takeTurn } from "../../src/engine/turn.js";
import { World } from "../../src/engine/world.js";

export type SheetSetup = Partial<Omit<Sheet, "stats">> & { stats?: Partial<Stats> };
export type HeroSetup = SheetSetup & {
  hp?: number;
  pack?: string[];
  boons?: string[];
  relics?: string[];
  upgrades?: string[];
  abilities?: string[];
};

export interface Setup {
  content?: Content;
  seed?: string;
  mode?: Mode;
  depth?: number;
  tier?: number;
  gold?: number;
  keys?: number;
  /** By seat. Each has an empty pack unless given one. */
  heroes?: HeroSetup[];
  companions?: string[];
  /** Who is in each `p` room, in reading order. */
  people?: string[];
  /** Changes to each drawn enemy, in reading order. */
  enemies?: Partial<EnemyState>[];
  /** The terrain that other letters of an arena's drawing stand for. */
  terrain?: Record<string, string>;
}

const ENEMIES: Record<string, Pick<EnemyState, "kind" | "name">> = {
  W: { kind: "physical", name: "Warrior" },
  Z: { kind: "magical", name: "Wizard" },
  R: { kind: "ranged", name: "Ranger" },
  S: { kind: "swamp", name: null },
  B: { kind: "boss", name: null },
};

/** A run, the time, and the means to play on and to draw what became of it. */
export class Scenario {
  /** What the last order brought about. */
  events: GameEvent[] = [];

  constructor(
    public run: Run,
    readonly content: Content,
    public now = 0,
  ) {}

  get world(): World {
    return new World(this.run, this.content, this.now);
  }

  get arena(): Arena {
    return new Arena(this.world);
  }

  hero(seat = 0): HeroState {
    return this.world.hero(seat);
  }

  /** Enemies are `e1`, `e2` and so on, in reading order. */
  enemy(id = "e1"): Enemy {
    return orThrow(
      this.arena.enemies.find((enemy) => enemy.id === id),
      `living enemy ${id}`,
    );
  }

  /** Throws if the order is refused. */
  play(order: Order, seat = 0): this {
    const turn = takeTurn(this.run, commandFor(seat, order), this.content, this.now);
    if ("refusal" in turn) throw new Error(`${JSON.stringify(order)} was refused: ${JSON.stringify(turn.refusal)}`);
    return Object.assign(this, turn);
  }

  go(...directions: Direction[]): this {
    for (const direction of directions) this.play({ verb: "move", direction });
    return this;
  }

  /** Wins the fight with one blow from the first hero, whoever the enemies are. */
  win(): this {
    const { fight, heroes } = this.arena;
    const striker = orThrow(heroes[0], "hero");
    Object.assign(fight, { objective: this.content.usualObjectives[fight.kind], terrain: [] });
    for (const enemy of fight.enemies.slice(1)) enemy.hp = 0;
    const beside = orThrow(this.arena.nearestFree(striker), "free cell");
    Object.assign(orThrow(fight.enemies[0], "enemy"), beside, {
      hp: 1,
      ward: 0,
      statuses: [],
      elites: [],
      summoned: true,
      spent: { "trait.undying": 1 },
    });
    striker.stance.acted = false;
    return this.play({ verb: "attack", ability: striker.blows[0]?.id }, striker.state.seat);
  }

  wait(milliseconds: number): this {
    this.now += milliseconds;
    return this;
  }

  /** Why the order would be refused, without playing it. */
  refusal(order: Order, seat = 0): Refusal | null {
    return commandFor(seat, order).check(this.world);
  }

  emitted<T extends GameEvent["type"]>(type: T): EventOf<T>[] {
    return this.events.filter((event): event is EventOf<T> => event.type === type);
  }

  /** The floor as the player knows it: `@` the party, `x` fog, `?` a room next to known ground, a capital for a hint. */
  map(): string {
    const { world } = this;
    return draw((point) => {
      const room = glimpse(world, point);
      if (same(point, this.run.floor.at)) return "@";
      if (room.known === "visited") return room.kind;
      if (room.known === "hint") return room.kind.toUpperCase();
      return { nothing: "x", frontier: "?", rock: "#", door: "d" }[room.known];
    });
  }

  /** The arena in the letters of `inArena`, with `^` for terrain. */
  board(): string {
    const { fight, heroes, companions, enemies } = this.arena;
    return draw((cell) => {
      const stands = (one: Point & { isDead: boolean }): boolean => !one.isDead && same(one, cell);
      const [hero, enemy] = [heroes.find(stands), enemies.find(stands)];
      const pile = fight.loot.find((loot) => same(loot, cell));
      if (hero) return hero.state.seat === 0 ? "@" : String(hero.state.seat);
      if (enemy) return Object.keys(ENEMIES).find((letter) => ENEMIES[letter]?.kind === enemy.state.kind) ?? "?";
      if (companions.some(stands)) return "c";
      if (pile) return pile.item ? "/" : "$";
      return includes(fight.walls, cell) ? "#" : includes(fight.terrain, cell) ? "^" : ".";
    });
  }

  /** `!` on each cell that an announced attack will hit. */
  threats(): string {
    const cells = this.arena.enemies.flatMap((enemy) => enemy.intent?.cells ?? []);
    return draw((cell) => (includes(cells, cell) ? "!" : "."));
  }
}

/** A level 0 Human Peasant with 10 in every stat, but for the changes given. */
export function sheetOf({ name = "Hero", race = "human", gender = "O", level = 0, ...rest }: SheetSetup = {}): Sheet {
  const stats = { ...statsFrom([10, 10, 10, 10, 10, 10]), ...rest.stats };
  return { name, race, gender, level, stats, role: rest.role ?? "peasant", job: rest.job ?? "unemployed" };
}

/** The 25 letters of a drawing. A smaller one lies in the top left corner. */
export function lettersOf(drawing: string, filler = "#"): string {
  const rows = drawing.trim().split("\n");
  return ALL_POINTS.map(({ x, y }) => rows[y - 1]?.replace(/\s/g, "")[x - 1] ?? filler).join("");
}

/** A drawing in the form that `map`, `board` and `threats` return, to compare with them. */
export function drawn(drawing: string, filler = "."): string {
  const letters = lettersOf(drawing, filler);
  return draw((point) => letters.charAt(indexOf(point)));
}

/** A campaign run on the drawn floor, in the letters of a map file. What isn't drawn is rock. */
export function onFloor(drawing: string, setup: Setup = {}): Scenario {
  const { content = loadContent(), seed = "scenario", heroes = [{}], depth = 1, gold = 0, keys = 0 } = setup;
  const run = startRun({ seed, sheet: sheetOf(heroes[0]), mode: setup.mode, tier: setup.tier }, content, 0);
  const game = new Scenario(Object.assign(run, { depth, gold, keys }), content);
  const dungeon = { name: null, floors: Array<string>(depth).fill(lettersOf(drawing)), enemies: [] };
  run.companions = (setup.companions ?? []).map((id) => ({ ...personCalled(id), friendly: true }));
  run.floor = stockFloor({ ...run, mode: { kind: "custom", id: "drawn", dungeon } }, content);
  run.heroes = heroes.map(
    ({ hp, pack = [], boons = [], relics = [], upgrades = [], abilities = [], ...sheet }, seat) => {
      const hero = newHero(seat, sheetOf({ name: `Hero ${seat}`, ...sheet }), content);
      for (const item of pack) stow(game.world, hero, item);
      return {
        ...hero,
        // Any ability can be tried by anyone, and the one in hand doesn't depend on the role.
        ...abilityState(
          uniq([
            ...commonAbilities(content),
            ...[...abilities, ...hero.abilities].map((id) => lookUp(content.abilities, id)),
          ]),
        ),
        symbol: seat,
        relics,
        upgrades,
        hp: hp ?? hero.hp,
        boons: Object.fromEntries(boons.map((id) => [id, boons.filter((other) => other === id).length])),
      };
    },
  );
  const homes = run.floor.rooms.filter(({ kind }) => kind === "p");
  for (const [place, id] of (setup.people ?? []).entries()) {
    const wares = content.people.get(id)?.wares ? ["potion", "key", "dagger"] : [];
    orThrow(homes[place], "room for a person").people = [{ ...personCalled(id), wares }];
  }
  run.tally.rooms = 0;
  reveal(game.world);
  return game;
}

/**
 * Round 1 of a fight in the room east of the start, with every attack announced from where its enemy is drawn.
 * `@` is seat 0 and `1` to `3` the others; `c` a companion; `W` a Warrior, `Z` a Wizard, `R` a Ranger, `S` a Swamp
 * Creature and `B` the act's boss, each with 50 HP and a power of 2; `#` an obstacle, `$` 5 gold and `/` a dagger.
 */
export function inArena(drawing: string, setup: Setup = {}): Scenario {
  const letters = lettersOf(drawing, ".");
  const letterAt = (point: Point): string => letters.charAt(indexOf(point));
  const cells = (wanted: string): Point[] => ALL_POINTS.filter((point) => wanted.includes(letterAt(point)));
  const entries = [..."@123"].flatMap(cells);
  const withBoss = letters.includes("B");
  const game = onFloor(`s ${withBoss ? "b" : "m"} # \n n # # \n f`, {
    ...setup,
    heroes: entries.map((_, seat) => setup.heroes?.[seat] ?? {}),
  });
  const { world } = game;
  const boss = orThrow(
    game.content.bosses.find(({ act }) => act === world.act),
    "boss",
  );
  world.run.floor.at = { x: 2, y: 1 };
  reveal(world);
  startFight(world, withBoss ? "boss" : "ordinary");

  const fight = orThrow(world.fight, "fight");
  fight.objective = game.content.usualObjectives[fight.kind];
  const model = orThrow(fight.enemies[0], "enemy");
  fight.enemies = cells(Object.keys(ENEMIES).join("")).map((cell, place) => {
    const { kind, name } = orThrow(ENEMIES[letterAt(cell)], "enemy");
    const changes = setup.enemies?.[place];
    const hp = changes?.hp ?? 50;
    const species = changes?.species ?? { boss: boss.id, swamp: game.content.swampCreature }[kind] ?? null;
    const identity = { id: `e${place + 1}`, kind, species, name: species ? null : name, symbol: place };
    return { ...structuredClone(model), ...newBody(cell), ...identity, hp, maxHp: hp, power: 2, ...changes };
  });
  for (const [place, enemy] of fight.enemies.entries()) {
    const namesakes = fight.enemies
      .slice(0, place)
      .filter(({ name, species }) => name === enemy.name && species === enemy.species).length;
    enemy.number = namesakes && namesakes + 1;
  }
  for (const [seat, stance] of fight.stances.entries()) Object.assign(stance, entries[seat]);
  // Whatever a relic summoned as the fight began is left out, as it isn't drawn.
  fight.allies = fight.allies.filter(({ kind }) => setup.companions?.includes(kind));
  for (const [place, ally] of fight.allies.entries())
    Object.assign(ally, orThrow(cells("c")[place], "drawn companion"), { id: `a${place + 1}` });
  fight.loot = cells("$/").map((cell) =>
    letterAt(cell) === "$" ? { ...cell, gold: 5, item: null } : { ...cell, gold: 0, item: "dagger" },
  );
  fight.terrain = Object.entries(setup.terrain ?? {}).flatMap(([letter, id]) =>
    cells(letter).map((cell) => ({
      ...cell,
      id,
      amount: game.content.terrain.get(id)?.power ?? 1,
      rounds: null,
      from: null,
    })),
  );
  Object.assign(fight, { entries, walls: cells("#"), spoils: { gold: 0, item: null } });
  for (const enemy of game.arena.enemies) enemy.announce();
  world.run.recent = [{ type: "ambush", who: game.enemy().who }];
  return game;
}

function personCalled(id: string): PersonState {
  return { id, said: [], wares: [], health: 100, friendly: false };
}

function draw(letterAt: (point: Point) => string): string {
  return ALL_POINTS.map((point) => `${point.x === 1 ? "\n" : " "}${letterAt(point)}`).join("");
}

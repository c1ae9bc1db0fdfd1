import { lookUp } from "../content.js";
import { ALL_POINTS, distance, indexOf, inside, type Point, pointOf } from "../geometry.js";
import { least, present } from "../lists.js";
import { atLeastOne } from "../perks.js";
import { Random } from "../random.js";
import type { AllyState, Fight, FoeState } from "../state.js";
import type { World } from "../world.js";
import type { Character, Field } from "./character.js";
import { Companion } from "./companion.js";
import type { Enemy } from "./enemy.js";
import { buildEnemy } from "./enemy-kinds.js";
import { Hero } from "./hero.js";
import { depthGrowth } from "./scaling.js";
import { EmptyTile, GoldTile, Obstacle, type Tile, WeaponTile } from "./tile.js";

const EMPTY_FLOOR: readonly Tile[] = ALL_POINTS.map((point) => new EmptyTile(point));
const WALLS: readonly Tile[] = ALL_POINTS.map((point) => new Obstacle(point));

/** The tiles of the fight in the party's room. They read and write the saved fight itself. */
export class Arena implements Field<Enemy> {
  readonly fight: Fight;
  readonly random: Random;
  /** With the fallen. */
  readonly heroes: Hero[] = [];
  readonly companions: Companion[];
  party: Character[] = [];
  enemies: Enemy[];
  #tiles: Tile[] = [];

  /** One arena serves all the checks of a screen. */
  static of(world: World): Arena {
    const known = world.lastArena;
    return known instanceof Arena && known.fight === world.fight ? known : new Arena(world);
  }

  constructor(
    readonly world: World,
    random?: Random,
  ) {
    const fight = present(world.fight, "fight");
    this.fight = fight;
    this.random = random ?? new Random(fight.random);
    for (const hero of world.run.heroes) {
      const fighter = fight.fighters.find(({ seat }) => seat === hero.seat);
      if (fighter) this.heroes.push(new Hero(this, hero, fighter));
    }
    this.companions = fight.allies.map((ally) => new Companion(this, ally, lookUp(world.content.allies, ally.kind)));
    this.enemies = fight.foes.map((foe) => buildEnemy(this, foe));
    this.refresh();
    world.lastArena = this;
  }

  hero(seat: number): Hero {
    return present(
      this.heroes.find((hero) => hero.state.seat === seat),
      "hero",
    );
  }

  /** The heroes who have yet to act this round. */
  get waiting(): Hero[] {
    return this.heroes.filter((hero) => !hero.isDead && !hero.fighter.acted);
  }

  /** Outside the 5×5 lies the border, which is all obstacles. */
  tileAt(point: Point): Tile {
    return (inside(point) && this.#tiles[indexOf(point)]) || new Obstacle(pointOf(point));
  }

  isFree(point: Point): boolean {
    return this.tileAt(point).passable;
  }

  nearestFree(point: Point): Point | undefined {
    return least(
      ALL_POINTS.filter((cell) => this.isFree(cell)),
      (cell) => distance(cell, point),
    );
  }

  refresh(): void {
    this.enemies = this.enemies.filter((enemy) => !enemy.isDead);
    this.party = [...this.heroes, ...this.companions].filter((member) => !member.isDead);
    const tiles = EMPTY_FLOOR.slice();
    for (const wall of this.fight.walls) tiles[indexOf(wall)] = present(WALLS[indexOf(wall)], "wall");
    for (const pile of this.fight.loot) {
      tiles[indexOf(pile)] = pile.item ? new WeaponTile(pile, pile.item) : new GoldTile(pile, pile.gold);
    }
    for (const character of [...this.enemies, ...this.party]) tiles[indexOf(character)] = character;
    this.#tiles = tiles;
  }

  addEnemy(state: FoeState): void {
    this.fight.foes.push(state);
    this.enemies.push(buildEnemy(this, state));
    this.refresh();
  }

  addAlly(kind: string, at: Point, healthPercent: number): Companion {
    const { world, fight } = this;
    const entry = lookUp(world.content.allies, kind);
    const maxHp = atLeastOne(entry.hp * fight.scale * depthGrowth(world, "damage"));
    const hp = atLeastOne((maxHp * healthPercent) / 100);
    const state: AllyState = { id: `a${fight.allies.length + 1}`, kind, ...pointOf(at), hp, maxHp };
    const companion = new Companion(this, state, entry);
    fight.allies.push(state);
    this.companions.push(companion);
    this.refresh();
    return companion;
  }

  summon(kind: string, at: Point): void {
    this.world.emit({ type: "affected", who: this.addAlly(kind, at, 100).who, by: "summon" });
  }
}

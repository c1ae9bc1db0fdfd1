import { minBy } from "es-toolkit";
import { lookUp, type Objective, type Terrain } from "../content.js";
import { ALL_POINTS, distance, includes, inside, type Point, pointOf, same } from "../geometry.js";
import { orThrow } from "../or-throw.js";
import { atLeastOne } from "../perks.js";
import { Random } from "../random.js";
import type { AllyState, Death, EnemyState, Fight, Patch, Stance } from "../state.js";
import type { World } from "../world.js";
import { blankFight, newBody, newStance } from "./blanks.js";
import type { Character } from "./character.js";
import { Companion } from "./companion.js";
import type { Enemy } from "./enemy.js";
import { buildEnemy } from "./enemy-kinds.js";
import { Hero } from "./hero.js";
import { depthGrowth } from "./scaling.js";
import { EmptyTile, GoldTile, Obstacle, type Tile, WeaponTile } from "./tile.js";

/**
 * The tiles of the fight in the party's room. They read and write the saved fight itself. With no fight there, the
 * heroes stand on an empty arena that isn't saved, so that healing and items work one way everywhere.
 */
export class Arena {
  readonly fight: Fight;
  readonly random: Random;
  /** With the fallen. */
  readonly heroes: Hero[] = [];
  readonly companions: Companion[];
  /** From a round's end until the enemies have announced the next. */
  betweenRounds = false;
  /** All of this round has been played. */
  roundOver = false;
  /** What felled the last hero to fall. */
  lastDeath: Death | null = null;
  /** The hooks that are running, and how many they have set off. */
  readonly chain = { depth: 0, links: 0 };
  readonly #enemies: Enemy[];
  readonly #everyone: Character[];

  constructor(
    readonly world: World,
    random?: Random,
  ) {
    const { heroes } = world.run;
    const fight = world.fight ?? {
      ...blankFight(world, "ordinary"),
      stances: heroes.map(({ seat }) => newStance(seat)),
    };
    this.fight = fight;
    this.random = random ?? new Random(fight.random);
    for (const hero of heroes) {
      const stance = fight.stances.find(({ seat }) => seat === hero.seat);
      if (stance) this.heroes.push(new Hero(this, hero, stance));
    }
    this.companions = fight.allies.map((ally) => new Companion(this, ally, lookUp(world.content.allies, ally.kind)));
    this.#enemies = fight.enemies.map((enemy) => buildEnemy(this, enemy));
    this.#everyone = [...this.heroes, ...this.companions, ...this.#enemies];
  }

  hero(seat: number): Hero {
    return orThrow(
      this.heroes.find((hero) => hero.state.seat === seat),
      "hero",
    );
  }

  /** Living or not. */
  find(id: string | null): Character | null {
    return this.#everyone.find((character) => character.id === id) ?? null;
  }

  /** The heroes and companions who stand. */
  get party(): Character[] {
    return [...this.heroes, ...this.companions].filter((member) => !member.isDead);
  }

  get enemies(): Enemy[] {
    return this.#enemies.filter((enemy) => !enemy.isDead);
  }

  /** The heroes who have yet to act this round. */
  get waiting(): Hero[] {
    return this.heroes.filter((hero) => !hero.isDead && !hero.stance.acted);
  }

  /** Outside the 5×5 lies the border, which is all obstacles. */
  tileAt(point: Point): Tile {
    const character = this.characterAt(point);
    if (character) return character;
    if (!this.isGround(point)) return new Obstacle(pointOf(point));
    const pile = this.fight.loot.findLast((loot) => same(loot, point));
    if (!pile) return new EmptyTile(pointOf(point));
    return pile.item ? new WeaponTile(pile, pile.item) : new GoldTile(pile, pile.gold);
  }

  characterAt({ x, y }: Point): Character | undefined {
    return this.#everyone.find((one) => one.body.x === x && one.body.y === y && !one.isDead);
  }

  patchAt({ x, y }: Point): Patch | undefined {
    return this.fight.terrain.find((patch) => patch.x === x && patch.y === y);
  }

  isFloor(point: Point): boolean {
    return inside(point) && !includes(this.fight.walls, point);
  }

  terrainAt(point: Point): Terrain | undefined {
    const patch = this.patchAt(point);
    return patch && lookUp(this.world.content.terrain, patch.id);
  }

  /** Floor that can be stood on. */
  isGround(point: Point): boolean {
    return this.isFloor(point) && !this.terrainAt(point)?.solid;
  }

  isFree(point: Point): boolean {
    return this.isGround(point) && !this.characterAt(point);
  }

  /** A shot passes over it. */
  isClear(point: Point): boolean {
    return this.isFloor(point) && !this.characterAt(point);
  }

  isHarmful(point: Point): boolean {
    return this.terrainAt(point)?.harmful === true;
  }

  get objective(): Objective {
    return lookUp(this.world.content.objectives, this.fight.objective);
  }

  /** Harmful terrain is the last resort. */
  nearestFree(point: Point): Point | undefined {
    return minBy(
      ALL_POINTS.filter((cell) => this.isFree(cell)),
      (cell) => distance(cell, point) + (this.isHarmful(cell) ? ALL_POINTS.length : 0),
    );
  }

  addHero(stance: Stance): Hero {
    this.fight.stances.push(stance);
    return this.#add(this.heroes, new Hero(this, this.world.hero(stance.seat), stance));
  }

  addEnemy(state: EnemyState): Enemy {
    this.fight.enemies.push(state);
    return this.#add(this.#enemies, buildEnemy(this, state));
  }

  addAlly(kind: string, at: Point, healthPercent: number): Companion {
    const { world, fight } = this;
    const entry = lookUp(world.content.allies, kind);
    const maxHp = atLeastOne(entry.hp * fight.scale * depthGrowth(world, "damage"));
    const hp = atLeastOne((maxHp * healthPercent) / 100);
    const state: AllyState = { ...newBody(at), id: `a${fight.allies.length + 1}`, kind, hp, maxHp, luck: 0 };
    fight.allies.push(state);
    return this.#add(this.companions, new Companion(this, state, entry));
  }

  #add<C extends Character>(list: C[], character: C): C {
    list.push(character);
    this.#everyone.push(character);
    return character;
  }
}

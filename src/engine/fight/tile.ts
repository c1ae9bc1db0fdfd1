import type { Point } from "../geometry.js";

/** Tells the code that stocks an arena what to create. */
export enum TileType {
  Hero,
  Enemy,
  Gold,
  Weapon,
}

/** Anything with a position. Instances are rebuilt from the save each turn, and read through to it. */
export abstract class Tile implements Point {
  abstract readonly passable: boolean;

  constructor(protected readonly position: Point) {}

  get x(): number {
    return this.position.x;
  }

  get y(): number {
    return this.position.y;
  }
}

export class Obstacle extends Tile {
  readonly passable = false;
}

export class EmptyTile extends Tile {
  readonly passable = true;
}

export class GoldTile extends Tile {
  readonly passable = true;

  constructor(
    position: Point,
    readonly amount: number,
  ) {
    super(position);
  }
}

export class WeaponTile extends Tile {
  readonly passable = true;

  constructor(
    position: Point,
    readonly item: string,
  ) {
    super(position);
  }
}

import { FLOOR_SIZE } from "../../engine/dungeon.js";
import type { Square } from "./grids.js";

/** A set of a 5×5 grid's squares, one bit each. Trying every order of a floor's doors needs sets this cheap. */
export type Region = number;

const WHOLE_GRID: Region = 2 ** (FLOOR_SIZE * FLOOR_SIZE) - 1;
const WEST_EDGE: Region = 0b00001_00001_00001_00001_00001;
const EAST_EDGE: Region = WEST_EDGE << (FLOOR_SIZE - 1);

export function regionOf(squares: Square[], letters: string): Region {
  return squares.reduce((region, { letter }, at) => ([...letters].includes(letter) ? region | (1 << at) : region), 0);
}

export function squaresIn(squares: Square[], region: Region): Square[] {
  return squares.filter((_, at) => region & (1 << at));
}

export function firstOf(region: Region): Region {
  return region & -region;
}

export function sizeOf(region: Region): number {
  let size = 0;
  for (let rest = region; rest !== 0; rest ^= firstOf(rest)) size++;
  return size;
}

/** Every square one step north, south, east or west of the region. */
export function neighboursOf(region: Region): Region {
  const sideways = ((region & ~EAST_EDGE) << 1) | ((region & ~WEST_EDGE) >> 1);
  return (sideways | (region << FLOOR_SIZE) | (region >> FLOOR_SIZE)) & WHOLE_GRID;
}

/** The region, and all that can be walked to from it. */
export function spread(region: Region, blocked: Region): Region {
  const wider = region | (neighboursOf(region) & ~blocked);
  return wider === region ? region : spread(wider, blocked);
}

import { type Content, lookUp } from "../../engine/content.js";
import { ALL_POINTS, type Point } from "../../engine/geometry.js";
import { rulesOf } from "../../engine/modes.js";
import { orThrow } from "../../engine/or-throw.js";
import { scoreOf } from "../../engine/score.js";
import { maxHpAt, type Sheet } from "../../engine/sheet/character-sheet.js";
import type { Run } from "../../engine/state.js";
import { World } from "../../engine/world.js";
import { termsOf } from "../../game/modes.js";
import { ACTS, type Act } from "../acts.js";
import { type KnownRoom, knownFloor } from "./known-floor.js";

/* What each picture is of. A picture and its alt text see a run through these alone, so neither can show more. */

export interface CharacterFacts extends Sheet {
  hp: number;
  signature: string;
}

export interface MapFacts {
  act: Act;
  depth: number;
  leaderRoleId: string;
  rooms: KnownRoom[];
}

export type Mark = Run["trail"][number]["mark"];
export const MARKS = ["clean", "hurt", "close", "fled", "died"] as const satisfies Mark[];
export const TALLIES = ["kills", "bosses", "gold", "rooms", "rounds", "potions", "flights"] as const;
export type Tally = (typeof TALLIES)[number];
export type Fate = NonNullable<Run["ending"]>["how"] | "won" | "unfinished";

export interface Landing {
  depth: number;
  reached: boolean;
  marks: Mark[];
}

export interface RunFacts {
  act: Act;
  depth: number;
  tier: number;
  score: number;
  tally: Run["tally"];
  fate: Fate;
  ending: Run["ending"];
  day: string | null;
  dungeon: string | null;
  party: Sheet[];
  descent: Landing[];
  /** The last floor, and its rooms in the order first entered. Null for a daily, whose layout others have yet to see. */
  route: { rooms: KnownRoom[]; order: Point[] } | null;
}

const LANDINGS_SHOWN = 9;

export function characterFacts(sheet: Sheet, content: Content): CharacterFacts {
  const { signature } = lookUp(content.roles, sheet.role);
  return { ...sheet, hp: maxHpAt(sheet.level), signature };
}

export function mapFacts(run: Run, content: Content): MapFacts {
  const world = new World(run, content, 0);
  const leaderRoleId = orThrow(run.heroes[0], "leader").sheet.role;
  return { act: actOf(world), depth: run.depth, leaderRoleId, rooms: knownFloor(world) };
}

export function runFacts(run: Run, content: Content): RunFacts {
  const world = new World(run, content, 0);
  const { depth, tier, tally, ending } = run;
  const { day, dungeon } = termsOf(run);
  return {
    act: actOf(world),
    depth,
    tier,
    score: scoreOf(run),
    tally,
    fate: run.won ? "won" : (ending?.how ?? "unfinished"),
    ending,
    day,
    dungeon: dungeon?.name ?? null,
    party: run.heroes.map(({ sheet }) => sheet),
    descent: descentOf(run),
    route: day ? null : { rooms: knownFloor(world), order: orderOf(world) },
  };
}

function actOf(world: World): Act {
  return orThrow(ACTS[world.act], "act");
}

function orderOf(world: World): Point[] {
  const turn = (point: Point): number => world.roomAt(point).visited ?? 0;
  return ALL_POINTS.filter(turn).sort((a, b) => turn(a) - turn(b));
}

/** The last few floors reached, then those that lay ahead while there is room for them. */
function descentOf(run: Run): Landing[] {
  const last = Math.max(run.depth, Math.min(LANDINGS_SHOWN, rulesOf(run.mode).lastFloor ?? LANDINGS_SHOWN));
  const length = Math.min(last, LANDINGS_SHOWN);
  return Array.from({ length }, (_, index) => {
    const depth = last - length + index + 1;
    const marks = run.trail.filter((fight) => fight.depth === depth).map((fight) => fight.mark);
    return { depth, reached: depth <= run.depth, marks };
  });
}

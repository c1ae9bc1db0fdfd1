import type { Secret } from "../../src/engine/floor/floor-state.js";
import { glimpse } from "../../src/engine/floor/layout.js";
import { choicesHere, type OpenChoice } from "../../src/engine/floor/room-events.js";
import { fitsClue, openRiddle } from "../../src/engine/floor/secret.js";
import { ALL_POINTS, indexOf, type Point } from "../../src/engine/geometry.js";
import type { Mode, Room } from "../../src/engine/state.js";
import { World } from "../../src/engine/world.js";

const FOG: Room = { kind: "n", subtlety: 0 };

export class View extends World {
  /** By seat, the event's choices whose buttons are enabled. That can depend on rooms that the view leaves out. */
  choices = new Map<number, OpenChoice[]>();
}

/**
 * The run with everything that no screen shows taken out. It is still a World, so that a player can ask `check`
 * which buttons are enabled. It shares its visible parts with the real run, and must not be changed.
 */
export function viewOf(world: World): View {
  const { run } = world;
  const rooms = ALL_POINTS.map((point) => roomAsSeen(world, point));
  const { prizeAt, ways } = run.floor;
  const floor = {
    ...run.floor,
    rooms,
    secret: secretAsSeen(world, rooms),
    ways: world.room.kind === "f" ? ways : undefined,
    prizeAt: prizeAt && rooms[indexOf(prizeAt)].hoard && prizeAt,
  };
  const view = new View({ ...run, seed: "", mode: modeAsSeen(run.mode), floor }, world.content, world.now);
  for (const hero of world.phase === "maze" ? run.heroes : []) {
    view.choices.set(
      hero.seat,
      choicesHere(world, hero).filter(({ refusal }) => !refusal),
    );
  }
  return view;
}

function modeAsSeen(mode: Mode): Mode {
  return mode.kind === "custom" ? { ...mode, dungeon: { name: mode.dungeon.name, floors: [], enemies: [] } } : mode;
}

/** Once the clue is read, the player solves it among the stones that are on the map. */
function secretAsSeen(world: World, rooms: readonly Room[]): Secret | undefined {
  const secret = openRiddle(world);
  const at = secret && ALL_POINTS.find((point) => rooms[indexOf(point)].kind === "#" && fitsClue(world, point));
  return at && { ...secret, at };
}

function roomAsSeen(world: World, point: Point): Room {
  const seen = glimpse(world, point);
  if (seen.known === "rock") return { kind: "#", subtlety: 0, hinted: true };
  if (seen.known === "door") return { kind: "d", subtlety: 0, hinted: true };
  if (seen.known === "hint") {
    const prize = seen.kind === "!" ? { prize: seen.prize?.relic } : { hoard: seen.prize };
    return { kind: seen.kind, subtlety: 0, hinted: true, unlocked: seen.kind === "d", ...prize };
  }
  if (seen.known !== "visited") return FOG;
  const { kind, visited, unlocked, cleared, items, people, fight, event, prize } = world.roomAt(point);
  const arena = fight && { ...fight, random: [1, 2, 3, 4], spoils: { gold: 0, item: null } };
  return {
    kind,
    subtlety: 0,
    visited,
    unlocked,
    cleared,
    items,
    people,
    fight: arena,
    event,
    prize,
    hoard: kind === "!" ? undefined : seen.prize,
  };
}

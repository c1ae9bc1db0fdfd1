import { klona } from "klona/json";
import { describe, expect, it } from "vitest";
import { loadContent } from "../../src/content/catalogue.js";
import { glimpse } from "../../src/engine/floor/layout.js";
import { ALL_POINTS } from "../../src/engine/geometry.js";
import type { Run } from "../../src/engine/state.js";
import { World } from "../../src/engine/world.js";
import { plannerOrder, playCampaign } from "./index.js";
import { viewOf } from "./view.js";

const content = loadContent();
const worldOf = (run: Run): World => new World(run, content, 0);

const moments: Run[] = [];
playCampaign({ seed: "hidden-seed", content }, (run) => moments.push(run));

/** The same run as far as any screen can tell, with every secret changed. */
function withOtherSecrets(run: Run): Run {
  const other = { ...klona(run), seed: "another" };
  const world = worldOf(other);
  for (const point of ALL_POINTS) {
    const room = world.roomAt(point);
    const { known } = glimpse(world, point);
    room.subtlety += 1;
    if (known === "nothing" || known === "frontier") room.kind = room.kind === "m" ? "i" : "m";
    if (known !== "visited") Object.assign(room, { finds: ["idol"], items: ["maul"], people: [] });
    if (known === "nothing" || known === "frontier") Object.assign(room, { hoard: { gold: 9 }, event: undefined });
    if (room.fight) Object.assign(room.fight, { random: [9, 9, 9, 9], spoils: { gold: 999, item: "plate" } });
  }
  if (world.room.kind !== "f") other.floor.ways?.reverse();
  return other;
}

describe("what a simulated player sees", () => {
  it("is checked in the maze, in fights and at camp", () => {
    const phases = moments.map((run) => worldOf(run).phase);
    expect(phases).toEqual(expect.arrayContaining(["maze", "fight", "camp"]));
  });

  it("is the same whatever the seed, the dice, the spoils and the unseen rooms are", () => {
    for (const run of moments) expect(viewOf(worldOf(withOtherSecrets(run))).run).toEqual(viewOf(worldOf(run)).run);
  });

  it("has the floor just as the map shows it", () => {
    const map = (world: World): unknown => ALL_POINTS.map((point) => glimpse(world, point));
    for (const run of moments) expect(map(viewOf(worldOf(run)))).toEqual(map(worldOf(run)));
  });

  it("leaves out a custom dungeon's floors and enemies", () => {
    const dungeon = { name: "Pit", floors: [`smf${"#".repeat(22)}`], enemies: [{ name: "Lurker", hp: 1 }] };
    const opening = { ...(moments[0] as Run), mode: { kind: "custom", id: "pit", dungeon } } satisfies Run;
    expect(JSON.stringify(viewOf(worldOf(opening)).run)).not.toMatch(/smf|Lurker/);
  });

  it("is not changed by thinking about it", () => {
    for (const run of moments.filter(({ ending }) => !ending)) {
      const before = JSON.stringify(run);
      plannerOrder(run, 0, content);
      expect(JSON.stringify(run)).toBe(before);
    }
  });
});

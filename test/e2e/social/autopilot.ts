import { commandFor, type Order } from "../../../src/engine/commands/registry.js";
import type { Content } from "../../../src/engine/content.js";
import { ALL_POINTS, type Point } from "../../../src/engine/geometry.js";
import type { Run } from "../../../src/engine/state.js";
import { World } from "../../../src/engine/world.js";
import { PLAIN } from "../../engine/plain.js";
import type { Answer } from "../../support/discord/answer.js";
import type { Person } from "../../support/discord/person.js";
import { controlFor, type Table } from "../table.js";

const MOST_PRESSES = 400;

/** Any attack but a signature fells anything from anywhere, so that no seed can lose a run. */
export const EASY: Content = {
  ...PLAIN,
  abilities: new Map(
    [...PLAIN.abilities].map(([id, ability]) => [
      id,
      ability.cost === "signature"
        ? ability
        : { ...PLAIN.abilities.get("jab"), id, ref: ability.ref, style: ability.style, reach: 8, roll: [9999, 9999] },
    ]),
  ),
};

export interface Course {
  /** The order in which new rooms are preferred. */
  rooms?: readonly Point[];
  /** The run's end, unless given. */
  until?(run: Run): boolean;
  /** Told of the run and its screen at the start and after each press. */
  watch?(run: Run, screen: Answer): void;
}

function wishes(world: World, rooms: readonly Point[]): Order[] {
  const walks = (points: readonly Point[]): Order[] => points.map((point) => ({ verb: "walk", ...point }));
  return [
    ...(world.fight?.enemies ?? []).filter(({ hp }) => hp > 0).map(({ id }): Order => ({ verb: "attack", target: id })),
    ...world.run.heroes.flatMap(({ offers }) => offers[0] ?? []).map((boon): Order => ({ verb: "boon", boon })),
    { verb: "descend" },
    { verb: "challenge" },
    ...walks(rooms.filter((point) => !world.roomAt(point).visited)),
    ...walks(rooms.filter((point) => world.roomAt(point).kind === "f")),
    ...rooms.map((point): Order => ({ verb: "unlock", ...point })),
  ];
}

/** Plays a run of `EASY` content by pressing its board. `people` are by seat. Gives the last screen. */
export async function playOn(table: Table, people: Person[], board: Answer, course: Course = {}): Promise<Answer> {
  const { rooms = ALL_POINTS, until, watch } = course;
  const { id } = await table.recordOf(people[0]);
  let screen = board;
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const run: Run = JSON.parse((await table.store.run(id))?.snapshot ?? "");
    watch?.(run, screen);
    if (run.ending || until?.(run)) return screen;
    const world = new World(run, table.content, table.clock.now);
    const next = wishes(world, rooms)
      .flatMap((order) => run.heroes.map(({ seat }) => ({ seat, order })))
      .find(({ seat, order }) => !commandFor(seat, order).check(world));
    const control = next && controlFor(screen, next.order);
    // A screen with no board, such as an event's, leads on by its first control.
    const onward =
      next?.order.verb === "descend" && screen.cells.length > 0
        ? screen.find(/^Descend/)
        : next && screen.cells.length === 0 && screen.controls[0];
    if (!control && !onward) throw new Error(`Nothing gives ${JSON.stringify(next)} on:\n${screen}`);
    screen = await people[next.seat].press(control || onward, screen);
  }
  throw new Error(`The run never got there:\n${screen}`);
}

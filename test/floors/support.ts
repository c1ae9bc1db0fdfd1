import { difference } from "es-toolkit";
import { loadContent } from "../../src/content/catalogue.js";
import type { Order } from "../../src/engine/commands/registry.js";
import { arrive } from "../../src/engine/floor/descent.js";
import { countOf } from "../../src/engine/lists.js";
import type { Run } from "../../src/engine/state.js";
import { ENGLISH } from "../../src/locales/language.js";
import type { GameButton, GameScreen, View } from "../../src/screens/actions.js";
import { openScene } from "../../src/screens/run/presentations/choose.js";
import { drawRun } from "../../src/screens/run/views.js";
import { onFloor, type Scenario, type Setup } from "../support/scenario.js";

export const CONTENT = loadContent();
export const RELICS = [...CONTENT.relics.keys()];

/** A drawn floor with all that a campaign's has: events, a secret, a shelf and two ways down. */
export function furnished(drawing: string, setup: Setup = {}, memory: string[] = []): Scenario {
  const game = onFloor(drawing, { content: CONTENT, ...setup });
  Object.assign(game.run, { memory, dealt: [] });
  delete game.world.room.visited;
  arrive(game.world);
  return game;
}

/** The party has just walked in on the event, on a floor with a lair, a vault, a secret and stairs. */
export function atEvent(id: string, setup: Setup = {}): Scenario {
  const game = furnished("s ? n m \n n # n # \n d # n f", setup);
  game.world.roomAt({ x: 2, y: 1 }).event = { id, taken: [], over: false };
  const health = game.run.heroes.map(({ hp }) => hp);
  game.go("east");
  for (const hero of game.run.heroes) hero.hp = health[hero.seat] ?? hero.hp;
  return game;
}

export function choose(choice: string): Order {
  return { verb: "choose", choice };
}

/** What the second list has that the first lacks, repeats counted. */
export function gained(before: readonly string[], after: readonly string[]): string[] {
  return after.filter((id, place) => countOf(after.slice(0, place + 1), id) > countOf(before, id));
}

/** Every item that the party has or could pick up. */
export function itemsOf({ heroes, floor }: Run): string[] {
  return [...heroes.flatMap(({ pack }) => pack), ...floor.rooms.flatMap(({ items = [] }) => items)];
}

export function newMarks(before: Run, after: Run, seat = 0): string[] {
  const marks = (run: Run): string[] => Object.keys(run.heroes[seat]?.marks ?? {});
  return difference(marks(after), marks(before));
}

export function screenOf(game: Scenario, view: View = "board", textMode = false, about?: string): GameScreen {
  const player = { textMode, tips: false, tipsSeen: [] };
  const viewing = { id: "run", run: game.run, seat: 0, language: ENGLISH, player, inServer: false };
  return drawRun(openScene(viewing, game.content, game.now), { view, about }).screen;
}

export function buttonsOf({ rows }: GameScreen): GameButton[] {
  return rows.flatMap((row) => ("buttons" in row ? row.buttons : []));
}

import { isDeepStrictEqual } from "node:util";
import wrapAnsi from "wrap-ansi";
import { decode, withControlIds } from "../../src/chat/controls.js";
import { loadContent } from "../../src/content/catalogue.js";
import { toMessage } from "../../src/discord/message.js";
import type { Content } from "../../src/engine/content.js";
import type { Run } from "../../src/engine/state.js";
import { newId } from "../../src/game/services.js";
import { ENGLISH } from "../../src/locales/language.js";
import { type GameScreen, type Sight, VIEWS } from "../../src/screens/actions.js";
import { openScene } from "../../src/screens/run/presentations/choose.js";
import type { Scene, Viewing } from "../../src/screens/run/scene.js";
import { drawRun } from "../../src/screens/run/views.js";
import { type Button, labelled, type Option, type Screen } from "../../src/screens/screen.js";
import { messageFaults } from "../support/discord/limits.js";

export const SHIPPED = loadContent();

const RUN_ID = newId();
const LONGEST_USER_ID = "9".repeat(20);
/** Discord's 100, less the adapter's mark for a repeated id. */
const ID_LENGTH = 96;
export const SLIP = /undefined|NaN|\[object|\bnull\b|\bfalse\b|Infinity/;

export interface Viewer extends Partial<Omit<Viewing, "player">> {
  textMode?: boolean;
  tips?: boolean;
  content?: Content;
}

export function sceneOf(
  run: Run,
  { textMode = false, tips = true, content = SHIPPED, ...viewing }: Viewer = {},
): Scene {
  const player = { textMode, tips, tipsSeen: [] };
  return openScene({ id: RUN_ID, run, seat: 0, language: ENGLISH, inServer: true, player, ...viewing }, content, 0);
}

export function screenOf(run: Run, view: Sight["view"] = "board", viewer: Viewer = {}): GameScreen {
  return drawRun(sceneOf(run, viewer), { view, about: view === "give" ? run.heroes[0]?.pack[0] : undefined }).screen;
}

export function controlsOn<A>({ grid = [], rows }: Screen<A>): (Button<A> & Option<A>)[] {
  return [...grid.map(labelled), ...rows.flatMap((row) => ("menu" in row ? row.menu.options : row.buttons))];
}

/** An absent property and an undefined one mean the same. */
function plain(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? null));
}

/** What Discord would refuse, what the adapter would have to cut short, and what no player should ever read. */
export function faultsOfSent(sent: Screen<string>): string[] {
  const faults = messageFaults(plain(toMessage(sent).body));
  const note = (wrong: boolean, fault: string): unknown => wrong && faults.push(fault);
  note(sent.text.length > 4000, `${sent.text.length} characters in: ${sent.text.slice(0, 60)}`);
  note(SLIP.test(sent.text + (sent.picture?.alt ?? "")), `a slip in: ${sent.text}`);
  for (const row of sent.rows) {
    if ("menu" in row) {
      note(row.menu.options.length > 25, `${row.menu.options.length} options in a menu`);
      note(row.menu.placeholder.length > 150, `a long placeholder: ${row.menu.placeholder}`);
    } else for (const { label } of row.buttons) note(label.length > 80, `a long button: ${label}`);
  }
  for (const { action: id, label, description = "" } of controlsOn(sent)) {
    note(id.length > ID_LENGTH, `a long id: ${id}`);
    note(label.length > 100 || description.length > 100, `a long option: ${label}: ${description}`);
    note(SLIP.test(`${label} ${description}`), `a slip in: ${label}: ${description}`);
  }
  return faults;
}

/** The same, and any control whose id doesn't mean what it should. */
export function faultsOf(screen: GameScreen): string[] {
  const sent = withControlIds(screen, LONGEST_USER_ID);
  const actionsOn = <A>({ grid = [], rows }: Screen<A>): A[] =>
    [...grid, ...rows.flatMap((row) => ("menu" in row ? row.menu.options : row.buttons))].map(({ action }) => action);
  const meant = actionsOn(screen);
  const lost = actionsOn(sent).filter(
    (id, place) => !isDeepStrictEqual(plain(decode(id)?.action), plain(meant[place])),
  );
  return [...faultsOfSent(sent), ...lost.map((id) => `${id} doesn't decode`)];
}

/** Measured apart from the game's own estimate. Small print counts as full size. */
export function linesOnPhone(text: string): number {
  const shown = text.replace(/^-# |(?<!\\)\*/gm, "").replace(/\\(.)/g, "$1");
  return wrapAnsi(shown, 42, { hard: true }).split("\n").length;
}

/** The faults of every view of a run, in the grid and in text mode. */
export function faultsInEveryView(run: Run, viewer: Viewer = {}): string[] {
  return [false, true].flatMap((textMode) => {
    const screens = VIEWS.map((view) => screenOf(run, view, { ...viewer, textMode }));
    // A view that doesn't apply is drawn as the board, and one look at that is enough.
    return [...new Map(screens.map((screen) => [screen.text, screen])).values()].flatMap(faultsOf);
  });
}

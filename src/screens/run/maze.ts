import { mayGoHome } from "../../engine/commands/progress.js";
import type { Order } from "../../engine/commands/registry.js";
import { glimpse } from "../../engine/floor/layout.js";
import { ALL_POINTS, DIRECTIONS, indexOf, inside, type Point, same, toward } from "../../engine/geometry.js";
import { MAX_PARTY, partySize } from "../../engine/party.js";
import { peopleHere } from "../../engine/people.js";
import { shopHere } from "../../engine/trade.js";
import { buttons, type GameButton, type GameRow, type GameScreen, menus, page } from "../actions.js";
import { ICONS, MAZE_SIGNS, type Sign } from "../symbols.js";
import { capital, lines } from "../text.js";
import {
  drinkButton,
  earnedLines,
  floorTitle,
  legend,
  partyLines,
  proposalLine,
  standingOptions,
  tipLine,
} from "./parts.js";
import { report } from "./report.js";
import { exitsText, roomText, signOf } from "./rooms.js";
import { offsetText, type Scene } from "./scene.js";

const ACTIONS_IN_ROW = 5;
const SELF_EVIDENT: readonly Sign[] = [MAZE_SIGNS.fog, MAZE_SIGNS.empty];

function cellAt(scene: Scene, point: Point, shown: Map<string, Sign>): GameButton {
  const { at } = scene.run.floor;
  if (same(point, at))
    return {
      action: scene.view("look"),
      label: "Look around",
      emoji: scene.symbolOf(scene.run.heroes[0] ?? scene.hero),
      look: "good",
    };
  const seen = glimpse(scene.world, point);
  const sign = signOf(scene, seen);
  if (!SELF_EVIDENT.includes(sign)) shown.set(sign.emoji, sign);
  const order: Order = { verb: seen.known === "door" ? "unlock" : "walk", x: point.x, y: point.y };
  const label = `${seen.known === "door" ? "Unlock" : "Walk to"} ${scene.place(point)}, ${offsetText(at, point)} (${sign.meaning})`;
  const disabled = seen.known === "nothing" || seen.known === "rock" || !scene.anyoneMay(order);
  const look = seen.known === "visited" ? (seen.hostile ? "danger" : "plain") : disabled ? "plain" : "primary";
  return { action: scene.turn(order), label, emoji: sign.emoji, look, disabled };
}

function roomActions(scene: Scene): GameButton[] {
  const { world } = scene;
  const ifPossible = (button: GameButton): GameButton | false => !button.disabled && button;
  const [item, ...others] = new Set(world.room.items);
  const lone =
    item !== undefined &&
    others.length === 0 &&
    scene.button({ verb: "get", item }, { label: `Get ${scene.item(item).name}`, emoji: scene.item(item).emoji });
  const proposing = scene.run.proposal?.what === "descend";
  const actions: (GameButton | false)[] = [
    ifPossible(
      scene.button(
        { verb: "descend" },
        { label: proposing ? "Agree to descend" : "Descend", emoji: MAZE_SIGNS.stairs.emoji, look: "good" },
      ),
    ),
    ifPossible(
      scene.button(
        { verb: "challenge" },
        { label: "Fight the warden", emoji: scene.content.warden.emoji, look: "danger" },
      ),
    ),
    Boolean(world.room.people?.length) && { action: scene.view("talk"), label: "Talk", emoji: "💬", look: "primary" },
    shopHere(world) !== null && { action: scene.view("shop"), label: "Shop", emoji: MAZE_SIGNS.store.emoji },
    item !== undefined &&
      ((lone && ifPossible(lone)) || { action: scene.view("pack"), label: "Get", emoji: MAZE_SIGNS.items.emoji }),
    mayGoHome(world) && { action: scene.view("home"), label: "Go home", emoji: ICONS.home },
    ifPossible(drinkButton(scene)),
    { action: scene.view("pack"), label: "Pack", emoji: ICONS.pack },
    scene.viewing.inServer &&
      !scene.viewing.unseen &&
      partySize(scene.run) < MAX_PARTY &&
      scene.run.mode.kind !== "daily" && { action: page("ask", scene.viewing.id), label: "Ask to join", emoji: "👋" },
  ];
  return actions.filter((action) => action !== false);
}

function travelControls(scene: Scene, cells: GameButton[]): GameRow[] {
  const directions = DIRECTIONS.map((direction): GameButton => {
    const point = toward(scene.run.floor.at, direction);
    const cell = inside(point) ? cells[indexOf(point)] : undefined;
    const isDoor = cell !== undefined && glimpse(scene.world, point).known === "door";
    if (isDoor) return { ...cell, label: `Unlock ${direction}` };
    return scene.button({ verb: "move", direction }, { label: capital(direction) });
  });
  const farther = cells.filter(({ action, disabled }) => action.kind === "turn" && !disabled);
  return [
    ...buttons(...directions),
    ...menus(
      "Walk to a room",
      farther.map(({ action, label }) => ({ action, label })),
    ),
  ];
}

/** `looking` trades the last events for a full description. */
export function mazeScreen(scene: Scene, looking: boolean): GameScreen {
  const { run, textMode } = scene;
  const shown = new Map<string, Sign>();
  const cells = ALL_POINTS.map((point) => cellAt(scene, point, shown));
  const actions = roomActions(scene);
  const text = lines(
    `**${floorTitle(scene)}**`,
    partyLines(scene),
    !looking && report(scene, run.recent),
    roomText(scene, !looking && !textMode),
    textMode && `You are in column ${run.floor.at.x}, row ${run.floor.at.y}.`,
    (looking || textMode) && exitsText(scene),
    proposalLine(scene),
    earnedLines(scene),
    tipLine(scene),
    !textMode && legend(shown.values()),
  );
  const more = menus("More…", [
    ...actions.slice(ACTIONS_IN_ROW).map(({ action, label, emoji }) => ({ action, label, emoji })),
    { action: scene.view("look"), label: "Look", emoji: "👀", description: "The room and its exits" },
    { action: scene.view("map"), label: "Map", emoji: "🗺️", description: "The floor so far" },
    !scene.world.room.people?.length &&
      peopleHere(scene.world).length > 0 && {
        action: scene.view("talk"),
        label: "Talk",
        emoji: "💬",
        description: "Speak with a companion",
      },
    { action: scene.view("abilities"), label: "Abilities", emoji: "🌟", description: "What each of your attacks does" },
    ...standingOptions(scene),
  ]);
  const rows = [...buttons(...actions.slice(0, ACTIONS_IN_ROW)), ...more];
  const tone = scene.act.tone;
  return textMode
    ? { tone, text, rows: [...travelControls(scene, cells), ...rows] }
    : { tone, text, grid: cells, rows };
}

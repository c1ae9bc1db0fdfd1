import { compact } from "es-toolkit";
import { mayGoHome } from "../../engine/commands/progress.js";
import { lookUp } from "../../engine/content.js";
import { eventHere } from "../../engine/floor/room-events.js";
import { MAX_PARTY, partySize } from "../../engine/party.js";
import { peopleHere } from "../../engine/people.js";
import { dueChapter } from "../../engine/story.js";
import { shopHere } from "../../engine/trade.js";
import { buttons, type GameButton, type GameScreen, menus, page } from "../actions.js";
import { localHere } from "../authored.js";
import { takeUpButton } from "../floor/gear.js";
import { floorNotes } from "../floor/notes.js";
import { descendButton } from "../floor/stairs.js";
import { swapButton } from "../floor/swap.js";
import { ICONS, MAZE_SIGNS } from "../symbols.js";
import { lines } from "../text.js";
import { nameAt, personName } from "../words/names.js";
import { drinkButton, earnedLines, floorTitle, partyLines, proposalLine, standingOptions, tipLine } from "./parts.js";
import { report } from "./report.js";
import type { Scene } from "./scene.js";

const ACTIONS_IN_ROW = 5;

function roomActions(scene: Scene): GameButton[] {
  const { t, world } = scene;
  const ifPossible = (button: GameButton): GameButton | false => !button.disabled && button;
  const [item, ...others] = new Set(world.room.items);
  const lone =
    item !== undefined &&
    others.length === 0 &&
    scene.button(
      { verb: "get", item },
      { label: t("pack.option.get", { item: scene.itemName(item) }), emoji: scene.item(item).emoji },
    );
  const event = eventHere(world);
  const teller = world.run.companions.find((companion) => dueChapter(world, companion));
  const actions: (GameButton | false | undefined)[] = [
    descendButton(scene),
    event && {
      action: scene.view("event"),
      label: nameAt(scene.language, event.ref).text,
      emoji: event.emoji,
      look: "primary",
    },
    swapButton(scene),
    takeUpButton(scene),
    ifPossible(
      scene.button(
        { verb: "challenge" },
        {
          label: t("maze.button.warden"),
          emoji: lookUp(scene.content.species, scene.content.warden).emoji,
          look: "danger",
        },
      ),
    ),
    Boolean(world.room.people?.length || localHere(scene)) && {
      action: scene.view("talk"),
      label: t("run.button.talk"),
      emoji: "💬",
      look: "primary",
    },
    teller && {
      action: scene.view("talk", teller.id),
      label: personName(scene.language, teller.id).text,
      emoji: "💬",
      look: "primary",
    },
    shopHere(world) !== null && {
      action: scene.view("shop"),
      label: t("maze.button.shop"),
      emoji: MAZE_SIGNS.store.emoji,
    },
    item !== undefined &&
      ((lone && ifPossible(lone)) || {
        action: scene.view("pack"),
        label: t("maze.button.get"),
        emoji: MAZE_SIGNS.items.emoji,
      }),
    mayGoHome(world) && { action: scene.view("home"), label: t("run.button.home"), emoji: ICONS.home },
    ifPossible(drinkButton(scene)),
    { action: scene.view("pack"), label: t("run.button.pack"), emoji: ICONS.pack },
    scene.viewing.inServer &&
      !scene.viewing.unseen &&
      partySize(scene.run) < MAX_PARTY &&
      !scene.world.mode.solo && {
        action: page("ask", scene.viewing.id),
        label: t("maze.button.ask"),
        emoji: "👋",
      },
  ];
  return compact(actions);
}

/** `looking` trades the last events for a full description. */
export function mazeScreen(scene: Scene, looking: boolean): GameScreen {
  const { t, run, presentation } = scene;
  const { legend, rows, ...board } = presentation.floor(scene);
  const actions = roomActions(scene);
  const text = lines(
    `**${floorTitle(scene)}**`,
    partyLines(scene),
    !looking && report(scene, run.recent),
    presentation.surroundings(scene, looking),
    floorNotes(scene, looking),
    proposalLine(scene),
    earnedLines(scene),
    tipLine(scene),
    legend,
  );
  const more = menus(scene.language, t("maze.menu.more"), [
    ...actions.slice(ACTIONS_IN_ROW).map(({ action, label, emoji }) => ({ action, label, emoji })),
    { action: scene.view("look"), label: t("run.button.look"), emoji: "👀", description: t("maze.about.look") },
    { action: scene.view("map"), label: t("maze.button.map"), emoji: "🗺️", description: t("maze.about.map") },
    !scene.world.room.people?.length &&
      peopleHere(scene.world).length > 0 && {
        action: scene.view("talk"),
        label: t("run.button.talk"),
        emoji: "💬",
        description: t("maze.about.talk"),
      },
    {
      action: scene.view("abilities"),
      label: t("run.button.abilities"),
      emoji: "🌟",
      description: t("maze.about.abilities"),
    },
    ...standingOptions(scene),
  ]);
  return {
    tone: scene.act.tone,
    text,
    ...board,
    rows: [...rows, ...buttons(...actions.slice(0, ACTIONS_IN_ROW)), ...more],
  };
}

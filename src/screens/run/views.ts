import { mayGoHome } from "../../engine/commands/progress.js";
import type { GameEvent } from "../../engine/events.js";
import { peopleHere } from "../../engine/people.js";
import { shopHere } from "../../engine/trade.js";
import { termsOf } from "../../game/modes.js";
import type { GameScreen, Sight, View } from "../actions.js";
import { localScreen, withAuthoredText } from "../authored.js";
import { eventScreen } from "../floor/event.js";
import { stairsScreen } from "../floor/stairs.js";
import { lines, small } from "../text.js";
import { cardScreen, endingScreen, shareScreen } from "./ending.js";
import { fightScreen } from "./fight.js";
import { mazeScreen } from "./maze.js";
import { homewardScreen, quitScreen, victoryScreen } from "./milestones.js";
import { giveScreen, packScreen } from "./pack.js";
import { campScreen } from "./picks.js";
import type { Scene } from "./scene.js";
import { shopScreen } from "./shop.js";
import { abilitiesScreen, mapScreen, partyScreen, statusScreen } from "./status.js";
import { retortScreen, talkScreen } from "./talk.js";
import { withWarnings } from "./warnings.js";

/** Null where the view makes no sense any more, as with a shop that has been left. */
type Draw = (scene: Scene, about: string | undefined) => GameScreen | null;

function board(scene: Scene, looking = false): GameScreen {
  return withAuthoredText(scene, plainBoard(scene, looking), looking);
}

function plainBoard(scene: Scene, looking: boolean): GameScreen {
  const { phase } = scene.world;
  if (phase === "over") return endingScreen(scene);
  if (phase === "camp") return campScreen(scene);
  return phase === "fight" ? fightScreen(scene, looking) : mazeScreen(scene, looking);
}

/** What the last turn has put between the player and the board. The `onward` view passes it by. */
function interruption(scene: Scene): GameScreen | null {
  const happened = (...types: GameEvent["type"][]): boolean =>
    scene.run.recent.some(({ type }) => types.includes(type));
  if (happened("conquered")) return victoryScreen(scene);
  if (happened("met", "chose") || scene.run.proposal?.what === "home") return eventScreen(scene);
  return happened("paused") || scene.run.proposal?.way !== undefined ? stairsScreen(scene) : null;
}

const WHILE_LIVE: Partial<Record<View, Draw>> = {
  board: interruption,
  event: eventScreen,
  stairs: stairsScreen,
  look: (scene) => board(scene, true),
  status: statusScreen,
  map: mapScreen,
  abilities: abilitiesScreen,
  pack: packScreen,
  give: giveScreen,
  party: partyScreen,
  quit: quitScreen,
  home: (scene) => (mayGoHome(scene.world) && !scene.world.fight ? homewardScreen(scene) : null),
  shop(scene) {
    const shop = !scene.world.fight && shopHere(scene.world);
    return shop ? shopScreen(scene, shop) : null;
  },
  talk(scene, about) {
    if (scene.world.fight) return retortScreen(scene);
    const person = peopleHere(scene.world).find(({ id }) => about === undefined || id === about);
    return localScreen(scene, about) ?? (person ? talkScreen(scene, person) : null);
  },
};

const AFTERWARDS: Partial<Record<View, Draw>> = {
  card: cardScreen,
  share: (scene) => (termsOf(scene.run).day ? shareScreen(scene) : null),
};

/** Draws a run, and says which view that turned out to be: the board, if the one asked for no longer applies. */
export function drawRun(scene: Scene, sight: Sight): { screen: GameScreen; sight: Sight } {
  const asked = (scene.run.ending ? AFTERWARDS : WHILE_LIVE)[sight.view]?.(scene, sight.about);
  const plain = asked ?? board(scene);
  // A shared board is nobody's own, so it says on each hero's line who is in danger.
  const own = (asked && sight.view !== "board") || scene.presentation.isPersonal(scene);
  const drawn = scene.world.phase === "fight" && own ? withWarnings(scene, plain) : plain;
  const noted = scene.viewing.stale ? { ...drawn, text: lines(drawn.text, small(scene.t("run.stale"))) } : drawn;
  return {
    screen: scene.presentation.finish(noted),
    sight: asked || sight.view === "onward" ? sight : { view: "board" },
  };
}

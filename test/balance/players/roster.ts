import { uniq } from "es-toolkit";
import type { Content } from "../../../src/engine/content.js";
import type { Appraiser } from "./appraisal.js";
import { followForecast } from "./follower.js";
import { masher } from "./masher.js";
import type { Dodging } from "./options.js";
import { planner } from "./planner.js";
import type { Player } from "./player.js";
import { fightTurn } from "./tactics.js";
import { randomTaste, soundTaste, tasteFor } from "./taste.js";

const PATIENCE = 60;

function tactics(dodging: Dodging): Player {
  return (view, seat) => fightTurn(view, seat, dodging);
}

const PLAYERS = {
  masher: () => masher,
  follower: (appraiser) => planner(followForecast, soundTaste(appraiser)),
  planner: (appraiser) => planner(tactics("when-it-pays"), soundTaste(appraiser)),
  "never-dodges": (appraiser) => planner(tactics("never"), soundTaste(appraiser)),
  "always-dodges": (appraiser) => planner(tactics("always"), soundTaste(appraiser)),
  "random-picks": (appraiser) => planner(tactics("when-it-pays"), randomTaste(appraiser)),
} satisfies Record<string, (appraiser: Appraiser) => Player>;

export type PlayerName = keyof typeof PLAYERS | `build ${string}`;

export function buildsIn({ relics }: Content): string[] {
  return uniq([...relics.values()].flatMap(({ build }) => build ?? []));
}

export function playerNames(content: Content): PlayerName[] {
  return [...(Object.keys(PLAYERS) as PlayerName[]), ...buildsIn(content).map((build) => `build ${build}` as const)];
}

/** It gives up a fight in which neither side can hurt the other, and that counts as a loss. */
export function playerNamed(name: PlayerName, appraiser: Appraiser): Player {
  const player = tirelessPlayer(name, appraiser);
  return (view, seat) => ((view.fight?.round ?? 0) > PATIENCE ? [{ verb: "quit" }] : player(view, seat));
}

function tirelessPlayer(name: PlayerName, appraiser: Appraiser): Player {
  const build = buildsIn(appraiser.content).find((id) => name === `build ${id}`);
  if (build) return planner(tactics("when-it-pays"), tasteFor(build, appraiser));
  if (!(name in PLAYERS)) throw new Error(`there is no player named ${name}`);
  return PLAYERS[name as keyof typeof PLAYERS](appraiser);
}

import type { Effect, FloorContent, FloorTuning, Mark, RoomEvent } from "../engine/floor/floor-content.js";
import { BARGAINS } from "./events/bargains.js";
import { GAMBLES } from "./events/gambles.js";
import { RARE_EVENTS } from "./events/rare.js";
import { TEMPTATIONS } from "./events/temptations.js";
import { FLOOR_TWISTS } from "./floor-twists.js";
import { FRAGMENTS, SLUICE } from "./story.js";

const TUNING: FloorTuning = {
  check: { perPoint: 4, least: 10, most: 95 },
  knocks: 2,
  secretGold: 10,
  mildGold: 12,
  harshRelic: 20,
  shelf: { relics: 2, relicPrice: 145, upgradePrice: 85 },
};

/** A mark is defined where it is given, so that an event is one entry in one file. */
function marksIn(effects: readonly Effect[]): Mark[] {
  return effects.flatMap((effect) =>
    effect.kind === "mark" ? [effect.mark, ...marksIn(effect.mark.atStairs ?? [])] : [],
  );
}

export function floorContent(
  events: readonly RoomEvent[] = [...BARGAINS, ...GAMBLES, ...TEMPTATIONS, ...RARE_EVENTS],
): FloorContent {
  const all = [...events, SLUICE];
  const effects = all.flatMap(({ choices }) =>
    choices.flatMap(({ cost = [], gain, fail = [] }) => [...cost, ...gain, ...fail]),
  );
  return {
    events: new Map(all.map((event) => [event.id, event])),
    marks: new Map(marksIn(effects).map((mark) => [mark.id, mark])),
    floorTwists: new Map(FLOOR_TWISTS.map((twist) => [twist.id, twist])),
    story: { fragments: FRAGMENTS, finale: SLUICE.id },
    floorTuning: TUNING,
  };
}

import { groupBy } from "es-toolkit";
import { lookUp } from "../../engine/content.js";
import type { WayDown } from "../../engine/floor/floor-state.js";
import { bossAlive } from "../../engine/floor/layout.js";
import { unclaimed } from "../../engine/floor/unclaimed.js";
import { buttons, type GameButton, type GameScreen } from "../actions.js";
import { earnedLines, partyLines, proposalLine } from "../run/parts.js";
import { coordinates } from "../run/places.js";
import type { Scene } from "../run/scene.js";
import { MAZE_SIGNS } from "../symbols.js";
import { heading, lines, small } from "../text.js";
import { nameAt } from "../words/names.js";
import { commas, semicolons } from "../words/series.js";
import { hoardText, twistText } from "./effects.js";

function atOpenStairs({ world }: Scene): boolean {
  return world.phase === "maze" && world.room.kind === "f" && world.run.keys > 0 && !bossAlive(world);
}

function plainDescent(scene: Scene): GameButton {
  const label = scene.t(scene.run.proposal?.what === "descend" ? "maze.button.agree" : "maze.button.descend");
  return scene.button({ verb: "descend" }, { label, emoji: MAZE_SIGNS.stairs.emoji, look: "good" });
}

/** For the board's row: it opens the question, where there is one to ask. */
export function descendButton(scene: Scene): GameButton | false {
  if (!atOpenStairs(scene)) return false;
  const button = plainDescent(scene);
  const asks = scene.run.floor.ways || (!scene.run.proposal && unclaimed(scene.world).length > 0);
  return asks ? { ...button, action: scene.view("stairs"), disabled: false } : button;
}

function wayLines(scene: Scene, { twist, prize }: WayDown): string {
  return lines(
    twistText(scene, lookUp(scene.content.floorTwists, twist)),
    small(scene.t("floor.stairs.prize", { prize: hoardText(scene, prize) })),
  );
}

export function stairsScreen(scene: Scene): GameScreen | null {
  if (!atOpenStairs(scene)) return null;
  const { t, language, run, content, world } = scene;
  const { ways = [] } = run.floor;
  const twists = ways.map(({ twist }) => lookUp(content.floorTwists, twist));
  const proposed = twists[run.proposal?.way ?? -1];
  const left = Object.entries(groupBy(unclaimed(world), ({ what }) => what)).map(([what, found]) =>
    t("floor.stairs.thing", {
      what,
      places: commas(
        language,
        found.map(({ at }) => coordinates(at)),
      ),
    }),
  );
  const text = lines(
    heading(scene.icon(MAZE_SIGNS.stairs.emoji) + t("floor.stairs.title", { ways: ways.length })),
    ...ways.map((way) => wayLines(scene, way)),
    left.length > 0 && t("floor.stairs.unclaimed", { things: semicolons(language, left) }),
    partyLines(scene),
    proposed ? t("floor.stairs.proposed", { twist: nameAt(language, proposed.ref) }) : proposalLine(scene),
    earnedLines(scene),
    small(t("floor.stairs.note")),
  );
  const descents = twists.map(({ ref, emoji }, way) =>
    scene.button(
      { verb: "descend", way },
      { label: t("floor.stairs.take", { twist: nameAt(language, ref) }), emoji, look: "primary" },
    ),
  );
  const stay = { ...scene.back, action: scene.view("onward"), label: t("floor.stairs.stay") };
  return { tone: scene.act.tone, text, rows: buttons(...(ways.length > 0 ? descents : [plainDescent(scene)]), stay) };
}

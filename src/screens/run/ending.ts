import { DAILY_FLOORS } from "../../engine/floor/stock.js";
import { heirloomOf } from "../../engine/pack.js";
import { scoreOf } from "../../engine/score.js";
import type { Run } from "../../engine/state.js";
import { nextDayAt } from "../../game/daily.js";
import { buttons, type GameScreen, page } from "../actions.js";
import { runCard } from "../pictures/pictures.js";
import { ICONS } from "../symbols.js";
import { counted, lines, listed, literal, relativeTime, small } from "../text.js";
import { earnedLines, floorTitle } from "./parts.js";
import { report } from "./report.js";
import type { Scene } from "./scene.js";

const MARKS: Record<Run["trail"][number]["mark"], { emoji: string; word: string }> = {
  clean: { emoji: "🟩", word: "unhurt" },
  hurt: { emoji: "🟨", word: "hurt" },
  close: { emoji: "🟥", word: "a close call" },
  fled: { emoji: "💨", word: "fled" },
  died: { emoji: "💀", word: "died" },
};

function heroNames(scene: Scene): string {
  return listed(scene.run.heroes.map(({ seat }) => `**${scene.nameOf(seat)}**`));
}

function fate(scene: Scene): { emoji: string; title: string; sentence: string } {
  const { ending, depth, won } = scene.run;
  const who = heroNames(scene);
  if (ending?.how === "died") {
    const sentence = `${who} fell on floor ${depth}, to the ${literal(ending.killer)}'s ${ending.ability}.`;
    return won
      ? { emoji: "👑", title: "A champion falls", sentence }
      : { emoji: "🪦", title: "The keep claims another", sentence };
  }
  if (ending?.how === "home")
    return {
      emoji: won ? "👑" : ICONS.home,
      title: won ? "Home, victorious" : "Home, alive",
      sentence: `${who} climbed out from floor ${depth}.`,
    };
  if (ending?.how === "finished")
    return { emoji: "👑", title: "Dungeon cleared", sentence: `${who} made it through ${counted(depth, "floor")}.` };
  return { emoji: "🚪", title: "The run is over", sentence: `${who} turned back on floor ${depth}.` };
}

function tallyLine({ run }: Scene): string {
  const { kills, gold, rooms } = run.tally;
  return `**Score ${scoreOf(run)}** · ${counted(kills, "kill")} · ${gold} gold found · ${counted(rooms, "room")}`;
}

function keptLine(scene: Scene): string {
  const { run, hero, content } = scene;
  if (run.mode.kind === "daily")
    return `The next daily dungeon opens ${relativeTime(nextDayAt(Date.parse(run.mode.day)))}.`;
  if (run.mode.kind === "custom") return "";
  const heirloom = run.ending?.how === "home" && heirloomOf(hero, content);
  if (!scene.solo) return `Everyone keeps their level${run.ending?.how === "home" ? ", and an heirloom" : ""}.`;
  return `Your character stays level ${hero.sheet.level}${heirloom ? `, and keeps the ${scene.item(heirloom).name}` : ""}.`;
}

export function endingScreen(scene: Scene): GameScreen {
  const { run, viewing } = scene;
  const { emoji, title, sentence } = fate(scene);
  const daily = run.mode.kind === "daily";
  const text = lines(
    `### ${scene.icon(emoji)}${title}`,
    sentence,
    tallyLine(scene),
    keptLine(scene),
    run.ending?.how === "died" && small(report(scene, run.recent).split("\n").at(-1)),
    earnedLines(scene),
  );
  const again = run.mode.kind === "custom" ? page("dungeon-play", run.mode.id) : page("start", daily ? 1 : run.tier);
  const rows = buttons(
    {
      action: scene.solo ? again : page("again", run.tier, run.mode.kind === "custom" ? run.mode.id : ""),
      label: daily ? "Adventure" : "Play again",
      emoji: "⚔️",
      look: "primary",
    },
    daily && { action: scene.view("share"), label: "Share", emoji: "📣", look: "good" },
    { action: scene.view("card"), label: "Card", emoji: "🖼️" },
    { action: page("replay", viewing.id, 0), label: "Replay", emoji: "🎞️" },
    scene.solo && { action: page("play"), label: "Menu" },
  );
  return { tone: run.won || run.ending?.how === "home" ? "gold" : "grave", text, rows };
}

export function cardScreen(scene: Scene): GameScreen {
  const text = lines(fate(scene).sentence, small(`${floorTitle(scene)} · Score ${scoreOf(scene.run)}`));
  return { tone: scene.run.won ? "gold" : "grave", text, picture: runCard(scene.run, scene.content), rows: [] };
}

/** Tells how each fight went, and nothing of where or against what. */
export function shareScreen(scene: Scene): GameScreen {
  const { run, hero } = scene;
  const floors = Array.from({ length: run.depth }, (_, index) => {
    const marks = run.trail.filter(({ depth }) => depth === index + 1).map(({ mark }) => MARKS[mark]);
    const through = index + 1 < run.depth || run.won;
    if (scene.textMode)
      return `Floor ${index + 1}: ${[...marks.map(({ word }) => word), through ? "cleared" : "ended here"].join(", ")}.`;
    return `${index + 1}\uFE0F\u20E3 ${marks.map(({ emoji }) => emoji).join("")}${through ? "🪜" : run.ending?.how === "quit" ? "🚪" : ""}`;
  });
  const text = lines(
    `**Mirekeep daily · ${run.mode.kind === "daily" ? run.mode.day : ""}**`,
    `**${scene.nameOf(hero.seat)}** the ${hero.sheet.role}: ${run.won ? "cleared" : `floor ${run.depth} of ${DAILY_FLOORS}`}, **${scoreOf(run)} points**`,
    ...floors,
    small(`${scene.textMode ? "" : "🟩 unhurt · 🟨 hurt · 🟥 close call · "}Beat it with \`/daily\``),
  );
  return { tone: run.won ? "gold" : "grave", text, rows: [] };
}

import { Arena } from "../../engine/fight/arena.js";
import { distinct } from "../../engine/lists.js";
import type { GameScreen } from "../actions.js";
import { capital, lines, listed } from "../text.js";
import { daringText } from "../words/things.js";
import { arenaCells, type Forecasts } from "./arena-cells.js";
import {
  companionLine,
  enemyLine,
  fighterLine,
  forecastText,
  heroAbilityText,
  natureOf,
  terrainText,
  usesText,
} from "./combatants.js";
import { describedControls, fightActions, fightMenu } from "./fight-controls.js";
import { earnedLines, floorTitle, legend, proposalLine, tipLine } from "./parts.js";
import { report } from "./report.js";
import { exitsText, roomText } from "./rooms.js";
import type { Scene } from "./scene.js";

/** In text mode, the buttons' own labels say this. */
function pressesLine(scene: Scene, arena: Arena, forecasts: Forecasts): string {
  if (scene.textMode || forecasts.size === 0) return "";
  const presses = arena.enemies.map((enemy) => {
    const outcome = forecasts.get(enemy);
    return `${enemy.symbol} ${outcome ? forecastText(outcome) : "too far"}`;
  });
  return `Press ${presses.join(" · ")}`;
}

/** What the next press on an enemy would do, or what to do instead. */
function prompt(scene: Scene, arena: Arena, forecasts: Forecasts): string {
  if (!scene.solo) {
    const waiting = listed(arena.waiting.map(({ state }) => scene.nameOf(state.seat)));
    return lines(`**Still to act:** ${waiting}`, pressesLine(scene, arena, forecasts));
  }
  const hero = arena.hero(scene.hero.seat);
  const { chosen } = hero;
  const anyRed = !scene.crowded && hero.moves.some(({ to }) => hero.daringAt(to));
  const daring = anyRed
    ? ` You deal ${daringText(scene.content)} from ${scene.textMode ? "a threatened cell" : "red"}.`
    : "";
  const ready = `${scene.icon(chosen.emoji)}**${chosen.name}**${usesText(hero, chosen)}: ${heroAbilityText(scene, hero, chosen)}.`;
  if (forecasts.size > 0) return lines(`${ready}${daring}`, pressesLine(scene, arena, forecasts));
  const usable = hero.abilities.filter((ability) => hero.usesLeft(ability) > 0);
  const reaching = usable.filter((ability) => arena.enemies.some((enemy) => hero.approach(enemy, ability)));
  const ways = distinct(
    reaching.map(({ id, style, name }) => (hero.state.abilities[style] === id ? capital(style) : name)),
  ).slice(0, 3);
  const otherwise = hero.fighter.moved ? `${scene.textMode ? "" : "press yourself to "}guard` : "move closer";
  return `**${chosen.name}** can't reach this turn. ${ways.length ? `Try ${listed(ways, "or")}, or ${otherwise}` : capital(otherwise)}.`;
}

/** `looking` trades the last events for the room and its exits. */
export function fightScreen(scene: Scene, looking: boolean): GameScreen {
  const { run, textMode } = scene;
  const arena = Arena.of(scene.world);
  const { cells, signs, forecasts } = arenaCells(scene, arena, looking);
  const justMet = run.recent.some(({ type }) => type === "ambush");
  const natures = arena.enemies.map((enemy) => ({ emoji: enemy.symbol, meaning: natureOf(enemy) }));
  const text = lines(
    `**${floorTitle(scene)} · Round ${arena.fight.round}**`,
    looking ? lines(roomText(scene, false), exitsText(scene)) : report(scene, run.recent),
    ...arena.heroes.map((hero) => fighterLine(scene, arena, hero)),
    arena.companions.map((companion) => companionLine(scene, companion)).join(" · "),
    ...arena.enemies.map((enemy) => enemyLine(scene, arena, enemy)),
    textMode && (looking || justMet) && terrainText(arena),
    prompt(scene, arena, forecasts),
    proposalLine(scene),
    earnedLines(scene),
    tipLine(scene),
    !textMode && legend([...(scene.crowded && !looking && !(scene.solo && justMet) ? [] : natures), ...signs]),
  );
  const rows = [...fightActions(scene), ...fightMenu(scene, arena)];
  return textMode
    ? { tone: "danger", text, rows: [...describedControls(scene, arena, cells), ...rows] }
    : { tone: "danger", text, grid: cells, rows };
}

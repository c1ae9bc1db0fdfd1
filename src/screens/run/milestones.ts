import { uniq } from "es-toolkit";
import { canBeHeirloom, heirloomOf } from "../../engine/pack.js";
import { scoreOf } from "../../engine/score.js";
import { MAX_TIER } from "../../engine/start.js";
import { termsOf } from "../../game/modes.js";
import { buttons, type GameScreen, menus } from "../actions.js";
import { victoryHook } from "../floor/story.js";
import { ICONS } from "../symbols.js";
import { lines, small } from "../text.js";
import { itemText } from "../words/gear.js";
import { earnedLines, homeButton, proposalLine } from "./parts.js";
import { report } from "./report.js";
import type { Scene } from "./scene.js";

/** The victory, and the choices that end a run. */

export { campScreen } from "./picks.js";

export function victoryScreen(scene: Scene): GameScreen {
  const { t, run } = scene;
  const text = lines(
    `### ${scene.icon("👑")}${t("milestone.victory.title")}`,
    report(scene, run.recent),
    t("milestone.victory.won", { score: scoreOf(run) }),
    victoryHook(scene),
    run.tier < MAX_TIER ? t("milestone.victory.next-tier", { tier: run.tier + 1 }) : t("milestone.victory.last-tier"),
    t("milestone.victory.choice"),
    earnedLines(scene),
  );
  return {
    tone: "gold",
    text,
    rows: buttons(
      { action: scene.view("onward"), label: t("milestone.victory.onward"), emoji: "🪜", look: "primary" },
      homeButton(scene),
    ),
  };
}

export function homewardScreen(scene: Scene): GameScreen {
  const { t, language, hero, content } = scene;
  const heirloom = heirloomOf(hero, content);
  const gear = uniq(hero.pack).filter((id) => canBeHeirloom(id, content) && id !== heirloom);
  const text = lines(
    `### ${t("milestone.home.title")}`,
    t("milestone.home.warning"),
    heirloom
      ? t("milestone.home.heirloom", {
          icon: scene.icon(scene.item(heirloom).emoji),
          item: scene.itemName(heirloom),
          does: itemText(language, scene.item(heirloom), "within", scene.scale),
        })
      : t("milestone.home.no-heirloom"),
    proposalLine(scene),
  );
  const options = gear.map((id) => {
    const item = scene.item(id);
    return {
      action: scene.turn({ verb: "keep", item: id }, { view: "home" }),
      label: t("milestone.home.keep", { item: scene.itemName(id) }),
      emoji: item.emoji,
      description: itemText(language, item, "start", scene.scale),
    };
  });
  const go = scene.button({ verb: "home" }, { label: t("run.button.home"), emoji: ICONS.home, look: "good" });
  return {
    tone: "gold",
    text,
    rows: [...buttons(scene.back, go), ...menus(scene.language, t("milestone.home.menu"), options)],
  };
}

export function quitScreen(scene: Scene): GameScreen {
  const { t, solo, run } = scene;
  const parting = solo ? "quit" : "leave";
  const text = lines(
    `### ${t(`milestone.${parting}.title`)}`,
    t(`milestone.${parting}.warning`),
    termsOf(run).contest !== null && t("milestone.quit.daily"),
    small(t("milestone.quit.note")),
  );
  const quit = scene.button({ verb: "quit" }, { label: t(`milestone.${parting}.confirm`), look: "danger" });
  return { tone: "warning", text, rows: buttons({ ...scene.back, label: t("milestone.quit.stay") }, quit) };
}

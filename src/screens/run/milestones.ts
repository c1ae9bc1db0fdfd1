import { uniq } from "es-toolkit";
import { mayGoHome } from "../../engine/commands/progress.js";
import type { Thing } from "../../engine/content.js";
import { FLOORS_PER_ACT } from "../../engine/modes.js";
import { canBeHeirloom, heirloomOf } from "../../engine/pack.js";
import { maxHpOf } from "../../engine/perks.js";
import { prizeOf } from "../../engine/prizes.js";
import { scoreOf } from "../../engine/score.js";
import { MAX_TIER } from "../../engine/start.js";
import { termsOf } from "../../game/modes.js";
import { buttons, type GameButton, type GameScreen, menus } from "../actions.js";
import { ICONS } from "../symbols.js";
import { lines, small } from "../text.js";
import { behaviourText } from "../words/behaviours.js";
import { itemText } from "../words/gear.js";
import { nameAt } from "../words/names.js";
import { earnedLines, floorTitle, proposalLine } from "./parts.js";
import { report } from "./report.js";
import type { Scene } from "./scene.js";

/** The screens between floors, and the choices that end a run. */

function homeButton(scene: Scene): GameButton | false {
  return mayGoHome(scene.world) && { action: scene.view("home"), label: scene.t("run.button.home"), emoji: ICONS.home };
}

export function campScreen(scene: Scene): GameScreen {
  const { t, language, run, content, hero, solo } = scene;
  const choosing = run.heroes.filter(({ offers }) => offers.length > 0);
  const boons = uniq(choosing.flatMap(({ offers }) => offers[0] ?? [])).map((id) => prizeOf(content, id));
  const grown = run.depth % FLOORS_PER_ACT === 1 && run.depth <= 3 * FLOORS_PER_ACT;
  const boonLine = (boon: Thing): string => {
    const { id, emoji, ref } = boon;
    const owned = solo ? (hero.boons[id] ?? 0) : 0;
    const name = nameAt(language, ref);
    return scene.icon(emoji) + t("milestone.camp.boon", { name, does: behaviourText(language, boon), owned });
  };
  const text = lines(
    `### ${floorTitle(scene)}`,
    report(
      scene,
      run.recent.filter(({ type }) => type !== "healed"),
    ),
    solo
      ? t("milestone.camp.levelled", { level: hero.sheet.level, hp: maxHpOf(hero) })
      : t("milestone.camp.all-levelled"),
    grown && t("milestone.camp.grown"),
    solo
      ? t("milestone.camp.choose")
      : t("milestone.camp.waiting", { heroes: language.list(choosing.map(({ seat }) => scene.nameOf(seat))) }),
    ...boons.map(boonLine),
    proposalLine(scene),
    earnedLines(scene),
    small(t("milestone.camp.note")),
  );
  const choices = boons.map(({ id, emoji }) =>
    scene.button(
      { verb: "boon", boon: id },
      { label: nameAt(language, prizeOf(content, id).ref).text, emoji, look: "primary" },
    ),
  );
  const nudge: GameButton | false = !solo && {
    action: scene.turn({ verb: "nudge" }),
    label: t("milestone.camp.nudge"),
    emoji: "⏰",
  };
  return { tone: scene.act.tone, text, rows: [...buttons(...choices), ...buttons(homeButton(scene), nudge)] };
}

export function victoryScreen(scene: Scene): GameScreen {
  const { t, run } = scene;
  const text = lines(
    `### ${scene.icon("👑")}${t("milestone.victory.title")}`,
    report(scene, run.recent),
    t("milestone.victory.won", { score: scoreOf(run) }),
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
          does: itemText(language, scene.item(heirloom)),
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
      description: itemText(language, item, "start"),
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

import { scoreOf } from "../../engine/score.js";
import { giftFrom } from "../../game/gifts.js";
import { buttons, type GameScreen, page } from "../actions.js";
import { heroName } from "../run/mentions.js";
import type { Scene } from "../run/scene.js";
import { lines } from "../text.js";
import { nameAt } from "../words/names.js";
import { twistLine } from "../words/rules.js";
import { poolLine } from "../words/siege.js";

export function sortieEndingScreen(scene: Scene): GameScreen {
  const { t, language, run, content, hero, viewing } = scene;
  const { siege, late } = viewing.news ?? {};
  const finalBlow = siege?.runId === viewing.id;
  const gift = !late && giftFrom(run);
  const how = run.ending?.how === "finished" ? "back" : run.ending?.how === "died" ? "carried" : "early";
  const text = lines(
    `### ${scene.icon(finalBlow ? "👑" : "📯")}${t(finalBlow ? "sortie.title.final-blow" : `sortie.title.${how}`)}`,
    t(`sortie.fate.${how}`, {
      hero: heroName(scene, hero.seat, `**${scene.nameOf(hero.seat)}**`),
      damage: scoreOf(run),
    }),
    late && t("sortie.too-late"),
    siege && poolLine(language, siege),
    finalBlow && t("sortie.title-won", { title: nameAt(language, `title.${siege.boss}`) }),
    gift && t("sortie.gift", { gift: twistLine(language, content, gift) }),
  );
  const rows = buttons(
    { action: page("siege"), label: t("page.link.siege"), emoji: "📯", look: "primary" },
    finalBlow && { action: page("siege", "post"), label: t("ending.button.share"), emoji: "📣", look: "good" },
    { action: page("replay", viewing.id, 0), label: t("ending.button.replay"), emoji: "🎞️" },
    { action: page("play"), label: t("ending.button.menu") },
  );
  return { tone: how === "back" || finalBlow ? "gold" : "grave", text, rows };
}

import { ACHIEVEMENTS } from "../../content/achievements.js";
import { mayGoHome } from "../../engine/commands/progress.js";
import { lookUp } from "../../engine/content.js";
import { POTION, potionCap, potionsOf } from "../../engine/pack.js";
import { maxHpOf } from "../../engine/perks.js";
import type { HeroState } from "../../engine/state.js";
import { dayOf } from "../../game/calendar.js";
import { lessonFor } from "../../game/lessons.js";
import { termsOf } from "../../game/modes.js";
import { type GameButton, type GameOption, page } from "../actions.js";
import { ICONS } from "../symbols.js";
import { lines, literal } from "../text.js";
import { dayText } from "../words/dates.js";
import { nameOf, personName } from "../words/names.js";
import { commas, dotted } from "../words/series.js";
import { heroName } from "./mentions.js";
import type { Scene } from "./scene.js";

/** The pieces that several views of a run share. */

export function runTitle({ t, language, run, act, world }: Scene): string {
  const { dungeon, day } = termsOf(run);
  return t(`mode.${run.mode.kind}.where`, {
    act: nameOf(language, "act", act.id),
    dungeon: literal(dungeon?.name ?? ""),
    day: day !== null && day !== dayOf(world.now) ? dayText(language, day) : "today",
  });
}

export function floorTitle(scene: Scene): string {
  const { t, run, world } = scene;
  const { depth, tier } = run;
  const { progress } = termsOf(run);
  const goal = world.mode.lastFloor ?? world.mode.conquestFloor(world.content) ?? 0;
  return t("run.title", {
    where: runTitle(scene),
    depth,
    last: depth <= goal ? goal : 0,
    tier: progress ? tier : 1,
  });
}

export function heroLine(scene: Scene, hero: HeroState, name: string = literal(scene.fullName(hero.seat))): string {
  return `${scene.icon(scene.symbolOf(hero))}**${name}** ${scene.health({ hp: hero.hp, maxHp: maxHpOf(hero) })}`;
}

export function purse(scene: Scene): string {
  const { t, run } = scene;
  const potions = potionsOf(scene.hero);
  const full = potions >= potionCap(scene.hero, scene.content);
  return dotted(
    scene.icon(ICONS.gold) + t("run.gold", { gold: run.gold }),
    scene.solo && scene.icon(ICONS.potion) + t(full ? "floor.potions-full" : "run.potions", { potions }),
    scene.icon(ICONS.key) + t("run.keys", { keys: run.keys }),
  );
}

export function partyLines(scene: Scene): string {
  const { t, language, run, content, presentation } = scene;
  const heroes = run.heroes.map((hero) =>
    dotted(heroLine(scene, hero), !scene.solo && presentation.potions(scene, hero)),
  );
  const companions = run.companions.map(
    ({ id, health }) =>
      scene.icon(lookUp(content.people, id).emoji) +
      t("run.companion-health", { name: personName(language, id), health }),
  );
  return lines(...heroes, dotted(...companions), purse(scene));
}

export function proposalLine(scene: Scene): string {
  const { proposal } = scene.run;
  if (!proposal || scene.solo) return "";
  return (
    scene.icon(ICONS.vote) + scene.t("run.proposal", { name: heroName(scene, proposal.seat), what: proposal.what })
  );
}

export function tipLine(scene: Scene): string {
  const { t, world, viewing, presentation } = scene;
  const lesson = lessonFor(world, viewing.seat, viewing.player);
  return lesson ? presentation.tip(scene, t(`lesson.${lesson}`, { wording: presentation.wording })) : "";
}

export function earnedLines(scene: Scene): string {
  const { t, language } = scene;
  const { earned = [] } = scene.viewing;
  const announced = ACHIEVEMENTS.map(({ id }) => {
    const heroes = earned.filter(({ achievement }) => achievement === id).map(({ seat }) => scene.nameOf(seat));
    if (heroes.length === 0) return "";
    const line = t(scene.solo ? "run.earned" : "run.earned-by", {
      heroes: commas(language, heroes),
      name: nameOf(language, "achievement", id),
      how: language.lookUp(`achievement.${id}.aside`),
    });
    return scene.icon(ICONS.trophy) + line;
  });
  return lines(...announced);
}

export function homeButton(scene: Scene): GameButton | false {
  return mayGoHome(scene.world) && { action: scene.view("home"), label: scene.t("run.button.home"), emoji: ICONS.home };
}

export function drinkButton(scene: Scene): GameButton {
  return scene.button({ verb: "use", item: POTION }, { label: scene.t("run.button.drink"), emoji: ICONS.potion });
}

/** What every board's menu ends with. */
export function standingOptions(scene: Scene): (GameOption | false)[] {
  const { t } = scene;
  const canGrow = scene.viewing.inServer && !scene.world.mode.solo;
  return [
    { action: scene.view("status"), label: t("run.button.status"), emoji: "📋", description: t("run.about.status") },
    canGrow && {
      action: scene.view("party"),
      label: t("run.button.party"),
      emoji: "👥",
      description: t("run.about.party"),
    },
    { action: page("help"), label: t("run.button.help"), emoji: "❓", description: t("run.about.help") },
    { action: page("settings"), label: t("run.button.settings"), emoji: "⚙️", description: t("run.about.settings") },
    {
      action: scene.view("quit"),
      label: t(scene.solo ? "run.button.quit" : "run.button.leave"),
      emoji: "🚪",
      description: t("run.about.quit"),
    },
  ];
}

import { ACHIEVEMENTS } from "../../content/achievements.js";
import { lookUp } from "../../engine/content.js";
import { lastFloor } from "../../engine/floor/stock.js";
import { POTION, potionsOf } from "../../engine/pack.js";
import { maxHpOf } from "../../engine/perks.js";
import type { HeroState } from "../../engine/state.js";
import { lessonFor } from "../../game/lessons.js";
import { type GameButton, type GameOption, page } from "../actions.js";
import { ICONS, type Sign } from "../symbols.js";
import { counted, lines, literal, small } from "../text.js";
import { LESSON_WORDS } from "../words/lessons.js";
import { PROPOSAL_WORDS } from "./report.js";
import type { Scene } from "./scene.js";

/** The pieces that several views of a run share. */

export function floorTitle({ run, act, content }: Scene): string {
  const { mode, depth, tier } = run;
  const last = lastFloor(run) ?? (depth <= content.floors.length ? content.floors.length : null);
  const where =
    mode.kind === "campaign" ? act.name : mode.kind === "daily" ? "Daily" : literal(mode.dungeon.name ?? "");
  return `${where} · Floor ${depth}${last ? ` of ${last}` : ""}${tier > 1 && mode.kind === "campaign" ? ` · Tier ${tier}` : ""}`;
}

export function heroLine(scene: Scene, hero: HeroState, brief = false): string {
  return `${scene.icon(scene.symbolOf(hero))}**${scene.nameOf(hero.seat, brief)}** ${scene.health(hero.hp, maxHpOf(hero))}`;
}

export function potionCount(scene: Scene, hero: HeroState): string {
  return scene.textMode ? counted(potionsOf(hero), "potion") : `${ICONS.potion} ${potionsOf(hero)}`;
}

export function purse(scene: Scene): string {
  const { gold, keys } = scene.run;
  const potions = scene.solo && `${scene.icon(ICONS.potion)}${counted(potionsOf(scene.hero), "potion")}`;
  return [`${scene.icon(ICONS.gold)}${gold} gold`, potions, `${scene.icon(ICONS.key)}${counted(keys, "key")}`]
    .filter(Boolean)
    .join(" · ");
}

export function partyLines(scene: Scene): string {
  const heroes = scene.run.heroes.map(
    (hero) => `${heroLine(scene, hero)}${scene.solo ? "" : ` · ${potionCount(scene, hero)}`}`,
  );
  const companions = scene.run.companions.map(({ id, health }) => {
    const { emoji, name } = lookUp(scene.content.people, id);
    return `${scene.icon(emoji)}${name} ${health}% HP`;
  });
  return lines(...heroes, companions.join(" · "), purse(scene));
}

export function proposalLine(scene: Scene): string {
  const { proposal } = scene.run;
  if (!proposal || scene.solo) return "";
  return `${scene.icon(ICONS.vote)}${scene.nameOf(proposal.seat)} wants to ${PROPOSAL_WORDS[proposal.what]}. A second person must press too.`;
}

export function tipLine(scene: Scene): string {
  const lesson = lessonFor(scene.world, scene.viewing.seat, scene.viewing.player);
  if (!lesson) return "";
  const [forGrid, forText = forGrid] = LESSON_WORDS[lesson];
  return scene.textMode ? `Tip: ${forText}` : `${ICONS.tip} *${forGrid}*`;
}

export function earnedLines(scene: Scene): string {
  const { earned = [] } = scene.viewing;
  const announced = ACHIEVEMENTS.flatMap(({ id, name, how }) => {
    const seats = earned.filter(({ achievement }) => achievement === id).map(({ seat }) => scene.nameOf(seat));
    return seats.length
      ? `${scene.icon(ICONS.trophy)}Achievement${scene.solo ? "" : ` for ${seats.join(", ")}`}: **${name}** (${how.toLowerCase()})`
      : [];
  });
  return lines(...announced);
}

/** Names the signs that are on the board now. A line never breaks between a sign and its meaning. */
export function legend(signs: Iterable<Sign>): string {
  return small([...signs].map(({ emoji, meaning }) => `${emoji}\u00a0${meaning}`).join(" · "));
}

export function drinkButton(scene: Scene): GameButton {
  return scene.button({ verb: "use", item: POTION }, { label: "Drink", emoji: ICONS.potion });
}

/** What every board's menu ends with. */
export function standingOptions(scene: Scene): (GameOption | false)[] {
  const canGrow = scene.viewing.inServer && scene.run.mode.kind !== "daily";
  return [
    { action: scene.view("status"), label: "Status", emoji: "📋", description: "Level, boons and the map" },
    canGrow && {
      action: scene.view("party"),
      label: "Party",
      emoji: "👥",
      description: "Who is with you, and who could be",
    },
    { action: page("help"), label: "Help", emoji: "❓", description: "The rules, and what every symbol means" },
    { action: page("settings"), label: "Settings", emoji: "⚙️", description: "Text mode, private play, tips" },
    {
      action: scene.view("quit"),
      label: scene.solo ? "Quit" : "Leave the party",
      emoji: "🚪",
      description: "Asks first",
    },
  ];
}

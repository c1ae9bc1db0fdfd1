import { partition, sumBy, uniqBy } from "es-toolkit";
import type { Arena } from "../../engine/fight/arena.js";
import type { Character } from "../../engine/fight/character.js";
import type { Enemy } from "../../engine/fight/enemy.js";
import type { Name } from "../../locales/language.js";
import { literal, small } from "../text.js";
import { heldPhrases } from "../words/behaviours.js";
import { harmName, nameOf } from "../words/names.js";
import { commas, sentences, together } from "../words/series.js";
import { isViewer, labelOf, mention } from "./mentions.js";
import { attackEffects } from "./natures.js";
import type { Scene } from "./scene.js";

function threatenedBy(scene: Scene, enemy: Enemy): Character[] {
  const { arena } = enemy;
  return [...arena.party, ...arena.enemies].filter((victim) => scene.catches(enemy, victim));
}

function victimName(scene: Scene, victim: Character): Name | string {
  return isViewer(scene, victim.who) ? mention(scene, victim.who) : literal(labelOf(scene, victim));
}

/** What an enemy is about to do. */
export function intentText(scene: Scene, arena: Arena, enemy: Enemy): string {
  const { t, language } = scene;
  const effects = commas(language, heldPhrases(language, attackEffects(enemy), { scale: enemy.scale }));
  return sentences(blowText(scene, arena, enemy), effects && t("fight.intent.effects", { effects }));
}

function blowText(scene: Scene, arena: Arena, enemy: Enemy): string {
  const { t, language } = scene;
  const { wording } = scene.presentation;
  const { intent } = enemy;
  if (!intent || (!intent.target && intent.cells.length === 0))
    return t(enemy.state.intent?.spoiled ? "fight.intent.spoiled" : "fight.intent.none", { wording });
  const blowTo = (victim: Character): { victim: Name | string; damage: number } => ({
    victim: victimName(scene, victim),
    damage: scene.announced(enemy, victim),
  });
  const aimedAt = [...arena.party, ...arena.enemies].find(({ id }) => id === intent.target);
  if (aimedAt) {
    const kind = enemy.spoilable ? "spoilable" : arena.party.includes(aimedAt) ? "certain" : "aim";
    return t(`fight.intent.${kind}`, { wording, name: literal(labelOf(scene, enemy)), ...blowTo(aimedAt) });
  }
  if (intent.target) return t("fight.intent.lost", { wording });
  const attack = nameOf(language, "attack", intent.attack);
  const victims = threatenedBy(scene, enemy).map((victim) => t("fight.intent.victim", blowTo(victim)));
  if (victims.length) return t("fight.intent.hit", { wording, attack, victims: language.list(victims) });
  if (!scene.solo) return t("fight.intent.nobody", { wording, attack });
  return t("fight.intent.elsewhere", { wording, attack, damage: scene.announced(enemy, arena.hero(scene.hero.seat)) });
}

/** The same in a few words, with figures only for heroes and whoever they must protect. An enemy that threatens nobody needs none. */
export function terseIntent(scene: Scene, enemy: Enemy): string {
  const { t, language, solo } = scene;
  const { intent, arena } = enemy;
  const caught = threatenedBy(scene, enemy);
  if (!intent || caught.length === 0)
    return solo && intent?.cells.length
      ? t("fight.terse.red", { damage: scene.announced(enemy, arena.hero(scene.hero.seat)) })
      : "";
  const [heroes, others] = partition(
    caught,
    ({ who, id, side }) => "seat" in who || (side === "party" && id === arena.fight.charge),
  );
  const figures = heroes.map((hero) => {
    const damage = scene.announced(enemy, hero);
    return solo && "seat" in hero.who ? t("fight.terse.you", { damage }) : `${hero.symbol}**${damage}**`;
  });
  // Heroes come last, so that no figure seems to belong to someone else.
  const victims = [others.map(({ symbol }) => symbol).join(""), figures.join(" ")].filter(Boolean);
  return t(intent.target ? "fight.terse.aim" : "fight.terse.hit", { victims: language.list(victims) });
}

/** Why a press's risk can be more than the enemies' lines add up to. */
export function alsoComingText(scene: Scene, victim: Character): string {
  const { t, language } = scene;
  const hurts = scene.alsoComing(victim);
  if (hurts.length === 0) return "";
  const names = hurts.map(({ by }) => harmName(language, by));
  const causes = uniqBy(names, ({ text }) => text);
  const damage = sumBy(hurts, ({ hit }) => hit.damage);
  return small(t("fight.also-coming", { damage, causes: together(language, causes) }));
}

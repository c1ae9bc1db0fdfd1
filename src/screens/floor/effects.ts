import { countBy } from "es-toolkit";
import type { Thing } from "../../engine/content.js";
import { lookUp } from "../../engine/content.js";
import { bloodOf } from "../../engine/floor/event-effects.js";
import type { Effect, Mark } from "../../engine/floor/floor-content.js";
import type { Hoard } from "../../engine/floor/floor-state.js";
import { goldHere } from "../../engine/floor/hoards.js";
import { betterGear, possessionOf } from "../../engine/floor/possessions.js";
import { fittingGifts } from "../../engine/floor/relic-draw.js";
import type { HeroState } from "../../engine/state.js";
import type { Scene } from "../run/scene.js";
import { behaviourText } from "../words/behaviours.js";
import { itemText } from "../words/gear.js";
import { nameAt } from "../words/names.js";
import { commas } from "../words/series.js";

/** What choices, marks, twists and prizes do, in words made from their definitions. */

export function doesText({ language, scale }: Scene, thing: Thing): string {
  return behaviourText(language, thing, "within", scale);
}

export function twistText(scene: Scene, twist: Thing): string {
  const words = { name: nameAt(scene.language, twist.ref), does: doesText(scene, twist) };
  return scene.icon(twist.emoji) + scene.t("floor.twist", words);
}

/** `floors` is how many down it will end, as gold is worth more by then. */
function markRule(scene: Scene, mark: Mark, lasts: string, floors: number): string {
  const effects = effectsText(scene, mark.atStairs ?? [], floors);
  return commas(scene.language, [doesText(scene, mark), lasts, effects && scene.t("floor.mark.then", { effects })]);
}

/** A line for each mark that the hero bears. */
export function markLines(scene: Scene, hero: HeroState): string[] {
  const { t, language, content, run } = scene;
  return Object.entries(hero.marks ?? {}).map(([id, taken]) => {
    const mark = lookUp(content.marks, id);
    const lasts = mark.atStairs ? t("floor.mark.until", { depth: taken + 1 }) : "";
    const does = markRule(scene, mark, lasts, taken + 2 - run.depth);
    return scene.icon(mark.emoji) + t("floor.mark.held", { name: nameAt(language, mark.ref), does });
  });
}

/** A party's board is nobody's own, so only a lone hero is told their own HP and the very thing that they would lose. */
function effectText(scene: Scene, effect: Effect, floors: number): string {
  const { t, language, world, hero, content, solo } = scene;
  switch (effect.kind) {
    case "pay":
    case "gold":
      return t(`floor.effect.${effect.kind}`, { gold: goldHere(world, effect.gold, floors) });
    case "tithe":
    case "heal":
      return t(`floor.effect.${effect.kind}`, effect);
    case "bleed":
      return solo
        ? t("floor.effect.bleed", { hp: bloodOf(hero, effect.percent) })
        : t("floor.effect.bleed-share", effect);
    case "part": {
      const thing = solo && effect.with !== "potion" && possessionOf(hero, effect.with, content);
      return thing
        ? t("floor.effect.part-named", { thing: nameAt(language, thing.ref) })
        : t("floor.effect.part", { what: effect.with });
    }
    case "item":
      return t("floor.effect.item", { item: scene.itemName(effect.item) });
    case "find":
      return language.list(
        effect.among.map((kind) => t("floor.effect.find", { kind })),
        "or",
      );
    case "improve": {
      const [old, better] = [possessionOf(hero, effect.gear, content), betterGear(hero, effect.gear, content)];
      if (!solo || !old || !better) return t("floor.effect.improve", effect);
      const does = itemText(language, better, "within", scene.scale);
      return t("floor.effect.improve-named", { old: scene.itemName(old.id), better: scene.itemName(better.id), does });
    }
    case "mark": {
      const { mark } = effect;
      const lasts = t(mark.atStairs ? "floor.mark.fleeting" : "floor.mark.lasting");
      return t("floor.mark", { name: nameAt(language, mark.ref), does: markRule(scene, mark, lasts, floors + 2) });
    }
    case "relic": {
      const fits = solo && floors === 0 && fittingGifts(world, hero).length > 0;
      return t(fits ? "floor.effect.relic" : "floor.effect.any-relic");
    }
    case "fight":
      return t(effect.elite ? "floor.effect.elite-fight" : "floor.effect.fight");
    default:
      return t(`floor.effect.${effect.kind}`);
  }
}

export function effectsText(scene: Scene, effects: readonly Effect[], floors = 0): string {
  const alike = Object.entries(countBy(effects, (effect) => effectText(scene, effect, floors)));
  return commas(
    scene.language,
    alike.map(([name, count]) => scene.t("noun.counted", { name, count })),
  );
}

function explained(scene: Scene, thing: Thing, does = doesText(scene, thing)): string {
  return scene.icon(thing.emoji) + scene.t("floor.prize", { name: nameAt(scene.language, thing.ref), does });
}

export function hoardText(scene: Scene, { gold, item, relic }: Hoard): string {
  const { t, language, content } = scene;
  const parts = [
    relic && explained(scene, lookUp(content.relics, relic)),
    item && explained(scene, scene.item(item), itemText(language, scene.item(item), "within", scene.scale)),
    gold !== undefined && t("run.gold", { gold }),
  ];
  return commas(language, parts);
}

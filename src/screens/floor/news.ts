import type { FloorEvent } from "../../engine/floor/floor-events.js";
import { heroName, mention } from "../run/mentions.js";
import type { Scene } from "../run/scene.js";
import { nameAt } from "../words/names.js";

/** Something that happened between fights, in words; empty for what has a screen of its own. */
export function floorNews(scene: Scene, event: FloorEvent): string {
  const { t, language } = scene;
  switch (event.type) {
    case "chose": {
      const words = language.lookUp(`event.${event.event}.${event.choice}.${event.passed ? "then" : "else"}`);
      return scene.solo ? words : t("floor.chosen-by", { name: heroName(scene, event.seat), words });
    }
    case "paid":
      return t(`floor.paid-${event.what}`, { amount: event.amount });
    case "bled":
      return t("floor.bled", { who: mention(scene, event), amount: event.amount });
    case "parted":
      return t("floor.parted", { who: mention(scene, event), thing: nameAt(language, event.with) });
    case "marked": {
      const words = { who: mention(scene, event), mark: nameAt(language, `mark.${event.mark}`) };
      return t(event.borne ? "floor.marked" : "floor.unmarked", words);
    }
    case "purchased":
      return t("floor.paid-gold", { amount: event.gold });
    case "knocked":
      return t(event.found ? "floor.knocked-hollow" : "floor.knocked-solid", { who: mention(scene, event) });
    case "met":
    case "paused":
    case "remembered":
      return "";
  }
}

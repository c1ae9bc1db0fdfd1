import { prizeOf } from "../../engine/prizes.js";
import { shelfFor } from "../../engine/trade.js";
import type { GameOption } from "../actions.js";
import type { Scene } from "../run/scene.js";
import { lines, small } from "../text.js";
import { behaviourText } from "../words/behaviours.js";
import { nameAt } from "../words/names.js";
import { dotted } from "../words/series.js";
import { doesText } from "./effects.js";

/** The store's relics and upgrades, as lines of the shop's text and entries in its menu. */
export function shelfOffers(scene: Scene): { lines: string[]; options: GameOption[] } {
  const { t, language, content, run } = scene;
  const wares = shelfFor(scene.world, scene.hero).map(({ id, price }) => {
    const thing = prizeOf(content, id);
    const name = nameAt(language, thing.ref);
    const obstacle = price > run.gold && t("shop.obstacle.too-poor", { gold: price - run.gold });
    const cost = obstacle ? t("shop.blocked", { price, obstacle }) : `**${t("run.gold", { gold: price })}**`;
    const about = t(content.relics.has(id) ? "floor.shelf.relic" : "floor.shelf.upgrade", {
      does: doesText(scene, thing),
    });
    return {
      line: lines(dotted(`${scene.icon(thing.emoji)}**${name.text}**`, cost), small(about)),
      option: {
        action: scene.turn({ verb: "purchase", prize: id }, { view: "shop" }),
        label: t("shop.buy", { item: name, gold: price }),
        emoji: thing.emoji,
        description: obstacle || behaviourText(language, thing, "start", scene.scale),
      },
    };
  });
  return { lines: wares.map(({ line }) => line), options: wares.map(({ option }) => option) };
}

/** The same, for a name to be typed. */
export function shelfNames(scene: Scene): { name: string; value: string; note: string }[] {
  return shelfFor(scene.world, scene.hero).map(({ id }) => {
    const thing = prizeOf(scene.content, id);
    return { name: nameAt(scene.language, thing.ref).text, value: id, note: doesText(scene, thing) };
  });
}

import type { Item } from "../../engine/content.js";
import { outdoes, rivalOf } from "../../engine/pack.js";
import type { GameButton } from "../actions.js";
import type { Scene } from "../run/scene.js";
import { small } from "../text.js";
import { itemText } from "../words/gear.js";
import { semicolons } from "../words/series.js";

/** Gear that was just found, and is neither plainly better nor plainly worse than what is in use. */
function toWeighUp(scene: Scene): { item: Item; rival: Item } | undefined {
  const { run, hero, content } = scene;
  if (!scene.solo) return undefined;
  return run.recent
    .flatMap((event) =>
      event.type === "found" || (event.type === "handled" && event.how === "got") ? scene.item(event.item) : [],
    )
    .flatMap((item) => {
      const rival = rivalOf(hero, item, content);
      return rival && rival !== item && hero.pack.includes(item.id) && !outdoes(rival, item) ? { item, rival } : [];
    })
    .at(-1);
}

export function takeUpButton(scene: Scene): GameButton | undefined {
  const item = toWeighUp(scene)?.item;
  if (!item) return undefined;
  const label = scene.t(item.weapon ? "pack.option.wield" : "pack.option.wear", { item: scene.itemName(item.id) });
  return scene.button({ verb: "wield", item: item.id }, { label, emoji: item.emoji });
}

export function takeUpNote(scene: Scene): string {
  const pair = toWeighUp(scene);
  if (!pair) return "";
  const entry = (item: Item): string =>
    scene.t("run.entry", {
      name: scene.itemName(item.id),
      text: itemText(scene.language, item, "within", scene.scale),
    });
  return small(semicolons(scene.language, [entry(pair.item), entry(pair.rival)]));
}

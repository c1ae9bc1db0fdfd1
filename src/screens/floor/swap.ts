import { uniq } from "es-toolkit";
import { swapFor } from "../../engine/swap.js";
import type { GameButton, GameOption } from "../actions.js";
import type { Scene } from "../run/scene.js";
import { small } from "../text.js";
import { itemNames, itemText } from "../words/gear.js";

/** The viewer's swap for a thing on the floor, as an entry in the pack's menu. */
export function swapOption(scene: Scene, id: string): GameOption | undefined {
  const { t, language, hero, content } = scene;
  const dropped = swapFor(hero, id, content);
  if (!dropped) return undefined;
  const item = scene.item(id);
  return {
    action: scene.turn({ verb: "swap", item: id }, { view: "pack" }),
    label: t("floor.swap", { dropped: itemNames(language, dropped), item: scene.itemName(id) }),
    emoji: item.emoji,
    description: t("pack.about", { weight: item.weight, does: itemText(language, item, "within", scene.scale) }),
  };
}

/**
 * The dearest thing here that a lone hero could swap for, unless they have just put it down. A party's board can't
 * say what each member would drop, so they swap from their packs.
 */
function swapOnOffer(scene: Scene): { item: string; dropped: string[] } | undefined {
  const { run, world, hero, content } = scene;
  if (!scene.solo || run.recent.some((event) => event.type === "handled" && event.how === "dropped")) return undefined;
  const [best] = uniq(world.room.items ?? [])
    .toSorted((a, b) => (scene.item(b).price ?? Number.MAX_VALUE) - (scene.item(a).price ?? Number.MAX_VALUE))
    .flatMap((item) => {
      const dropped = swapFor(hero, item, content);
      return dropped ? { item, dropped } : [];
    });
  return best;
}

export function swapButton(scene: Scene): GameButton | undefined {
  const swap = swapOnOffer(scene);
  if (!swap) return undefined;
  const label = scene.t("floor.swap.button", { item: scene.itemName(swap.item) });
  return scene.button({ verb: "swap", item: swap.item }, { label, emoji: "🔄" });
}

export function swapNote(scene: Scene): string {
  const { t, language } = scene;
  const swap = swapOnOffer(scene);
  if (!swap) return "";
  const does = itemText(language, scene.item(swap.item), "within", scene.scale);
  return small(
    t("floor.swap.note", { item: scene.itemName(swap.item), does, dropped: itemNames(language, swap.dropped) }),
  );
}

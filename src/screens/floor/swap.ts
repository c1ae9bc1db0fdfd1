import { maxBy, uniq } from "es-toolkit";
import { lookUp } from "../../engine/content.js";
import { countOf } from "../../engine/lists.js";
import { canBeHeirloom, outdoes, rivalOf } from "../../engine/pack.js";
import type { HeroState } from "../../engine/state.js";
import { swapFor } from "../../engine/swap.js";
import type { GameButton, GameOption } from "../actions.js";
import type { Scene } from "../run/scene.js";
import { small } from "../text.js";
import { itemNames, itemText } from "../words/gear.js";

/** More kinds than this wouldn't fit a menu's entry. */
const KINDS_NAMED = 3;

/** The viewer's swap for a thing on the floor, as an entry in the pack's menu. */
export function swapOption(scene: Scene, id: string): GameOption | undefined {
  const { t, language, hero, content } = scene;
  const dropped = swapFor(hero, id, content);
  if (!dropped) return undefined;
  return {
    action: scene.turn({ verb: "swap", item: id }, { view: "pack" }),
    label: t("floor.swap.button", { item: scene.itemName(id) }),
    emoji: scene.item(id).emoji,
    description:
      uniq(dropped).length > KINDS_NAMED
        ? t("floor.swap.drops-many", { count: dropped.length })
        : t("floor.swap.drops", { dropped: itemNames(language, dropped) }),
  };
}

/** The pack's menu has every swap. The board urges none that would leave the hero no better off. */
function isWorthSwapping({ content }: Scene, hero: HeroState, id: string): boolean {
  const dropped = swapFor(hero, id, content);
  if (!dropped) return false;
  const item = lookUp(content.items, id);
  if (canBeHeirloom(id, content) && hero.pack.includes(id)) return false;
  const rival = rivalOf(hero, item, content);
  if (rival && outdoes(rival, item)) return false;
  if (rival?.weapon && item.weapon && ![rival.weapon.style, hero.style].includes(item.weapon.style)) return false;
  const lost = [hero.wielded, hero.worn].filter((used) => used && countOf(dropped, used) >= countOf(hero.pack, used));
  return lost.every((used) => used === rival?.id);
}

/** The dearest thing here that someone would swap for, treasure last. Not just after a drop, which it would only offer to undo. */
function swapOnOffer(scene: Scene): string | undefined {
  const { run, world } = scene;
  if (run.recent.some((event) => event.type === "handled" && event.how === "dropped")) return undefined;
  const heavy = uniq(world.room.items ?? []).filter((id) =>
    run.heroes.some((hero) => isWorthSwapping(scene, hero, id)),
  );
  const useful = heavy.filter((id) => scene.item(id).kind !== "treasure");
  return maxBy(useful.length > 0 ? useful : heavy, (id) => scene.item(id).price ?? Number.MAX_VALUE);
}

export function swapButton(scene: Scene): GameButton | undefined {
  const item = swapOnOffer(scene);
  if (!item) return undefined;
  const label = scene.t("floor.swap.button", { item: scene.itemName(item) });
  return scene.button({ verb: "swap", item }, { label, emoji: "🔄" });
}

/** A party's board can't say what each member would put down. */
export function swapNote(scene: Scene): string {
  const { t, language, hero, content } = scene;
  const id = swapOnOffer(scene);
  if (!id) return "";
  const words = { item: scene.itemName(id), does: itemText(language, scene.item(id), "within", scene.scale) };
  const dropped = scene.solo && swapFor(hero, id, content);
  return small(
    dropped
      ? t("floor.swap.note", { ...words, dropped: itemNames(language, dropped) })
      : t("floor.swap.party-note", words),
  );
}

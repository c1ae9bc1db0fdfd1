import { uniq } from "es-toolkit";
import { type Item, lookUp } from "../../engine/content.js";
import { countOf } from "../../engine/lists.js";
import { buyPrice, type Shop, sellPrice } from "../../engine/trade.js";
import { buttons, type GameOption, type GameScreen, menus } from "../actions.js";
import { shelfOffers } from "../floor/shelf.js";
import { MAZE_SIGNS } from "../symbols.js";
import { lines, signed, small } from "../text.js";
import { scaled } from "../words/behaviours.js";
import { itemText } from "../words/gear.js";
import { personName } from "../words/names.js";
import { type At, dotted, semicolons } from "../words/series.js";
import { loadOf } from "./pack.js";
import { earnedLines, purse } from "./parts.js";
import { report } from "./report.js";
import type { Scene } from "./scene.js";

/** A shop that has been sold a great deal lists the rest in its menu alone. */
const WARES_DESCRIBED = 14;

function obstacle(scene: Scene, item: Item, at: At): string | null {
  const { t } = scene;
  const refusal = scene.refusal({ verb: "buy", item: item.id, amount: 1 });
  if (refusal?.why === "too-poor") return t("shop.obstacle.too-poor", { gold: refusal.cost - refusal.gold });
  if (refusal?.why === "too-heavy")
    return t("shop.obstacle.too-heavy", { weight: refusal.carried + refusal.weight - refusal.limit });
  return refusal?.why === "potion-cap" ? t("shop.obstacle.potion-cap", { cap: refusal.cap, at }) : null;
}

function comparison(scene: Scene, { weapon, kind }: Item): string {
  const { t, language } = scene;
  const { wielded, worn } = scene.hero;
  if (kind === "armour" && worn)
    return t("shop.compare.armour", {
      item: scene.itemName(worn),
      does: itemText(language, scene.item(worn), "within", scene.scale),
    });
  if (!weapon) return "";
  const held = wielded && scene.item(wielded).weapon;
  if (!held) return t("shop.compare.unarmed");
  const item = scene.itemName(wielded);
  if (held.style !== weapon.style)
    return t("shop.compare.style", { item, damage: signed(scaled(held.damage, scene.scale)), style: held.style });
  const [damage, reach] = [
    signed(scaled(weapon.damage, scene.scale) - scaled(held.damage, scene.scale)),
    signed(weapon.reach - held.reach),
  ];
  return t("shop.compare.weapon", { item, damage, reach });
}

function wareLines(scene: Scene, shop: Shop, item: Item): string {
  const { t, language } = scene;
  const blocked = obstacle(scene, item, "within");
  const count = countOf(shop.wares, item.id);
  const price = buyPrice(scene.hero, item.id, scene.content);
  const about = t("shop.about", { weight: item.weight, does: itemText(language, item, "within", scene.scale) });
  return lines(
    dotted(
      `${scene.icon(item.emoji)}**${scene.itemName(item.id).text}**`,
      blocked ? t("shop.blocked", { price, obstacle: blocked }) : `**${t("run.gold", { gold: price })}**`,
      count > 1 && t("shop.stock", { count }),
    ),
    small(semicolons(language, [about, comparison(scene, item)])),
  );
}

function title(scene: Scene, { keeper }: Shop): string {
  const { t, language, content } = scene;
  if (!keeper) return scene.icon(MAZE_SIGNS.store.emoji) + t("shop.title");
  return (
    scene.icon(lookUp(content.people, keeper).emoji) + t("shop.keeper-title", { name: personName(language, keeper) })
  );
}

export function shopScreen(scene: Scene, shop: Shop): GameScreen {
  const { t, language, hero, content } = scene;
  const wares = uniq([...shop.endless, ...shop.wares]).map((id) => scene.item(id));
  const shelf = shelfOffers(scene);
  const described = WARES_DESCRIBED - shelf.lines.length;
  const text = lines(
    `### ${title(scene, shop)}`,
    report(scene, scene.viewing.events ?? []),
    dotted(purse(scene), t("pack.load", loadOf(scene, hero))),
    ...shelf.lines,
    ...wares.slice(0, described).map((item) => wareLines(scene, shop, item)),
    wares.length > described && t("shop.more", { count: wares.length - described }),
    wares.length === 0 && t("shop.sold-out"),
    earnedLines(scene),
  );
  const deal = (verb: "buy" | "sell", item: Item, gold: number, description: string): GameOption => ({
    action: scene.turn({ verb, item: item.id, amount: 1 }, { view: "shop" }),
    label: t(`shop.${verb}`, { item: scene.itemName(item.id), gold }),
    emoji: item.emoji,
    description,
  });
  const purchases = wares.map((item) => {
    const description = obstacle(scene, item, "start") ?? itemText(language, item, "start", scene.scale);
    return deal("buy", item, buyPrice(hero, item.id, content), description);
  });
  const sales = uniq(hero.pack).map((id) => {
    const item = scene.item(id);
    const price = sellPrice(hero, id, content);
    const state = id === hero.wielded || id === hero.worn ? "used" : "carried";
    const description = t("shop.owned", { count: countOf(hero.pack, id), state, weight: item.weight });
    return price !== null && deal("sell", item, price, description);
  });
  const pack = { action: scene.view("pack"), label: t("run.button.pack"), emoji: "🎒" };
  return {
    tone: "gold",
    text,
    rows: [
      ...buttons(scene.back, pack),
      ...menus(scene.language, t("shop.menu.buy"), [...purchases, ...shelf.options]),
      ...menus(scene.language, t("shop.menu.sell"), sales),
    ],
  };
}

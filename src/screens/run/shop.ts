import { type Item, lookUp } from "../../engine/content.js";
import { countOf, distinct } from "../../engine/lists.js";
import { buyPrice, type Shop, sellPrice } from "../../engine/trade.js";
import { buttons, type GameOption, type GameScreen, menus } from "../actions.js";
import { MAZE_SIGNS } from "../symbols.js";
import { capital, lines, signed, small } from "../text.js";
import { itemText } from "../words/things.js";
import { weightLine } from "./pack.js";
import { earnedLines, purse } from "./parts.js";
import { report } from "./report.js";
import type { Scene } from "./scene.js";

/** A shop that has been sold a great deal lists the rest in its menu alone. */
const WARES_DESCRIBED = 14;

function obstacle(scene: Scene, item: Item): string | null {
  const refusal = scene.refusal({ verb: "buy", item: item.id, amount: 1 });
  if (refusal?.why === "too-poor") return `${refusal.cost - refusal.gold} gold short`;
  if (refusal?.why === "too-heavy") return `${refusal.carried + refusal.weight - refusal.limit} too heavy`;
  return refusal?.why === "potion-cap" ? `you carry ${refusal.cap} already` : null;
}

function comparison(scene: Scene, { weapon, kind }: Item): string {
  const { wielded, worn } = scene.hero;
  if (kind === "armour" && worn) return `; your ${scene.item(worn).name}: ${itemText(scene.item(worn))}`;
  if (!weapon) return "";
  const held = wielded ? scene.item(wielded) : null;
  if (!held?.weapon) return "; you have no weapon";
  if (held.weapon.style !== weapon.style)
    return `; your ${held.name}: ${signed(held.weapon.damage)} ${held.weapon.style}`;
  return `; against your ${held.name}: ${signed(weapon.damage - held.weapon.damage)} damage, ${signed(weapon.reach - held.weapon.reach)} reach`;
}

function wareLines(scene: Scene, shop: Shop, item: Item): string {
  const blocked = obstacle(scene, item);
  const stock = countOf(shop.wares, item.id);
  const price = `${buyPrice(scene.hero, item.id, scene.content)} gold`;
  return lines(
    `${scene.icon(item.emoji)}**${item.name}** · ${blocked ? `${price} (${blocked})` : `**${price}**`}${stock > 1 ? ` · ${stock} in stock` : ""}`,
    small(`weight ${item.weight}; ${itemText(item)}${comparison(scene, item)}`),
  );
}

export function shopScreen(scene: Scene, shop: Shop): GameScreen {
  const { hero, content } = scene;
  const keeper = shop.keeper ? lookUp(content.people, shop.keeper) : null;
  const wares = distinct([...shop.endless, ...shop.wares]).map((id) => scene.item(id));
  const text = lines(
    `### ${scene.icon(keeper?.emoji ?? MAZE_SIGNS.store.emoji)}${keeper ? `${keeper.name}'s wares` : "The store"}`,
    report(scene, scene.viewing.events ?? []),
    `${purse(scene)} · ${weightLine(scene)}`,
    ...wares.slice(0, WARES_DESCRIBED).map((item) => wareLines(scene, shop, item)),
    wares.length > WARES_DESCRIBED && `…and ${wares.length - WARES_DESCRIBED} more in the menu.`,
    wares.length === 0 && "Sold out.",
    earnedLines(scene),
  );
  const deal = (verb: "buy" | "sell", item: Item, gold: number, description: string): GameOption => ({
    action: scene.turn({ verb, item: item.id, amount: 1 }, { view: "shop" }),
    label: `${capital(verb)} ${item.name} for ${gold} gold`,
    emoji: item.emoji,
    description: capital(description),
  });
  const purchases = wares.map((item) =>
    deal("buy", item, buyPrice(hero, item.id, content), obstacle(scene, item) ?? itemText(item)),
  );
  const sales = distinct(hero.pack).map((id) => {
    const price = sellPrice(hero, id, content);
    const inUse = id === hero.wielded || id === hero.worn;
    return (
      price !== null &&
      deal(
        "sell",
        scene.item(id),
        price,
        `you have ${countOf(hero.pack, id)}${inUse ? ", in use" : ""}; weight ${scene.item(id).weight}`,
      )
    );
  });
  const pack = { action: scene.view("pack"), label: "Pack", emoji: "🎒" };
  return {
    tone: "gold",
    text,
    rows: [...buttons(scene.back, pack), ...menus("Buy…", purchases), ...menus("Sell…", sales)],
  };
}

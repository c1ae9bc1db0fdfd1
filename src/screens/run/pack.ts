import type { Order } from "../../engine/commands/registry.js";
import type { Item } from "../../engine/content.js";
import { countOf, distinct } from "../../engine/lists.js";
import { carryLimit, weightOf } from "../../engine/pack.js";
import { buttons, type GameOption, type GameScreen, menus } from "../actions.js";
import { ICONS } from "../symbols.js";
import { capital, lines, small } from "../text.js";
import { itemNames, itemText } from "../words/things.js";
import { earnedLines, heroLine, purse } from "./parts.js";
import { report } from "./report.js";
import type { Scene } from "./scene.js";

export function weightLine({ hero, content }: Scene): string {
  return `weight ${weightOf(hero, content)} of ${carryLimit(hero, content)}`;
}

export function itemOption(scene: Scene, item: Item, verb: string, order: Order, view: "pack" | "shop"): GameOption {
  return {
    action: scene.turn(order, { view }),
    label: `${verb} ${item.name}`,
    emoji: item.emoji,
    description: capital(`weight ${item.weight}; ${itemText(item)}`),
  };
}

function packLine(scene: Scene, item: Item): string {
  const { pack, wielded, worn } = scene.hero;
  const count = countOf(pack, item.id);
  const state = item.id === wielded ? ", wielded" : item.id === worn ? ", worn" : "";
  return lines(
    `${scene.icon(item.emoji)}**${item.name}**${count > 1 ? ` ×${count}` : ""} (weight ${item.weight * count}${state})`,
    small(itemText(item)),
  );
}

export function packScreen(scene: Scene): GameScreen {
  const { hero, world, content } = scene;
  const carried = distinct(hero.pack).map((id) => scene.item(id));
  const onFloor = world.fight ? [] : (world.room.items ?? []);
  const possible = (items: Item[], verb: (item: Item) => string, order: (item: Item) => Order): GameOption[] =>
    items
      .filter((item) => !scene.refusal(order(item)))
      .map((item) => itemOption(scene, item, verb(item), order(item), "pack"));
  const text = lines(
    `### ${scene.icon(ICONS.pack)}Pack: ${weightLine(scene)}`,
    report(scene, scene.viewing.events ?? []),
    heroLine(scene, hero),
    purse(scene),
    ...carried.map((item) => packLine(scene, item)),
    carried.length === 0 && "Your pack is empty.",
    onFloor.length > 0 && `On the floor: ${itemNames(onFloor, content)}.`,
    earnedLines(scene),
    small("Damage numbers grow with your level. Trinkets work while carried."),
  );
  const equipment = possible(
    carried,
    ({ kind }) => (kind === "armour" ? "Wear" : "Wield"),
    ({ id }) => ({ verb: "wield", item: id }),
  );
  const usable = possible(
    carried,
    () => "Use",
    ({ id }) => ({ verb: "use", item: id }),
  );
  const gifts = carried.map(({ id, name, emoji }) => ({
    action: scene.view("give", id),
    label: `Give ${name}`,
    emoji,
  }));
  const rows = [
    ...buttons(scene.back),
    ...menus(
      "Get…",
      distinct(onFloor).map((id) => itemOption(scene, scene.item(id), "Get", { verb: "get", item: id }, "pack")),
    ),
    ...menus("Wield or use…", [...equipment, ...usable]),
    ...menus(
      "Drop…",
      possible(
        carried,
        () => "Drop",
        ({ id }) => ({ verb: "drop", item: id }),
      ),
    ),
    ...menus("Give…", scene.solo || world.fight ? [] : gifts),
  ];
  return { tone: scene.act.tone, text, rows };
}

export function giveScreen(scene: Scene, id: string | undefined): GameScreen {
  const { hero, run, content } = scene;
  if (id === undefined || !hero.pack.includes(id)) return packScreen(scene);
  const others = run.heroes.filter(({ seat }) => seat !== hero.seat);
  const text = lines(
    `### Give the ${scene.item(id).name} to whom?`,
    `It weighs ${scene.item(id).weight}.`,
    ...others.map(
      (other) => `${heroLine(scene, other)} · weight ${weightOf(other, content)} of ${carryLimit(other, content)}`,
    ),
  );
  const takers = others.map(({ seat, sheet }) => ({
    action: scene.turn({ verb: "give", item: id, to: seat, amount: 1 }, { view: "pack" }),
    label: `Give to ${sheet.name}`,
  }));
  return { tone: scene.act.tone, text, rows: buttons({ ...scene.back, action: scene.view("pack") }, ...takers) };
}

import { uniq } from "es-toolkit";
import type { Item } from "../../engine/content.js";
import { countOf } from "../../engine/lists.js";
import { carryLimit, weightOf } from "../../engine/pack.js";
import type { HeroState } from "../../engine/state.js";
import { buttons, type GameOption, type GameScreen, menus } from "../actions.js";
import { swapOption } from "../floor/swap.js";
import { ICONS } from "../symbols.js";
import { lines, small } from "../text.js";
import { itemNames, itemText } from "../words/gear.js";
import { dotted } from "../words/series.js";
import { earnedLines, heroLine, purse } from "./parts.js";
import { report } from "./report.js";
import type { Scene } from "./scene.js";

export function loadOf({ content }: Scene, hero: HeroState): { carried: number; limit: number } {
  return { carried: weightOf(hero, content), limit: carryLimit(hero, content) };
}

type Handling = "get" | "wield" | "use" | "drop";

function itemOption(scene: Scene, verb: Handling, item: Item): GameOption {
  const { t, language } = scene;
  const word = verb === "wield" && item.kind === "armour" ? "wear" : verb;
  return {
    action: scene.turn({ verb, item: item.id }, { view: "pack" }),
    label: t(`pack.option.${word}`, { item: scene.itemName(item.id) }),
    emoji: item.emoji,
    description: t("pack.about", { weight: item.weight, does: itemText(language, item, "within", scene.scale) }),
  };
}

function packLine(scene: Scene, item: Item): string {
  const { pack, wielded, worn } = scene.hero;
  const count = countOf(pack, item.id);
  const state = item.id === wielded ? "wielded" : item.id === worn ? "worn" : "carried";
  const line = scene.t("pack.line", { item: scene.itemName(item.id), count, weight: item.weight * count, state });
  return lines(scene.icon(item.emoji) + line, small(itemText(scene.language, item, "within", scene.scale)));
}

export function packScreen(scene: Scene): GameScreen {
  const { t, language, hero, world } = scene;
  const carried = uniq(hero.pack).map((id) => scene.item(id));
  const onFloor = world.fight ? [] : (world.room.items ?? []);
  const text = lines(
    `### ${scene.icon(ICONS.pack)}${t("pack.title", loadOf(scene, hero))}`,
    report(scene, scene.viewing.events ?? []),
    heroLine(scene, hero),
    purse(scene),
    ...carried.map((item) => packLine(scene, item)),
    carried.length === 0 && t("pack.empty"),
    onFloor.length > 0 && t("run.on-floor", { items: itemNames(language, onFloor) }),
    earnedLines(scene),
    small(t("pack.note")),
  );
  const possible = (verb: Handling): GameOption[] =>
    carried.filter(({ id }) => !scene.refusal({ verb, item: id })).map((item) => itemOption(scene, verb, item));
  const finds = uniq(onFloor).map((id) => swapOption(scene, id) ?? itemOption(scene, "get", scene.item(id)));
  const gifts = carried.map(({ id, emoji }) => ({
    action: scene.view("give", id),
    label: t("pack.option.give", { item: scene.itemName(id) }),
    emoji,
  }));
  const rows = [
    ...buttons(scene.back),
    ...menus(scene.language, t("pack.menu.get"), finds),
    ...menus(scene.language, t("pack.menu.use"), [...possible("wield"), ...possible("use")]),
    ...menus(scene.language, t("pack.menu.drop"), possible("drop")),
    ...menus(scene.language, t("pack.menu.give"), scene.solo || world.fight ? [] : gifts),
  ];
  return { tone: scene.act.tone, text, rows };
}

export function giveScreen(scene: Scene, id: string | undefined): GameScreen {
  const { t, hero, run } = scene;
  if (id === undefined || !hero.pack.includes(id)) return packScreen(scene);
  const item = scene.itemName(id);
  const others = run.heroes.filter(({ seat }) => seat !== hero.seat);
  const text = lines(
    `### ${t("pack.give.title", { item })}`,
    t("pack.give.weight", { item, weight: scene.item(id).weight }),
    ...others.map((other) => dotted(heroLine(scene, other), t("pack.load", loadOf(scene, other)))),
  );
  const takers = others.map(({ seat }) => ({
    action: scene.turn({ verb: "give", item: id, to: seat, amount: 1 }, { view: "pack" }),
    label: t("pack.give.to", { name: scene.fullName(seat) }),
  }));
  return { tone: scene.act.tone, text, rows: buttons({ ...scene.back, action: scene.view("pack") }, ...takers) };
}

import { uniq } from "es-toolkit";
import { SIGNATURE } from "../../engine/commands/fighting.js";
import type { Ability } from "../../engine/content.js";
import { STYLES, type Style } from "../../engine/dungeon.js";
import type { Arena } from "../../engine/fight/arena.js";
import type { Hero } from "../../engine/fight/hero.js";
import { POTION } from "../../engine/pack.js";
import { buttons, type GameButton, type GameOption, type GameRow, menus, type Sight } from "../actions.js";
import { ICONS, STYLE_ICONS } from "../symbols.js";
import { shortened } from "../text.js";
import { itemText } from "../words/gear.js";
import { dangerText, heroAbilityText, usesText } from "./combatants.js";
import { standingOptions } from "./parts.js";
import type { Scene } from "./scene.js";

/** The row holds what is free, and can do without words. Whatever takes a turn is in the menu, where it can be warned of. */

/** A board has room for one menu. */
const MENU_OPTIONS = 25;
/** An ability with several upgrades runs past what an option holds. The abilities screen has all of it. */
const DESCRIPTION_LENGTH = 99;

export function abilityOptions(scene: Scene, hero: Hero, next?: Sight): GameOption[] {
  const { style } = hero.state;
  const rank = (ability: Ability): number => (ability.style === style ? 0 : 1 + STYLES.indexOf(ability.style));
  return hero.abilities
    .toSorted((a, b) => rank(a) - rank(b))
    .map((ability) => ({
      action:
        ability === hero.chosen
          ? scene.view(next?.view ?? "board")
          : scene.turn({ verb: "ready", ability: ability.id }, next),
      label: scene.t("fight.menu.ability", {
        ability: scene.abilityName(ability.id),
        uses: usesText(scene, hero, ability),
        style: ability.cost === "signature" ? "signature" : ability.style,
        state: ability === hero.chosen ? "ready" : "other",
      }),
      emoji: ability.emoji,
      description: shortened(heroAbilityText(scene, hero, ability), DESCRIPTION_LENGTH),
    }));
}

function turnOptions(scene: Scene): GameOption[] {
  const { t } = scene;
  return [
    {
      action: scene.turn({ verb: "use", item: POTION }),
      label: t("run.button.drink"),
      emoji: ICONS.potion,
      description: t("fight.about.drink"),
    },
    {
      action: scene.turn({ verb: "guard" }),
      label: t("fight.button.guard"),
      emoji: ICONS.ward,
      description: t("fight.about.guard"),
    },
    {
      action: scene.turn({ verb: "flee" }),
      label: t("fight.button.flee"),
      emoji: ICONS.flee,
      description: t("fight.about.flee"),
    },
  ];
}

function itemOptions(scene: Scene): GameOption[] {
  return uniq(scene.hero.pack)
    .map((id) => scene.item(id))
    .filter(({ id, use }) => use && id !== POTION)
    .map((item) => {
      const order = { verb: "use", item: item.id } as const;
      const label = scene.t("pack.option.use", { item: scene.itemName(item.id) });
      const foreseen = scene.forecast(order);
      // A fatal one is marked with the rest, by `withWarnings`.
      const note = foreseen?.risk && !foreseen.fatal && dangerText(scene, foreseen);
      return {
        action: scene.turn(order),
        label: note ? scene.t("fight.cell.noted", { label, note }) : label,
        emoji: item.emoji,
        description: itemText(scene.language, item, "start", scene.scale),
      };
    });
}

export function fightMenu(scene: Scene, arena: Arena): GameRow[] {
  const { t, solo } = scene;
  const first = [
    ...turnOptions(scene),
    ...(solo ? abilityOptions(scene, arena.hero(scene.hero.seat)) : []),
    {
      action: scene.view("abilities"),
      label: t("run.button.abilities"),
      emoji: "📖",
      description: t("fight.about.abilities"),
    },
    ...(solo
      ? []
      : [
          {
            action: scene.turn({ verb: "nudge" }),
            label: t("fight.menu.nudge"),
            emoji: "⏰",
            description: t("fight.about.nudge"),
          },
        ]),
  ];
  const last = [
    { action: scene.view("pack"), label: t("run.button.pack"), emoji: ICONS.pack, description: t("fight.about.pack") },
    { action: scene.view("talk"), label: t("run.button.talk"), emoji: "💬", description: t("fight.about.talk") },
    ...standingOptions(scene),
  ];
  // What doesn't fit is in the pack.
  const items = solo ? itemOptions(scene).slice(0, MENU_OPTIONS - first.length - last.length) : [];
  return menus(scene.language, t("fight.menu.placeholder"), [...first, ...items, ...last]);
}

/** The chosen ability's button stays lit and pressable, so that it doesn't look like one that is used up. */
function abilityButton(scene: Scene, hero: Hero, ability: Ability, label: string, next: Ability = ability): GameButton {
  return {
    action: next === hero.chosen ? scene.view("board") : scene.turn({ verb: "ready", ability: next.id }),
    label,
    emoji: ability.emoji,
    look: ability === hero.chosen ? "primary" : "plain",
    disabled: hero.usesLeft(next) === 0,
  };
}

/** It shows the style's ability. Pressed while it is lit, it goes on to the style's next. */
function styleButton(scene: Scene, hero: Hero, style: Style): GameButton {
  const label = scene.t(`run.style.${style}`);
  const all = hero.abilitiesIn(style).filter(({ cost }) => cost !== "signature");
  const usable = all.filter((ability) => hero.usesLeft(ability) > 0);
  const shown = usable.find(({ id }) => id === hero.state.readied[style]) ?? usable[0] ?? all[0];
  if (!shown) return scene.button({ verb: "ready", style }, { label, emoji: STYLE_ICONS[style] });
  const next = shown === hero.chosen ? usable[(usable.indexOf(shown) + 1) % usable.length] : shown;
  if (!next || next === shown) return abilityButton(scene, hero, shown, label);
  const cycling = scene.t("fight.button.next", { style: label, ability: scene.abilityName(next.id) });
  return abilityButton(scene, hero, shown, cycling, next);
}

function ownButtons(scene: Scene, hero: Hero): (GameButton | undefined)[] {
  const signature = hero.abilities.find(({ cost }) => cost === "signature");
  return [
    ...STYLES.map((style) => styleButton(scene, hero, style)),
    signature &&
      abilityButton(
        scene,
        hero,
        signature,
        scene.t("fight.button.signature", { ability: scene.abilityName(signature.id) }),
      ),
  ];
}

/** Each means the same to whoever presses it. */
function sharedButtons(scene: Scene): GameButton[] {
  const { t } = scene;
  return [
    ...STYLES.map((style) => ({
      action: scene.turn({ verb: "ready", style }),
      label: t(`run.style.${style}`),
      emoji: STYLE_ICONS[style],
    })),
    {
      action: scene.turn({ verb: "ready", ability: SIGNATURE }),
      label: t("fight.menu.signature"),
      emoji: ICONS.signature,
    },
  ];
}

export function fightActions(scene: Scene, looking: boolean): GameRow[] {
  const row: (GameButton | undefined)[] = [
    ...(scene.solo ? ownButtons(scene, scene.arena.hero(scene.hero.seat)) : sharedButtons(scene)),
    looking ? scene.back : { action: scene.view("look"), label: scene.t("run.button.look"), emoji: ICONS.look },
  ];
  return buttons(...row.map((button) => button && { ...button, iconOnly: true }));
}

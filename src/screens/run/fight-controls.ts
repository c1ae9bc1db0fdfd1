import { uniq } from "es-toolkit";
import { SIGNATURE } from "../../engine/commands/fighting.js";
import type { Ability } from "../../engine/content.js";
import { STYLES } from "../../engine/dungeon.js";
import type { Arena } from "../../engine/fight/arena.js";
import type { Hero } from "../../engine/fight/hero.js";
import { POTION } from "../../engine/pack.js";
import { commonAbilities } from "../../engine/party.js";
import { buttons, type GameOption, type GameRow, menus, type Sight } from "../actions.js";
import { ICONS, STYLE_ICONS } from "../symbols.js";
import { itemText } from "../words/gear.js";
import { heroAbilityText, usesText } from "./combatants.js";
import { drinkButton, standingOptions } from "./parts.js";
import type { Scene } from "./scene.js";

export function abilityOptions(scene: Scene, hero: Hero, next?: Sight): GameOption[] {
  const { style } = hero.state;
  const rank = (ability: Ability): number => (ability.style === style ? 0 : ability.cost === "signature" ? 1 : 2);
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
      description: heroAbilityText(scene, hero, ability),
    }));
}

/** A shared board can't list one hero's abilities, so it names those that everyone has. */
function sharedAbilityOptions(scene: Scene): GameOption[] {
  const { t } = scene;
  return [
    { action: scene.turn({ verb: "ready", ability: SIGNATURE }), label: t("fight.menu.signature"), emoji: "🌟" },
    ...commonAbilities(scene.content).map(({ id, emoji, style }) => ({
      action: scene.turn({ verb: "ready", ability: id }),
      label: t("fight.menu.ability", { ability: scene.abilityName(id), uses: "", style, state: "other" }),
      emoji,
    })),
    {
      action: scene.view("abilities"),
      label: t("run.button.abilities"),
      emoji: "📖",
      description: t("fight.about.abilities"),
    },
    {
      action: scene.turn({ verb: "nudge" }),
      label: t("fight.menu.nudge"),
      emoji: "⏰",
      description: t("fight.about.nudge"),
    },
  ];
}

export function fightMenu(scene: Scene, arena: Arena): GameRow[] {
  const { t } = scene;
  const usable = uniq(scene.solo ? scene.hero.pack : [])
    .map((id) => scene.item(id))
    .filter(({ id, use }) => use && id !== POTION);
  return menus(scene.language, t("fight.menu.placeholder"), [
    ...(scene.solo ? abilityOptions(scene, arena.hero(scene.hero.seat)) : sharedAbilityOptions(scene)),
    {
      action: scene.turn({ verb: "guard" }),
      label: t("fight.button.guard"),
      emoji: ICONS.ward,
      description: t("fight.about.guard"),
    },
    ...usable.map((item) => ({
      action: scene.turn({ verb: "use", item: item.id }),
      label: t("pack.option.use", { item: scene.itemName(item.id) }),
      emoji: item.emoji,
      description: itemText(scene.language, item, "start"),
    })),
    {
      action: scene.view("look"),
      label: t("run.button.look"),
      emoji: "👀",
      description: t("fight.about.look"),
    },
    { action: scene.view("pack"), label: t("run.button.pack"), emoji: ICONS.pack, description: t("fight.about.pack") },
    { action: scene.view("talk"), label: t("run.button.talk"), emoji: "💬", description: t("fight.about.talk") },
    ...standingOptions(scene),
  ]);
}

export function fightActions(scene: Scene): GameRow[] {
  const { t } = scene;
  const styles = STYLES.map((style) => {
    const face = { label: t(`run.style.${style}`), emoji: STYLE_ICONS[style] };
    // The chosen style stays lit and pressable, so that it doesn't look like one that is used up.
    const chosen = scene.run.heroes.every((hero) => hero.style === style);
    return chosen
      ? { action: scene.view("board"), ...face, look: "primary" as const }
      : scene.button({ verb: "ready", style }, face);
  });
  const fleeing = scene.run.proposal?.what === "flee";
  return buttons(
    ...styles,
    drinkButton(scene),
    scene.button(
      { verb: "flee" },
      { label: t("fight.button.flee"), emoji: ICONS.flee, look: fleeing ? "danger" : "plain" },
    ),
  );
}

import { SIGNATURE } from "../../engine/commands/fighting.js";
import type { Ability } from "../../engine/content.js";
import { STYLES } from "../../engine/dungeon.js";
import type { Arena } from "../../engine/fight/arena.js";
import { commonAbilities, type Hero } from "../../engine/fight/hero.js";
import { DIRECTIONS, includes, indexOf, inside, toward } from "../../engine/geometry.js";
import { distinct } from "../../engine/lists.js";
import { POTION } from "../../engine/pack.js";
import { buttons, type GameButton, type GameOption, type GameRow, menus, type Sight } from "../actions.js";
import { ICONS, STYLE_ICONS } from "../symbols.js";
import { capital } from "../text.js";
import { itemText } from "../words/things.js";
import { riskText } from "./arena-cells.js";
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
      label: `${ability.name}${usesText(hero, ability)} · ${ability.cost === "signature" ? "signature" : ability.style}${ability === hero.chosen ? ", ready" : ""}`,
      emoji: ability.emoji,
      description: heroAbilityText(scene, hero, ability),
    }));
}

/** A shared board can't list one hero's abilities, so it names those that everyone has. */
function sharedAbilityOptions(scene: Scene): GameOption[] {
  return [
    { action: scene.turn({ verb: "ready", ability: SIGNATURE }), label: "My signature ability", emoji: "🌟" },
    ...commonAbilities(scene.content).map(({ id, name, emoji, style }) => ({
      action: scene.turn({ verb: "ready", ability: id }),
      label: `${name} · ${style}`,
      emoji,
    })),
    { action: scene.view("abilities"), label: "Abilities", emoji: "📖", description: "Your own numbers, in private" },
    {
      action: scene.turn({ verb: "nudge" }),
      label: "Have the idle guard",
      emoji: "⏰",
      description: "For anyone idle for a minute",
    },
  ];
}

export function fightMenu(scene: Scene, arena: Arena): GameRow[] {
  const usable = distinct(scene.solo ? scene.hero.pack : [])
    .map((id) => scene.item(id))
    .filter(({ id, use }) => use && id !== POTION);
  return menus("Abilities and more…", [
    ...(scene.solo ? abilityOptions(scene, arena.hero(scene.hero.seat)) : sharedAbilityOptions(scene)),
    {
      action: scene.turn({ verb: "guard" }),
      label: "Guard",
      emoji: ICONS.ward,
      description: "Ends your turn, and halves the damage you take",
    },
    ...usable.map((item) => ({
      action: scene.turn({ verb: "use", item: item.id }),
      label: `Use ${item.name}`,
      emoji: item.emoji,
      description: capital(itemText(item)),
    })),
    {
      action: scene.view("look"),
      label: "Look",
      emoji: "👀",
      description: "The enemies, the room, and where fleeing could lead",
    },
    { action: scene.view("pack"), label: "Pack", emoji: ICONS.pack, description: "Change weapon, or use something" },
    { action: scene.view("talk"), label: "Talk", emoji: "💬", description: "It can't hurt" },
    ...standingOptions(scene),
  ]);
}

export function fightActions(scene: Scene): GameRow[] {
  const styles = STYLES.map((style) => {
    const face = { label: capital(style), emoji: STYLE_ICONS[style] };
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
    scene.button({ verb: "flee" }, { label: "Flee", emoji: ICONS.flee, look: fleeing ? "danger" : "plain" }),
  );
}

export function describedControls(scene: Scene, arena: Arena, cells: GameButton[]): GameRow[] {
  const hero = arena.hero(scene.hero.seat);
  const moves = hero.isDead || hero.fighter.acted ? [] : hero.moves.slice(1).map(({ to }) => to);
  const directions = DIRECTIONS.map((direction): GameButton => {
    const to = toward(hero, direction);
    const open = inside(to) && includes(moves, to);
    const label = `${capital(direction)}${open ? ` (${riskText(scene, hero, to)})` : ""}`;
    return { action: open ? scene.turn({ verb: "step", ...to }) : scene.view("board"), label, disabled: !open };
  });
  const options = moves.flatMap((to) => {
    const cell = cells[indexOf(to)];
    const reachable = hero.inReachFrom(to);
    const description = reachable.length
      ? `In reach: ${reachable.map(({ name }) => name).join(", ")}`
      : "Nothing in reach: ends your turn";
    return cell ? { action: cell.action, label: cell.label, description } : [];
  });
  return [
    ...buttons(
      ...arena.enemies.map((enemy) => cells[indexOf(enemy)]),
      scene.button({ verb: "guard" }, { label: "Guard" }),
    ),
    ...buttons(...directions),
    ...menus("Move to a cell", options),
  ];
}

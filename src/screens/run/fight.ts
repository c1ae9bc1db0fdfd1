import { SIGNATURE } from "../../engine/commands/fighting.js";
import type { Order } from "../../engine/commands/registry.js";
import type { Ability } from "../../engine/content.js";
import { STYLES } from "../../engine/dungeon.js";
import { Arena } from "../../engine/fight/arena.js";
import { Character } from "../../engine/fight/character.js";
import { Enemy } from "../../engine/fight/enemy.js";
import { Hero } from "../../engine/fight/hero.js";
import { GoldTile, type Tile, WeaponTile } from "../../engine/fight/tile.js";
import { ALL_POINTS, DIRECTIONS, includes, indexOf, inside, type Point, toward } from "../../engine/geometry.js";
import { distinct } from "../../engine/lists.js";
import { POTION } from "../../engine/pack.js";
import {
  buttons,
  type GameButton,
  type GameOption,
  type GameRow,
  type GameScreen,
  menus,
  type Sight,
} from "../actions.js";
import { ARENA_SIGNS, ICONS, type Sign, STYLE_ICONS } from "../symbols.js";
import { capital, lines, listed } from "../text.js";
import { daringText, itemText } from "../words/things.js";
import {
  companionLine,
  enemyLine,
  fighterLine,
  forecast,
  heroAbilityText,
  natureOf,
  terrainText,
  usesText,
} from "./combatants.js";
import { drinkButton, earnedLines, floorTitle, legend, proposalLine, standingOptions, tipLine } from "./parts.js";
import { report } from "./report.js";
import { exitsText, roomText } from "./rooms.js";
import { offsetText, type Scene } from "./scene.js";

function isThreatened(arena: Arena, point: Point): boolean {
  return arena.enemies.some(({ intent }) => intent && includes(intent.cells, point));
}

function groundSign(scene: Scene, arena: Arena, tile: Tile, threatened: boolean): Sign {
  if (!tile.passable) return { emoji: scene.act.rock, meaning: "obstacle" };
  const loot =
    tile instanceof GoldTile
      ? ARENA_SIGNS.gold
      : tile instanceof WeaponTile
        ? { ...ARENA_SIGNS.weapon, meaning: scene.item(tile.item).name }
        : null;
  // Loot hides the sign of danger, so the legend says it in words.
  if (loot) return threatened ? { ...loot, meaning: `${loot.meaning} (about to be hit)` } : loot;
  if (threatened) return ARENA_SIGNS.threat;
  return includes(arena.fight.traps, tile) ? ARENA_SIGNS.trap : ARENA_SIGNS.free;
}

function characterCell(scene: Scene, arena: Arena, character: Character): GameButton {
  const emoji = character.symbol;
  if (character instanceof Hero) {
    const look = isThreatened(arena, character) ? "danger" : "good";
    const order: Order = { verb: "guard", pressed: character.state.seat };
    return scene.button(order, { label: scene.solo ? "Guard" : `Guard (${character.name})`, emoji, look });
  }
  if (!(character instanceof Enemy))
    return {
      action: scene.view("party"),
      label: `${character.name}, a friend`,
      emoji,
      look: isThreatened(arena, character) ? "danger" : "good",
    };
  const striker = arena.waiting.find((hero) => hero.approach(character, hero.chosen));
  const damage = striker && scene.solo ? ` (${forecast(striker, character)})` : "";
  const label = `${striker ? "Attack" : "Close in on"} ${character.name}${damage}`;
  return scene.button({ verb: "attack", target: character.id }, { label, emoji, look: striker ? "primary" : "plain" });
}

function cellAt(
  scene: Scene,
  arena: Arena,
  point: Point,
  walkable: readonly Point[],
  shown: Map<string, Sign>,
): GameButton {
  const tile = arena.tileAt(point);
  if (tile instanceof Character) return characterCell(scene, arena, tile);
  const threatened = tile.passable && isThreatened(arena, point);
  const sign = groundSign(scene, arena, tile, threatened);
  if (sign !== ARENA_SIGNS.free) shown.set(sign.emoji, sign);
  const order: Order = { verb: "step", ...point };
  const disabled = !includes(walkable, point);
  const label = disabled ? scene.place(point) : moveLabel(scene, arena, point, sign);
  return { action: scene.turn(order), label, emoji: sign.emoji, look: threatened ? "danger" : "plain", disabled };
}

function riskText(scene: Scene, hero: Hero, point: Point): string {
  const threat = hero.threatAt(point);
  if (hero.daringAt(point)) return `take ${threat}, deal ${daringText(scene.content)}`;
  return threat ? `take ${threat}` : "safe";
}

function moveLabel(scene: Scene, arena: Arena, point: Point, sign: Sign): string {
  const hero = arena.hero(scene.hero.seat);
  const loot =
    sign.emoji === ARENA_SIGNS.gold.emoji ? ", gold" : sign.emoji === ARENA_SIGNS.weapon.emoji ? ", a weapon" : "";
  return `Move to ${scene.place(point)}, ${offsetText(hero, point)} (${riskText(scene, hero, point)}${loot})`;
}

/** What the next press on an enemy would do, or what to do instead. */
function prompt(scene: Scene, arena: Arena): string {
  if (!scene.solo) return `**Still to act:** ${listed(arena.waiting.map(({ state }) => scene.nameOf(state.seat)))}`;
  const hero = arena.hero(scene.hero.seat);
  const { chosen } = hero;
  const anyRed = hero.moves.some(({ to }) => hero.daringAt(to));
  const daring = anyRed
    ? ` You deal ${daringText(scene.content)} from ${scene.textMode ? "a threatened cell" : "red"}.`
    : "";
  const presses = arena.enemies.map((enemy) => `${enemy.symbol} ${forecast(hero, enemy) ?? "too far"}`);
  const ready = `${scene.icon(chosen.emoji)}**${chosen.name}**${usesText(hero, chosen)}: ${heroAbilityText(scene, hero, chosen)}.`;
  if (arena.enemies.some((enemy) => hero.approach(enemy, chosen)))
    return lines(`${ready}${daring}`, !scene.textMode && `Press ${presses.join(" · ")}`);
  const usable = hero.abilities.filter((ability) => hero.usesLeft(ability) > 0);
  const reaching = usable.filter((ability) => arena.enemies.some((enemy) => hero.approach(enemy, ability)));
  const ways = distinct(
    reaching.map(({ id, style, name }) => (hero.state.abilities[style] === id ? capital(style) : name)),
  ).slice(0, 3);
  const otherwise = hero.fighter.moved ? `${scene.textMode ? "" : "press yourself to "}guard` : "move closer";
  return `**${chosen.name}** can't reach this turn. ${ways.length ? `Try ${listed(ways, "or")}, or ${otherwise}` : capital(otherwise)}.`;
}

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
  const common = [...scene.content.abilities.values()].filter(({ cost }) => cost !== "signature");
  return [
    { action: scene.turn({ verb: "ready", ability: SIGNATURE }), label: "My signature ability", emoji: "🌟" },
    ...common.map(({ id, name, emoji, style }) => ({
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

function fightMenu(scene: Scene, arena: Arena): GameRow[] {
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

function fightActions(scene: Scene): GameRow[] {
  const styles = STYLES.map((style) => {
    const face = { label: capital(style), emoji: STYLE_ICONS[style] };
    // The chosen style stays lit and pressable, so that it doesn't look like one that is used up.
    const chosen = scene.run.heroes.every((hero) => hero.style === style);
    return chosen
      ? { ...face, action: scene.view("board"), look: "primary" as const }
      : scene.button({ verb: "ready", style }, face);
  });
  const fleeing = scene.run.proposal?.what === "flee";
  return buttons(
    ...styles,
    drinkButton(scene),
    scene.button({ verb: "flee" }, { label: "Flee", emoji: ICONS.flee, look: fleeing ? "danger" : "plain" }),
  );
}

function describedControls(scene: Scene, arena: Arena, cells: GameButton[]): GameRow[] {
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
    const reachable = hero.abilities.filter(
      (ability) => hero.usesLeft(ability) > 0 && arena.enemies.some((enemy) => hero.checkRange(enemy, ability, to)),
    );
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

/** `looking` trades the last events for the room and its exits. */
export function fightScreen(scene: Scene, looking: boolean): GameScreen {
  const { run, textMode } = scene;
  const arena = Arena.of(scene.world);
  const shown = new Map<string, Sign>();
  const walkable = arena.waiting.flatMap((hero) => hero.moves.slice(1).map(({ to }) => to));
  const cells = ALL_POINTS.map((point) => cellAt(scene, arena, point, walkable, shown));
  const natures = arena.enemies.map((enemy) => ({ emoji: enemy.symbol, meaning: natureOf(enemy) }));
  const text = lines(
    `**${floorTitle(scene)} · Round ${arena.fight.round}**`,
    looking ? lines(roomText(scene, false), exitsText(scene)) : report(scene, run.recent),
    ...arena.heroes.map((hero) => fighterLine(scene, hero)),
    arena.companions.map((companion) => companionLine(scene, companion)).join(" · "),
    ...arena.enemies.map((enemy) => enemyLine(scene, arena, enemy)),
    textMode && (looking || run.recent.some(({ type }) => type === "ambush")) && terrainText(arena),
    prompt(scene, arena),
    proposalLine(scene),
    earnedLines(scene),
    tipLine(scene),
    !textMode && legend([...(scene.crowded && !looking ? [] : natures), ...shown.values()]),
  );
  const rows = [...fightActions(scene), ...fightMenu(scene, arena)];
  return textMode
    ? { tone: "danger", text, rows: [...describedControls(scene, arena, cells), ...rows] }
    : { tone: "danger", text, grid: cells, rows };
}

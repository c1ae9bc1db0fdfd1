import { groupBy } from "es-toolkit";
import type { EventOf } from "../../../engine/events.js";
import type { Arena } from "../../../engine/fight/arena.js";
import type { Character } from "../../../engine/fight/character.js";
import type { Enemy } from "../../../engine/fight/enemy.js";
import type { Hero } from "../../../engine/fight/hero.js";
import { daringAt } from "../../../engine/fight/strike.js";
import type { Point } from "../../../engine/geometry.js";
import { potionsOf } from "../../../engine/pack.js";
import type { HeroState } from "../../../engine/state.js";
import type { GameScreen } from "../../actions.js";
import { lines } from "../../text.js";
import { commas, dotted, semicolons, sentences } from "../../words/series.js";
import { struckText } from "../blows.js";
import { companionLine, enemyAsText, natureOf, turnText } from "../combatants.js";
import { conditionSigns, terrainSign } from "../conditions.js";
import { intentText } from "../intents.js";
import { heroLine } from "../parts.js";
import { coordinates, offsetText } from "../places.js";
import { describedMap, exitsText, roomText } from "../rooms.js";
import type { Presentation, Scene } from "../scene.js";
import { arenaControls, floorControls } from "./described-controls.js";
import type { Board, FightView, FloorTrail } from "./presentation.js";

const REPORT_LENGTH = 900;

function whereabouts({ t }: Scene, character: Character): string {
  return character.isDead ? "" : t("fight.at", { place: coordinates(character) });
}

function enemyLine(scene: Scene, arena: Arena, enemy: Enemy): string {
  return scene.t("fight.enemy-described", {
    enemy: enemyAsText(scene, enemy),
    health: scene.health(enemy),
    offset: offsetText(scene.language, arena.hero(scene.hero.seat), enemy),
    nature: commas(scene.language, [natureOf(scene, enemy), scene.presentation.conditions(scene, enemy)]),
    intent: intentText(scene, arena, enemy),
  });
}

function terrainText(scene: Scene, { fight: { walls, loot, terrain } }: Arena): string {
  const { t, language } = scene;
  const patches = groupBy(terrain, (patch) => terrainSign(scene, patch).meaning(language));
  const things = [
    ["obstacles", walls],
    ["gold", loot.filter(({ item }) => !item)],
    ["weapons", loot.filter(({ item }) => item)],
  ] as const;
  return sentences(
    ...things.map(
      ([thing, points]) =>
        points.length > 0 &&
        t(`fight.terrain.${thing}`, { count: points.length, places: commas(language, points.map(coordinates)) }),
    ),
    ...Object.entries(patches).map(([meaning, points]) =>
      t("fight.terrain.patches", { terrain: meaning, places: commas(language, points.map(coordinates)) }),
    ),
  );
}

/** Text mode: words and labelled buttons in place of the grid, with no decoration for a screen reader to read out. */
export class Described implements Presentation {
  readonly wording = "described";
  readonly showsPictures = false;

  icon(): string {
    return "";
  }

  health({ t }: Scene, hp: number, maxHp: number): string {
    return t("run.health", { hp, maxHp });
  }

  potions({ t }: Scene, hero: HeroState): string {
    return t("run.potions", { potions: potionsOf(hero) });
  }

  place(point: Point): string {
    return coordinates(point);
  }

  shorten(name: string): string {
    return name;
  }

  tip({ t }: Scene, tip: string): string {
    return t("run.tip", { tip });
  }

  struck(scene: Scene, event: EventOf<"struck">): string {
    return struckText(scene, event);
  }

  reportLength(): number {
    return REPORT_LENGTH;
  }

  isPersonal(): boolean {
    return true;
  }

  roster(scene: Scene, { arena, looking, justMet }: FightView): string {
    return lines(
      ...arena.heroes.map((hero) => this.#heroLine(scene, arena, hero)),
      dotted(...arena.companions.map((ally) => sentences(companionLine(scene, ally), whereabouts(scene, ally)))),
      ...arena.enemies.map((enemy) => enemyLine(scene, arena, enemy)),
      (looking || justMet || arena.fight.terrain.length > 0) && terrainText(scene, arena),
    );
  }

  conditions(scene: Scene, character: Character): string {
    const { t, language } = scene;
    const { ward } = character;
    const meanings = conditionSigns(scene, character).map(({ meaning }) => meaning(language));
    return semicolons(language, [ward > 0 && t("fight.absorbs", { ward }), ...meanings]);
  }

  mentionsDaring(hero: Hero): boolean {
    return hero.moves.some(({ to }) => daringAt(hero, to));
  }

  presses(): string {
    return "";
  }

  arena(scene: Scene, fight: FightView): Board {
    return { rows: arenaControls(scene, fight) };
  }

  surroundings(scene: Scene): string {
    return lines(roomText(scene, false), scene.t("maze.position", scene.run.floor.at), exitsText(scene));
  }

  floor(scene: Scene): Board {
    return { rows: floorControls(scene) };
  }

  map(scene: Scene): string {
    return describedMap(scene);
  }

  trail({ t, language }: Scene, { depth, marks, cleared }: FloorTrail): string {
    const words = [...marks, cleared ? "cleared" : "last"] as const;
    const told = words.map((word) => t(`ending.mark.${word}`));
    return t("ending.share.floor", { depth, marks: commas(language, told) });
  }

  finish(screen: GameScreen): GameScreen {
    const bare = <T extends { emoji?: string }>({ emoji: _, ...rest }: T): Omit<T, "emoji"> => rest;
    const rows = screen.rows.map((row) =>
      "menu" in row
        ? { menu: { ...row.menu, options: row.menu.options.map(bare) } }
        : { buttons: row.buttons.map(bare) },
    );
    return { ...screen, rows };
  }

  #heroLine(scene: Scene, arena: Arena, hero: Hero): string {
    return dotted(
      heroLine(scene, hero.state),
      this.conditions(scene, hero),
      this.potions(scene, hero.state),
      !scene.solo && turnText(scene, arena, hero, `${scene.abilityName(hero.chosen.id).text} `),
      whereabouts(scene, hero),
    );
  }
}

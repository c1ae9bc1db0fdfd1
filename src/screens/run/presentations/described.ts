import type { EventOf } from "../../../engine/events.js";
import type { Arena } from "../../../engine/fight/arena.js";
import type { Character } from "../../../engine/fight/character.js";
import type { Enemy } from "../../../engine/fight/enemy.js";
import type { Hero } from "../../../engine/fight/hero.js";
import type { Point } from "../../../engine/geometry.js";
import { potionsOf } from "../../../engine/pack.js";
import type { HeroState } from "../../../engine/state.js";
import type { GameScreen } from "../../actions.js";
import { lines } from "../../text.js";
import { commas, dotted, sentences } from "../../words/series.js";
import { struckText } from "../blows.js";
import { companionLine, enemyAsText, natureOf, turnText } from "../combatants.js";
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
    nature: natureOf(scene, enemy),
    intent: intentText(scene, arena, enemy),
  });
}

function terrainText({ t, language }: Scene, { fight: { walls, loot, traps } }: Arena): string {
  const things = [
    ["obstacles", walls],
    ["gold", loot.filter(({ item }) => !item)],
    ["weapons", loot.filter(({ item }) => item)],
    ["traps", traps],
  ] as const;
  return sentences(
    ...things.map(
      ([thing, points]) =>
        points.length > 0 &&
        t(`fight.terrain.${thing}`, { count: points.length, places: commas(language, points.map(coordinates)) }),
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
      (looking || justMet) && terrainText(scene, arena),
    );
  }

  mentionsDaring(hero: Hero): boolean {
    return hero.moves.some(({ to }) => hero.daringAt(to));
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
    const { ward } = hero.fighter;
    return dotted(
      heroLine(scene, hero.state),
      ward > 0 && scene.t("fight.absorbs", { ward }),
      this.potions(scene, hero.state),
      !scene.solo && turnText(scene, arena, hero, `${scene.abilityName(hero.chosen.id).text} `),
      whereabouts(scene, hero),
    );
  }
}

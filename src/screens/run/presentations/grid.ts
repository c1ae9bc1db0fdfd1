import type { EventOf } from "../../../engine/events.js";
import type { Arena } from "../../../engine/fight/arena.js";
import type { Enemy } from "../../../engine/fight/enemy.js";
import type { Hero } from "../../../engine/fight/hero.js";
import type { Point } from "../../../engine/geometry.js";
import { potionsOf } from "../../../engine/pack.js";
import type { HeroState } from "../../../engine/state.js";
import type { GameScreen } from "../../actions.js";
import { ICONS, type Sign } from "../../symbols.js";
import { bar, lines, literal, small } from "../../text.js";
import { dotted } from "../../words/series.js";
import { arenaCells } from "../arena-cells.js";
import { struckText } from "../blows.js";
import { companionLine, forecastText, natureOf, turnText } from "../combatants.js";
import { floorCells } from "../floor-cells.js";
import { intentText } from "../intents.js";
import { labelOf } from "../mentions.js";
import { heroLine } from "../parts.js";
import { cellName } from "../places.js";
import { exitsText, letterMap, roomText } from "../rooms.js";
import type { Presentation, Scene } from "../scene.js";
import type { Board, FightView, FloorTrail } from "./presentation.js";

const REPORT_LENGTH = 900;
const MARKS = { clean: "🟩", hurt: "🟨", close: "🟥", fled: "💨", died: "💀" };

/** A line never breaks between a sign and its meaning. */
function legend({ language }: Scene, signs: readonly Sign[]): string {
  return small(dotted(...signs.map((sign) => `${sign.emoji}\u00a0${sign.meaning(language)}`)));
}

/** A board of 25 emoji buttons, under a few lines with bars and icons. */
export class Grid implements Presentation {
  readonly wording = "grid";
  readonly showsPictures = true;

  icon(emoji: string): string {
    return `${emoji} `;
  }

  health(_: Scene, hp: number, maxHp: number): string {
    return `${bar(hp, maxHp)} ${hp}/${maxHp}`;
  }

  potions(_: Scene, hero: HeroState): string {
    return `${ICONS.potion} ${potionsOf(hero)}`;
  }

  place(point: Point): string {
    return cellName(point);
  }

  shorten(name: string): string {
    return name;
  }

  tip(_: Scene, tip: string): string {
    return `${ICONS.tip} *${tip}*`;
  }

  struck(scene: Scene, event: EventOf<"struck">): string {
    return struckText(scene, event);
  }

  reportLength(_: Scene): number {
    return REPORT_LENGTH;
  }

  isPersonal(scene: Scene): boolean {
    return scene.solo;
  }

  roster(scene: Scene, { arena }: FightView): string {
    return lines(
      ...arena.heroes.map((hero) => this.#heroLine(scene, arena, hero)),
      dotted(...arena.companions.map((companion) => companionLine(scene, companion))),
      ...arena.enemies.map((enemy) => this.enemyLines(scene, arena, enemy)),
    );
  }

  mentionsDaring(hero: Hero): boolean {
    return hero.moves.some(({ to }) => hero.daringAt(to));
  }

  presses(scene: Scene, { arena, forecasts }: FightView): string {
    if (forecasts.size === 0) return "";
    const presses = arena.enemies.map((enemy) => {
      const outcome = forecasts.get(enemy);
      return `${enemy.symbol} ${outcome ? forecastText(scene, outcome) : scene.t("fight.too-far")}`;
    });
    return scene.t("fight.presses", { presses: dotted(...presses) });
  }

  arena(scene: Scene, fight: FightView): Board {
    const { cells, signs } = arenaCells(scene, fight);
    const natures = this.explained(scene, fight).map((enemy) => ({
      emoji: enemy.symbol,
      meaning: () => natureOf(scene, enemy),
    }));
    return { grid: cells, rows: [], legend: legend(scene, [...natures, ...signs]) };
  }

  surroundings(scene: Scene, looking: boolean): string {
    return lines(roomText(scene, !looking), looking && exitsText(scene));
  }

  floor(scene: Scene): Board {
    const { cells, signs } = floorCells(scene);
    return { grid: cells, rows: [], legend: legend(scene, signs) };
  }

  map(scene: Scene): string {
    return lines(letterMap(scene), small(scene.t("maze.map.key")));
  }

  trail({ run }: Scene, { depth, marks, cleared }: FloorTrail): string {
    const end = cleared ? "🪜" : run.ending?.how === "quit" ? "🚪" : "";
    return `${depth}\uFE0F\u20E3 ${marks.map((mark) => MARKS[mark]).join("")}${end}`;
  }

  finish(screen: GameScreen): GameScreen {
    return screen;
  }

  /** The enemies whose nature the legend gives. */
  protected explained(_: Scene, { arena }: FightView): readonly Enemy[] {
    return arena.enemies;
  }

  protected enemyLines(scene: Scene, arena: Arena, enemy: Enemy): string {
    return lines(
      `${enemy.symbol} **${literal(labelOf(scene, enemy))}** ${scene.health(enemy)}`,
      `╰ ${intentText(scene, arena, enemy)}`,
    );
  }

  #heroLine(scene: Scene, arena: Arena, hero: Hero): string {
    const { ward } = hero.fighter;
    return dotted(
      heroLine(scene, hero.state, scene.nameOf(hero.state.seat)),
      ward > 0 && `${ICONS.ward} ${ward}`,
      scene.solo ? this.potions(scene, hero.state) : turnText(scene, arena, hero, hero.chosen.emoji),
    );
  }
}

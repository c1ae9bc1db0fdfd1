import { uniqBy } from "es-toolkit";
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
import { ICONS, type Sign } from "../../symbols.js";
import { bar, lines, literal, small } from "../../text.js";
import { commas, dotted } from "../../words/series.js";
import { arenaCells } from "../arena-cells.js";
import { struckText } from "../blows.js";
import { companionLine, forecastText, natureOf, turnText } from "../combatants.js";
import { conditionSigns } from "../conditions.js";
import { floorCells } from "../floor-cells.js";
import { intentText } from "../intents.js";
import { labelOf } from "../mentions.js";
import { heroLine } from "../parts.js";
import { cellName } from "../places.js";
import { exitsText, letterMap, roomText } from "../rooms.js";
import type { Presentation, Scene } from "../scene.js";
import type { Board, FightView, FloorTrail } from "./presentation.js";

const GUARD = { verb: "guard" } as const;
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

  conditions(scene: Scene, character: Character): string {
    const { ward } = character;
    const emoji = conditionSigns(scene, character).map((sign) => sign.emoji);
    return dotted(ward > 0 && `${ICONS.ward} ${ward}`, emoji.join(""));
  }

  mentionsDaring(hero: Hero): boolean {
    return hero.moves.some(({ to }) => daringAt(hero, to));
  }

  presses(scene: Scene, { arena, forecasts, personal }: FightView): string {
    const { t } = scene;
    const guard = personal && scene.isFatal(GUARD) ? scene.forecast(GUARD) : null;
    const worthTelling = [...forecasts.values()].some(({ damage, fatal }) => damage || fatal);
    const presses = (worthTelling ? arena.enemies : []).map((enemy) => {
      const foreseen = forecasts.get(enemy);
      return `${enemy.symbol} ${foreseen?.damage || foreseen?.fatal ? forecastText(scene, foreseen) : t("fight.too-far")}`;
    });
    if (guard) {
      const words = [t("fight.forecast.guard"), t("fight.forecast.fatal", guard)];
      presses.push(`${scene.symbolOf(scene.hero)} ${commas(scene.language, words)}`);
    }
    return presses.length ? t("fight.presses", { presses: dotted(...presses) }) : "";
  }

  arena(scene: Scene, fight: FightView): Board {
    const { cells, signs } = arenaCells(scene, fight);
    const natures = this.explained(scene, fight).map((enemy) => ({
      emoji: enemy.symbol,
      meaning: () => natureOf(scene, enemy),
    }));
    const conditions = [...fight.arena.party, ...fight.arena.enemies].flatMap((one) => conditionSigns(scene, one));
    const others = uniqBy([...signs, ...conditions], ({ emoji }) => emoji);
    return { grid: cells, rows: [], legend: legend(scene, [...natures, ...others]) };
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
      dotted(
        `${enemy.symbol} **${literal(labelOf(scene, enemy))}** ${scene.health(enemy)}`,
        this.conditions(scene, enemy),
      ),
      `╰ ${intentText(scene, arena, enemy)}`,
    );
  }

  #heroLine(scene: Scene, arena: Arena, hero: Hero): string {
    return dotted(
      heroLine(scene, hero.state, scene.nameOf(hero.state.seat)),
      this.conditions(scene, hero),
      scene.solo ? this.potions(scene, hero.state) : turnText(scene, arena, hero, hero.chosen.emoji),
    );
  }
}

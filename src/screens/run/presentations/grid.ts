import { potionsOf } from "../../../engine/pack.js";
import type { HeroState } from "../../../engine/state.js";
import type { GameScreen } from "../../actions.js";
import { ICONS } from "../../symbols.js";
import { bar, lines, small } from "../../text.js";
import { account } from "../account.js";
import { arenaCells } from "../arena-cells.js";
import { floorCells } from "../floor-cells.js";
import { glance } from "../glance.js";
import { legendOf } from "../legend.js";
import { exitsText, letterMap, roomText } from "../rooms.js";
import type { Presentation, Scene } from "../scene.js";
import type { Board, FightText, FightView, FloorTrail } from "./presentation.js";

const MARKS = { clean: "🟩", hurt: "🟨", close: "🟥", fled: "💨", died: "💀" };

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

  shorten(name: string): string {
    return name;
  }

  tip(_: Scene, tip: string): string {
    return `${ICONS.tip} *${tip}*`;
  }

  isPersonal(): boolean {
    return true;
  }

  arena(scene: Scene, fight: FightView): Board & FightText {
    const cells = arenaCells(scene, fight);
    const grid = cells.map(({ action, describe, emoji, look, disabled }) => ({
      action,
      describe,
      emoji,
      look,
      disabled,
    }));
    return { ...(fight.looking ? account : glance)(scene, fight, cells), grid, rows: [] };
  }

  surroundings(scene: Scene, looking: boolean): string {
    return lines(roomText(scene, !looking), looking && exitsText(scene));
  }

  floor(scene: Scene): Board {
    const { cells, signs } = floorCells(scene);
    return { grid: cells, rows: [], legend: legendOf(scene, signs) };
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
}

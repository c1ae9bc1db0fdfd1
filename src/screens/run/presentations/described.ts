import { potionsOf } from "../../../engine/pack.js";
import type { HeroState } from "../../../engine/state.js";
import type { GameScreen } from "../../actions.js";
import { lines } from "../../text.js";
import { commas } from "../../words/series.js";
import { describedMap, exitsText, roomText } from "../rooms.js";
import type { Presentation, Scene } from "../scene.js";
import { arenaControls, floorControls } from "./described-controls.js";
import { describedFight } from "./described-fight.js";
import type { Board, FightText, FightView, FloorTrail } from "./presentation.js";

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

  shorten(name: string): string {
    return name;
  }

  tip({ t }: Scene, tip: string): string {
    return t("run.tip", { tip });
  }

  isPersonal(): boolean {
    return true;
  }

  arena(scene: Scene, fight: FightView): Board & FightText {
    return { text: describedFight(scene, fight), rows: arenaControls(scene, fight) };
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
}

import type { Arena } from "../../../engine/fight/arena.js";
import type { Enemy } from "../../../engine/fight/enemy.js";
import type { Forecast } from "../../../engine/forecast.js";
import type { HeroState, Run } from "../../../engine/state.js";
import type { GameCell, GameRow, GameScreen } from "../../actions.js";

export interface FightView {
  arena: Arena;
  /** The viewer asked for the whole account. */
  looking: boolean;
  justMet: boolean;
  /** Nobody but the viewer acts on this board, so it can give their forecasts. */
  personal: boolean;
  /** What the viewer's press on each enemy would do. */
  forecasts: ReadonlyMap<Enemy, Forecast>;
}

/** The controls that stand for a floor or an arena, and the line that explains them. */
export interface Board {
  grid?: GameCell[];
  rows: GameRow[];
  legend?: string;
}

/** What stands above a fight's controls. A tip goes between the two. */
export interface FightText {
  text: string;
  legend?: string;
}

/** How one floor of a run went. */
export interface FloorTrail {
  depth: number;
  marks: Run["trail"][number]["mark"][];
  cleared: boolean;
}

/**
 * One way of showing a run. The screens say what is shown, and ask this how.
 * `Scene` is a parameter only because a scene holds its presentation, and imports may not form a cycle.
 */
export interface PresentationOf<Scene> {
  /** What the messages that speak of the controls select on. */
  readonly wording: "grid" | "described";
  readonly showsPictures: boolean;

  /** Decoration, with its space. */
  icon(emoji: string): string;
  health(scene: Scene, hp: number, maxHp: number): string;
  potions(scene: Scene, hero: HeroState): string;
  /** A hero's name, as it stands among other words. */
  shorten(name: string): string;
  tip(scene: Scene, tip: string): string;

  /** Whether the board is the viewer's own, and so may give their forecasts. */
  isPersonal(scene: Scene): boolean;
  arena(scene: Scene, fight: FightView): Board & FightText;

  surroundings(scene: Scene, looking: boolean): string;
  floor(scene: Scene): Board;
  map(scene: Scene): string;
  trail(scene: Scene, floor: FloorTrail): string;

  /** The last step for every screen of a run. */
  finish(screen: GameScreen): GameScreen;
}

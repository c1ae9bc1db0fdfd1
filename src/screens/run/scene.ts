import { commandFor, type Order } from "../../engine/commands/registry.js";
import { type Content, type Item, lookUp } from "../../engine/content.js";
import type { GameEvent } from "../../engine/events.js";
import type { Point } from "../../engine/geometry.js";
import { present } from "../../engine/lists.js";
import { anyHero } from "../../engine/party.js";
import type { Refusal } from "../../engine/refusals.js";
import type { HeroState, Run } from "../../engine/state.js";
import { World } from "../../engine/world.js";
import type { Earned } from "../../game/rewards.js";
import type { PlayerFields } from "../../game/store.js";
import type { Language } from "../../locales/language.js";
import { type Action, type GameButton, type Sight, type View, viewOf } from "../actions.js";
import { ACTS, type Act } from "../acts.js";
import { bar, literal } from "../text.js";

export interface Viewing {
  id: string;
  run: Run;
  seat: number;
  language: Language;
  player: Pick<PlayerFields, "textMode" | "tips" | "tipsSeen">;
  inServer: boolean;
  /** What the press being answered did, if it took a turn. */
  events?: readonly GameEvent[];
  earned?: readonly Earned[];
  stale?: boolean;
  /** Nobody else will see this screen. */
  unseen?: boolean;
}

const SHORT_NAME = 9;
/** How many enemies and companions can be told of in full. */
const ROOMY = 2;
/** For a hero whose person has deleted their data. */
const DEPARTED = "Someone";
const BOARD: Sight = { view: "board" };

/** A run as one person is looking at it, with what every view of it needs. */
export class Scene {
  readonly world: World;
  readonly run: Run;
  readonly language: Language;
  readonly textMode: boolean;
  readonly solo: boolean;
  /** A fight on the grid with so many in it that it fits a phone only if it is told tersely. */
  readonly crowded: boolean;

  constructor(
    readonly viewing: Viewing,
    readonly content: Content,
    now: number,
  ) {
    this.run = viewing.run;
    this.language = viewing.language;
    this.world = new World(viewing.run, content, now);
    this.textMode = viewing.player.textMode;
    this.solo = viewing.run.heroes.length === 1;
    const fight = this.world.phase === "fight" && !this.textMode ? this.world.fight : undefined;
    this.crowded =
      fight !== undefined && (!this.solo || fight.foes.filter(({ hp }) => hp > 0).length + fight.allies.length > ROOMY);
  }

  /** Someone who has left sees the run through its leader. */
  get hero(): HeroState {
    return this.world.findHero(this.viewing.seat) ?? present(this.run.heroes[0], "hero");
  }

  get act(): Act {
    return ACTS[this.world.act] ?? ACTS[0];
  }

  item(id: string): Item {
    return lookUp(this.content.items, id);
  }

  nameOf(seat: number, brief: boolean = this.crowded): string {
    const letters = [...(present(anyHero(this.run, seat), "hero").sheet.name || DEPARTED)];
    return literal(
      brief && letters.length > SHORT_NAME + 1
        ? `${letters.slice(0, SHORT_NAME).join("").trimEnd()}…`
        : letters.join(""),
    );
  }

  isYou(seat: number): boolean {
    return this.solo && seat === this.hero.seat;
  }

  symbolOf(hero: HeroState): string {
    return present(this.content.heroSymbols[hero.symbol], "symbol");
  }

  /** Decoration, with its space. A screen reader is spared it. */
  icon(emoji: string): string {
    return this.textMode ? "" : `${emoji} `;
  }

  health(hp: number, maxHp: number): string {
    return this.textMode ? `HP ${hp}/${maxHp}` : `${bar(hp, maxHp)} ${hp}/${maxHp}`;
  }

  place({ x, y }: Point): string {
    return this.textMode ? `[${x}, ${y}]` : `${"ABCDE"[x - 1]}${y}`;
  }

  turn(order: Order, next: Sight = BOARD): Action {
    return { kind: "turn", runId: this.viewing.id, revision: this.run.revision, order, next };
  }

  view(view: View, about?: string): Action {
    return viewOf(this.viewing.id, view, about);
  }

  /** Why the viewer can't give this order. */
  refusal(order: Order): Refusal | null {
    return commandFor(this.hero.seat, order).check(this.world);
  }

  /** On a board, a control is enabled if any hero may use it. */
  anyoneMay(order: Order): boolean {
    return this.run.heroes.some(({ seat }) => commandFor(seat, order).check(this.world) === null);
  }

  button(order: Order, { label, emoji, look }: Omit<GameButton, "action" | "disabled">): GameButton {
    return { action: this.turn(order), label, emoji, look, disabled: !this.anyoneMay(order) };
  }

  get back(): GameButton {
    return { action: this.view("board"), label: "Back", emoji: "↩️" };
  }
}

/** Where `to` lies, as in "2 north, 1 east". */
export function offsetText(from: Point, to: Point): string {
  const [down, across] = [to.y - from.y, to.x - from.x];
  const parts = [
    down && `${Math.abs(down)} ${down > 0 ? "south" : "north"}`,
    across && `${Math.abs(across)} ${across > 0 ? "east" : "west"}`,
  ];
  return parts.filter(Boolean).join(", ") || "here";
}

import { ArenaCommand } from "../../engine/commands/arena-command.js";
import { commandFor, type Order } from "../../engine/commands/registry.js";
import { type Content, type Item, lookUp } from "../../engine/content.js";
import type { EventOf, GameEvent } from "../../engine/events.js";
import { Arena } from "../../engine/fight/arena.js";
import type { Character } from "../../engine/fight/character.js";
import type { Enemy } from "../../engine/fight/enemy.js";
import { symbolOf } from "../../engine/fight/hero.js";
import type { Forecast } from "../../engine/forecast.js";
import { Foresight } from "../../engine/foresight.js";
import { orThrow } from "../../engine/or-throw.js";
import { anyHero } from "../../engine/party.js";
import { scaleOf } from "../../engine/perks.js";
import type { Refusal } from "../../engine/refusals.js";
import type { HeroState, Run } from "../../engine/state.js";
import type { World } from "../../engine/world.js";
import type { Earned, News } from "../../game/rewards.js";
import type { PlayerFields } from "../../game/store.js";
import type { Language, Name } from "../../locales/language.js";
import { type Action, type GameButton, type Sight, type View, viewOf } from "../actions.js";
import { ACTS, type Act } from "../acts.js";
import { literal } from "../text.js";
import { nameOf } from "../words/names.js";
import type { PresentationOf } from "./presentations/presentation.js";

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
  /** What the turn just taken added to its people's careers, and to the server's siege. */
  news?: News;
  stale?: boolean;
  /** Nobody else will see this screen. */
  unseen?: boolean;
}

export type Presentation = PresentationOf<Scene>;

const BOARD: Sight = { view: "board" };

/** A run as one person is looking at it, with what every view of it needs. `openScene` makes one. */
export class Scene {
  readonly run: Run;
  readonly content: Content;
  readonly language: Language;
  readonly t: Language["t"];
  readonly solo: boolean;
  #arena: Arena | undefined;
  #forecasts: Foresight | undefined;

  constructor(
    readonly viewing: Viewing,
    readonly world: World,
    readonly presentation: Presentation,
  ) {
    this.run = viewing.run;
    this.content = world.content;
    this.language = viewing.language;
    this.t = viewing.language.t.bind(viewing.language);
    this.solo = viewing.run.heroes.length === 1;
  }

  /** Someone who has left sees the run through its leader. */
  get hero(): HeroState {
    return this.world.findHero(this.viewing.seat) ?? orThrow(this.run.heroes[0], "hero");
  }

  /** What amounts of HP are multiplied by, at the viewer's level. */
  get scale(): number {
    return scaleOf(this.hero);
  }

  get act(): Act {
    return ACTS[this.world.act] ?? ACTS[0];
  }

  get arena(): Arena {
    this.#arena ??= new Arena(this.world);
    return this.#arena;
  }

  get #foresight(): Foresight {
    this.#forecasts ??= new Foresight(this.arena);
    return this.#forecasts;
  }

  forecast(order: Order, seat: number = this.hero.seat): Forecast | null {
    return this.#foresight.of(seat, order);
  }

  /** The forecast of a press, or null if it can neither hurt nor end the turn. That is far cheaper to find out. */
  consequences(order: Order): Forecast | null {
    const command = commandFor(this.hero.seat, order);
    return command instanceof ArenaCommand && !command.isUneventful(this.arena) ? this.forecast(order) : null;
  }

  isFatal(order: Order, seat: number = this.hero.seat): boolean {
    return this.#foresight.isFatal(seat, order);
  }

  announced(enemy: Enemy, victim: Character): number {
    return this.#foresight.announced(enemy, victim);
  }

  catches(enemy: Enemy, victim: Character): boolean {
    return this.#foresight.catches(enemy, victim);
  }

  alsoComing(victim: Character): EventOf<"hurt">[] {
    return this.#foresight.alsoComing(victim);
  }

  item(id: string): Item {
    return lookUp(this.content.items, id);
  }

  itemName(id: string): Name {
    return nameOf(this.language, "item", id);
  }

  abilityName(id: string): Name {
    return nameOf(this.language, "ability", id);
  }

  /** As typed, for labels. A hero whose person has deleted their data has no name left. */
  fullName(seat: number): string {
    return orThrow(anyHero(this.run, seat), "hero").sheet.name || this.t("hero.departed");
  }

  /** For a screen's text. */
  nameOf(seat: number): string {
    return literal(this.presentation.shorten(this.fullName(seat)));
  }

  symbolOf(hero: HeroState): string {
    return symbolOf(hero, this.run, this.content);
  }

  icon(emoji: string): string {
    return this.presentation.icon(emoji);
  }

  health({ hp, maxHp }: { hp: number; maxHp: number }): string {
    return this.presentation.health(this, hp, maxHp);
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
    return { action: this.view("board"), label: this.t("run.button.back"), emoji: "↩️" };
  }
}

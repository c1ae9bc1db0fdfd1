import type { Pace } from "../game/allowances.js";
import type { Game } from "../game/game.js";
import type { HouseRules } from "../game/managing.js";
import type { Actor } from "../game/services.js";
import type { Language } from "../locales/language.js";
import type { Action, GameScreen } from "../screens/actions.js";
import type { HelpLinks } from "../screens/pages/help.js";
import type { Form } from "../screens/screen.js";
import type { Masks } from "./masks.js";
import type { Caller, Herald, Place, Source } from "./protocol.js";

/** One request, as its handler sees it. */
export interface Context {
  game: Game;
  caller: Caller & Actor;
  language: Language;
  requestId: string;
  /** Null for a typed command. */
  source: Source | null;
  /** What was filled in, if the request is a form's. */
  fields: Readonly<Record<string, string>> | null;
  links: HelpLinks;
  rules: HouseRules;
  masks: Masks;
  /** Null where the bot can only answer. */
  herald: Herald | null;
  /** Leaves work until the answer has gone. Its failure is logged. */
  later(work: () => Promise<void>): void;
  /** Does what a control with this action would do. */
  act(action: Action): Promise<Answer>;
}

export interface Shown {
  screen: GameScreen;
  place: Place;
  /** What redraws this screen and changes nothing, for `/choose`. Null for the board; absent to leave it as it was. */
  route?: Action | null;
  /** The route on record, where the handler happens to know it. */
  routeOnRecord?: string;
  followUp?: GameScreen | undefined;
  /** The allowance that posting this takes from, if not that for posts or pings. */
  pace?: Pace | "free";
  /** Said below it, if it is meant for the channel and can't go there. */
  ifPrivate?: string | undefined;
}

export type Answer = Shown | { form: Form<Action> };

/** A personal page: it replaces a private message, and never a public one. */
export function privately({ source }: Context, screen: GameScreen, route?: Action): Shown {
  return { screen, place: source === "private" ? "update" : "private", ...(route && { route }) };
}

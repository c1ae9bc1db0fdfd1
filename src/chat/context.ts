import { uniq } from "es-toolkit";
import type { Pace } from "../game/allowances.js";
import type { Game } from "../game/game.js";
import type { HouseRules } from "../game/managing.js";
import type { Actor } from "../game/services.js";
import { ENGLISH, type Language } from "../locales/language.js";
import type { Action, GameScreen } from "../screens/actions.js";
import type { HelpLinks } from "../screens/pages/help.js";
import type { Form } from "../screens/screen.js";
import type { Readers } from "./languages.js";
import { Masks } from "./masks.js";
import type { Caller, Herald, Place, Source } from "./protocol.js";

/** One request, as its handler sees it. */
export interface Context {
  game: Game;
  caller: Caller & Actor;
  /** The caller's own, but see `forServer`. */
  language: Language;
  /** Null where everyone reads their own. */
  serverLanguage: Language | null;
  readers: Readers;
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

function speaking(context: Context, language: Language): Context {
  if (language === context.language) return context;
  return { ...context, language, masks: new Masks(language, context.rules.masked) };
}

/** For drawing what is meant for everyone: a party's board, or a post. */
export function forServer(context: Context): Context {
  return speaking(context, context.serverLanguage ?? context.language);
}

/** For when the caller's choice of language has come to hand, or has changed. */
export async function withChoice(context: Context, choice: string | null): Promise<Context> {
  const { readers, caller } = context;
  readers.note(caller.id, choice);
  return speaking(context, await readers.own(caller));
}

/** The other languages that a name may be typed in: the one that the party's board shows, and English. */
export function inOtherLanguages(context: Context): Context[] {
  return uniq([context.language, context.serverLanguage ?? ENGLISH, ENGLISH])
    .slice(1)
    .map((language) => speaking(context, language));
}

/** A personal page: it replaces a private message, and never a public one. */
export function privately({ source }: Context, screen: GameScreen, route?: Action): Shown {
  return { screen, place: source === "private" ? "update" : "private", ...(route && { route }) };
}

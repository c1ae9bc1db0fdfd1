import type { Order } from "../engine/commands/registry.js";
import type { Language } from "../locales/language.js";
import { type CompanyPage, OPEN_COMPANY_PAGES } from "./page-names/company.js";
import type { DungeonPage } from "./page-names/dungeons.js";
import type { Button, Cell, Option, Row, Screen } from "./screen.js";

/** The ways of looking at a run. These names are in old messages' controls: never remove one. */
export const VIEWS = [
  ...["board", "onward", "look", "status", "map", "abilities"],
  ...["pack", "give", "shop", "talk", "party", "home", "quit", "card", "share"],
  ...["event", "stairs"],
] as const;
export type View = (typeof VIEWS)[number];

/** A view, with the person or item that it is about. */
export interface Sight {
  view: View;
  about?: string | undefined;
}

/** What anyone may press. Every other page belongs to the person whom it was shown to. */
export const OPEN_PAGES = [
  ...OPEN_COMPANY_PAGES,
  "again",
  "help",
  "settings",
  "replay",
  "daily",
  "enter",
  "challenge",
  "leaderboard",
  "siege",
  "codex",
] as const;

/** Everything outside a run. These names are in old messages' controls: never remove one. */
export type PageName =
  | (typeof OPEN_PAGES)[number]
  | "play"
  | "start"
  | "create"
  | "creator"
  | "draft"
  | "draft-form"
  | "characters"
  | "sheet"
  | "switch"
  | "edit"
  | "delete"
  | "prefer"
  | "rule"
  | "erase"
  | "resume"
  | "issue"
  | "challenges"
  | "post"
  | "sortie"
  | "profile"
  | "title"
  | "hide-profile"
  | "show-off"
  | "own-card"
  | "kit"
  | "hide"
  | "achievements"
  | CompanyPage
  | DungeonPage;

export type Action =
  | { kind: "turn"; runId: string; revision: number; order: Order; next: Sight }
  | { kind: "view"; runId: string; sight: Sight }
  | { kind: "page"; page: PageName; args: string[] };

export type GameScreen = Screen<Action>;
export type GameButton = Button<Action>;
export type GameCell = Cell<Action>;
export type GameOption = Option<Action>;
export type GameRow = Row<Action>;

const MENU_OPTIONS = 25;
const ROW_BUTTONS = 5;

export function page(name: PageName, ...args: (string | number)[]): Action {
  return { kind: "page", page: name, args: args.map(String) };
}

export function viewOf(runId: string, view: View, about?: string): Action {
  return { kind: "view", runId, sight: { view, about } };
}

type Maybe<T> = T | false | null | undefined;

function chunks<T>(entries: readonly Maybe<T>[], size: number): T[][] {
  const kept = entries.filter((entry): entry is T => Boolean(entry));
  return Array.from({ length: Math.ceil(kept.length / size) }, (_, index) =>
    kept.slice(index * size, (index + 1) * size),
  );
}

/** As many rows as the buttons need; none for none. */
export function buttons(...entries: Maybe<GameButton>[]): GameRow[] {
  return chunks(entries, ROW_BUTTONS).map((row) => ({ buttons: row }));
}

/** As many menus as the options need; none for none. */
export function menus(language: Language, placeholder: string, options: readonly Maybe<GameOption>[]): GameRow[] {
  return chunks(options, MENU_OPTIONS).map((part, index) => ({
    menu: { placeholder: index ? language.t("page.menu-continued", { placeholder }) : placeholder, options: part },
  }));
}

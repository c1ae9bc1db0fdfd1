import type { Preference, ServerRule } from "../../game/accounts.js";
import type { GuildRecord, Profile } from "../../game/store.js";
import { ENGLISH, type Language } from "../../locales/language.js";
import { type Action, buttons, type GameButton, type GameScreen, page } from "../actions.js";
import { heading, lines, small } from "../text.js";
import { languageMenu, languageName } from "./languages.js";
import { overviewButton } from "./managing.js";

export const PREFERENCES: readonly Preference[] = ["textMode", "privatePlay", "tips"];
export const SERVER_RULES: readonly ServerRule[] = ["privatePlay", "tieflingRule"];

interface Switch {
  state: string;
  button: GameButton;
}

function switchOf(
  language: Language,
  key: `own.${Preference}` | `server.${ServerRule}`,
  on: boolean,
  set: (to: string) => Action,
  disabled = false,
): Switch {
  return {
    state: language.t(`page.settings.${key}.state`, { on }),
    button: { action: set(on ? "off" : "on"), label: language.t(`page.settings.${key}.switch`, { on }), disabled },
  };
}

export interface SettingsView {
  profile: Profile;
  server: GuildRecord | null;
  /** What the server's posts are in, unless each person's are in their own. */
  serverLanguage: Language | null;
  manager: boolean;
  /** Nobody shares their server. */
  alone: boolean;
}

function serverLanguageLine(language: Language, { server, serverLanguage }: SettingsView): string {
  if (!serverLanguage) return language.t("page.language.server.unset");
  const name = languageName(serverLanguage.tag);
  return language.t("page.language.server.state", { name, chosen: Boolean(server?.language) });
}

export function settingsScreen(language: Language, view: SettingsView): GameScreen {
  const { profile, server, serverLanguage, manager, alone } = view;
  const translated = [language, serverLanguage ?? ENGLISH].some(({ tag }) => tag !== ENGLISH.tag);
  const own = PREFERENCES.map((key) => switchOf(language, `own.${key}`, profile[key], (to) => page("prefer", key, to)));
  const rules = server
    ? SERVER_RULES.map((key) =>
        switchOf(language, `server.${key}`, server[key], (to) => page("rule", key, to), !manager),
      )
    : [];
  const text = lines(
    heading(language.t("page.settings.own")),
    ...own.map(({ state }) => state),
    language.t("page.language.own.state", { name: languageName(language.tag), chosen: profile.language !== null }),
    server && heading(language.t("page.settings.server")),
    ...rules.map(({ state }) => state),
    server && !alone && serverLanguageLine(language, view),
    server && !manager && small(language.t("page.settings.managers-only")),
    translated && small(language.t("page.language.unreviewed")),
  );
  return {
    tone: "calm",
    text,
    rows: [
      ...buttons(...own.map(({ button }) => button)),
      ...languageMenu(language, "own", profile.language),
      ...buttons(...rules.map(({ button }) => button), server && manager && overviewButton(language)),
      ...(server && manager && !alone ? languageMenu(language, "server", server.language) : []),
      ...buttons({ action: page("play"), label: language.t("page.link.play"), emoji: "⚔️", look: "primary" }),
    ],
  };
}

export function exportScreen(language: Language, data: object): GameScreen {
  const file = { name: "mirekeep-export.json", content: JSON.stringify(data, null, 2) };
  return { tone: "calm", text: language.t("page.export"), file, rows: [] };
}

export function eraseScreen(language: Language): GameScreen {
  const text = lines(
    heading(language.t("page.erase.title")),
    language.t("page.erase.text"),
    small(language.t("page.erase.export-first")),
  );
  return {
    tone: "warning",
    text,
    rows: buttons(
      { action: page("settings"), label: language.t("page.erase.keep") },
      { action: page("erase", "yes"), label: language.t("page.erase.confirm"), look: "danger" },
    ),
  };
}

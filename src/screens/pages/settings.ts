import type { Preference, ServerRule } from "../../game/accounts.js";
import type { GuildRecord, Profile } from "../../game/store.js";
import { type Action, buttons, type GameButton, type GameScreen, page } from "../actions.js";
import { lines, small } from "../text.js";

type Setting = readonly [name: string, does: string];

export const PREFERENCE_WORDS: Record<Preference, Setting> = {
  textMode: ["Text mode", "words and labelled buttons in place of the grid, for screen readers"],
  privatePlay: ["Private play", "only you see your board"],
  tips: ["Tips", "one line, the first time that something comes up"],
};

export const RULE_WORDS: Record<ServerRule, Setting> = {
  privatePlay: ["Private play for all", "no boards in this server's channels"],
  tieflingRule: ["Tiefling rule", "Tieflings can only be Intersex"],
};

function section<K extends string>(
  words: Record<K, Setting>,
  values: Record<NoInfer<K>, boolean>,
  set: (key: K, to: string) => Action,
  disabled = false,
): [string, GameButton[]] {
  const entries = (Object.keys(words) as K[]).map((key) => ({
    key,
    name: words[key][0],
    does: words[key][1],
    on: values[key],
  }));
  return [
    lines(...entries.map(({ name, does, on }) => `**${name}: ${on ? "on" : "off"}** (${does})`)),
    entries.map(({ key, name, on }) => ({
      action: set(key, on ? "off" : "on"),
      label: `Turn ${name.replace(/^(?!Tiefling)./, (letter) => letter.toLowerCase())} ${on ? "off" : "on"}`,
      disabled,
    })),
  ];
}

export function settingsScreen(profile: Profile, server: GuildRecord | null, manager: boolean): GameScreen {
  const [ownText, ownButtons] = section(PREFERENCE_WORDS, profile, (key, to) => page("prefer", key, to));
  const [serverText, serverButtons] = server
    ? section(RULE_WORDS, server, (key, to) => page("rule", key, to), !manager)
    : ["", []];
  const text = lines(
    "### Your settings",
    ownText,
    server && "### This server",
    serverText,
    server && !manager && small("Changing these needs Manage Server."),
  );
  return {
    tone: "calm",
    text,
    rows: [
      ...buttons(...ownButtons),
      ...buttons(...serverButtons),
      ...buttons({ action: page("play"), label: "Play", emoji: "⚔️", look: "primary" }),
    ],
  };
}

export function exportScreen(data: object): GameScreen {
  const file = { name: "mirekeep-export.json", content: JSON.stringify(data, null, 2) };
  return { tone: "calm", text: "Here is everything stored about you. `/data delete` removes it.", file, rows: [] };
}

export function eraseScreen(): GameScreen {
  const text = lines(
    "### Delete all your data?",
    "Your characters, runs, records, achievements and settings would be gone for good. Friends' runs go on, without your name.",
    small("`/data export` gives you a copy first."),
  );
  return {
    tone: "warning",
    text,
    rows: buttons(
      { action: page("settings"), label: "Keep my data" },
      { action: page("erase", "yes"), label: "Delete everything", look: "danger" },
    ),
  };
}

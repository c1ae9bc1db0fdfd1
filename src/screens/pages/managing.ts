import { sumBy } from "es-toolkit";
import type { HouseRules } from "../../game/managing.js";
import { ACTIVITY_READ, type Stats } from "../../game/stats.js";
import type { GuildRecord } from "../../game/store.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameButton, type GameScreen, page } from "../actions.js";
import { heading, lines, small } from "../text.js";

const MEMBERS_LISTED = 40;
/** Deeper floors share the last line. */
const FLOORS_LISTED = 12;
const BAR_LENGTH = 10;

const OPPOSITE = { ban: "unban", unban: "ban", mask: "unmask", unmask: "mask" } as const;
export type Decision = keyof typeof OPPOSITE;

export function overviewButton(language: Language): GameButton {
  return { action: page("manage"), label: language.t("manage.button.overview"), emoji: "🛠️" };
}

function members(language: Language, ids: ReadonlySet<string>): { count: number; members: string } {
  const shown = [...ids].slice(0, MEMBERS_LISTED).map((id) => `<@${id}>`);
  const count = ids.size - shown.length;
  return { count: ids.size, members: language.list(count ? [...shown, language.t("manage.more", { count })] : shown) };
}

function stateOf(id: string | null, refused = false): "off" | "on" | "refused" {
  if (id === null) return "off";
  return refused ? "refused" : "on";
}

export function overviewScreen(language: Language, server: HouseRules & GuildRecord, note?: string): GameScreen {
  const { playChannelId, recapChannelId, championRoleId } = server;
  const text = lines(
    heading(language.t("manage.title")),
    note,
    language.t("manage.channel", { state: stateOf(playChannelId), channel: `<#${playChannelId}>` }),
    language.t("manage.recap", {
      state: stateOf(recapChannelId, server.recapRefused),
      channel: `<#${recapChannelId}>`,
    }),
    language.t("manage.champion", {
      state: stateOf(championRoleId, server.championRefused),
      role: `<@&${championRoleId}>`,
    }),
    language.t("manage.banned", members(language, server.banned)),
    language.t("manage.masked", members(language, server.masked)),
    small(language.t("manage.commands")),
  );
  const rows = buttons(
    { action: page("manage", "stats"), label: language.t("manage.button.stats"), emoji: "📊" },
    { action: page("settings"), label: language.t("manage.button.settings"), emoji: "⚙️" },
    playChannelId !== null && { action: page("manage", "anywhere"), label: language.t("manage.button.anywhere") },
  );
  return { tone: "calm", text, rows };
}

export function decisionScreen(language: Language, decision: Decision, userId: string): GameScreen {
  const opposite = OPPOSITE[decision];
  return {
    tone: "calm",
    text: language.t(`manage.done.${decision}`, { member: `<@${userId}>` }),
    rows: buttons(overviewButton(language), {
      action: page("manage", opposite, userId),
      label: language.t(`manage.button.${opposite}`),
    }),
  };
}

function floorLines(language: Language, floors: Stats["floors"]): string[] {
  const deep = floors.filter(({ depth }) => depth >= FLOORS_LISTED);
  const last = {
    depth: FLOORS_LISTED,
    ended: sumBy(deep, ({ ended }) => ended),
    died: sumBy(deep, ({ died }) => died),
  };
  const shown = [...floors.filter(({ depth }) => depth < FLOORS_LISTED), ...(deep.length > 0 ? [last] : [])];
  const most = Math.max(...shown.map(({ ended }) => ended));
  return shown.map((floor) => {
    const bar = "▰".repeat(Math.ceil((floor.ended / most) * BAR_LENGTH)).padEnd(BAR_LENGTH, "▱");
    return `${bar} ${language.t("manage.stats.floor", { ...floor, deeper: floor === last })}`;
  });
}

export function statsScreen(language: Language, stats: Stats): GameScreen {
  const { died = 0, quit = 0, home = 0, finished = 0 } = stats.endings;
  const { players, playersBefore, cameBack, runs } = stats;
  const text = lines(
    heading(language.t("manage.stats.title")),
    language.t("manage.stats.players", { players, before: playersBefore }),
    language.t("manage.stats.came-back", { count: cameBack }),
    language.t("manage.stats.runs", { runs, died, quit, home, finished }),
    stats.floors.length > 0 && language.t("manage.stats.floors"),
    ...floorLines(language, stats.floors),
    small(language.t("manage.stats.note")),
    stats.partial && small(language.t("manage.stats.partial", { most: ACTIVITY_READ })),
  );
  return { tone: "calm", text, rows: buttons(overviewButton(language)) };
}

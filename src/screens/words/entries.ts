import { groupBy } from "es-toolkit";
import type { BoardKind } from "../../game/boards.js";
import { type Entry, rowOf } from "../../game/records.js";
import type { Summary } from "../../game/summary.js";
import type { Language } from "../../locales/language.js";
import { literal, shortened } from "../text.js";
import { nameOf } from "./names.js";
import { commas, dotted } from "./series.js";

/** Ten rows of four heroes must fit in one message. */
const PARTY_NAME_LETTERS = 10;

export function mention(playerId: string): string {
  return `<@${playerId}>`;
}

export function summaryText(language: Language, summary: Summary): string {
  const { depth, floors, score, ending, won, tier, day, partySize } = summary;
  if (summary.mode === "siege") return language.t("page.result.damage", { damage: score });
  return dotted(
    floors === undefined
      ? language.t(`page.result.${ending === "finished" ? "cleared" : won ? "won" : "floor"}`, { depth })
      : language.t("page.result.floors", { floors }),
    language.t("page.result.score", { score }),
    day === null && tier > 1 && language.t("page.result.tier", { tier }),
    partySize > 1 && language.t("page.result.party", { size: partySize }),
  );
}

/** A league or a siege ranks a total, and any other board one run. */
export function resultText(language: Language, kind: BoardKind | undefined, entry: Entry): string {
  if (kind === "league") return language.t("page.result.league", { points: entry.points, count: entry.counted ?? 1 });
  return kind === "siege" ? language.t("page.result.damage", { damage: entry.points }) : summaryText(language, entry);
}

/** A masked hero, whose name is their role's, has it said once. */
export function heroText(language: Language, name: string, roleId: string): string {
  const role = nameOf(language, "role", roleId);
  return name === role.text ? name : language.t("page.result.hero", { name, role });
}

/** A line for each row. A mention in one shows the member's name and pings nobody. */
export function entryLines(language: Language, kind: BoardKind | undefined, entries: readonly Entry[]): string[] {
  return Object.values(groupBy(entries, rowOf)).flatMap((row) => {
    const [first, another] = row;
    const heroes = row.map(({ playerId, name, role }) =>
      language.t("page.leaderboard.entry", {
        member: mention(playerId),
        hero: another ? literal(shortened(name, PARTY_NAME_LETTERS)) : heroText(language, literal(name), role),
      }),
    );
    return first ? `**${first.rank}.** ${dotted(commas(language, heroes), resultText(language, kind, first))}` : [];
  });
}

export function members(language: Language, entries: readonly Pick<Entry, "playerId">[]): string {
  return language.list(entries.map(({ playerId }) => mention(playerId)));
}

import type { Content } from "../../engine/content.js";
import { RACE_SCORING } from "../../engine/scoring.js";
import { boardKey } from "../../game/boards.js";
import type { Challenge } from "../../game/challenges.js";
import type { Entry } from "../../game/records.js";
import type { DungeonListing } from "../../game/store.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameButton, type GameScreen, menus, page } from "../actions.js";
import { heading, lines, literal, relativeTime, small } from "../text.js";
import { entryLines, members, mention } from "../words/entries.js";
import { heroRules, roleMenu } from "./contest.js";

const CODE_DIGITS = 5;

/** Plain text. The code tells apart two that are otherwise alike. */
export function challengeName(language: Language, { id, dungeonId, dungeonName }: Challenge): string {
  const code = String(Number.parseInt(id, 16)).slice(-CODE_DIGITS);
  if (dungeonId === null) return language.t("challenge.name.race", { code });
  return language.t("challenge.name.dungeon", { code, dungeon: dungeonName ?? language.t("challenge.removed") });
}

function terms(language: Language, { dungeonId }: Challenge): string {
  const { win, round, room } = RACE_SCORING;
  return dungeonId === null
    ? language.t("challenge.terms.race", { win, round: -round, room: -room })
    : language.t("challenge.terms.dungeon");
}

function call(language: Language, { hostId, guestId }: Challenge): string {
  const host = hostId === null ? language.t("challenge.somebody") : mention(hostId);
  return guestId === null
    ? language.t("challenge.call.all", { host })
    : language.t("challenge.call.one", { host, guest: mention(guestId) });
}

export function takeButton(language: Language, id: string): GameButton {
  const action = page("enter", boardKey("challenge", id));
  return { action, label: language.t("challenge.take"), emoji: "⚔️", look: "primary" };
}

/** The same for everyone, as it stands in the channel. */
export function challengeScreen(
  language: Language,
  challenge: Challenge,
  { entries, entrants }: { entries: Entry[]; entrants: number },
): GameScreen {
  const { id, open, closesAt } = challenge;
  const winners = entries.filter(({ rank }) => rank === 1);
  const when = relativeTime(closesAt);
  const text = lines(
    heading(literal(challengeName(language, challenge))),
    call(language, challenge),
    open && terms(language, challenge),
    !open && winners.length > 0 && language.t("challenge.won", { members: members(language, winners) }),
    ...entryLines(language, "challenge", entries),
    small(language.t(open ? "challenge.open" : "challenge.closed", { entrants, when })),
  );
  const rows = buttons(
    open && takeButton(language, id),
    { action: page("challenge", id), label: language.t("challenge.refresh"), emoji: "🔄" },
    { action: page("leaderboard", boardKey("challenge", id)), label: language.t("challenge.replays"), emoji: "🎞️" },
  );
  return { tone: "gold", text, rows };
}

export function challengeRolesScreen(language: Language, challenge: Challenge, content: Content): GameScreen {
  return {
    tone: "gold",
    text: lines(
      heading(literal(challengeName(language, challenge))),
      terms(language, challenge),
      small(heroRules(language)),
    ),
    rows: roleMenu(language, boardKey("challenge", challenge.id), content),
  };
}

export function challengesScreen(
  language: Language,
  open: readonly Challenge[],
  dungeons: readonly DungeonListing[],
): GameScreen {
  return {
    tone: "gold",
    text: lines(
      heading(language.t("challenge.list.title")),
      language.t("challenge.list.count", { count: open.length }),
      small(language.t("challenge.list.note")),
    ),
    rows: [
      ...buttons({ action: page("issue"), label: language.t("challenge.list.race"), emoji: "🏁", look: "primary" }),
      ...menus(
        language,
        language.t("challenge.list.open"),
        open.map((challenge) => ({
          action: page("challenge", challenge.id),
          label: challengeName(language, challenge),
        })),
      ),
      ...menus(
        language,
        language.t("challenge.list.dungeons"),
        dungeons.map(({ id, name }) => ({ action: page("issue", id), label: name })),
      ),
    ],
  };
}

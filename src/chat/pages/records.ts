import { boardKey, DEEPEST, readBoardKey } from "../../game/boards.js";
import { addDays, addWeeks, dayOf, isDay, weekOf } from "../../game/calendar.js";
import type { Entry } from "../../game/records.js";
import { page } from "../../screens/actions.js";
import { challengeName, takeButton } from "../../screens/pages/challenge.js";
import {
  type Board,
  type LeaderboardView,
  leaderboardScreen,
  postedBoardScreen,
} from "../../screens/pages/leaderboard.js";
import { achievementsScreen, resultsScreen } from "../../screens/pages/records.js";
import { replayScreen } from "../../screens/pages/replay.js";
import { dayText } from "../../screens/words/dates.js";
import { type Context, forServer, privately } from "../context.js";
import { type Page, wholeNumber } from "./page.js";

const LAST_PAGE = 100_000;

export function masked({ masks }: Pick<Context, "masks">, entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => masks.hero(entry.playerId, entry));
}

export async function boardsOf({ game, caller, language }: Context): Promise<Board[]> {
  const inServer = caller.guildId !== null;
  const dungeons = inServer ? await game.dungeons.list(caller) : [];
  const challenges = inServer ? await game.challenges.open(caller) : [];
  const today = dayOf(game.now());
  const week = weekOf(today);
  return [
    { key: DEEPEST, name: language.t("page.leaderboard.board.deepest") },
    { key: boardKey("daily", today), name: language.t("page.leaderboard.board.daily") },
    { key: boardKey("daily", addDays(today, -1)), name: language.t("page.leaderboard.board.yesterday") },
    { key: boardKey("league", week), name: language.t("page.leaderboard.board.league") },
    { key: boardKey("league", addWeeks(week, -1)), name: language.t("page.leaderboard.board.last-week") },
    ...(inServer ? [{ key: boardKey("siege", week), name: language.t("page.leaderboard.board.siege") }] : []),
    ...dungeons.map(({ id, name }) => ({ key: boardKey("dungeon", id), name })),
    ...challenges.map((open) => ({ key: boardKey("challenge", open.id), name: challengeName(language, open) })),
  ];
}

/** By its date, which is as true in a message that is read next week. */
function datedName({ language }: Context, key: string): string | undefined {
  const { kind, subject: date } = readBoardKey(key);
  const dated = kind === "daily" || kind === "league" || kind === "siege";
  return dated && isDay(date)
    ? language.t(`page.leaderboard.dated.${kind}`, { date: dayText(language, date) })
    : undefined;
}

async function viewOf(context: Context, key: string, pageNumber: number, hidden: boolean): Promise<LeaderboardView> {
  const { game, caller, language } = context;
  const { kind, subject } = readBoardKey(key);
  const boards = await boardsOf(context);
  const challenge = kind === "challenge" ? await game.challenges.find(caller, subject) : null;
  const name =
    (challenge && challengeName(language, challenge)) ??
    datedName(context, key) ??
    boards.find((board) => board.key === key)?.name ??
    language.t("page.leaderboard.board.gone");
  const standings = await game.records.leaderboard(caller, key, pageNumber, hidden);
  return {
    ...standings,
    entries: masked(context, standings.entries),
    board: { key, name },
    boards,
    pageNumber,
    hidden,
    manager: caller.manager,
    inCompany: caller.guildId !== null && !caller.alone,
    pastWinners: kind === "league" && isDay(subject) ? await game.records.pastWinners(caller, subject) : [],
    leads: challenge && (await game.challenges.awaits(caller, challenge)) ? [takeButton(language, subject)] : [],
  };
}

const leaderboard: Page = async (context, [asked, number, which]) => {
  const { game, caller } = context;
  const playedDaily = asked === undefined && (await game.accounts.profile(caller)).lastSlot === "daily";
  const key = asked ?? (playedDaily ? boardKey("daily", dayOf(game.now())) : DEEPEST);
  const pageNumber = wholeNumber(number, LAST_PAGE);
  const screen = leaderboardScreen(context.language, await viewOf(context, key, pageNumber, which === "hidden"));
  return privately(context, screen, page("leaderboard", key, pageNumber, which ?? ""));
};

export const RECORD_PAGES = {
  leaderboard,
  async post(context, [key = DEEPEST]) {
    const { kind, subject } = readBoardKey(key);
    if (kind === "challenge") return context.act(page("challenge", subject, "post"));
    const audience = forServer(context);
    return { screen: postedBoardScreen(audience.language, await viewOf(audience, key, 0, false)), place: "public" };
  },
  async hide(context, [key = DEEPEST, id = "", how]) {
    await context.game.records.hide(context.caller, id, how === "hide");
    return leaderboard(context, [key]);
  },
  async achievements(context) {
    return {
      screen: achievementsScreen(context.language, await context.game.accounts.profile(context.caller)),
      place: "private",
    };
  },
  async replay(context, [runId, step, jump]) {
    const { game, caller, masks } = context;
    if (!runId) {
      const results = (await game.records.results(caller)).map((result) => masks.hero(caller.id, result));
      return privately(context, resultsScreen(context.language, results), page("replay"));
    }
    const replay = await game.replays.watch(caller, runId, {
      step: wholeNumber(step, Number.MAX_SAFE_INTEGER),
      nextFloor: jump === "floor",
    });
    const profile = await game.accounts.profile(caller);
    const shown = { ...replay, run: masks.run(replay.run, replay.members) };
    return privately(
      context,
      replayScreen(context.language, runId, shown, game.content, profile),
      page("replay", runId, "step" in replay ? replay.step : 0),
    );
  },
} satisfies Record<string, Page>;

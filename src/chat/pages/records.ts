import { dayOf } from "../../game/daily.js";
import { DEEPEST, dailyBoard, dungeonBoard } from "../../game/modes.js";
import { page } from "../../screens/actions.js";
import { achievementsScreen, type Board, leaderboardScreen, resultsScreen } from "../../screens/pages/records.js";
import { replayScreen } from "../../screens/pages/replay.js";
import { type Context, privately } from "../context.js";
import { type Page, wholeNumber } from "./page.js";

const LAST_PAGE = 100_000;

export async function boardsOf({ game, caller, language }: Context): Promise<Board[]> {
  const dungeons = caller.guildId === null ? [] : await game.dungeons.list(caller);
  return [
    { key: DEEPEST, name: language.t("page.leaderboard.board.deepest") },
    { key: dailyBoard(dayOf(game.now())), name: language.t("page.leaderboard.board.daily") },
    ...dungeons.map(({ id, name }) => ({ key: dungeonBoard(id), name })),
  ];
}

const leaderboard: Page = async (context, [asked, number, which]) => {
  const { game, caller } = context;
  const playedDaily = asked === undefined && (await game.accounts.profile(caller)).lastSlot === "daily";
  const key = asked ?? (playedDaily ? dailyBoard(dayOf(game.now())) : DEEPEST);
  const boards = await boardsOf(context);
  const board = boards.find((entry) => entry.key === key) ?? {
    key,
    name: context.language.t("page.leaderboard.board.gone"),
  };
  const [pageNumber, hidden] = [wholeNumber(number, LAST_PAGE), which === "hidden"];
  const standings = await game.records.leaderboard(caller, key, pageNumber, hidden);
  const screen = leaderboardScreen(context.language, {
    ...standings,
    board,
    boards,
    pageNumber,
    hidden,
    manager: caller.manager,
  });
  return privately(context, screen, page("leaderboard", key, pageNumber, which ?? ""));
};

export const RECORD_PAGES = {
  leaderboard,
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
    const { game, caller } = context;
    if (!runId)
      return privately(context, resultsScreen(context.language, await game.records.results(caller)), page("replay"));
    const replay = await game.replays.watch(caller, runId, {
      step: wholeNumber(step, Number.MAX_SAFE_INTEGER),
      nextFloor: jump === "floor",
    });
    const profile = await game.accounts.profile(caller);
    return privately(
      context,
      replayScreen(context.language, runId, replay, game.content, profile),
      page("replay", runId, "step" in replay ? replay.step : 0),
    );
  },
} satisfies Record<string, Page>;

import { boardKey, readBoardKey } from "../../game/boards.js";
import { dayOf, isDay } from "../../game/calendar.js";
import type { Challenge, ChallengeWish } from "../../game/challenges.js";
import type { Contest } from "../../game/contests.js";
import { missesLeague } from "../../game/league.js";
import { termsOf } from "../../game/modes.js";
import { PAGE_SIZE } from "../../game/records.js";
import { refuse } from "../../game/refused.js";
import type { Slot } from "../../game/store.js";
import type { PlayerRun } from "../../game/turns.js";
import { type GameScreen, page } from "../../screens/actions.js";
import { challengeRolesScreen, challengeScreen, challengesScreen } from "../../screens/pages/challenge.js";
import { entering, entryScreen, unfinishedScreen } from "../../screens/pages/contest.js";
import { dailyScreen } from "../../screens/pages/daily.js";
import { lines } from "../../screens/text.js";
import { dayText } from "../../screens/words/dates.js";
import { type Context, forServer, privately, type Shown } from "../context.js";
import type { Page } from "./page.js";
import { masked } from "./records.js";
import { openBoard } from "./starting.js";

/** A save that can't be read counts as none: the next run sets it aside. */
export async function liveIn({ game, caller }: Context, slot: Slot): Promise<PlayerRun | null> {
  return (await game.runs.occupant(caller, await game.accounts.profile(caller), slot)).live;
}

/** The run under way, if it is for this board. If it is for another, the person is told, and chooses. */
function underway(context: Context, live: PlayerRun, board: string): Promise<Shown> | Shown {
  const { game, language } = context;
  const { board: own, day, ranksUntil } = termsOf(live.run);
  if (own === board || own === null) return openBoard(context, live);
  const text =
    day === null
      ? lines(language.t("challenge.unfinished"), game.now() >= ranksUntil && language.t("challenge.lapsed"))
      : lines(
          language.t("daily.unfinished", { day: dayText(language, day) }),
          missesLeague(day, game.now()) && language.t("daily.missed-league"),
        );
  return privately(context, unfinishedScreen(language, text, live.id, own), page("enter", board));
}

const daily: Page = async (context, [step, role]) => {
  const { game, caller, language } = context;
  const board = boardKey("daily", dayOf(game.now()));
  // A menu from before there was a draft.
  if (step === "start" && role) return enter(context, [board, role]);
  const profile = await game.accounts.profile(caller);
  const live = step === "anew" ? null : await game.runs.resume(caller, profile, "daily");
  if (live) return underway(context, live, board);
  return privately(
    context,
    dailyScreen(language, await game.daily.status(profile), game.content),
    page("daily", step ?? ""),
  );
};

function contestAt({ game, caller }: Context, board: string): Promise<Contest> {
  const { kind, subject } = readBoardKey(board);
  if (kind === "challenge") return game.challenges.contest(caller, subject);
  return kind === "daily" && isDay(subject) ? game.daily.contest(subject) : refuse({ why: "unknown-control" });
}

const enter: Page = async (context, [board = "", role, picked = "", sure]) => {
  const { game, caller, language } = context;
  const { kind, subject } = readBoardKey(board);
  if (!role && kind === "daily") return daily(context, []);
  const live = await liveIn(context, kind === "daily" ? "daily" : "challenge");
  if (live) return underway(context, live, board);
  const contest = await contestAt(context, board);
  if (!role) {
    await game.contests.admit(caller, contest);
    const challenge = await game.challenges.find(caller, subject);
    return privately(context, challengeRolesScreen(language, challenge, game.content), page("enter", board));
  }
  const entrant = game.contests.entrant(contest, role, [...picked].map(Number));
  if (sure) return underway(context, await game.contests.enter(caller, contest, entrant), board);
  await game.contests.admit(caller, contest);
  return privately(context, entryScreen(language, contest, entrant, game.content), entering(board, entrant));
};

async function cardOf(context: Context, challenge: Challenge): Promise<GameScreen> {
  const top = await context.game.records.top(context.caller, boardKey("challenge", challenge.id), PAGE_SIZE);
  return challengeScreen(context.language, challenge, { ...top, entries: masked(context, top.entries) });
}

export async function issueChallenge(context: Context, wish: ChallengeWish): Promise<Shown> {
  const { game, caller, requestId, rules } = context;
  if (wish.guest && rules.banned.has(wish.guest.userId)) refuse({ why: "guest-banned" });
  const challenge = await game.challenges.issue(caller, requestId, wish);
  const screen = {
    ...(await cardOf(forServer(context), challenge)),
    ...(challenge.guestId && { ping: challenge.guestId }),
  };
  const ifPrivate = context.language.t("challenge.unposted");
  return { screen, place: "public", route: page("challenge", challenge.id), ifPrivate };
}

export const CONTEST_PAGES = {
  daily,
  enter,
  async resume(context, [runId = ""]) {
    const { run } = await context.game.runs.view(context.caller, runId);
    const live = await liveIn(context, termsOf(run).slot);
    return openBoard(context, live?.id === runId ? live : await context.game.runs.view(context.caller, runId));
  },
  issue: (context, [dungeonId]) => issueChallenge(context, { dungeonId }),
  async challenge(context, [id = "", post]) {
    const audience = post || context.source === "public" ? forServer(context) : context;
    const screen = await cardOf(audience, await context.game.challenges.find(context.caller, id));
    return { screen, place: post ? "public" : context.source ? "update" : "private", route: page("challenge", id) };
  },
  async challenges(context) {
    const { game, caller, language } = context;
    const screen = challengesScreen(language, await game.challenges.open(caller), await game.dungeons.list(caller));
    return privately(context, screen, page("challenges"));
  },
} satisfies Record<string, Page>;

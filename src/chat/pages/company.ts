import { partition } from "es-toolkit";
import { termsOf } from "../../game/modes.js";
import { INVITATION_MS } from "../../game/parties.js";
import { refuse } from "../../game/refused.js";
import { membershipIn } from "../../game/runs.js";
import type { PlayerRun } from "../../game/turns.js";
import { awaitedIn } from "../../game/waits.js";
import { page } from "../../screens/actions.js";
import { pingScreen } from "../../screens/company/party-board.js";
import { lines } from "../../screens/text.js";
import { members as mentions } from "../../screens/words/entries.js";
import { type Context, forServer } from "../context.js";
import { isForServer } from "../placement.js";
import { showRun } from "../playing.js";
import { obstacleTo } from "../publishing.js";
import type { Page } from "./page.js";

export const ping: Page = async (context, [runId = ""]) => {
  const { game, caller, language } = forServer(context);
  const waits = awaitedIn(await game.runs.view(caller, runId), game.content, game.now());
  if (waits.length === 0) refuse({ why: "nobody-waiting" });
  // Asked first, so that a ping which can't be posted isn't used up.
  if (await obstacleTo(context, "ping")) refuse({ why: "cannot-ping" });
  const people: string[] = [];
  for (const { playerId, since } of waits)
    if (await game.allowances.once("ping", runId, playerId, since)) people.push(playerId);
  if (people.length === 0) refuse({ why: "already-pinged" });
  return { screen: pingScreen(language, "awaited", people), place: "public", pace: "free" };
};

/** Those who were playing to the end. They are brought along once, and only while the evening lasts. */
async function friendsFrom({ game, caller }: Context, { id, run, members, seat }: PlayerRun): Promise<string[]> {
  const result = (await game.records.results(caller)).find(({ runId }) => runId === id);
  const wasThere = run.heroes.some((hero) => hero.seat === seat);
  if (!wasThere || !result || game.now() - result.endedAt > INVITATION_MS) return [];
  const playing = [...run.heroes.filter(({ autopilot }) => !autopilot), ...run.away.filter(({ arriving }) => arriving)];
  return members.flatMap((member) =>
    member.seat !== seat && playing.some((hero) => hero.seat === member.seat) ? member.playerId : [],
  );
}

/** Who of the old party came along, and who didn't. */
function rollCall({ language, caller }: Context, ended: PlayerRun, fresh: PlayerRun): string {
  const others = ended.members.filter(
    ({ playerId, seat }) => playerId !== caller.id && ended.run.heroes.some((hero) => hero.seat === seat),
  );
  const [came, stayed] = partition(others, ({ playerId }) => fresh.members.some((one) => one.playerId === playerId));
  return lines(
    came.length > 0 && language.t("company.together.with", { members: mentions(language, came) }),
    stayed.length > 0 && language.t("company.together.without", { members: mentions(language, stayed) }),
  );
}

/** From a party's last screen, which stays where it is for its card and its replay. */
export const together: Page = async (pressed, [runId = ""]) => {
  const context = { ...pressed, source: null };
  const { game, caller } = context;
  const [ended, profile] = [await game.runs.view(caller, runId), await game.accounts.profile(caller)];
  if (membershipIn(profile, "adventure")) return context.act(page("play"));
  const { dungeon, progress } = termsOf(ended.run);
  const tier = progress ? Math.min(profile.tier, ended.run.tier) : 1;
  const friends = await friendsFrom(context, ended);
  let fresh = await (dungeon ? game.dungeons.play(caller, dungeon.id) : game.runs.start(caller, { tier }));
  if (friends.length > 0 && (await game.allowances.once("together", runId))) {
    for (const friend of friends) fresh = (await game.parties.bringAlong(caller, fresh.id, friend)) ?? fresh;
  }
  const shown = await showRun(context, fresh, { view: "board" }, "opening");
  const audience = isForServer(context, fresh, "board", shown.place) ? forServer(context) : context;
  return { ...shown, screen: { ...shown.screen, text: lines(shown.screen.text, rollCall(audience, ended, fresh)) } };
};

import { uniq } from "es-toolkit";
import { giftFrom } from "./gifts.js";
import { leagueWrites, missesLeague } from "./league.js";
import { termsOf } from "./modes.js";
import type { Member, Played } from "./played.js";
import type { News } from "./rewards.js";
import { newId } from "./services.js";
import type { Store, Write } from "./store.js";
import { didAnything, pointsOf, scopeOf, summarise } from "./summary.js";

/** How a run ended for one person. It ranks where it began, and for whoever ends it, where it ended too. */
export async function resultWrites(store: Store, played: Played, { playerId, seat }: Member): Promise<Write[]> {
  const { id: runId, guildId, actor, run, at: endedAt } = played;
  const facts = summarise(run, seat);
  const result = { runId, playerId, summary: JSON.stringify(facts), endedAt };
  const writes: Write[] = [{ op: "saveResult", result }];
  const { board, ranksUntil, travels, day, siege } = termsOf(run);
  if (board === null || endedAt >= ranksUntil || !didAnything(run, seat)) return writes;
  if (siege !== null && guildId !== null) {
    const standing = { ...result, id: newId(), guildId, board, points: facts.score, hidden: false };
    const strike = { guildId, week: siege, runId, damage: facts.score, gift: giftFrom(run), at: endedAt };
    return facts.score > 0 ? [...writes, { op: "addToStanding", standing }, { op: "strike", ...strike }] : writes;
  }
  const travelled = playerId === actor.id && travels;
  for (const guild of uniq([guildId, travelled ? actor.guildId : guildId])) {
    const standing = {
      ...result,
      id: newId(),
      guildId: scopeOf(guild, playerId),
      board,
      points: pointsOf(facts),
      hidden: false,
    };
    writes.push({ op: "offerStanding", standing }, ...(day === null ? [] : await leagueWrites(store, day, standing)));
  }
  return writes;
}

/** Read once the result is saved. */
export async function newsOfResult(store: Store, { run, guildId, actor, at }: Played): Promise<News> {
  const { board, contest, day, ranksUntil, siege } = termsOf(run);
  if (at >= ranksUntil) return { late: true };
  if (siege !== null && guildId !== null) return { siege: await store.siege(guildId, siege) };
  if (!contest || board === null) return {};
  const scope = scopeOf(guildId, actor.id);
  const own = await store.standing(scope, board, actor.id);
  const missedLeague = day !== null && missesLeague(day, at);
  if (!own || own.hidden) return { missedLeague };
  const { rank, points } = own;
  const [next] = await store.standings(scope, board, { skip: rank, take: 1, hidden: false });
  const standing = { rank, entrants: await store.entrants(scope, board), tied: next?.points === points };
  return { standing, missedLeague };
}

import { uniq } from "es-toolkit";
import { ACHIEVEMENTS } from "../content/achievements.js";
import type { GameEvent } from "../engine/events.js";
import { heirloomOf } from "../engine/pack.js";
import { MAX_TIER } from "../engine/start.js";
import type { HeroState, Run } from "../engine/state.js";
import { termsOf } from "./modes.js";
import { type Actor, newId, type Services } from "./services.js";
import type { RunRecord, Write } from "./store.js";
import { pointsOf, scopeOf, summarise } from "./summary.js";

export type Member = RunRecord["members"][number];

export interface Earned {
  seat: number;
  achievement: string;
}

/** A turn that has been played and is about to be committed. */
export interface Played {
  id: string;
  guildId: string | null;
  members: readonly Member[];
  actor: Actor;
  run: Run;
  events: readonly GameEvent[];
  at: number;
}

/** Everything lasting that a turn brings, to be written in the same transaction as the turn. */
export function rewardsOf(services: Services, played: Played): { writes: Write[]; earned: Earned[] } {
  const { run, at } = played;
  const terms = termsOf(run);
  const writes: Write[] = [];
  const earned: Earned[] = [];
  for (const member of played.members.filter(({ slot }) => slot)) {
    const { player } = member;
    // Let in during a fight, they have yet to enter.
    if (run.away.some(({ seat, arriving }) => seat === member.seat && arriving)) continue;
    const hero = run.heroes.find(({ seat }) => seat === member.seat);
    if (!hero) writes.push(unseating(member));
    if (!hero || run.ending) writes.push(...results(played, member));
    if (
      played.events.some((event) => event.type === "joined" && event.seat === member.seat) &&
      played.events.some(({ type }) => type === "victory")
    )
      continue;
    if (hero && terms.progress) writes.push(...progress(services, played, member, hero));
    if (!hero || !terms.achievements) continue;
    const moment = { run, hero, events: played.events, content: services.content, trophy: terms.trophy };
    for (const { id } of ACHIEVEMENTS.filter(
      (entry) => !player.achievements.includes(entry.id) && entry.earned(moment),
    )) {
      writes.push({ op: "earn", playerId: player.id, key: id, at });
      earned.push({ seat: hero.seat, achievement: id });
    }
  }
  if (run.ending) writes.push({ op: "endRun", id: played.id, status: "over", at });
  return { writes, earned };
}

function unseating({ runId, playerId, seat, characterId }: Member): Write {
  return { op: "saveMembership", membership: { runId, playerId, seat, characterId, slot: null } };
}

function progress(
  { content }: Services,
  { run, events }: Played,
  { characterId: id, player }: Member,
  hero: HeroState,
): Write[] {
  const writes: Write[] = [];
  if (id && events.some(({ type }) => type === "descended")) {
    writes.push({ op: "rewardCharacter", id, changes: { level: hero.sheet.level } });
  }
  const heirloom = run.ending?.how === "home" && heirloomOf(hero, content);
  if (id && heirloom) writes.push({ op: "offerHeirloom", id, heirloom });
  const unlocked = Math.min(MAX_TIER, run.tier + 1, player.tier + 1);
  if (unlocked > player.tier && events.some(({ type }) => type === "conquered")) {
    writes.push({ op: "savePlayer", id: player.id, changes: { tier: unlocked } });
  }
  return writes;
}

/** A run ranks where it began, and for whoever ends it, where it ended too. */
function results({ id: runId, guildId, actor, run, at: endedAt }: Played, { playerId, seat }: Member): Write[] {
  const facts = summarise(run, seat);
  const shared = { runId, playerId, summary: JSON.stringify(facts), endedAt };
  const { board, travels } = termsOf(run);
  if (board === null) return [{ op: "saveResult", result: shared }];
  const travelled = playerId === actor.id && travels;
  const scopes = uniq([guildId, travelled ? actor.guildId : guildId]).map((guild) => scopeOf(guild, playerId));
  const standings = scopes.map((scope): Write => {
    const standing = {
      ...shared,
      id: newId(),
      guildId: scope,
      board,
      points: pointsOf(facts),
      hidden: false,
    };
    return { op: "offerStanding", standing };
  });
  return [{ op: "saveResult", result: shared }, ...standings];
}

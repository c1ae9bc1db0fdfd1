import { ACHIEVEMENTS } from "../content/achievements.js";
import { heirloomOf } from "../engine/pack.js";
import { MAX_TIER } from "../engine/start.js";
import type { HeroState } from "../engine/state.js";
import { termsOf } from "./modes.js";
import type { Member, Played } from "./played.js";
import type { Services } from "./services.js";
import type { Write } from "./store.js";

export type { Member };

export interface Earned {
  seat: number;
  achievement: string;
}

/** What a turn has brought beyond the run itself, for the screen that answers it. */
export interface News {
  /** Where the actor stands, in the contest that has just ended for them. */
  standing?: { rank: number; entrants: number };
  /** It ended too late to be ranked. */
  late?: boolean;
}

interface Rewards {
  writes: Write[];
  earned: Earned[];
  /** Those for whom the run is now over. */
  done: Member[];
}

/** Everything lasting that a turn brings, to be written in the same transaction as the turn. */
export function rewardsOf(services: Services, played: Played): Rewards {
  const { run, at } = played;
  const terms = termsOf(run);
  const writes: Write[] = [];
  const earned: Earned[] = [];
  const done: Member[] = [];
  for (const member of played.members.filter(({ slot }) => slot)) {
    const { player } = member;
    // Let in during a fight, they have yet to enter.
    if (run.away.some(({ seat, arriving }) => seat === member.seat && arriving)) continue;
    const hero = run.heroes.find(({ seat }) => seat === member.seat);
    if (!hero) writes.push(unseating(member));
    if (!hero || run.ending) done.push(member);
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
  return { writes, earned, done };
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

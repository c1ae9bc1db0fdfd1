import { ACHIEVEMENTS } from "../content/achievements.js";
import type { Ref } from "../engine/behaviour.js";
import { heirloomOf } from "../engine/pack.js";
import { MAX_TIER } from "../engine/start.js";
import type { HeroState } from "../engine/state.js";
import { discoveries, nearestUnlock, newlyUnlocked, toldKey } from "./career.js";
import { termsOf } from "./modes.js";
import type { Member, Played } from "./played.js";
import type { Services } from "./services.js";
import type { SiegeRecord, Write } from "./store.js";

export type { Member };

export interface Earned {
  seat: number;
  achievement: string;
}

export interface CareerNews {
  seat: number;
  unlocked: Ref[];
  nearest: ReturnType<typeof nearestUnlock>;
}

/** What a turn has brought beyond the run itself, for the screen that answers it. */
export interface News {
  /** Where the actor stands, in the contest that has just ended for them. */
  standing?: { rank: number; entrants: number; tied: boolean };
  /** A daily that ended after its week. */
  missedLeague?: boolean;
  /** It ended too late to be ranked. */
  late?: boolean;
  /** As the sortie that has just ended left it. */
  siege?: SiegeRecord | null;
  /** Once the run is over, for each who saw its end. */
  careers?: CareerNews[];
}

interface Rewards {
  writes: Write[];
  earned: Earned[];
  /** Those for whom the run is now over. */
  done: Member[];
  careers: CareerNews[];
}

/** Everything lasting that a turn brings, to be written in the same transaction as the turn. */
export function rewardsOf(services: Services, played: Played): Rewards {
  const { run, at } = played;
  const terms = termsOf(run);
  const rewards: Rewards = { writes: [], earned: [], done: [], careers: [] };
  const { writes, done } = rewards;
  for (const member of played.members.filter(({ slot }) => slot)) {
    // Let in during a fight, they have yet to enter.
    if (run.away.some(({ seat, arriving }) => seat === member.seat && arriving)) continue;
    const hero = run.heroes.find(({ seat }) => seat === member.seat);
    if (!hero) writes.push(unseating(member));
    if (!hero || run.ending) done.push(member);
    if (!hero || cameAfterTheFight(played, hero)) continue;
    if (terms.progress) writes.push(...progress(services, played, member, hero));
    if (terms.achievements) addToCareer(rewards, services, played, member, hero);
  }
  if (run.ending) writes.push({ op: "endRun", id: played.id, status: "over", at });
  return rewards;
}

function cameAfterTheFight({ events }: Played, { seat }: HeroState): boolean {
  return (
    events.some((event) => event.type === "joined" && event.seat === seat) &&
    events.some(({ type }) => type === "victory")
  );
}

function addToCareer(
  rewards: Rewards,
  { content }: Services,
  played: Played,
  { player }: Member,
  hero: HeroState,
): void {
  const { run, events, at } = played;
  const { seat, sheet } = hero;
  const moment = { run, hero, events, content, trophy: termsOf(run).trophy };
  const earned = ACHIEVEMENTS.filter((entry) => !player.achievements.includes(entry.id) && entry.earned(moment)).map(
    ({ id }) => id,
  );
  for (const key of earned) {
    rewards.writes.push({ op: "earn", playerId: player.id, key, at });
    rewards.earned.push({ seat, achievement: key });
  }
  const keys = discoveries(run, hero, events).filter((key) => !player.known.includes(key));
  if (run.ending) {
    const career = { achievements: [...player.achievements, ...earned], known: [...player.known, ...keys] };
    const unlocked = newlyUnlocked(career, content);
    keys.push(...unlocked.map(toldKey));
    rewards.careers.push({ seat, unlocked, nearest: nearestUnlock(career, sheet.role, content) });
  }
  if (keys.length > 0) rewards.writes.push({ op: "discover", playerId: player.id, keys });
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

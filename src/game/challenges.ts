import { HOUR_MS } from "./calendar.js";
import type { Contest, Contests } from "./contests.js";
import type { Dungeons } from "./dungeons.js";
import { refuse } from "./refused.js";
import { type Actor, retrying, type Services, serverOf } from "./services.js";
import { type ChallengeRecord, OPEN_CHALLENGES } from "./store.js";
import { keyed } from "./tries.js";

export const CHALLENGE_HOURS = { usual: 24, most: 168 } as const;
const ID_LENGTH = 12;

export interface ChallengeWish {
  guest?: { userId: string; bot: boolean } | undefined;
  dungeonId?: string | undefined;
  hours?: number | undefined;
}

export interface Challenge extends ChallengeRecord {
  open: boolean;
  /** Null for a race, and for a dungeon that has since been removed. */
  dungeonName: string | null;
}

export function isFor({ hostId, guestId }: ChallengeRecord, playerId: string): boolean {
  return guestId === null || playerId === guestId || playerId === hostId;
}

/** Contests that members set one another. */
export class Challenges {
  constructor(
    private readonly services: Services,
    private readonly contests: Contests,
    private readonly dungeons: Dungeons,
  ) {}

  /** Its id comes from the request's, so one that is delivered twice makes one challenge. */
  async issue(actor: Actor, requestId: string, wish: ChallengeWish): Promise<Challenge> {
    const { store, now } = this.services;
    const { guest, dungeonId = null, hours = CHALLENGE_HOURS.usual } = wish;
    const guildId = serverOf(actor);
    if (!Number.isInteger(hours) || hours < 1 || hours > CHALLENGE_HOURS.most) refuse({ why: "challenge-hours" });
    if (guest && (guest.bot || guest.userId === actor.id)) refuse({ why: "challenge-guest" });
    if (dungeonId !== null) await this.dungeons.find(actor, dungeonId);
    const id = (await keyed(store, "challenge", requestId)).slice(0, ID_LENGTH);
    await retrying(async () => {
      const at = now();
      const open = await store.openChallenges(guildId, at);
      if (open.some((other) => other.id === id)) return;
      const own = open.filter(({ hostId }) => hostId === actor.id);
      if (own.length >= OPEN_CHALLENGES.host) refuse({ why: "too-many-challenges" });
      if (open.length >= OPEN_CHALLENGES.server) refuse({ why: "challenges-full" });
      const parties = { hostId: actor.id, guestId: guest?.userId ?? null };
      const challenge = { id, guildId, ...parties, dungeonId, closesAt: at + hours * HOUR_MS };
      await store.commit([
        { op: "savePlayer", id: actor.id, changes: {} },
        { op: "addChallenge", challenge, at },
      ]);
    });
    return this.find(actor, id);
  }

  async find(actor: Actor, id: string): Promise<Challenge> {
    const record = (await this.services.store.challenge(serverOf(actor), id)) ?? refuse({ why: "challenge-gone" });
    return (await this.#described(actor, [record]))[0] ?? refuse({ why: "challenge-gone" });
  }

  async open(actor: Actor): Promise<Challenge[]> {
    const { store, now } = this.services;
    return this.#described(actor, await store.openChallenges(serverOf(actor), now()));
  }

  /** Whether the actor has a try at it still to take. */
  async awaits(actor: Actor, challenge: Challenge): Promise<boolean> {
    return challenge.open && isFor(challenge, actor.id) && !(await this.contests.tried(actor.id, challenge));
  }

  async contest(actor: Actor, id: string): Promise<Contest> {
    const { store, now } = this.services;
    const challenge = await this.find(actor, id);
    const { closesAt, dungeonId } = challenge;
    const dungeon = dungeonId === null ? null : (await this.dungeons.find(actor, dungeonId)).dungeon;
    const mode = { kind: "challenge", id, closesAt, dungeon } as const;
    return {
      seed: await keyed(store, "seed", id),
      mode,
      twists: [],
      draft: [],
      admit(profile) {
        if (now() >= closesAt) refuse({ why: "challenge-closed" });
        if (!isFor(challenge, profile.id)) refuse({ why: "challenge-foreign" });
        return { mode, writes: [] };
      },
    };
  }

  async #described(actor: Actor, records: readonly ChallengeRecord[]): Promise<Challenge[]> {
    const dungeons = records.some(({ dungeonId }) => dungeonId) ? await this.dungeons.list(actor) : [];
    return records.map((record) => ({
      ...record,
      open: this.services.now() < record.closesAt,
      dungeonName: dungeons.find(({ id }) => id === record.dungeonId)?.name ?? null,
    }));
  }
}

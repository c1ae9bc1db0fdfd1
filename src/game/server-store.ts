/** The part of the store that is about what a server's members do together, and what its managers decide. */

export type Verdict = "approved" | "declined";

export interface SubmissionListing {
  id: string;
  guildId: string;
  /** Unique in each server, so that the database itself caps its queue. */
  place: number;
  authorId: string;
  name: string;
  floors: number;
  enemies: number;
  submittedAt: number;
}

export interface SubmissionRecord extends SubmissionListing {
  source: string;
}

/** As its author sees it. Once it is judged it has no place, and nobody else can find it. */
export interface OwnSubmission extends Omit<SubmissionRecord, "place"> {
  place: number | null;
  verdict: Verdict | null;
}

export interface ChallengeRecord {
  id: string;
  guildId: string;
  /** Null once they have deleted their data. */
  hostId: string | null;
  /** Null if it is open to all. */
  guestId: string | null;
  /** Null for a race. */
  dungeonId: string | null;
  closesAt: number;
}

/** How many challenges may be open at once in a server, and how many of those one member's. */
export const OPEN_CHALLENGES = { server: 25, host: 3 } as const;

export interface SiegeRecord {
  guildId: string;
  /** Its Monday. */
  week: string;
  boss: string;
  pool: number;
  /** It goes on rising once the boss has fallen. */
  damage: number;
  sorties: number;
  /** How many sieges in a row the server had won before it. */
  streak: number;
  /** What a good sortie left for the next. */
  gift: string | null;
  fellAt: number | null;
  /** The sortie that dealt the final blow. */
  runId: string | null;
}

export interface ChampionRecord {
  guildId: string;
  playerId: string;
  roleId: string;
  week: string;
}

export interface SanctionRecord {
  guildId: string;
  playerId: string;
  banned: boolean;
  masked: boolean;
}

/** One person's part in one of a server's runs. */
export interface Activity {
  runId: string;
  playerId: string;
  startedAt: number;
  /** When the run ended, or else took its last turn. */
  playedAt: number;
  /** Null until it has ended for them. */
  summary: string | null;
}

export type ServerWrite =
  /** A conflict if the place is taken, or the author has one there, waiting or judged. */
  | { op: "addSubmission"; submission: SubmissionRecord }
  /** Frees its place. A conflict if it is gone, or judged already. */
  | { op: "judgeSubmission"; guildId: string; id: string; verdict: Verdict }
  /** A conflict if it is gone. */
  | { op: "deleteSubmission"; guildId: string; id: string }
  /** A conflict if it would be one more than `OPEN_CHALLENGES` at that time. */
  | { op: "addChallenge"; challenge: ChallengeRecord & { hostId: string }; at: number }
  /** Does nothing if that week's has begun. */
  | { op: "openSiege"; siege: SiegeRecord }
  /** A conflict unless that gift is waiting. */
  | { op: "takeGift"; guildId: string; week: string; gift: string }
  /** The first to empty the pool is the final blow. Without a gift, one that waits is left there. Commit it last. */
  | { op: "strike"; guildId: string; week: string; runId: string; damage: number; gift: string | null; at: number }
  /** A conflict unless the server's `heraldedDay` is earlier. */
  | { op: "claimDay"; guildId: string; day: string }
  | { op: "saveChampion"; champion: ChampionRecord }
  | { op: "deleteChampion"; guildId: string; playerId: string }
  /** A ban hides their standings in that server, and lifting it shows those again. */
  | {
      op: "saveSanction";
      guildId: string;
      playerId: string;
      changes: Partial<Pick<SanctionRecord, "banned" | "masked">>;
    };

export interface ServerStore {
  /** Those that wait, oldest first. */
  submissions(guildId: string): Promise<SubmissionListing[]>;
  submission(guildId: string, id: string): Promise<SubmissionRecord | null>;
  submissionBy(guildId: string, authorId: string): Promise<OwnSubmission | null>;
  challenge(guildId: string, id: string): Promise<ChallengeRecord | null>;
  /** The soonest to close first. */
  openChallenges(guildId: string, now: number): Promise<ChallengeRecord[]>;
  /** That week's, or else the last before it. */
  siege(guildId: string, week: string): Promise<SiegeRecord | null>;
  /** The bosses that fell in a siege in which the player struck, in any server. */
  bossesFelled(playerId: string): Promise<string[]>;
  champions(guildId: string): Promise<ChampionRecord[]>;
  /** Only those who are banned or masked. */
  sanctions(guildId: string): Promise<SanctionRecord[]>;
  /** For the server's runs that are live, or began or ended since then. The latest begun first. */
  activity(guildId: string, since: number, limit: number): Promise<Activity[]>;
  /** Takes `cost` milliseconds from an allowance that holds `limit` and refills with time. False if it hasn't that much. */
  spend(key: string, now: number, cost: number, limit: number): Promise<boolean>;
}

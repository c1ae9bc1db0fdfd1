/** What the game needs from a database. Times are milliseconds since 1970; days are `YYYY-MM-DD` in UTC. */

import type {
  ChallengeRecord,
  ChampionRecord,
  OwnSubmission,
  SanctionRecord,
  ServerStore,
  ServerWrite,
} from "./server-store.js";

export * from "./server-store.js";

export type Slot = "adventure" | "daily" | "challenge" | "siege";
/** `cleared`: it ended long ago, and only its results are left. */
export type RunStatus = "live" | "over" | "unreadable" | "cleared";

export interface PlayerFields {
  activeCharacterId: string | null;
  /** Which of their live runs slash commands mean. */
  lastSlot: Slot;
  /** The control id that redraws the screen last shown, for `/choose`. Empty for the board. */
  screen: string;
  textMode: boolean;
  privatePlay: boolean;
  /** A tag such as `pt-BR`. Null to follow their Discord client. */
  language: string | null;
  tips: boolean;
  tipsSeen: string[];
  /** The hardest tier unlocked. */
  tier: number;
  streak: number;
  bestStreak: number;
  lastDaily: string | null;
  /** The one that their profile shows. */
  title: string | null;
  hiddenProfile: boolean;
  /** The one that their adventures start with. */
  kit: string | null;
  /** Their adventures start with the role's alternative ability, if it is unlocked. */
  alternative: boolean;
}

export interface PlayerRecord extends PlayerFields {
  id: string;
  achievements: string[];
  /** What they have met and done, oldest first. `career.ts` says what the keys mean. */
  known: string[];
}

export const NEW_PLAYER: Readonly<Omit<PlayerRecord, "id" | "achievements">> = {
  known: [],
  activeCharacterId: null,
  lastSlot: "adventure",
  screen: "",
  textMode: false,
  privatePlay: false,
  tips: true,
  tipsSeen: [],
  tier: 1,
  streak: 0,
  bestStreak: 0,
  lastDaily: null,
  title: null,
  hiddenProfile: false,
  kit: null,
  language: null,
  alternative: false,
};

export interface CharacterFields {
  name: string;
  race: string;
  gender: string;
  level: number;
  strength: number;
  dexterity: number;
  constitution: number;
  intelligence: number;
  wisdom: number;
  charisma: number;
  role: string;
  job: string;
  heirloom: string | null;
}

export interface CharacterRecord extends CharacterFields {
  id: string;
  playerId: string;
  /** Unique for each player, so that the database itself caps their characters. */
  place: number;
}

export interface DraftRecord {
  playerId: string;
  /** Changes with every save, so that an old control can be told from a fresh one. */
  stamp: string;
  data: string;
  updatedAt: number;
}

export interface MembershipRecord {
  runId: string;
  playerId: string;
  seat: number;
  characterId: string | null;
  /** Null once the run is over or the player has left it. Unique for each player otherwise. */
  slot: Slot | null;
}

export interface RunRecord {
  id: string;
  status: RunStatus;
  /** The count of accepted Commands. */
  revision: number;
  /** Rises with every write to the run or to a live member's row, so that a cached copy can't be committed over. */
  version: number;
  snapshot: string;
  /** The ids of the last few requests applied, so that one delivered twice counts once. */
  requests: string[];
  guildId: string | null;
  /** Everyone who is or was in the run, by seat. */
  members: (MembershipRecord & { player: PlayerRecord })[];
}

export interface TurnRecord {
  revision: number;
  command: string;
  at: number;
}

export interface History {
  /** Null once pruned. */
  opening: string | null;
  /** In order; null once pruned. */
  turns: TurnRecord[] | null;
}

/** The turns with revisions above `after`, `take` of them at most. */
export interface TurnRange {
  after: number;
  take: number;
}

export interface ResultRecord {
  runId: string;
  playerId: string;
  summary: string;
  endedAt: number;
}

/** A person's best run on one leaderboard of one server. Higher points rank first. */
export interface StandingRecord {
  id: string;
  guildId: string;
  board: string;
  playerId: string;
  runId: string;
  points: number;
  summary: string;
  hidden: boolean;
  endedAt: number;
}

/** Equal points share a rank, which counts from 1. Those who ended one run with the same points take one place. */
export interface RankedStanding extends StandingRecord {
  rank: number;
}

export interface InvitationRecord {
  id: string;
  runId: string;
  /** The one who would join. They may have no player row. */
  guestId: string;
  /** `invite` waits for the guest, `request` for any member. */
  kind: "invite" | "request";
  expiresAt: number;
}

export interface GuildRules {
  privatePlay: boolean;
  tieflingRule: boolean;
}

export interface GuildFields extends GuildRules {
  /** A tag such as `pt-BR`, for what everyone sees. Null to follow Discord. */
  language: string | null;
  /** Public posts are kept to it. */
  playChannelId: string | null;
  recapChannelId: string | null;
  /** Discord refused the last one, and isn't asked again until a manager says so. */
  recapRefused: boolean;
  championRoleId: string | null;
  championRefused: boolean;
  /** The last day whose recap and role some process has taken on. */
  heraldedDay: string | null;
}

export interface GuildRecord extends GuildFields {
  id: string;
  /** Pruning is counting how long it goes unused. A `saveGuild`, or a `startRun` there, ends the count. */
  idle: boolean;
}

export interface DungeonListing {
  id: string;
  guildId: string;
  /** Unique in each server, so that the database itself caps its dungeons. */
  place: number;
  name: string;
  /** The name in lower case; unique in each server. */
  nameKey: string;
  floors: number;
  enemies: number;
}

export interface DungeonRecord extends DungeonListing {
  source: string;
}

/** A player with what most requests need. */
export interface Profile extends PlayerRecord {
  /** By place. */
  characters: CharacterRecord[];
  draft: DraftRecord | null;
  /** Live ones only. */
  memberships: MembershipRecord[];
}

/** The most past memberships, results and standings, each, that an export holds. More wouldn't fit in an attachment. */
export const EXPORTED_ROWS = 5_000;

/** Every row that is about one person. */
export interface PersonalData {
  player: PlayerRecord | null;
  characters: CharacterRecord[];
  draft: DraftRecord | null;
  memberships: MembershipRecord[];
  results: ResultRecord[];
  standings: StandingRecord[];
  achievements: { key: string; earnedAt: number }[];
  invitations: InvitationRecord[];
  submissions: OwnSubmission[];
  /** Those that they made or were given, without the other person. */
  challenges: ChallengeRecord[];
  crowns: ChampionRecord[];
  sanctions: SanctionRecord[];
  /** False if a list was cut at `EXPORTED_ROWS`. */
  complete: boolean;
}

export interface TurnWrite extends Omit<TurnRecord, "command"> {
  op: "turn";
  runId: string;
  /** Null to leave the turn out of the log. A log that was pruned takes no more turns either. */
  command: string | null;
  /** The version that was read. A conflict if the run has another by now; otherwise it rises by 1. */
  version: number;
  snapshot: string;
  requests: string[];
}

/**
 * The small things that early turns bring so often that they must be as cheap as the turn itself. Each raises the
 * version of the player's live runs, except one whose turn comes before it in the same commit.
 */
export type Gain =
  /** Does nothing if already earned. */
  | { op: "earn"; playerId: string; key: string; at: number }
  | { op: "learn"; playerId: string; tipsSeen: string[] }
  /** Adds to what they know. A key has no spaces. */
  | { op: "discover"; playerId: string; keys: string[] };

export function isGain(write: Write): write is Gain {
  return write.op === "earn" || write.op === "learn" || write.op === "discover";
}

export type Write =
  | TurnWrite
  | ServerWrite
  /** Creates the row if it is missing, and raises the version of the player's live runs. */
  | { op: "savePlayer"; id: string; changes: Partial<PlayerFields> }
  /**
   * Deletes the player's membership, result and standings in one run, and the run itself if nobody else was in it.
   * Checks and raises the version like a turn.
   */
  | { op: "eraseMember"; runId: string; playerId: string; version: number }
  /** Deletes the player's rows in every table. A conflict while they have any membership, past or live. */
  | { op: "erasePlayer"; id: string }
  /** A conflict unless the stored stamp is `replaces` (null: there is no draft). */
  | { op: "saveDraft"; draft: DraftRecord; replaces: string | null }
  | { op: "deleteDraft"; playerId: string; stamp: string }
  /** A conflict if the place is taken. */
  | { op: "addCharacter"; character: CharacterRecord }
  /** A conflict if the character is gone, or has a live membership. */
  | { op: "editCharacter"; id: string; changes: Partial<CharacterFields> }
  /** A conflict if the character is gone, or has a live membership. */
  | { op: "deleteCharacter"; id: string }
  /** What a run gives or takes. Does nothing if the character is gone. */
  | { op: "rewardCharacter"; id: string; changes: Partial<Pick<CharacterFields, "level" | "heirloom">> }
  /** Does nothing if the character is gone, or still holds an heirloom. */
  | { op: "offerHeirloom"; id: string; heirloom: string }
  /** The snapshot is also kept as the opening. Revision and version start at 0. */
  | { op: "startRun"; id: string; snapshot: string; guildId: string | null; at: number }
  /** Frees every member's slot, drops the run's invitations and raises its version. */
  | { op: "endRun"; id: string; status: "over" | "unreadable"; at: number }
  /** Replaces stored text, to blank a name. Checks and raises the version like a turn. */
  | { op: "rewriteRun"; id: string; version: number; snapshot: string; opening: string | null; turns: TurnRecord[] }
  /** Adds or replaces by run and player. A conflict if the player's slot is taken, or the character is gone. */
  | { op: "saveMembership"; membership: MembershipRecord }
  /** Adds or replaces by run and player. */
  | { op: "saveResult"; result: ResultRecord }
  /** Replaces the player's entry on that board only if it has more points; a hidden entry stays hidden. Not for the banned. */
  | { op: "offerStanding"; standing: StandingRecord }
  /** Likewise, but adds the points to those of their entry. */
  | { op: "addToStanding"; standing: StandingRecord }
  | { op: "hideStanding"; guildId: string; id: string; hidden: boolean }
  | Gain
  /** A conflict if that try is taken. */
  | { op: "takeDailyTry"; day: string; hash: string }
  /** Replaces any earlier one for that run and guest. */
  | { op: "saveInvitation"; invitation: InvitationRecord }
  /** A conflict if it is gone. */
  | { op: "deleteInvitation"; id: string }
  | { op: "saveGuild"; id: string; changes: Partial<GuildFields> }
  /** A conflict if the place or the name is taken. */
  | { op: "addDungeon"; dungeon: DungeonRecord }
  /** Keeps its id and its standings. A conflict if it is gone. */
  | { op: "reviseDungeon"; guildId: string; id: string; name: string; source: string }
  /** Also deletes the standings of the board `dungeon:<id>`. A conflict if it is gone. */
  | { op: "deleteDungeon"; guildId: string; id: string };

/** Somebody else wrote first. Nothing was saved: read again and decide again. */
export class Conflict extends Error {}

/** The database is down, locked, read-only or full. */
export class StoreUnavailable extends Error {}

/** For `catch`, where a read only adds to an answer that must be given without it. */
export function unlessUnavailable(error: unknown): null {
  if (!(error instanceof StoreUnavailable)) throw error;
  return null;
}

export interface Store extends ServerStore {
  /** Applies the writes in order, all or none, and resolves only once they are committed. */
  commit(writes: Write[]): Promise<void>;
  profile(playerId: string): Promise<Profile | null>;
  languageOf(playerId: string): Promise<string | null>;
  run(id: string): Promise<RunRecord | null>;
  /** The whole log, unless a range is given. */
  history(runId: string, range?: TurnRange): Promise<History | null>;
  /** The logged turns whose Command contains the text, even in a log that is half pruned. */
  turnsContaining(runId: string, text: string): Promise<TurnRecord[]>;
  /** The ids of any `limit` of the runs that the player is or was in. */
  runsOf(playerId: string, limit: number): Promise<string[]>;
  personalData(playerId: string): Promise<PersonalData>;
  /** Newest first. */
  results(playerId: string, limit: number): Promise<ResultRecord[]>;
  /** In rank order, then the earlier first; either the shown entries or the hidden ones. A page counts places. */
  standings(
    guildId: string,
    board: string,
    page: { skip: number; take: number; hidden: boolean },
  ): Promise<RankedStanding[]>;
  /** Its rank is among the shown entries. */
  standing(guildId: string, board: string, playerId: string): Promise<RankedStanding | null>;
  /** The player's entries on those boards. */
  standingsOf(guildId: string, boards: readonly string[], playerId: string): Promise<StandingRecord[]>;
  /** Those of the boards that have a shown entry. */
  boardsPlayed(guildId: string, boards: readonly string[]): Promise<string[]>;
  /** How many entries a board shows. */
  entrants(guildId: string, board: string): Promise<number>;
  hasDailyTry(day: string, hash: string): Promise<boolean>;
  invitation(id: string): Promise<InvitationRecord | null>;
  /** Those in which the player is the guest, and those of the given run: the latest 100 at most, oldest first. */
  invitations(guestId: string, runId: string | null): Promise<InvitationRecord[]>;
  /** With defaults, if the server has set nothing. */
  guild(id: string): Promise<GuildRecord>;
  /** By name. */
  dungeons(guildId: string): Promise<DungeonListing[]>;
  dungeon(guildId: string, id: string): Promise<DungeonRecord | null>;
  /** A random value, made on first use and the same for every process afterwards. */
  secret(name: string): Promise<string>;
}

import { onTestFinished } from "vitest";
import {
  type ChallengeRecord,
  type CharacterRecord,
  Conflict,
  type DraftRecord,
  type DungeonRecord,
  type InvitationRecord,
  type MembershipRecord,
  type SiegeRecord,
  type StandingRecord,
  type Store,
  type SubmissionRecord,
  type TurnWrite,
  type Write,
} from "../../src/game/store.js";
import { connect } from "../../src/store/connect.js";
import type { Client, Database } from "../../src/store/database.js";
import { parseLocation } from "../../src/store/location.js";
import { type OpenStore, openStore } from "../../src/store/open.js";
import { identifier, identifiers } from "../../src/store/sql.js";
import { PRIMARY_KEYS, TABLES } from "../../src/store/tables.js";
import { type ScratchDatabase, scratchDatabase } from "../support/database.js";

export const onPostgres = Boolean(process.env.TEST_POSTGRES_URL);
/** Beyond 32 bits, as every real time is. */
export const NOW = Date.UTC(2030, 5, 15, 12);

export async function removedAfterTest<Scratch extends ScratchDatabase>(making: Promise<Scratch>): Promise<Scratch> {
  const scratch = await making;
  onTestFinished(scratch.remove);
  return scratch;
}

export async function emptyDatabase(): Promise<string> {
  return (await removedAfterTest(scratchDatabase())).url;
}

export async function storeAt(url: string): Promise<OpenStore> {
  const store = await openStore(url);
  onTestFinished(() => store.close());
  return store;
}

export async function storeWith(...writes: Write[]): Promise<{ store: OpenStore; url: string }> {
  const url = await emptyDatabase();
  const store = await storeAt(url);
  await store.commit(writes);
  return { store, url };
}

/** A way in past the store, to plant rows, hold locks or see what is really there. */
export async function databaseAt(url: string): Promise<Database> {
  const database = await connect(parseLocation(url), "copy");
  onTestFinished(() => database.close());
  return database;
}

export async function dump(url: string): Promise<Record<string, Record<string, unknown>[]>> {
  return (await databaseAt(url)).snapshot(async (client) => {
    const tables: Record<string, Record<string, unknown>[]> = {};
    for (const table of TABLES) {
      tables[table] =
        await client.$queryRaw`SELECT * FROM ${identifier(table)} ORDER BY ${identifiers(PRIMARY_KEYS[table])}`;
    }
    return tables;
  });
}

/** Whether the commit went through. Any failure but a conflict is thrown. */
export function wins(store: Store, writes: Write[]): Promise<boolean> {
  return store.commit(writes).then(
    () => true,
    (error: unknown) => (error instanceof Conflict ? false : Promise.reject(error)),
  );
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const player = (id: string): Write => ({ op: "savePlayer", id, changes: {} });

export function character(id: string, playerId: string, place = 0): CharacterRecord {
  return {
    id,
    playerId,
    place,
    name: "Brýn 🐸",
    race: "elf",
    gender: "female",
    level: 1,
    strength: 8,
    dexterity: 9,
    constitution: 10,
    intelligence: 11,
    wisdom: 12,
    charisma: 13,
    role: "ranger",
    job: "cook",
    heirloom: null,
  };
}

export function draft(playerId: string, stamp: string, updatedAt = NOW): DraftRecord {
  return { playerId, stamp, data: `{"stamp":"${stamp}"}`, updatedAt };
}

export const startRun = (id: string): Write => ({ op: "startRun", id, snapshot: "opening", guildId: "guild", at: NOW });

export const endRun = (id: string, at = NOW): Write => ({ op: "endRun", id, status: "over", at });

export function membership(runId: string, playerId: string, changes: Partial<MembershipRecord> = {}): MembershipRecord {
  return { runId, playerId, seat: 0, characterId: null, slot: "adventure", ...changes };
}

export function join(runId: string, playerId: string, changes: Partial<MembershipRecord> = {}): Write {
  return { op: "saveMembership", membership: membership(runId, playerId, changes) };
}

/** A player in a live run of their own, at version 0. */
export const playing = (playerId: string, runId: string): Write[] => [
  player(playerId),
  startRun(runId),
  join(runId, playerId),
];

export function turn(runId: string, version: number, changes: Partial<TurnWrite> = {}): TurnWrite {
  const revision = changes.revision ?? version + 1;
  return {
    op: "turn",
    runId,
    version,
    revision,
    command: `command ${revision}`,
    at: NOW + 1,
    snapshot: `after ${revision}`,
    requests: [`request ${revision}`],
    ...changes,
  };
}

export function standing(playerId: string, points: number, changes: Partial<StandingRecord> = {}): StandingRecord {
  return {
    id: `entry-${playerId}`,
    guildId: "guild",
    board: "depth",
    playerId,
    runId: "run",
    points,
    summary: `${points} points`,
    hidden: false,
    endedAt: NOW,
    ...changes,
  };
}

export function offer(playerId: string, points: number, changes: Partial<StandingRecord> = {}): Write {
  return { op: "offerStanding", standing: standing(playerId, points, changes) };
}

export function invitation(id: string, runId: string, guestId: string, expiresAt = NOW): InvitationRecord {
  return { id, runId, guestId, kind: "invite", expiresAt };
}

export function dungeon(id: string, place: number, name: string, guildId = "guild"): DungeonRecord {
  return { id, guildId, place, name, nameKey: name.toLowerCase(), source: "s..f\n####", floors: 1, enemies: 0 };
}

export function submission(id: string, authorId: string, guildId = "guild", place = 0): SubmissionRecord {
  return {
    id,
    guildId,
    place,
    verdict: null,
    authorId,
    name: "Sump",
    source: "s..f",
    floors: 1,
    enemies: 0,
    submittedAt: NOW,
  };
}

export function challenge(id: string, hostId: string, changes: Partial<ChallengeRecord> = {}) {
  return { id, guildId: "guild", guestId: null, dungeonId: null, closesAt: NOW + 1, ...changes, hostId };
}

export function siege(changes: Partial<SiegeRecord> = {}): SiegeRecord {
  const untouched = { damage: 0, sorties: 0, streak: 0, gift: null, fellAt: null, runId: null };
  return { guildId: "guild", week: "2030-06-10", boss: "kraken", pool: 1000, ...untouched, ...changes };
}

/** Rows in every table but Secret, Sanction and Allowance, all about one person where they can be. */
export function wholeLife(playerId: string, runId: string): Write[] {
  const characterId = `hero-of-${runId}`;
  return [
    { op: "savePlayer", id: playerId, changes: { textMode: true, tipsSeen: ["fog"], activeCharacterId: characterId } },
    { op: "addCharacter", character: character(characterId, playerId) },
    { op: "saveDraft", draft: draft(playerId, "stamp"), replaces: null },
    { op: "earn", playerId, key: "first-blood", at: NOW },
    startRun(runId),
    join(runId, playerId, { characterId }),
    turn(runId, 0),
    { op: "saveResult", result: { runId, playerId, summary: "fell", endedAt: NOW } },
    offer(playerId, 2 ** 40, { id: `entry-of-${runId}`, runId }),
    offer(playerId, 1, { id: `private-entry-of-${runId}`, runId, guildId: `dm:${playerId}` }),
    startRun(`host-of-${runId}`),
    { op: "saveInvitation", invitation: invitation(`invitation-of-${runId}`, `host-of-${runId}`, playerId) },
    { op: "takeDailyTry", day: "2030-06-15", hash: `hash-of-${runId}` },
    { op: "addDungeon", dungeon: dungeon(`dungeon-of-${runId}`, 0, "Sump", `guild-of-${runId}`) },
    { op: "discover", playerId, keys: ["species.goblin"] },
    { op: "addSubmission", submission: submission(`submission-of-${runId}`, playerId, `guild-of-${runId}`) },
    { op: "addChallenge", challenge: challenge(`challenge-of-${runId}`, playerId), at: NOW },
    { op: "openSiege", siege: siege({ guildId: `guild-of-${runId}` }) },
    { op: "saveChampion", champion: { guildId: "guild", playerId, roleId: "role", week: "2030-06-03" } },
  ];
}

/** Runs `work` in another connection's transaction, which stays open until the returned function commits it. */
export async function holdOpen(url: string, work: (client: Client) => Promise<unknown>): Promise<() => Promise<void>> {
  const database = await databaseAt(url);
  return new Promise((resolve, reject) => {
    const transaction: Promise<void> = database.transaction(async (client) => {
      await work(client);
      await new Promise<void>((finish) => {
        onTestFinished(() => finish());
        resolve(() => {
          finish();
          return transaction;
        });
      });
    });
    transaction.catch(reject);
  });
}

/** Takes a person out of each of their runs and then erases them, as the game does. */
export async function erase(store: Store, playerId: string): Promise<void> {
  for (const runId of await store.runsOf(playerId, 100)) {
    await store.commit([{ op: "eraseMember", runId, playerId, version: (await store.run(runId)).version }]);
  }
  await store.commit([{ op: "erasePlayer", id: playerId }]);
}

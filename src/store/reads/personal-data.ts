import { EXPORTED_ROWS, type PersonalData } from "../../game/store.js";
import type { Client, Database } from "../database.js";
import { toInvitation, toMembership, toPlayer, toSubmission, withNumbers } from "../rows.js";

const PAGE_ROWS = 250;

type Page = { skip: number; take: number };

/** A page at a time, so that others' turns get in between. One row past the limit shows that there are more. */
async function readPaged<Row>(
  database: Database,
  read: (client: Client, page: Page) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let skip = 0; rows.length === skip && skip <= EXPORTED_ROWS; skip += PAGE_ROWS) {
    rows.push(...(await database.query((client) => read(client, { skip, take: PAGE_ROWS }))));
  }
  return rows;
}

/** The tables in which a person has only a few rows. */
async function readPresent(
  client: Client,
  playerId: string,
): Promise<Omit<PersonalData, "results" | "standings" | "complete">> {
  const where = { playerId };
  const player = await client.player.findUnique({ where: { id: playerId } });
  const achievements = await client.achievement.findMany({ where, orderBy: [{ earnedAt: "asc" }, { key: "asc" }] });
  const draft = await client.draft.findUnique({ where });
  const invitations = await client.invitation.findMany({ where: { guestId: playerId }, take: EXPORTED_ROWS });
  const challenges = await client.challenge.findMany({
    where: { OR: [{ hostId: playerId }, { guestId: playerId }] },
    orderBy: { closesAt: "desc" },
    take: EXPORTED_ROWS,
  });
  const ownOnly = (id: string | null): string | null => (id === playerId ? id : null);
  return {
    player: player && toPlayer({ ...withNumbers(player), achievements: achievements.map(({ key }) => key) }),
    characters: (await client.character.findMany({ where, orderBy: { place: "asc" } })).map(withNumbers),
    draft: draft && withNumbers(draft),
    memberships: (await client.membership.findMany({ where: { playerId, slot: { not: null } } })).map(toMembership),
    achievements: achievements.map(({ key, earnedAt }) => ({ key, earnedAt: Number(earnedAt) })),
    invitations: invitations.map(toInvitation),
    submissions: (await client.submission.findMany({ where: { authorId: playerId } })).map(toSubmission),
    challenges: challenges.map((row) => ({
      ...withNumbers(row),
      hostId: ownOnly(row.hostId),
      guestId: ownOnly(row.guestId),
    })),
    crowns: await client.champion.findMany({ where }),
    sanctions: await client.sanction.findMany({ where }),
  };
}

export async function readPersonalData(database: Database, playerId: string): Promise<PersonalData> {
  const where = { playerId };
  const present = await database.snapshot((client) => readPresent(client, playerId));
  const past = await readPaged(database, ({ membership }, page) =>
    membership.findMany({ where: { playerId, slot: null }, orderBy: { runId: "asc" }, ...page }),
  );
  const results = await readPaged(database, ({ result }, page) =>
    result.findMany({ where, orderBy: [{ endedAt: "desc" }, { runId: "desc" }], ...page }),
  );
  const standings = await readPaged(database, ({ standing }, page) =>
    standing.findMany({ where, orderBy: [{ endedAt: "desc" }, { id: "asc" }], ...page }),
  );
  const memberships = [...present.memberships, ...past.slice(0, EXPORTED_ROWS).map(toMembership)];
  return {
    ...present,
    memberships: memberships.sort((a, b) => (a.runId < b.runId ? -1 : 1)),
    results: results.slice(0, EXPORTED_ROWS).map(withNumbers),
    standings: standings.slice(0, EXPORTED_ROWS).map(withNumbers),
    complete: [past, results, standings].every(({ length }) => length <= EXPORTED_ROWS),
  };
}

import type { PersonalData } from "../../game/store.js";
import type { Client } from "../database.js";
import { toInvitation, toMembership, toPlayer, withNumbers } from "../rows.js";

export async function readPersonalData(client: Client, playerId: string): Promise<PersonalData> {
  const where = { playerId };
  const player = await client.player.findUnique({ where: { id: playerId } });
  const achievements = await client.achievement.findMany({ where, orderBy: [{ earnedAt: "asc" }, { key: "asc" }] });
  const draft = await client.draft.findUnique({ where });
  return {
    player: player && toPlayer({ ...withNumbers(player), achievements: achievements.map(({ key }) => key) }),
    characters: (await client.character.findMany({ where, orderBy: { place: "asc" } })).map(withNumbers),
    draft: draft && withNumbers(draft),
    memberships: (await client.membership.findMany({ where, orderBy: { runId: "asc" } })).map(toMembership),
    results: (await client.result.findMany({ where, orderBy: { endedAt: "desc" } })).map(withNumbers),
    standings: (await client.standing.findMany({ where, orderBy: { endedAt: "desc" } })).map(withNumbers),
    achievements: achievements.map(({ key, earnedAt }) => ({ key, earnedAt: Number(earnedAt) })),
    invitations: (await client.invitation.findMany({ where: { guestId: playerId } })).map(toInvitation),
  };
}

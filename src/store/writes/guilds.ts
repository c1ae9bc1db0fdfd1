import type { GuildRules } from "../../game/store.js";
import { definedOnly } from "../rows.js";
import { insertInto, orOverwrite } from "../sql.js";
import { type Commit, conflictUnless, type WriteOf } from "./commit.js";

export const GUILD_DEFAULTS: Readonly<GuildRules> = { privatePlay: false, tieflingRule: true };

export async function saveGuild({ client }: Commit, { id, changes }: WriteOf<"saveGuild">): Promise<void> {
  const changed = { ...definedOnly(changes), idleSince: null, expiresAt: null };
  await client.$executeRaw`
    ${insertInto("Guild", { ...GUILD_DEFAULTS, ...changed, id })} ${orOverwrite(["id"], Object.keys(changed))}`;
}

/** An improved entry keeps its id, so that a manager's control to hide it still works. */
export async function offerStanding({ client }: Commit, { standing }: WriteOf<"offerStanding">): Promise<void> {
  const { id, guildId, board, playerId, runId, points, summary, hidden, endedAt } = standing;
  await client.$executeRaw`
    ${insertInto("Standing", { id, guildId, board, playerId, runId, points, summary, hidden, endedAt })}
    ${orOverwrite(["playerId", "guildId", "board"], ["runId", "points", "summary", "endedAt"])},
      hidden = "Standing".hidden OR excluded.hidden
    WHERE excluded.points > "Standing".points`;
}

export async function hideStanding(
  { client }: Commit,
  { guildId, id, hidden }: WriteOf<"hideStanding">,
): Promise<void> {
  await client.standing.updateMany({ where: { id, guildId }, data: { hidden } });
}

export async function addDungeon(commit: Commit, { dungeon }: WriteOf<"addDungeon">): Promise<void> {
  const { id, guildId, place, name, nameKey, source, floors, enemies } = dungeon;
  // A server that has changed no setting has no row yet.
  await saveGuild(commit, { op: "saveGuild", id: guildId, changes: {} });
  await commit.client.dungeon.createMany({ data: { id, guildId, place, name, nameKey, source, floors, enemies } });
}

export async function deleteDungeon({ client }: Commit, { guildId, id }: WriteOf<"deleteDungeon">): Promise<void> {
  const { count } = await client.dungeon.deleteMany({ where: { id, guildId } });
  conflictUnless(count === 1, "the dungeon is gone");
  await client.standing.deleteMany({ where: { guildId, board: `dungeon:${id}` } });
}

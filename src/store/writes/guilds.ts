import type { GuildFields } from "../../game/store.js";
import { definedOnly } from "../rows.js";
import { insertInto, orOverwrite } from "../sql.js";
import { type Commit, conflictUnless, type WriteOf } from "./commit.js";

export const GUILD_DEFAULTS: Readonly<GuildFields> = {
  privatePlay: false,
  tieflingRule: true,
  language: null,
  playChannelId: null,
  recapChannelId: null,
  recapRefused: false,
  championRoleId: null,
  championRefused: false,
  heraldedDay: null,
};

export async function saveGuild({ client }: Commit, { id, changes }: WriteOf<"saveGuild">): Promise<void> {
  const changed = { ...definedOnly(changes), idleSince: null, expiresAt: null };
  await client.$executeRaw`
    ${insertInto("Guild", { ...GUILD_DEFAULTS, ...changed, id })} ${orOverwrite(["id"], Object.keys(changed))}`;
}

/** A server that has changed no setting has no row yet. */
export function touchGuild(commit: Commit, id: string): Promise<void> {
  return saveGuild(commit, { op: "saveGuild", id, changes: {} });
}

export async function addDungeon(commit: Commit, { dungeon }: WriteOf<"addDungeon">): Promise<void> {
  const { id, guildId, place, name, nameKey, source, floors, enemies } = dungeon;
  await touchGuild(commit, guildId);
  await commit.client.dungeon.createMany({ data: { id, guildId, place, name, nameKey, source, floors, enemies } });
}

export async function reviseDungeon({ client }: Commit, write: WriteOf<"reviseDungeon">): Promise<void> {
  const { guildId, id, name, source } = write;
  const { count } = await client.dungeon.updateMany({ where: { id, guildId }, data: { name, source } });
  conflictUnless(count === 1, "the dungeon is gone");
}

export async function deleteDungeon({ client }: Commit, { guildId, id }: WriteOf<"deleteDungeon">): Promise<void> {
  const { count } = await client.dungeon.deleteMany({ where: { id, guildId } });
  conflictUnless(count === 1, "the dungeon is gone");
  await client.standing.deleteMany({ where: { guildId, board: `dungeon:${id}` } });
}

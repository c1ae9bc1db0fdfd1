import { Conflict } from "../../game/store.js";
import { CHARACTER_COLUMNS } from "../columns.js";
import { insertInto } from "../sql.js";
import { type Commit, conflictUnless, type WriteOf } from "./commit.js";

export async function addCharacter({ client }: Commit, { character }: WriteOf<"addCharacter">): Promise<void> {
  const row = Object.fromEntries(CHARACTER_COLUMNS.map((column) => [column, character[column]]));
  await client.$executeRaw(insertInto("Character", row));
}

export async function editCharacter(commit: Commit, { id, changes }: WriteOf<"editCharacter">): Promise<void> {
  await idleCharacter(commit, id);
  await commit.client.character.updateMany({ where: { id }, data: changes });
}

export async function deleteCharacter(commit: Commit, { id }: WriteOf<"deleteCharacter">): Promise<void> {
  const { playerId } = await idleCharacter(commit, id);
  await commit.client.character.deleteMany({ where: { id } });
  const { count } = await commit.client.player.updateMany({
    where: { id: playerId, activeCharacterId: id },
    data: { activeCharacterId: null },
  });
  if (count > 0) await commit.raiseLiveRunsOf(playerId);
}

export async function rewardCharacter({ client }: Commit, { id, changes }: WriteOf<"rewardCharacter">): Promise<void> {
  await client.character.updateMany({ where: { id }, data: changes });
}

export async function offerHeirloom({ client }: Commit, { id, heirloom }: WriteOf<"offerHeirloom">): Promise<void> {
  await client.character.updateMany({ where: { id, heirloom: null }, data: { heirloom } });
}

async function idleCharacter({ client }: Commit, id: string): Promise<{ playerId: string }> {
  const character = await client.character.findUnique({ where: { id }, select: { playerId: true } });
  if (!character) throw new Conflict("the character is gone");
  const liveRuns = await client.membership.count({ where: { characterId: id, slot: { not: null } } });
  conflictUnless(liveRuns === 0, "the character is in a run");
  return character;
}

import type { Write } from "../../game/store.js";
import type { Database } from "../database.js";
import { addCharacter, deleteCharacter, editCharacter, rewardCharacter } from "./characters.js";
import { Commit, type WriteOf } from "./commit.js";
import { gain } from "./gains.js";
import { addDungeon, deleteDungeon, hideStanding, offerStanding, saveGuild } from "./guilds.js";
import { deleteDraft, erasePlayer, saveDraft, savePlayer, takeDailyTry } from "./players.js";
import { deleteInvitation, endRun, rewriteRun, saveInvitation, saveMembership, saveResult, startRun } from "./runs.js";
import { turn } from "./turns.js";

const WRITERS: { [Op in Write["op"]]: (commit: Commit, write: WriteOf<Op>) => Promise<void> } = {
  turn,
  savePlayer,
  erasePlayer,
  saveDraft,
  deleteDraft,
  addCharacter,
  editCharacter,
  deleteCharacter,
  rewardCharacter,
  startRun,
  endRun,
  rewriteRun,
  saveMembership,
  saveResult,
  offerStanding,
  hideStanding,
  earn: gain,
  learn: gain,
  takeDailyTry,
  saveInvitation,
  deleteInvitation,
  saveGuild,
  addDungeon,
  deleteDungeon,
};

export function applyWrite<Op extends Write["op"]>(commit: Commit, op: Op, write: WriteOf<Op>): Promise<void> {
  return WRITERS[op](commit, write);
}

export async function applyInOrder(commit: Commit, writes: Write[]): Promise<void> {
  for (const write of writes) await applyWrite(commit, write.op, write);
}

/** All or none. */
export function applyWrites(database: Database, writes: Write[]): Promise<void> {
  return database.transaction((client) => applyInOrder(new Commit(client, database.dialect), writes));
}

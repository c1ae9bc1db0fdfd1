import type { Write } from "../../game/store.js";
import type { Client } from "../database.js";
import type { Dialect } from "../location.js";
import { addCharacter, deleteCharacter, editCharacter, offerHeirloom, rewardCharacter } from "./characters.js";
import { Commit, type WriteOf } from "./commit.js";
import { gain } from "./gains.js";
import { addDungeon, deleteDungeon, reviseDungeon, saveGuild } from "./guilds.js";
import { lockInOrder } from "./locks.js";
import { deleteDraft, erasePlayer, saveDraft, savePlayer, takeDailyTry } from "./players.js";
import {
  deleteInvitation,
  endRun,
  eraseMember,
  rewriteRun,
  saveInvitation,
  saveMembership,
  saveResult,
  startRun,
} from "./runs.js";
import {
  addChallenge,
  addSubmission,
  claimDay,
  deleteChampion,
  deleteSubmission,
  judgeSubmission,
  openSiege,
  saveChampion,
  saveSanction,
  strike,
  takeGift,
} from "./servers.js";
import { addToStanding, hideStanding, offerStanding } from "./standings.js";
import { turn } from "./turns.js";

const WRITERS: { [Op in Write["op"]]: (commit: Commit, write: WriteOf<Op>) => Promise<void> } = {
  turn,
  savePlayer,
  eraseMember,
  erasePlayer,
  saveDraft,
  deleteDraft,
  addCharacter,
  editCharacter,
  deleteCharacter,
  rewardCharacter,
  offerHeirloom,
  startRun,
  endRun,
  rewriteRun,
  saveMembership,
  saveResult,
  offerStanding,
  addToStanding,
  hideStanding,
  earn: gain,
  learn: gain,
  discover: gain,
  takeDailyTry,
  saveInvitation,
  deleteInvitation,
  saveGuild,
  addDungeon,
  reviseDungeon,
  deleteDungeon,
  addSubmission,
  judgeSubmission,
  deleteSubmission,
  addChallenge,
  openSiege,
  takeGift,
  strike,
  claimDay,
  saveChampion,
  deleteChampion,
  saveSanction,
};

function applyWrite<Op extends Write["op"]>(commit: Commit, op: Op, write: WriteOf<Op>): Promise<void> {
  return WRITERS[op](commit, write);
}

/** One commit's writes, inside a transaction. `turned` are the runs whose turns it has applied already. */
export async function applyWrites(
  client: Client,
  dialect: Dialect,
  writes: Write[],
  turned: string[] = [],
): Promise<void> {
  if (dialect === "postgres") await lockInOrder(client, writes);
  const commit = new Commit(client, turned);
  for (const write of writes) await applyWrite(commit, write.op, write);
}

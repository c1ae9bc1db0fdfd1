import { groupBy } from "es-toolkit";
import type { Gain } from "../../game/store.js";
import { insertInto, join, sql } from "../sql.js";
import type { Commit } from "./commit.js";

/** Four statements at most, however many gains there are. `turned` are the runs whose turns brought them. */
export async function applyGains(commit: Commit, gains: readonly Gain[], turned: readonly string[]): Promise<void> {
  const { client } = commit;
  const tips = gains.flatMap((gain) =>
    gain.op === "learn" ? sql`(${gain.playerId}, ${JSON.stringify(gain.tipsSeen)})` : [],
  );
  const [first, ...rest] = gains.flatMap((gain) =>
    gain.op === "earn" ? { playerId: gain.playerId, key: gain.key, earnedAt: gain.at } : [],
  );
  let changed = first
    ? await client.$executeRaw`${insertInto("Achievement", first, ...rest)} ON CONFLICT DO NOTHING`
    : 0;
  if (tips.length > 0) {
    changed += await client.$executeRaw`
      WITH learnt ("playerId", "newTips") AS (VALUES ${join(tips)})
      UPDATE "Player" SET "tipsSeen" = "newTips" FROM learnt WHERE id = "playerId"`;
  }
  const discoveries = gains.filter((gain) => gain.op === "discover");
  const added = Object.entries(groupBy(discoveries, ({ playerId }) => playerId)).map(
    ([playerId, own]) => sql`(${playerId}, ${["", ...own.flatMap(({ keys }) => keys)].join(" ")})`,
  );
  if (added.length > 0) {
    changed += await client.$executeRaw`
      WITH found ("playerId", "newKeys") AS (VALUES ${join(added)})
      UPDATE "Player" SET known = known || "newKeys" FROM found WHERE id = "playerId"`;
  }
  if (changed === 0) return;
  const players = join(gains.map(({ playerId }) => playerId));
  await commit.raiseVersions(sql`
    id IN (SELECT "runId" FROM "Membership" WHERE "playerId" IN (${players}) AND slot IS NOT NULL)
    AND id NOT IN (${join(["", ...turned])})`);
}

export function gain(commit: Commit, write: Gain): Promise<void> {
  return applyGains(commit, [write], commit.turned);
}

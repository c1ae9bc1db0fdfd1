import { expect, test } from "vitest";
import { pageQuery, rankQuery } from "../../src/store/reads/standings.js";
import { type Sql, sql } from "../../src/store/sql.js";
import { databaseAt, offer, onPostgres, playing, storeWith } from "./fixtures.js";

test("with 100,000 standings, pages and ranks come from the index, with no scan or sort", async () => {
  const { store, url } = await storeWith(...playing("ann", "run"), offer("ann", 990, { board: "board-0" }));
  const database = await databaseAt(url);
  const upTo = (last: number): Sql =>
    sql`WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < ${last})`;
  await database.transaction(async (client) => {
    await client.$executeRaw`${upTo(10_000)}
      INSERT INTO "Player" (id, "lastSlot", screen, "textMode", "privatePlay", tips, "tipsSeen", tier, streak, "bestStreak")
      SELECT 'p' || n, 'adventure', '', FALSE, FALSE, TRUE, '[]', 1, 0, 0 FROM counter`;
    await client.$executeRaw`${upTo(100_000)}
      INSERT INTO "Standing" (id, "guildId", board, "playerId", "runId", points, summary, hidden, "endedAt")
      SELECT 's' || n, 'guild', 'board-' || ((n - 1) / 10000), 'p' || (n % 10000 + 1), 'run', n % 1000, '', FALSE, n
      FROM counter`;
    // A server gathers statistics by itself. SQLite never does, so it is tested without.
    if (onPostgres) await client.$executeRaw`ANALYZE`;
  });

  async function plan(query: Sql): Promise<string> {
    const explain = onPostgres ? sql`EXPLAIN` : sql`EXPLAIN QUERY PLAN`;
    const steps = await database.query((client) => client.$queryRaw<object[]>`${explain} ${query}`);
    return steps.flatMap(Object.values).join("\n");
  }
  const page = await plan(pageQuery("guild", "board-0", { skip: 20, take: 10, hidden: false }));
  const rank = await plan(rankQuery("guild", "board-0", false, 990));
  expect(page).toContain("Standing_rank_idx");
  expect(rank.match(/Standing_rank_idx/g)).toHaveLength(1);
  expect(page + rank).not.toMatch(/SCAN (?!above)|TEMP B-TREE|Seq Scan|Sort/);
  // Ten have each score from 990 to 999.
  expect(await store.standing("guild", "board-0", "ann")).toMatchObject({ rank: 91 });
});

import Database from "better-sqlite3";

/** The columns of each table that must differ from copy to copy. */
const KEYS: Record<string, string[]> = {
  Player: ["id", "activeCharacterId"],
  Character: ["id", "playerId"],
  Achievement: ["playerId"],
  Run: ["id"],
  Opening: ["runId"],
  Turn: ["runId"],
  Membership: ["runId", "playerId", "characterId"],
};

/** Multiplies every stored player, with their character, run and log, `times` over. Each copy sorts beside its original. */
export function multiplyPlayers(path: string, times: number): void {
  const database = new Database(path);
  const copies = `WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < ${times - 1})`;
  for (const [table, keys] of Object.entries(KEYS)) {
    const columns = database.pragma(`table_info("${table}")`) as { name: string }[];
    const values = columns.map(({ name }) => (keys.includes(name) ? `"${name}" || '.' || n` : `"${name}"`));
    database.exec(`${copies} INSERT INTO "${table}" SELECT ${values.join(", ")} FROM "${table}", copy`);
  }
  database.pragma("wal_checkpoint(TRUNCATE)");
  database.close();
}

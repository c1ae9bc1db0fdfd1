import type { History } from "../../game/store.js";
import type { Client } from "../database.js";
import { withNumbers } from "../rows.js";

export async function readHistory(client: Client, runId: string): Promise<History | null> {
  const run = await client.run.findUnique({
    where: { id: runId },
    select: { log: true, opening: true, turns: { omit: { runId: true }, orderBy: { revision: "asc" } } },
  });
  if (!run?.opening) return null;
  return { opening: run.opening.snapshot, turns: run.log === "kept" ? run.turns.map(withNumbers) : null };
}

import { createHmac } from "node:crypto";
import type { Store, Write } from "./store.js";

/** Keyed by the install's secret, so a seed can't be worked out ahead, nor a try traced to a person. */
export async function keyed(store: Store, ...parts: string[]): Promise<string> {
  return createHmac("sha256", await store.secret("daily"))
    .update(parts.join("/"))
    .digest("hex");
}

/** Something that a person may do once. It is remembered until its last day is over, even if they delete their data. */
export interface Try {
  id: string;
  lastDay: string;
  playerId: string;
}

export async function isTaken(store: Store, { id, lastDay, playerId }: Try): Promise<boolean> {
  return store.hasDailyTry(lastDay, await keyed(store, "try", id, playerId));
}

export async function taking(store: Store, { id, lastDay, playerId }: Try): Promise<Write> {
  return { op: "takeDailyTry", day: lastDay, hash: await keyed(store, "try", id, playerId) };
}

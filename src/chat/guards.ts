import { LRUCache } from "lru-cache";
import { refuse } from "../game/refused.js";
import type { Control } from "./controls.js";
import type { Request } from "./protocol.js";

/** A link in the chain that every request passes. The first to refuse stops it. */
export type Guard = (request: Request, control: Control | null) => void;

const PEOPLE_TRACKED = 10_000;
const BURST_SECONDS = 2;

/** A token bucket for each person. Suggestions are exempt, as typing sends one for each letter. */
export function rateGuard(perSecond: number, now: () => number): Guard {
  const buckets = new LRUCache<string, { tokens: number; at: number }>({ max: PEOPLE_TRACKED });
  const capacity = Math.max(1, perSecond * BURST_SECONDS);
  return ({ caller, input }) => {
    if (perSecond === 0 || input.kind === "suggest") return;
    const at = now();
    const last = buckets.get(caller.id);
    const tokens = last ? Math.min(capacity, last.tokens + (Math.max(0, at - last.at) * perSecond) / 1000) : capacity;
    buckets.set(caller.id, { tokens: tokens < 1 ? tokens : tokens - 1, at });
    if (tokens < 1) refuse({ why: "too-fast" });
  };
}

export const ownerGuard: Guard = ({ caller }, control) => {
  if (control?.owner && control.owner !== caller.id) refuse({ why: "foreign" });
};

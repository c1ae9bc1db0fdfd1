import { randomBytes } from "node:crypto";
import type { Content } from "../engine/content.js";
import { asId, withCallings } from "../engine/ids.js";
import { refuse } from "./refused.js";
import { Conflict, NEW_PLAYER, type Profile, type Store } from "./store.js";

/** Who is asking, and from where. */
export interface Actor {
  id: string;
  name: string;
  /** What their hero is called if `name` won't do. */
  spareName: string;
  guildId: string | null;
  manager: boolean;
}

/** What every part of the game works with. */
export interface Services {
  store: Store;
  content: Content;
  now(): number;
  /** For a fault of ours that the game can work around. */
  report(details: object, message: string): void;
}

const ATTEMPTS = 12;

export function newId(): string {
  return randomBytes(9).toString("base64url");
}

export function newSeed(): string {
  return randomBytes(16).toString("hex");
}

/** Reads, decides and writes again whenever somebody else wrote first. */
export async function retrying<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tried = 0; tried < ATTEMPTS; tried++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
    }
  }
  return refuse({ why: "busy" });
}

/** A newcomer has no row until they do something, so they get the defaults. */
export async function profileOf(store: Store, id: string): Promise<Profile> {
  const profile = await store.profile(id);
  if (!profile) return { ...NEW_PLAYER, id, achievements: [], characters: [], draft: null, memberships: [] };
  return { ...profile, characters: profile.characters.map((character) => withCallings(character, asId)) };
}

const GROUP = "group:";

/** A group DM is kept as a server with no managers, and so has its own parties and leaderboards. */
export function groupId(channelId: string): string {
  return GROUP + channelId;
}

export function inGroup({ guildId }: Pick<Actor, "guildId">): boolean {
  return guildId?.startsWith(GROUP) ?? false;
}

export function serverOf(actor: Actor): string {
  return actor.guildId ?? refuse({ why: "servers-only" });
}

export function managedServerOf(actor: Actor): string {
  const guildId = serverOf(actor);
  return actor.manager ? guildId : refuse({ why: "managers-only" });
}

/** The lowest place that is free, or null if all are taken. */
export function freePlace(taken: readonly { place: number }[], places: number): number | null {
  for (let place = 0; place < places; place++) if (!taken.some((entry) => entry.place === place)) return place;
  return null;
}

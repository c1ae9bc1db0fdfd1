import type { Content } from "../engine/content.js";
import { isArriving } from "../engine/party.js";
import { awaited } from "../engine/waiting.js";
import { World } from "../engine/world.js";
import type { PlayerRun } from "./turns.js";

/** They were let in during a fight, which is still on. */
export function waitsAtDoor({ run, seat }: PlayerRun): boolean {
  return !run.ending && isArriving(run, seat);
}

/** The other people whom a party is waiting for, and since when. */
export function awaitedIn(
  { run, members, seat }: PlayerRun,
  content: Content,
  now: number,
): { playerId: string; since: number }[] {
  const heroes = run.ending ? [] : awaited(new World(run, content, now));
  return members.flatMap(({ playerId, seat: theirs }) => {
    const hero = heroes.find((each) => each.seat === theirs && theirs !== seat);
    return hero ? { playerId, since: hero.awaitedAt ?? 0 } : [];
  });
}

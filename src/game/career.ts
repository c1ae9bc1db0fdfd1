import { maxBy, range } from "es-toolkit";
import { type Deed, KITS, UNLOCKS, type Unlock } from "../content/unlocks.js";
import type { Ref } from "../engine/behaviour.js";
import { type Content, lookUp } from "../engine/content.js";
import type { GameEvent } from "../engine/events.js";
import { rulesOf } from "../engine/modes.js";
import { MAX_TIER, type Opening } from "../engine/start.js";
import type { HeroState, Mode, Run } from "../engine/state.js";
import { arcKey } from "../engine/story.js";
import { countMet, entriesOn, sightings } from "./codex.js";
import { termsOf } from "./modes.js";
import type { PlayerRecord } from "./store.js";
import { sharesWin } from "./summary.js";

/**
 * All that a person keeps from run to run, apart from their characters. `known` holds the refs in their codex, the
 * story's keys, `boss.ROLE`, `win.ROLE.TIER`, and `unlocked.REF` for what they have been told that they unlocked.
 */
export type Career = Pick<PlayerRecord, "achievements" | "known">;

const STORY_KEY = /^(story|arc|ending)\./;

export function winKey(role: string, tier: number): string {
  return `win.${role}.${tier}`;
}

export function toldKey(ref: Ref): string {
  return `unlocked.${ref}`;
}

/** What a turn adds to a hero's player's `known`, or would if they lacked it. */
export function discoveries(run: Run, hero: HeroState, events: readonly GameEvent[]): string[] {
  const { role } = hero.sheet;
  const deeds = events.flatMap((event) => {
    if (event.type === "remembered" && rulesOf(run.mode).story) return event.key;
    if (event.type === "victory" && event.kind === "boss") return `boss.${role}`;
    return event.type === "conquered" && sharesWin(run, hero.seat) ? winKey(role, event.tier) : [];
  });
  return [...sightings(run, events), ...deeds];
}

export function unlocksOf({ roles }: Content): Unlock[] {
  const alternatives = [...roles.values()].map(
    ({ id, alternative }): Unlock => ({ ref: `ability.${alternative}`, deed: { kind: "boss", role: id } }),
  );
  return [...UNLOCKS, ...alternatives];
}

export interface Progress {
  have: number;
  need: number;
}

function countOf(kind: Extract<Deed, { count: number }>["kind"], known: readonly string[], content: Content): number {
  const roles = [...content.roles.keys()];
  const tiers = range(1, MAX_TIER + 1);
  const won = (role: string, tier: number): boolean => known.includes(winKey(role, tier));
  switch (kind) {
    case "boss-roles":
      return roles.filter((role) => known.includes(`boss.${role}`)).length;
    case "win-roles":
      return roles.filter((role) => tiers.some((tier) => won(role, tier))).length;
    case "tier":
      return tiers.findLast((tier) => roles.some((role) => won(role, tier))) ?? 0;
    case "chapters":
      return [...content.people.values()].flatMap(({ id, replies }) =>
        replies.filter(({ chapter }) => chapter && known.includes(arcKey(id, chapter))),
      ).length;
    default: {
      const entries = kind === "fragments" ? content.story.fragments : entriesOn(content, kind);
      return countMet(
        entries.map(({ ref }) => ref),
        known,
      );
    }
  }
}

export function progressOf(deed: Deed, { achievements, known }: Career, content: Content): Progress {
  if (deed.kind === "achievement") return { have: Number(achievements.includes(deed.id)), need: 1 };
  if (deed.kind === "boss") return { have: Number(known.includes(`boss.${deed.role}`)), need: 1 };
  return { have: countOf(deed.kind, known, content), need: deed.count };
}

export function isUnlocked({ ref, deed }: Unlock, career: Career, content: Content): boolean {
  const { have, need } = progressOf(deed, career, content);
  return have >= need || career.known.includes(toldKey(ref));
}

export function lockedFor(career: Career, content: Content): Ref[] {
  return unlocksOf(content).flatMap((unlock) => (isUnlocked(unlock, career, content) ? [] : unlock.ref));
}

/** What they have earned and not yet been told of. For someone who played before there were unlocks, that can be many. */
export function newlyUnlocked(career: Career, content: Content): Ref[] {
  const earned = unlocksOf(content).filter((unlock) => isUnlocked(unlock, career, content));
  return earned.flatMap(({ ref }) => (career.known.includes(toldKey(ref)) ? [] : ref));
}

/** After a newcomer's first: a count that is over half done; else the alternative of the role just played; else the easiest. */
export function nearestUnlock(career: Career, role: string, content: Content): (Unlock & Progress) | undefined {
  const left = unlocksOf(content)
    .filter((unlock) => !isUnlocked(unlock, career, content))
    .map((unlock) => ({ ...unlock, ...progressOf(unlock.deed, career, content) }));
  const counted = left.filter(({ have, need }) => 2 * have > need);
  const own = left.find(({ deed }) => deed.kind === "boss" && deed.role === role);
  const firstOfAll = left.find(({ ref }) => ref === UNLOCKS[0]?.ref);
  return firstOfAll ?? maxBy(counted, ({ have, need }) => have / need) ?? own ?? left[0];
}

/** What a person brings to an adventure that they start. Outside the campaign everyone has the same. */
export function broughtBy(
  player: Career & Pick<PlayerRecord, "kit" | "alternative">,
  mode: Mode,
  role: string,
  content: Content,
): Pick<Opening, "locked" | "familiar" | "memory" | "kit" | "alternative"> {
  if (!termsOf({ mode }).progress) return {};
  const locked = lockedFor(player, content);
  return {
    locked: locked.filter((ref) => /^(relic|event)\./.test(ref)),
    familiar: [...content.events.values(), ...content.bosses]
      .map(({ ref }) => ref)
      .filter((ref) => player.known.includes(ref)),
    memory: player.known.filter((key) => STORY_KEY.test(key)),
    kit: KITS.find(({ id }) => id === player.kit && !locked.includes(`kit.${id}`)),
    alternative: player.alternative && !locked.includes(`ability.${lookUp(content.roles, role).alternative}`),
  };
}

import { abilityState, startingAbilities } from "./abilities.js";
import { type Content, lookUp } from "./content.js";
import { leaveInRoom, POTION, refuseToCarry, stow } from "./pack.js";
import { maxHpOf } from "./perks.js";
import { maxHpAt, type Sheet } from "./sheet/character-sheet.js";
import type { HeroState, Proposal, Run } from "./state.js";
import type { World } from "./world.js";

/** People and companions together. */
export const MAX_PARTY = 4;
/** Everyone who has ever been in one run, which bounds the size of its save. */
export const MAX_SEATS = 12;
export const IDLE_MS = 60_000;

/** With those who wait for a fight's end to enter. */
export function partySize(run: Run): number {
  return run.heroes.length + run.companions.length + run.away.filter(({ arriving }) => arriving).length;
}

export function isArriving(run: Run, seat: number): boolean {
  return run.away.some((hero) => hero.seat === seat && hero.arriving);
}

export function nextSeat(run: Run): number {
  return run.heroes.length + run.away.length;
}

export function anyHero(run: Run, seat: number): HeroState | undefined {
  return run.heroes.find((hero) => hero.seat === seat) ?? run.away.find((hero) => hero.seat === seat);
}

export function newHero(seat: number, sheet: Sheet, content: Content): HeroState {
  return {
    seat,
    symbol: 0,
    sheet: { ...sheet, stats: { ...sheet.stats } },
    hp: maxHpAt(sheet.level),
    pack: [],
    wielded: null,
    worn: null,
    boons: {},
    relics: [],
    upgrades: [],
    ...abilityState(startingAbilities(sheet.role, content)),
    offers: [],
    heirloom: null,
    spent: {},
    actedAt: 0,
  };
}

function equip(world: World, hero: HeroState, items: readonly string[]): void {
  for (const item of items) {
    if (refuseToCarry(hero, item, 1, world.content)) leaveInRoom(world, item);
    else stow(world, hero, item);
  }
}

/** A newcomer takes over the pack and the wounds of the hero whose seat they take. */
export function succeed(world: World, hero: HeroState, earlier: HeroState): void {
  equip(world, hero, earlier.pack);
  hero.hp = Math.ceil((maxHpOf(hero) * earlier.hp) / maxHpOf(earlier));
  hero.spent = earlier.spent;
}

export function outfit(world: World, hero: HeroState, heirloom: string | null): void {
  const { tuning, jobs } = world.content;
  const potions = Array.from({ length: tuning.start.potions }, () => POTION);
  equip(world, hero, [...(heirloom ? [heirloom] : []), ...potions, ...(lookUp(jobs, hero.sheet.job).kit ?? [])]);
}

/** Milliseconds until a hero counts as idle; 0 once they do. Time in which nobody waited for them doesn't count. */
export function untilIdle({ now }: World, { awaitedAt = now }: HeroState): number {
  return Math.max(0, awaitedAt + IDLE_MS - now);
}

/** Whether a step that affects everyone must wait for a second person's press. */
export function needsSecond(world: World, seat: number, what: Proposal): boolean {
  const { proposal, heroes } = world.run;
  if (proposal?.what === what && proposal.seat !== seat) return false;
  return heroes.some((hero) => hero.seat !== seat && !hero.autopilot && untilIdle(world, hero) > 0);
}

export function propose(world: World, seat: number, what: Proposal): void {
  world.run.proposal = { seat, what };
  world.emit({ type: "proposed", seat, what });
}

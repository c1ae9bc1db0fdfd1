import { untilIdle } from "./party.js";
import type { HeroState } from "./state.js";
import type { World } from "./world.js";

/** Those who have yet to act this round, or to make a pick. */
export function yetToAct({ run, fight }: World): HeroState[] {
  return run.heroes.filter(({ seat, hp, offers }) =>
    fight ? hp > 0 && fight.stances.some((stance) => stance.seat === seat && !stance.acted) : offers.length > 0,
  );
}

/** The heroes whose people the party is waiting for: to act, to pick, or to second a proposal. */
export function awaited(world: World): HeroState[] {
  const { heroes, proposal } = world.run;
  if (heroes.length === 1) return [];
  const due = yetToAct(world);
  return heroes.filter((hero) => !hero.autopilot && (due.includes(hero) || (proposal && proposal.seat !== hero.seat)));
}

/** Starts and stops each hero's clock. One who was made to guard stays idle for the rest of that fight. */
export function noteWaits(world: World): void {
  const waitedFor = awaited(world);
  for (const hero of world.run.heroes) {
    if (waitedFor.includes(hero)) hero.awaitedAt ??= world.now;
    else if (hero.awaitedAt !== undefined && !(world.fight && untilIdle(world, hero) === 0)) delete hero.awaitedAt;
  }
}

/** Only heroes on autopilot are left to act, as when every other has fallen. */
export function isStalled(world: World): boolean {
  const due = yetToAct(world);
  return due.length > 0 && due.every(({ autopilot }) => autopilot);
}

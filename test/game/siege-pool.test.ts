import { describe, expect, it } from "vitest";
import { Random } from "../../src/engine/random.js";
import { addWeeks, DAY_MS, startOf, WEEK_DAYS } from "../../src/game/calendar.js";
import { PAR, SORTIES_SAVED, siegeAfter } from "../../src/game/siege-pool.js";
import type { SiegeRecord } from "../../src/game/store.js";
import { range, siege } from "../store/fixtures.js";

const FIRST_WEEK = "2030-06-10";

interface Habits {
  /** How far a whole server's keenness swings from week to week, in percent. */
  swing: number;
  /** The percent of their usual visits that people still make once the boss has fallen. */
  afterFall: number;
}

/** A member looks in on 20% to 80% of days, spends all their sorties, and is between half and twice as good as another. */
function shareWon(size: number, weeks: number, { swing, afterFall }: Habits): number {
  const random = Random.from("siege", size, swing);
  const members = range(size).map(() => ({
    keen: random.between(20, 80),
    skill: random.between(60, 140) / 100,
    saved: SORTIES_SAVED,
  }));
  let last: SiegeRecord | null = null;
  let won = 0;
  for (const number of range(weeks)) {
    const current = siegeAfter(last, "guild", addWeeks(FIRST_WEEK, number), size);
    const mood = 1 + random.between(-swing, swing) / 100;
    for (const day of range(WEEK_DAYS)) {
      for (const member of members) {
        member.saved = Math.min(SORTIES_SAVED, member.saved + 1);
        if (!random.chance(member.keen * mood * (current.fellAt ? afterFall / 100 : 1))) continue;
        current.damage += (member.saved * PAR * member.skill * random.between(70, 130)) / 100;
        member.saved = 0;
        if (current.damage >= current.pool) current.fellAt ??= startOf(current.week) + (day + 0.5) * DAY_MS;
      }
    }
    won += current.fellAt ? 1 : 0;
    last = current;
  }
  return (100 * won) / weeks;
}

describe.each([
  ["steady people who stop once it has fallen", { swing: 0, afterFall: 0 }],
  ["moody people who half carry on", { swing: 40, afterFall: 50 }],
])("with %s", (_, habits) => {
  it.each([
    [3, 300],
    [30, 150],
    [3000, 30],
  ])("a simulated server of %i wins 50 to 80% of weeks", (size, weeks) => {
    const share = shareWon(size, weeks, habits);
    expect(share).toBeGreaterThanOrEqual(50);
    expect(share).toBeLessThanOrEqual(80);
  });
});

it("the pool halves for each week without play, and three bosses take turns", () => {
  const last = siege({ week: FIRST_WEEK, pool: 200_000, damage: 100_000 });
  const next = [1, 2, 3, 4].map((weeks) => siegeAfter(last, "guild", addWeeks(FIRST_WEEK, weeks), 0));
  expect(next.map(({ pool }) => next[0].pool / pool)).toEqual([1, 2, 4, 8]);
  expect([new Set(next.map(({ boss }) => boss)).size, next[3].boss]).toEqual([3, next[0].boss]);
});

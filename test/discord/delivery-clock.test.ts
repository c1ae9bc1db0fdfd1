import { expect, test } from "vitest";
import { DeliveryClock } from "../../src/discord/delivery-clock.js";
import { snowflake } from "../support/discord/ids.js";

const NOON = Date.UTC(2026, 0, 1, 12);

/** The ages read for interactions that took `trips` to arrive, a second apart, on a clock that is `skew` ahead. */
function agesOf(skew: number, trips: number[], clock = new DeliveryClock(), start = NOON): number[] {
  return trips.map((trip, index) => clock.ageOf(snowflake(start + index * 1000), start + index * 1000 + trip + skew));
}

test("with a true clock, age counts from the interaction's creation", () => {
  expect(agesOf(0, [80, 1500, 100])).toEqual([80, 1500, 100]);
});

test.each([60_000, -60_000])("a clock that is out by %i ms counts from the quickest delivery", (skew) => {
  expect(agesOf(skew, [80, 1500, 100])).toEqual([0, 1420, 20]);
});

test("a clock that was put right is trusted again later", () => {
  const clock = new DeliveryClock();
  agesOf(-60_000, [80], clock);
  expect(agesOf(0, [80, 900], clock, NOON + 11 * 60_000)).toEqual([80, 900]);
});

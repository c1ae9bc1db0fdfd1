import { expect, test } from "vitest";
import { DeliveryClock } from "../../src/discord/delivery-clock.js";
import { snowflake } from "../support/discord/ids.js";

const NOON = Date.UTC(2026, 0, 1, 12);

/** The age read for an interaction that was made `at` ms after noon, and took `trip` to arrive. */
const ageOf = (clock: DeliveryClock, at: number, trip: number) => clock.ageOf(snowflake(NOON + at), at + trip);

test("age counts from the quickest delivery", () => {
  const clock = new DeliveryClock();
  expect(ageOf(clock, 0, 80)).toBe(0);
  expect(ageOf(clock, 1000, 8080)).toBeCloseTo(7910);
  expect(ageOf(clock, 10_000, 50)).toBe(0);
});

test("a clock that gains a second an hour never makes a press look old", () => {
  const clock = new DeliveryClock();
  const hours = Array.from({ length: 100 }, (_, hour) => ageOf(clock, hour * 3_600_000, 80 + hour * 1000));
  expect(Math.max(...hours)).toBe(0);
});

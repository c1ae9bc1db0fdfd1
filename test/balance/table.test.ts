import { describe, expect, it } from "vitest";
import { loadContent } from "../../src/content/catalogue.js";
import { careerMeasures, type Measure, measure, pairMeasures } from "./measures.js";
import { pressesBetween, type RunRecord } from "./record.js";
import { readRequest } from "./request.js";
import { rowsFor } from "./rows.js";
import { tableOf } from "./table.js";

const content = loadContent();
const [role] = content.roles.values();
const ORDINARY = { depth: 1, kind: "ordinary" as const, objective: "rout", foes: [], rounds: 4, wounds: 0, won: true };
const RUN: Omit<RunRecord, "won"> = {
  depth: 9,
  role: role.id,
  prizes: [],
  killer: null,
  fights: [ORDINARY],
  attacks: { cleave: 1, fireball: 1, arrow: 1 },
  dealt: { "ability.cleave": 7, "terrain.fire": 3 },
  presses: [50],
  codex: 40,
};

function measured(rates: Record<string, number>, changes: Partial<RunRecord> = {}): Measure[] {
  const runs = (rate: number): RunRecord[] =>
    Array.from({ length: 100 }, (_, index) => ({ ...RUN, ...changes, won: index < rate }));
  return measure(new Map(Object.entries(rates).map(([row, rate]) => [row, runs(rate)])), content);
}

function missed(rates: Record<string, number>, changes: Partial<RunRecord> = {}): string[] {
  return measured(rates, changes).flatMap(({ name, met }) => (met === false ? [name] : []));
}

/** Half of the roles at one rate, and half at another. */
function rolesMissed(even: number, odd: number): string[] {
  const rates = [...content.roles.keys()].map((id, place) => [`role ${id}`, place % 2 ? odd : even]);
  return missed(Object.fromEntries(rates)).filter((name) => name.startsWith("Planner"));
}

describe("the balance table", () => {
  it("passes results on the edge of each band", () => {
    const rates = { planner: 80, masher: 10, "never-dodges": 60, "party of 2": 100, follower: 30, "random-picks": 65 };
    expect(missed({ ...rates, "level 0": 50, "level 10": 60, "level 30": 65 })).toEqual([]);
    expect(rolesMissed(80, 50)).toEqual([]);
  });

  it("fails results just outside", () => {
    expect(missed({ planner: 81, masher: 11 })).toEqual(["Planner wins the campaign", "Masher wins the campaign"]);
    expect(missed({ planner: 60, "always-dodges": 41, "party of 4": 39 })).toEqual([
      "Planner that always dodges",
      "Party of 4",
    ]);
    expect(rolesMissed(81, 50)).toHaveLength(content.roles.size);
    expect(missed({ planner: 59, follower: 30, "random-picks": 45 })).toEqual([
      "Follower, against the planner",
      "Planner that picks at random",
    ]);
    expect(missed({ "level 0": 50, "level 10": 60, "level 30": 66 })).toEqual(["Spread of those levels"]);
  });

  it("judges fights by how they are won", () => {
    expect(missed({ planner: 60 }, { fights: [ORDINARY, ORDINARY, { ...ORDINARY, rounds: 1 }] })).toEqual([
      "Ordinary fights won in round 1",
    ]);
    expect(missed({ planner: 60 }, { dealt: { "ability.cleave": 1, companions: 1, "item.scroll": 1 } })).toEqual([
      "Damage by terrain, statuses, collisions and each other",
    ]);
  });

  it("wants a role to use its own abilities, and more than one of them", () => {
    const [first, second] = role.abilities;
    const misses = (attacks: RunRecord["attacks"]): number => missed({ [`role ${role.id}`]: 60 }, { attacks }).length;
    expect(misses({ [first]: 1, [second]: 1, common: 2 })).toBe(0);
    expect(misses({ [first]: 3, [second]: 2 })).toBe(1);
    expect(misses({ [first]: 1, common: 1, other: 1 })).toBe(1);
  });

  it("judges the daily by its hardest pair of rules, and careers by their median", () => {
    const pairs = (clears: number): boolean | undefined =>
      pairMeasures([2, clears].map((count) => ({ rules: ["a", "b"], clears: count, tries: 20 })))[0].met;
    expect([pairs(2), pairs(1)]).toEqual([true, false]);
    expect([[9, 15, 70], [9, 14, 70], [61]].map((runs) => careerMeasures(runs)[0].met)).toEqual([true, false, false]);
  });

  it("doesn't judge a row whose point of comparison wasn't played", () => {
    expect(measured({ "party of 2": 5 })).toEqual([{ name: "Party of 2", result: "5.0%" }]);
  });

  it("marks a miss", () => {
    expect(tableOf(measured({ planner: 10 }))).toMatch(/Planner wins the campaign +\| 10\.0% +\| 50-80% +\| NO/);
  });

  it("counts a press to open a screen and one to go back", () => {
    expect(pressesBetween("board", "board")).toBe(1);
    expect(pressesBetween("board", "shop")).toBe(2);
    expect(pressesBetween("shop", "board")).toBe(2);
    expect(pressesBetween("shop", "talk")).toBe(3);
  });
});

describe("its command line", () => {
  const rows = rowsFor(content);

  it("plays every row on 200 seeds unless told otherwise", () => {
    expect(readRequest([], rows).rows).toEqual(rows);
    expect(readRequest([], rows).seeds).toHaveLength(200);
  });

  it("picks seeds, and rows by any part of their names", () => {
    const request = readRequest(["--seeds", "2", "--from", "7", "--rows", "DODGES, monk"], rows);
    expect(request.seeds).toEqual(["balance-7", "balance-8"]);
    expect(request.rows.map(({ name }) => name)).toEqual(["never-dodges", "always-dodges", "role monk"]);
  });

  it("names what is wrong", () => {
    expect(() => readRequest(["--seeds", "0"], rows)).toThrow(/--seeds/);
    expect(() => readRequest(["--rows", "ninja"], rows)).toThrow(/ninja/);
  });
});

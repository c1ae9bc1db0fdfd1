import { describe, expect, it } from "vitest";
import { loadContent } from "../../src/content/catalogue.js";
import { type Measure, measure } from "./measures.js";
import { pressesBetween, type RunRecord } from "./record.js";
import { readRequest } from "./request.js";
import { rowsFor } from "./rows.js";
import { tableOf } from "./table.js";

function winning(percent: number): RunRecord[] {
  const run = { depth: 9, attacks: { physical: 1, magical: 1, ranged: 1 }, rounds: [4], presses: [40] };
  return Array.from({ length: 100 }, (_, index) => ({ ...run, won: index < percent }));
}

function measured(rates: Record<string, number>, roles: string[] = []): Measure[] {
  return measure(new Map(Object.entries(rates).map(([row, rate]) => [row, winning(rate)])), roles);
}

function missed(rates: Record<string, number>, roles: string[] = []): string[] {
  return measured(rates, roles).flatMap(({ name, met }) => (met === false ? [name] : []));
}

describe("the balance table", () => {
  it("passes results on the edge of each band", () => {
    const rates = { planner: 80, masher: 10, "never-dodges": 60, "party of 2": 100, "role A": 80, "role B": 50 };
    expect(missed({ ...rates, "level 0": 50, "level 10": 60, "level 30": 65 }, ["A", "B"])).toEqual([]);
  });

  it("fails results just outside", () => {
    expect(missed({ planner: 81, masher: 11 })).toEqual(["Planner wins the campaign", "Masher wins the campaign"]);
    expect(missed({ planner: 60, "always-dodges": 41, "party of 4": 39 })).toEqual([
      "Planner that always dodges",
      "Party of 4",
    ]);
    expect(missed({ "role A": 81, "role B": 50 }, ["A", "B"])).toEqual(["Planner, A", "Planner, B"]);
    expect(missed({ "level 0": 50, "level 10": 60, "level 30": 66 })).toEqual(["Spread of those levels"]);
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
  const rows = rowsFor(loadContent());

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

import { describe, expect, it } from "vitest";
import { World } from "../../src/engine/world.js";
import { fitted, phoneLines } from "../../src/screens/run/layout.js";
import { playCampaign } from "../balance/index.js";
import { linesOnPhone, SHIPPED, screenOf } from "./inspection.js";

/** Set `GLANCE_SEEDS` for a longer run, which prints its figures and some boards. */
const SEEDS = Number(process.env.GLANCE_SEEDS ?? 2);

function fightBoards(campaign, seeds) {
  const boards = [];
  for (let seed = 0; seed < seeds; seed++)
    playCampaign({ ...campaign, seed: `glance ${seed}`, content: SHIPPED }, (run, events) => {
      const { phase, fight } = new World(run, SHIPPED, 0);
      if (phase !== "fight") return;
      const screen = screenOf(run, "board", { events, tips: false });
      boards.push({ fight, screen, lines: linesOnPhone(screen.text) });
    });
  return boards.toSorted((a, b) => a.lines - b.lines);
}

function heights(boards) {
  const at = (share) => boards[Math.floor(boards.length * share)];
  const found = { boards: boards.length, median: at(0.5).lines, p95: at(0.95).lines, most: boards.at(-1).lines };
  if (process.env.GLANCE_SEEDS)
    console.log(
      found,
      ...[0.1, 0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99].map((share) => `\n\n${at(share).screen.text}`),
    );
  return found;
}

describe("at 42 columns, over simulated play, the text above a fight", () => {
  it("is a median of at most 11 lines, and 14 at the 95th percentile", () => {
    const boards = fightBoards({}, SEEDS);
    const { median, p95 } = heights(boards);
    expect(median).toBeLessThanOrEqual(11);
    expect(p95).toBeLessThanOrEqual(14);
    const withCompanions = boards.filter(({ fight }) => fight.allies.length > 0);
    expect(heights(withCompanions).p95).toBeLessThanOrEqual(14);
    for (const { screen } of boards) {
      const rows = screen.rows.filter((row) => "buttons" in row);
      expect(rows.map(({ buttons }) => buttons.filter(({ iconOnly, emoji }) => iconOnly && emoji).length)).toEqual([5]);
    }
  });

  it("takes about a line more for each friend, and for each enemy that they bring", () => {
    expect(
      heights(fightBoards({ heroes: 4, player: process.env.GLANCE_SEEDS ? "planner" : "masher" }, 1)).median,
    ).toBeLessThanOrEqual(17);
  });
});

describe("fitting", () => {
  it("wraps at words, and counts an emoji as two columns and markup as none", () => {
    const texts = ["", `**${"a".repeat(42)}**`, `-# ${"🕷️ ".repeat(14)}`.trim(), `${"⏳ ".repeat(14)}a`, "a\nb"];
    expect(texts.map(phoneLines)).toEqual([0, 1, 1, 2, 2]);
  });

  it("counts a Japanese letter as two columns, and breaks a line after any", () => {
    expect([21, 22, 42, 43].map((letters) => phoneLines("沼".repeat(letters)))).toEqual([1, 2, 2, 3]);
    expect(phoneLines(`HP ${"沼、".repeat(20)}`)).toBe(2);
  });

  it("gives spare room by rank, and never drops a brief form", () => {
    const passages = [
      { brief: "a", fuller: [() => "aaaa"], rank: 2 },
      { brief: "b", fuller: [() => "bbbb", () => "bb"], rank: 1 },
    ];
    const within = (room) => fitted(passages, room, ({ length }) => length).join("");
    expect([0, 3, 5, 8].map(within)).toEqual(["ab", "abb", "abbbb", "aaaabbbb"]);
  });
});

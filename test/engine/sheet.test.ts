import { describe, expect, it } from "vitest";
import { Random } from "../../src/engine/random.js";
import { offered, stillReachable } from "../../src/engine/sheet/callings.js";
import { CharacterSheet, STATS, sheetSchema, statsFrom } from "../../src/engine/sheet/character-sheet.js";
import { rollStats, withoutLowest } from "../../src/engine/sheet/dice.js";
import { Draft, draftSchema, quickCharacter } from "../../src/engine/sheet/draft.js";
import { SHIPPED, seeds } from "./plain.js";

const IDENTITY = { name: "Totally McRealguy", race: "orc", gender: "M", level: 5 };

function identified(answers, tieflingRule = true) {
  const sheet = new CharacterSheet();
  return { sheet, problems: sheet.identify(answers, tieflingRule).map(({ why }) => why) };
}

function creator(rolls = []) {
  const draft = new Draft(SHIPPED);
  const apply = (move) => draft.apply(move, Random.from("dice"), true);
  if (rolls.length) apply({ move: "answer", answers: IDENTITY });
  draft.state.rolls = rolls;
  return { draft, apply };
}

function assigned(rolls) {
  const made = creator(rolls);
  for (const stat of STATS) made.apply({ move: "assign", stat });
  return made;
}

describe("the sheet", () => {
  it("starts blank", () => {
    expect(new CharacterSheet().toData()).toEqual({
      name: "N/A",
      race: "N/A",
      gender: "Z",
      level: 0,
      stats: { strength: 0, dexterity: 0, constitution: 0, intelligence: 0, wisdom: 0, charisma: 0 },
      role: "peasant",
      job: "unemployed",
    });
    expect(STATS.join()).toBe("strength,dexterity,constitution,intelligence,wisdom,charisma");
  });

  it.each(["x", "x".repeat(32), "🐸".repeat(32), "@everyone", "# bIg ```"])("keeps the name %s as typed", (name) => {
    expect(identified({ name })).toMatchObject({ sheet: { name }, problems: [] });
  });

  it.each([
    ["race", ["human", "ELF", "oRc", "dragonBORN", "tiefling"], ["human", "elf", "orc", "dragonborn", "tiefling"]],
    ["gender", ["m", "MALE", "F", "Female", "o", "other", "i", "interSex"], [..."MMFFOOII"]],
    ["level", [0, "0", "7", 30], [0, 0, 7, 30]],
  ])("takes a %s however it is written", (field, given, stored) => {
    expect(given.map((answer) => identified({ [field]: answer }).sheet[field])).toEqual(stored);
  });

  it.each([
    ["name", ["", "   ", "\u200b", "x".repeat(33)], "bad-name"],
    ["name", ["a\nb", "a\u202eb", "a\ud800"], "unprintable-name"],
    ["race", ["Dwarf", "", "N/A"], "bad-race"],
    ["gender", ["Z", "ma", ""], "bad-gender"],
    ["level", [-1, 31, 2.5, "five", "", "1e1", Number.NaN], "bad-level"],
  ])("names a wrong %s and changes nothing", (field, given, why) => {
    for (const answer of given) {
      expect(identified({ [field]: answer })).toEqual({ sheet: new CharacterSheet(), problems: [why] });
    }
  });

  it("lets a Tiefling be only Intersex, unless the rule is lifted", () => {
    for (const gender of "MFO") expect(identified({ race: "tiefling", gender }).problems).toEqual(["tiefling-gender"]);
    expect(identified({ race: "tiefling", gender: "I" }).problems).toEqual([]);
    const { sheet, problems } = identified({ race: "tiefling", gender: "M" }, false);
    expect([problems, sheet.identify({ name: "Renamed" }, true), sheet.gender]).toEqual([[], [], "M"]);
    expect(identified(IDENTITY).sheet.identify({ race: "tiefling" }, true)).toHaveLength(1);
  });

  it("has 10 + 3 × level HP, which can't be set", () => {
    expect([0, 3, 5, 6, 30].map((level) => identified({ level }).sheet.hp)).toEqual([10, 19, 25, 28, 100]);
    expect(() => Object.assign(new CharacterSheet(), { hp: 99 })).toThrow(TypeError);
  });

  it("gains one level at a time, up to 30", () => {
    const sheets = [5, 30].map((level) => identified({ level }).sheet);
    for (const sheet of sheets) sheet.levelUp();
    expect(sheets).toMatchObject([{ level: 6, hp: 28 }, { level: 30 }]);
  });

  it("gives each roll in turn to a stat", () => {
    const sheet = new CharacterSheet();
    sheet.assign([1, 2, 3, 4, 5, 6], STATS.toReversed());
    expect(sheet.stats).toEqual(statsFrom([6, 5, 4, 3, 2, 1]));
  });

  it.each([0, 5, 7])("is unchanged by %i rolls", (count) => {
    const sheet = new CharacterSheet();
    expect([sheet.assign(Array(count).fill(9), STATS), sheet]).toEqual([false, new CharacterSheet()]);
  });
});

describe("dice", () => {
  it("drop the lowest of four", () => {
    expect([withoutLowest([4, 5, 2, 6]), withoutLowest([3, 3, 3, 3])]).toEqual([15, 9]);
  });

  it.each([
    ["d20", 1, 20, 10.5],
    ["4d6", 3, 18, 12.24],
  ] as const)("give six rolls of %s", (method, lowest, highest, mean) => {
    const random = Random.from("dice");
    const rolls = Array.from({ length: 2000 }, () => rollStats(method, random)).flat();
    expect([rolls.length, Math.min(...rolls), Math.max(...rolls)]).toEqual([12_000, lowest, highest]);
    expect(Math.abs(rolls.reduce((a, b) => a + b) / rolls.length - mean)).toBeLessThan(0.2);
  });
});

describe("roles and jobs", () => {
  const ROLES = "barbarian fighter paladin rogue monk sorcerer wizard druid cleric warlock bard".split(" ");
  const JOBS = [
    ["soldier", "mercenary"],
    ["armorer", "blacksmith"],
    ["miner", "gladiator"],
    ["mathematician", "scholar"],
    ["historian", "philosopher"],
    ["merchant", "bartender"],
  ];
  const names = (table, values) => offered(table, statsFrom(values)).map(({ id }) => id);

  it.each([
    [
      [20, 20, 20, 20, 20, 1],
      [0, 1, 3, 4, 5, 6, 7, 8],
    ],
    [[16, 16, 16, 16, 16, 16], [...ROLES.keys()]],
    [[15, 15, 15, 15, 15, 15], []],
    [[14, 12, 12, 2, 3, 5], []],
  ])("stats %j offer roles %j", (values, numbers) => {
    expect(names(SHIPPED.roles, values)).toEqual(numbers.map((number) => ROLES[number]));
  });

  it("ask each role for its own stats", () => {
    const needs = ROLES.map((name) =>
      SHIPPED.roles
        .get(name)
        ?.needs.map((stat) => stat.slice(0, 3))
        .join("+"),
    );
    expect(needs.join(" ")).toBe("str str+dex str+cha dex dex+wis con int int+wis wis wis+cha cha");
  });

  it("offer a stat's first job over 10, and both over 15, row by row", () => {
    for (const [row, jobs] of JOBS.entries()) {
      const at = (value) =>
        names(
          SHIPPED.jobs,
          STATS.map((_, place) => (place === row ? value : 10)),
        );
      expect([at(10), at(11), at(15), at(16)]).toEqual([[], [jobs[0]], [jobs[0]], jobs]);
    }
    expect(names(SHIPPED.jobs, Array(6).fill(16))).toEqual(JOBS.flat());
  });

  it("know which roles the remaining rolls can still reach", () => {
    const reachable = (order) => stillReachable(SHIPPED.roles, [16, 9, 17, 9, 9, 9], order).map(({ id }) => id);
    expect(reachable([])).toEqual(ROLES);
    expect(reachable(["wisdom", "strength", "dexterity"])).toEqual(["rogue", "monk", "cleric"]);
  });
});

describe("a draft", () => {
  it("asks again for a wrong answer, and keeps the others", () => {
    const { draft, apply } = creator();
    expect(apply({ move: "answer", answers: { ...IDENTITY, race: "Dwarf" } })).toMatchObject([{ why: "bad-race" }]);
    expect(draft.step).toBe("race");
    apply({ move: "answer", answers: { race: "orc" } });
    expect(draft).toMatchObject({ step: "dice", state: { sheet: IDENTITY } });
  });

  it("refuses a stat that has a roll, and resumes from its save", () => {
    const { draft, apply } = creator([1, 2, 3, 4, 5, 6]);
    apply({ move: "assign", stat: "wisdom" });
    expect(apply({ move: "assign", stat: "wisdom" })).toEqual([{ why: "already-assigned", stat: "wisdom" }]);
    const resumed = new Draft(SHIPPED, draftSchema.parse(JSON.parse(JSON.stringify(draft.state))));
    expect(resumed).toMatchObject({ step: "assign", state: { rolls: [1, 2, 3, 4, 5, 6], assigned: ["wisdom"] } });
  });

  it("refuses a role or job that isn't offered", () => {
    const { draft, apply } = assigned([16, 9, 9, 9, 9, 9]);
    expect(apply({ move: "role", id: "bard" })).toEqual([
      { why: "not-offered", given: "bard", offered: ["barbarian"] },
    ]);
    apply({ move: "role", id: "barbarian" });
    expect(apply({ move: "job", id: "miner" })).toMatchObject([{ why: "not-offered" }]);
    apply({ move: "job", id: "mercenary" });
    expect(draft).toMatchObject({ step: "done", state: { sheet: { role: "barbarian", job: "mercenary" } } });
  });

  it("makes a Peasant, and an unemployed one, of low stats", () => {
    expect(assigned([14, 12, 12, 2, 3, 5]).draft).toMatchObject({ step: "job", state: { sheet: { role: "peasant" } } });
    expect(assigned([10, 9, 9, 9, 9, 9]).draft).toMatchObject({
      step: "done",
      state: { sheet: { job: "unemployed" } },
    });
  });

  it("never rolls again, however far it is undone", () => {
    const { draft, apply } = assigned([16, 9, 8, 7, 6, 5]);
    for (let undone = 0; undone < 20; undone++) apply({ move: "undo" });
    expect(draft.step).toBe("name");
    apply({ move: "answer", answers: IDENTITY });
    expect(apply({ move: "roll", method: "d20" })).toEqual([{ why: "wrong-step" }]);
    expect(draft.state.rolls).toEqual([16, 9, 8, 7, 6, 5]);
  });

  it.each(["4d6", "d20"])("throws %s until the wanted role can be had, and assigns for it", (method) => {
    for (const id of SHIPPED.roles.keys()) {
      const { draft, apply } = assigned([16, 9, 8, 7, 6, 5]);
      apply({ move: "role", id: "barbarian" });
      apply({ move: "want", id });
      apply({ move: "reroll", method });
      expect(draft).toMatchObject({ step: "assign", state: { assigned: [], sheet: { ...IDENTITY, role: "peasant" } } });
      apply({ move: "auto" });
      expect(draft.offers("role").length ? draft.offers("role") : ["peasant"]).toContain(id);
      expect([draft.state.sheet.role, draft.step === "role"]).toEqual([id, false]);
    }
  });

  it("gives up its job before the stats that earned it", () => {
    const { draft, apply } = assigned([9, 9, 9, 9, 9, 12]);
    apply({ move: "job", id: "merchant" });
    apply({ move: "undo" });
    expect(draft).toMatchObject({ step: "job", state: { sheet: { job: "unemployed" } } });
  });

  it("assigns for the player so as to earn a role", () => {
    const { draft, apply } = creator([8, 9, 17, 10, 11, 12]);
    apply({ move: "auto" });
    expect(draft.step).toBe("role");
    expect(new Set(Object.values(draft.state.sheet.stats))).toEqual(new Set(draft.state.rolls));
  });
});

describe("quick start", () => {
  it("makes a whole level 1 character by the same rules", () => {
    for (const seed of seeds(100)) {
      const sheet = sheetSchema.parse(quickCharacter(SHIPPED, { own: "Ada", spare: "Spare" }, Random.from(seed)));
      const roles = offered(SHIPPED.roles, sheet.stats).map(({ id }) => id);
      expect(identified(sheet).problems).toEqual([]);
      expect(sheet).toMatchObject({ name: "Ada", level: 1 });
      expect(roles.length ? roles : ["peasant"]).toContain(sheet.role);
      expect(offered(SHIPPED.jobs, sheet.stats).map(({ id }) => id)).toContain(sheet.job);
    }
  });

  it("is every role about as often as another, of gender Other, and never a Tiefling", () => {
    const sheets = seeds(600).map((seed) => quickCharacter(SHIPPED, { own: "Ada", spare: "" }, Random.from(seed)));
    for (const id of SHIPPED.roles.keys()) {
      const count = sheets.filter(({ role }) => role === id).length;
      expect(Math.abs(count - 50), id).toBeLessThan(25);
    }
    expect(new Set(sheets.map(({ gender }) => gender))).toEqual(new Set(["O"]));
    expect(new Set(sheets.map(({ race }) => race))).toEqual(new Set(["human", "elf", "orc", "dragonborn"]));
  });

  it("falls back on a name of its own", () => {
    expect(quickCharacter(SHIPPED, { own: "\n", spare: "Spare" }, Random.from("any")).name).toBe("Spare");
  });
});

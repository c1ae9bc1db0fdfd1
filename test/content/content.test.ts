import { describe, expect, it } from "vitest";
import { ABILITIES } from "../../src/content/abilities.js";
import { ACHIEVEMENTS } from "../../src/content/achievements.js";
import { SPECIES } from "../../src/content/bestiary.js";
import { BOONS } from "../../src/content/boons.js";
import { loadContent } from "../../src/content/catalogue.js";
import { ITEMS } from "../../src/content/items.js";
import { PEOPLE } from "../../src/content/people.js";
import { RELICS } from "../../src/content/relics.js";
import { UPGRADES } from "../../src/content/upgrades.js";
import { STYLES } from "../../src/engine/dungeon.js";
import { itemsAt } from "../../src/engine/floor/stock.js";
import { spelled } from "../../src/engine/ids.js";
import { RACES, statsFrom } from "../../src/engine/sheet/character-sheet.js";
import { MAX_TIER, startRun } from "../../src/engine/start.js";
import { ENGLISH } from "../../src/locales/language.js";
import { sheetOf } from "../support/scenario.js";

const content = loadContent();
const [races, roles, jobs, allies] = [content.races, content.roles, content.jobs, content.allies].map((table) => [
  ...table.values(),
]);
const REPLIES = PEOPLE.flatMap(({ replies }) => replies);
const CREATURES = [...content.species.values(), ...content.bosses];

const repeatsIn = (list) => list.filter((entry, place) => list.indexOf(entry) !== place);
const missingFrom = (table, ids) => ids.flat().filter((id) => id !== undefined && !table.has(id));

describe("how much there is", () => {
  it.each([
    ["items", ITEMS.length, 30],
    ["people", PEOPLE.length, 8],
    ["ways for a companion to fight", new Set(PEOPLE.flatMap(({ companion }) => companion?.tactic ?? [])).size, 4],
    ["monsters", SPECIES.length, 24],
    ["elites", content.elites.size, 6],
    ["kinds of terrain", content.terrain.size, 8],
    ["statuses", content.statuses.size, 8],
    ["relics", content.relics.size, 40],
    ["arenas", content.arenas.length, 12],
    ["boons", BOONS.length, 18],
    ["achievements", ACHIEVEMENTS.length, 20],
  ])("has enough %s", (_, count, least) => {
    expect(count).toBeGreaterThanOrEqual(least);
  });

  it("has nine floors, a boss at the end of each act, and ten tiers", () => {
    expect(content.floors.map((floor) => Number(floor.includes("b"))).join("")).toBe("001001001");
    expect([content.bosses.map(({ act }) => act), MAX_TIER]).toEqual([[0, 0, 1, 1, 2, 2], 10]);
    expect(repeatsIn(content.bosses.map(({ pattern }) => pattern.map(({ shape }) => shape).join()))).toEqual([]);
  });

  it("gives each of 12 roles a signature of its own that does more than damage", () => {
    const signatures = ABILITIES.filter(({ cost, traits }) => cost === "signature" && traits?.length);
    expect(roles).toHaveLength(12);
    expect(roles.map(({ signature }) => signature).sort()).toEqual(signatures.map(({ id }) => id).sort());
  });

  it("gives each race a trait, and each of 13 jobs a kit or a perk", () => {
    const useful = ({ kit = [], traits = [], perks = {} }) =>
      kit.length + traits.length + Object.keys(perks).length > 0;
    expect(races.filter(useful).map(({ id }) => id)).toEqual(RACES);
    expect(jobs.filter(useful)).toHaveLength(13);
  });

  it.each(STYLES)("has at least two common %s abilities, and starts a hero on one", (style) => {
    const own = ABILITIES.filter((ability) => ability.style === style);
    expect(own.filter(({ cost }) => cost !== "signature").length).toBeGreaterThanOrEqual(2);
    expect(own[0].cost).not.toBe("signature");
  });

  it("has something of every kind to stock at every depth", () => {
    for (const kind of ["weapon", "armour", "potion", "scroll", "trinket", "treasure"] as const) {
      for (let depth = 1; depth <= 15; depth++) expect(itemsAt(content, depth, [kind]), kind).not.toEqual([]);
    }
  });
});

describe("references", () => {
  it("are unambiguous, by id and by name in any letter case", () => {
    // An offer names its prizes by id alone.
    const prizes = [...BOONS, ...RELICS, ...UPGRADES];
    for (const list of [ITEMS, ABILITIES, prizes, PEOPLE, ACHIEVEMENTS, ...PEOPLE.map(({ replies }) => replies)]) {
      expect(repeatsIn(list.map(({ id }) => id))).toEqual([]);
    }
    for (const list of [ITEMS, ABILITIES, BOONS, ACHIEVEMENTS, [...PEOPLE, ...CREATURES]]) {
      expect(
        repeatsIn(list.map(({ id, ref = `achievement.${id}` }) => ENGLISH.lookUp(`${ref}.name`).toLowerCase())),
      ).toEqual([]);
    }
  });

  it("all lead to something", () => {
    const items = [
      ...["potion", "key"],
      ...jobs.map(({ kit }) => kit),
      ...PEOPLE.map(({ errand }) => errand?.item),
      ...REPLIES.map(({ consequence }) => [consequence.item, consequence.take]),
    ];
    expect(missingFrom(content.items, items)).toEqual([]);
    for (const table of ["races", "roles", "jobs"]) {
      expect(
        missingFrom(
          content[table],
          REPLIES.map(({ needs }) => needs?.[table]),
        ),
      ).toEqual([]);
    }
    const called = (tools) =>
      tools.flatMap(({ traits = [] }) => traits.map(({ behaviour }) => behaviour.numbers?.helper));
    expect(missingFrom(content.species, called(content.bosses.flatMap(({ pattern }) => pattern)))).toEqual([]);
    expect(missingFrom(content.allies, called(ABILITIES))).toEqual([]);
  });

  it("agree between the enemy list and the bestiary", () => {
    expect(content.enemies.map(({ name }) => name).sort()).toEqual(
      SPECIES.filter(({ hp }) => !hp)
        .map(({ id }) => spelled(id))
        .sort(),
    );
  });

  it.each(PEOPLE)("let $id be talked to by anyone, and offer only what they have", ({ replies, errand, companion }) => {
    const offers = (kind) => replies.some(({ consequence }) => consequence.kind === kind);
    expect(replies.some(({ needs }) => !needs)).toBe(true);
    expect([offers("errand"), offers("reward")]).toEqual([Boolean(errand), Boolean(errand)]);
    expect(offers("befriend") && !companion).toBe(false);
  });
});

describe("symbols", () => {
  it("are all emoji that Discord accepts", () => {
    const more = ["relics", "statuses", "terrain", "elites", "twists", "objectives"].flatMap((table) => [
      ...content[table].values(),
    ]);
    const named = [
      ...more,
      ...ITEMS,
      ...ABILITIES,
      ...BOONS,
      ...PEOPLE,
      ...CREATURES,
      ...races,
      ...roles,
      ...jobs,
      ...allies,
    ];
    const symbols = [...named.map(({ emoji }) => emoji), ...content.heroSymbols, ...content.spareSymbols];
    expect(symbols.filter((symbol) => !/^\p{RGI_Emoji}$/v.test(symbol))).toEqual([]);
  });

  it("tell apart everything that can share an arena", () => {
    const pieces = [
      ...CREATURES,
      ...allies,
      ...content.terrain.values(),
      ...roles.map(({ symbol }) => ({ emoji: symbol })),
      ...ITEMS.filter(({ kind }) => kind === "weapon"),
    ];
    expect(repeatsIn([...pieces.map(({ emoji }) => emoji), ...content.heroSymbols, ...content.spareSymbols])).toEqual(
      [],
    );
  });

  it("tell apart everyone who can share a floor", () => {
    expect(repeatsIn([...[...PEOPLE, ...CREATURES].map(({ emoji }) => emoji), ...content.heroSymbols])).toEqual([]);
  });

  it("are enough for a full party and the largest fight", () => {
    const { enemiesByDepth, party } = content.tuning;
    expect(content.heroSymbols).toHaveLength(4);
    expect(content.spareSymbols.length).toBeGreaterThanOrEqual(
      Math.max(...enemiesByDepth) + Math.max(...party.extraEnemies),
    );
  });
});

describe("items", () => {
  it("never raise the carry or potion limit, so that dropping one can't overload a pack", () => {
    expect(ITEMS.filter(({ perks }) => perks?.carry || perks?.potions)).toEqual([]);
    expect(BOONS.filter(({ perks }) => perks?.carry < 0 || perks?.potions < 0)).toEqual([]);
  });

  it("have what their kind needs", () => {
    const needs = { weapon: "weapon", potion: "use", scroll: "use" };
    expect(ITEMS.filter((item) => item.kind in needs && !item[needs[item.kind]])).toEqual([]);
    expect(ITEMS.filter(({ kind, perks, traits }) => /armour|trinket/.test(kind) && !perks && !traits)).toEqual([]);
    expect(ITEMS.filter(({ kind, price }) => (kind === "keepsake" ? price !== null : !(price > 0)))).toEqual([]);
    expect(ITEMS.filter(({ weight }) => !Number.isInteger(weight) || weight < 0)).toEqual([]);
  });

  it.each(jobs)("fit the pack of the weakest $id", ({ id, needs, over }) => {
    const stats = { ...statsFrom([1, 1, 1, 1, 1, 1]), ...Object.fromEntries(needs.map((stat) => [stat, over + 1])) };
    for (const race of RACES) {
      const run = startRun({ seed: "any", sheet: sheetOf({ race, job: id, stats }) }, content, 0);
      expect(run.floor.rooms.flatMap(({ items = [] }) => items)).toEqual([]);
    }
  });
});

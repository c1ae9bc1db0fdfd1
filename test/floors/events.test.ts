import { compact, range, sum, uniq } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { event, gold, pay } from "../../src/content/events/effects.js";
import { floorContent } from "../../src/content/floors.js";
import { descend } from "../../src/engine/floor/descent.js";
import type { Effect } from "../../src/engine/floor/floor-content.js";
import { choicesHere } from "../../src/engine/floor/room-events.js";
import { shutSecret } from "../../src/engine/floor/secret.js";
import { maxHpOf } from "../../src/engine/perks.js";
import { Random } from "../../src/engine/random.js";
import { STATS, statsFrom } from "../../src/engine/sheet/character-sheet.js";
import { startRun } from "../../src/engine/start.js";
import { type Run, runSchema } from "../../src/engine/state.js";
import { World } from "../../src/engine/world.js";
import { ENGLISH } from "../../src/locales/language.js";
import { type HeroSetup, type Scenario, type Setup, sheetOf } from "../support/scenario.js";
import { atEvent, buttonsOf, CONTENT, choose, gained, itemsOf, newMarks, RELICS, screenOf } from "./support.js";

const EVENTS = [...CONTENT.events.values()];
const DEALT = EVENTS.filter(({ placed }) => !placed);

/** Everything about a run that an event may change, as words. What was drawn at random is named by its kind. */
function changes(before: Run, after: Run, named: readonly string[]): string {
  const [was, is] = [new World(before, CONTENT, 0), new World(after, CONTENT, 0)];
  const delta = (what: string, of: (world: World) => number): string | false =>
    of(is) !== of(was) && `${what} ${of(is) > of(was) ? "+" : ""}${of(is) - of(was)}`;
  const rooms = ({ run }: World, wanted: (room: Run["floor"]["rooms"][number]) => unknown): number =>
    run.floor.rooms.filter(wanted).length;
  const item = (id: string): string => (named.includes(id) ? id : `some ${CONTENT.items.get(id)?.kind}`);
  return compact([
    delta("gold", ({ run }) => run.gold),
    delta("keys", ({ run }) => run.keys),
    delta("hp", (world) => world.hero(0).hp),
    ...gained(itemsOf(after), itemsOf(before)).map((id) => `-${id}`),
    ...gained(itemsOf(before), itemsOf(after)).map((id) => `+${item(id)}`),
    delta("relics", (world) => world.hero(0).relics.length),
    delta("picks", (world) => world.hero(0).offers.length),
    delta("upgrades", (world) => world.hero(0).upgrades.length),
    delta("companions", ({ run }) => run.companions.length),
    ...newMarks(before, after).map((id) => `+${id}`),
    ...newMarks(after, before).map((id) => `-${id}`),
    delta("lairs", (world) => rooms(world, ({ kind, cleared }) => kind === "m" && !cleared)),
    delta("locks", (world) => rooms(world, ({ kind, unlocked }) => kind === "d" && !unlocked)),
    shutSecret(was) && !shutSecret(is) && "secret",
    was.floorTwist && !is.floorTwist && "calm",
    is.room.kind === "f" && "at stairs",
    is.fight && `${is.fight.kind} fight`,
  ]).join(", ");
}

/** A hero with 60 HP of 100, 100 gold and a key makes each choice in turn, on the first seed where all go as written. */
function outcome(id: string, path: string, named: readonly string[], hero: HeroSetup = {}): string {
  const steps = path.split(" ").map((step) => ({ choice: step.replace("!", ""), passed: !step.endsWith("!") }));
  for (const seed of range(400)) {
    const pack = ["dagger", "jerkin", "potion", "nugget"];
    const heroes = [{ level: 30, hp: 60, pack, relics: RELICS.slice(0, 1), ...hero }];
    const game = atEvent(id, { seed: String(seed), gold: 100, keys: 1, heroes });
    game.run.floor.way = { twist: "barracks", prize: {} };
    game.hero().marks = id === "confessional" ? { haunted: 1, receipt: 1 } : {};
    const before = game.run;
    if (steps.every(({ choice, passed }) => game.play(choose(choice)).emitted("chose")[0]?.passed === passed))
      return changes(before, game.run, named);
  }
  throw new Error(`no seed gives ${id}: ${path}`);
}

/** The event; the choices, with `!` after one that fails; what comes of them; and what the hero needs to be. */
const SCENARIOS: [id: string, path: string, result: string, hero?: HeroSetup][] = [
  ["altar", "bleed", "hp -30, +thirsty"],
  ["altar", "offer", "hp -30, -potion, relics +1"],
  ["altar", "scrub", "+blessed", { role: "cleric" }],
  ["smithy", "pay", "gold -20, -dagger, +sword"],
  ["smithy", "try!", "-dagger"],
  ["smithy", "guild", "-jerkin, +robe", { job: "armorer" }],
  ["ferry", "pay", "gold -15, keys +1, at stairs"],
  ["ferry", "row!", "hp -20"],
  ["ferry", "sell", "gold +30, keys -1"],
  ["tax-collector", "pay", "gold -12, +receipt"],
  ["tax-collector", "appeal!", "gold -50"],
  ["tax-collector", "rob", "gold +15, ordinary fight"],
  ["pawnbroker", "pawn", "gold +70, relics -1"],
  ["pawnbroker", "borrow", "gold +55, +in-debt"],
  ["changeling", "trade", "relics -1, picks +1"],
  ["changeling", "shadow", "relics +1, +shadowless"],
  ["toll-of-years", "age", "upgrades +1, +old-bones"],
  ["toll-of-years", "youth", "gold -25, hp +40, +spry"],
  ["confessional", "confess", "gold -30, hp +40, -haunted"],
  ["bank", "deposit", "gold -15, +deposit"],
  ["bank", "heist!", "ordinary fight", { role: "rogue" }],
  ["rat-parliament", "bribe", "gold -10, locks -1"],
  ["rat-parliament", "speak", "lairs -1"],
  ["weather-house", "oil", "gold -10, calm"],
  ["weather-house", "wind!", "+drizzle"],
  ["scales", "armour", "-jerkin, +unburdened"],
  ["scales", "treasure", "gold -15, -nugget, relics +1"],
  ["bone-dice", "roll double", "gold +32"],
  ["bone-dice", "roll double all!", "gold -100"],
  ["bone-dice", "roll double all", "gold -60, picks +1"],
  ["flooded-stair", "dive deeper bottom", "gold +8, hp -50, +some treasure, relics +1"],
  ["flooded-stair", "dive deeper!", "gold +8, hp -25"],
  ["mushrooms", "red", "+iron-gut"],
  ["mushrooms", "blue", "+seeing-things, secret"],
  ["cage", "unlock", "keys -1, companions +1"],
  ["cage", "pick!", "ordinary fight"],
  ["sleeper", "key pillow!", "keys +1, hp -15, ordinary fight"],
  ["library", "study", "gold -15, upgrades +1"],
  ["library", "borrow", "+some scroll, +some scroll, +overdue"],
  ["chest", "open!", "hp -20, ordinary fight"],
  ["chest", "feed", "-dagger, +pet-chest"],
  ["still", "stretch", "+potion"],
  ["still", "distil", "-potion, +firewater, +stoneskin, +scroll-echo"],
  ["cave-in", "prop", "hp -20, lairs -1"],
  ["cave-in", "read", "+nugget, secret", { pack: ["lantern"] }],
  ["echo", "way secret voice", "+echoing, secret"],
  ["echo", "way secret!", "ordinary fight"],
  ["lost-property", "claim!", "gold -12"],
  ["lost-property", "hand-in", "gold +10, -dagger, +some armour"],
  ["mirror", "step", "elite fight"],
  ["mirror", "smash", "gold +45, +seven-years"],
  ["drowned-bell", "ring", "+ringing, lairs -1, ordinary fight"],
  ["wishing-eel", "rich", "gold +50, +gilded"],
  ["wishing-eel", "strong", "+glass-jaw"],
  ["hot-spring", "bathe", "gold -40, hp +40"],
  ["hot-spring", "bottle", "hp -35, +potion"],
  ["grave", "coins", "gold -10, +watched-over"],
  ["empty-armour", "swap", "gold -10, hp -15, -jerkin, +robe"],
  ["duellist", "duel", "gold +15, hp -20, elite fight"],
  ["duellist", "vow", "+vow"],
  ["feast", "eat", "hp +40, +stuffed"],
  ["feast", "toast", "-potion, +guest-right"],
  ["egg", "carry", "+brooding"],
  ["egg", "fry", "hp +40, ordinary fight"],
  ["dentist", "file", "gold -20, hp -15, +fanged"],
  ["dentist", "tusks", "gold +40, +gummy", { race: "orc" }],
  ["auction", "low", "gold -15, relics +1"],
  ["auction", "high!", "gold -45"],
  ["key-cutter", "copy", "keys +1"],
  ["key-cutter", "master", "gold -5, keys -1, locks -1, secret"],
  ["cocoon", "enter", "+pupa"],
  ["beehive", "wear", "hp -20, +bee-beard"],
  ["beehive", "smoke", "lairs -1", { role: "druid" }],
  ["tattooist", "flame", "gold -20, hp -25, +inked-flame"],
  ["oubliette", "relic", "relics -1, upgrades +1"],
  ["oubliette", "climb!", "hp -25, -potion"],
  ["theatre", "hero die", "gold +6, hp -40, +rehearsed"],
  ["theatre", "hero marry", "gold -47, companions +1"],
  ["sphinx", "answer!", "hp -50, +puzzled"],
  ["sphinx", "ask", "keys +1, at stairs"],
  ["stuck-sword", "pull", "hp -15, +sword"],
  ["stuck-sword", "lift", "+stone-and-all"],
  ["hermit", "poverty", "gold -100, +poverty"],
  ["recruiter", "enlist", "gold +10, +mail, +enlisted"],
  ["poor-box", "give", "gold -100, +deserving"],
  ["fishing-hole", "toe keep", "hp +25, +some treasure"],
  ["fishing-hole", "lure!", "-nugget"],
  ["pedestal", "swap", "-potion, +idol"],
  ["pedestal", "grab", "hp -40, +idol, ordinary fight"],
  ["future-self", "borrow", "picks +1, +owing"],
  ["future-self", "lend", "-potion, relics -1, +owed"],
  ["lightning-rod", "hold", "+charged"],
  ["portrait", "sit", "+painted"],
  ["portrait", "flatter!", "gold -15, +wanted"],
];

describe("each event", () => {
  it.each(SCENARIOS)("%s: %s gives %s", (...[id, path, result, hero]) => {
    expect(outcome(id, path, result.split(/,? \+?|^\+/), hero)).toBe(result);
  });

  it("has a scenario, and there are at least 24", () => {
    expect(uniq(SCENARIOS.map(([id]) => id)).sort()).toEqual(DEALT.map(({ id }) => id).sort());
    expect(DEALT.length).toBeGreaterThanOrEqual(24);
  });

  it("has its words, and asks only for things that exist", () => {
    const keys = EVENTS.flatMap(({ ref, choices }) => [
      ...["name", "rule", "text"].map((part) => `${ref}.${part}`),
      ...choices.flatMap(({ id, check }) =>
        compact(["says", "then", check && "else"]).map((part) => `${ref}.${id}.${part}`),
      ),
    ]);
    const things = [...CONTENT.marks.values(), ...CONTENT.floorTwists.values()].map(({ ref }) => `${ref}.name`);
    expect([...keys, ...things].filter((key) => !ENGLISH.has(key))).toEqual([]);

    const builds = new Set([...CONTENT.relics.values()].map(({ build }) => build));
    const tables = { ...CONTENT, companions: CONTENT.allies, builds };
    const unknown = EVENTS.flatMap(({ choices }) => choices).flatMap(({ needs = {} }) =>
      (["races", "roles", "jobs", "items", "companions", "builds"] as const).flatMap(
        (kind) => needs[kind]?.filter((id) => !tables[kind].has(id)) ?? [],
      ),
    );
    expect(unknown).toEqual([]);
    expect([...CONTENT.floorTwists.keys()].filter((id) => CONTENT.twists.has(id))).toEqual([]);
  });
});

function anySetup(random: Random): Setup {
  const some = (table: ReadonlyMap<string, unknown>, most: number): string[] =>
    random.sample(
      [...table.keys()].filter((id) => id !== "key"),
      random.between(0, most),
    );
  const hero = (): HeroSetup => {
    const level = random.between(0, 30);
    const [race, role, job] = [CONTENT.races, CONTENT.roles, CONTENT.jobs].map((table) =>
      random.pick([...table.keys()]),
    );
    const stats = statsFrom(STATS.map(() => random.between(1, 20)));
    const pack = [...some(CONTENT.items, 3), ...random.sample(["potion", "dagger", "jerkin"], random.between(0, 3))];
    return {
      level,
      race,
      role,
      job,
      stats,
      pack,
      hp: random.between(1, 10 + 3 * level),
      relics: some(CONTENT.relics, 2),
    };
  };
  return {
    seed: String(random.between(0, 1e9)),
    depth: random.between(1, 12),
    gold: random.pick([0, 7, 40, 300]),
    keys: random.between(0, 2),
    heroes: range(random.pick([1, 1, 2])).map(hero),
  };
}

/** The books as they should stand after some effects, worked out from their data alone. */
function expectedBooks(game: Scenario, effects: readonly Effect[]): Record<string, number> {
  const { run } = game;
  const hero = game.hero();
  const atDepth = (base: number): number => Math.round(base * (1 + CONTENT.tuning.growth.gold * (run.depth - 1)));
  const share = (percent: number): number => Math.max(1, Math.round((maxHpOf(hero) * percent) / 100));
  const books = booksOf(run);
  const has = { potion: hero.pack.includes("potion"), weapon: hero.wielded, armour: hero.worn, treasure: true };
  for (const effect of effects) {
    if (effect.kind === "pay") books.gold = Math.max(0, books.gold - atDepth(effect.gold));
    if (effect.kind === "gold") books.gold += atDepth(effect.gold);
    if (effect.kind === "tithe") books.gold -= Math.ceil((books.gold * effect.percent) / 100);
    if (effect.kind === "bleed") books.hp = Math.max(1, books.hp - share(effect.percent));
    if (effect.kind === "heal") books.hp = Math.min(maxHpOf(hero), books.hp + share(effect.percent));
    if (effect.kind === "spend-key") books.keys--;
    if (effect.kind === "part" && effect.with === "relic") books.relics--;
    else if (effect.kind === "part" && effect.with !== "relic" && has[effect.with]) books.items--;
    if (effect.kind === "item") books[effect.item === "key" ? "keys" : "items"]++;
    if (effect.kind === "find") books.items++;
    if (effect.kind === "relic") books.relics++;
    if (effect.kind === "relics") books.picks++;
    if (effect.kind === "upgrade") books.upgrades++;
    if (effect.kind === "mark") books.marks++;
    if (effect.kind === "companion") books.companions++;
    if (effect.kind === "fight") books.fights++;
    if (effect.kind === "rout") books.lairs--;
  }
  return books;
}

type Books = Record<
  | "gold"
  | "keys"
  | "hp"
  | "items"
  | "relics"
  | "picks"
  | "upgrades"
  | "boons"
  | "marks"
  | "companions"
  | "fights"
  | "lairs",
  number
>;

function booksOf(run: Run): Books {
  const all = (count: (hero: Run["heroes"][number]) => number): number => sum(run.heroes.map(count));
  return {
    gold: run.gold,
    keys: run.keys,
    hp: run.heroes[0]?.hp ?? 0,
    items: itemsOf(run).length,
    relics: all(({ relics }) => relics.length),
    picks: all(({ offers }) => offers.length),
    upgrades: all(({ upgrades }) => upgrades.length),
    boons: all(({ boons }) => sum(Object.values(boons))),
    marks: all(({ marks }) => Object.keys(marks ?? {}).length),
    companions: run.companions.length,
    fights: run.floor.rooms.filter(({ fight }) => fight).length,
    lairs: run.floor.rooms.filter(({ kind, cleared }) => kind === "m" && !cleared).length,
  };
}

describe("any event, for any party", () => {
  it("creates and loses nothing except by its rule, and never kills", { timeout: 60_000 }, () => {
    const random = Random.from("events");
    const made = new Set<string>();
    for (const { id } of range(20).flatMap(() => DEALT)) {
      const game = atEvent(id, anySetup(random));
      while (game.world.phase === "maze") {
        const allowed = choicesHere(game.world, game.hero()).filter(({ refusal }) => !refusal);
        if (allowed.length === 0) break;
        const { choice } = random.pick(allowed);
        const { cost = [], gain, fail = [] } = choice;
        const [ifPassed, ifFailed] = [gain, fail].map((effects) => expectedBooks(game, [...cost, ...effects]));
        const friend = game.run.heroes[1];
        const passed = game.play(choose(choice.id)).emitted("chose")[0]?.passed;
        const expected = passed ? ifPassed : ifFailed;
        // Once a fight has begun, what a relic or a thief does at its start is the fight's business.
        const stolen = sum(game.emitted("gold").map(({ by, amount }) => (by === "stolen" ? amount : 0)));
        const books = {
          ...booksOf(game.run),
          ...(game.world.fight && { hp: expected?.hp, gold: game.run.gold + stolen }),
        };
        expect(books, `${id}: ${choice.id}`).toEqual(expected);
        expect(game.hero().hp).toBeGreaterThan(0);
        if (friend) expect({ ...game.hero(1), hp: 0, awaitedAt: 0 }).toEqual({ ...friend, hp: 0, awaitedAt: 0 });
        if (friend) expect(game.hero(1).hp).toBeGreaterThanOrEqual(friend.hp);
        expect(game.refusal(choose(choice.id))).not.toBeNull();
        made.add(`${id}.${choice.id}`);
      }
      expect(runSchema.safeParse(game.run).error).toBeUndefined();
    }
    expect(made.size).toBeGreaterThan(0.8 * DEALT.flatMap(({ choices }) => choices).length);
  });

  it("is shown with a way back to the board first, and can be walked away from and come back to", () => {
    const random = Random.from("screens");
    for (const { id } of EVENTS) {
      const game = atEvent(id, anySetup(random));
      const [first, ...choices] = buttonsOf(screenOf(game));
      expect(first?.action).toMatchObject({ kind: "view", sight: { view: "onward" } });
      expect(choices.length, id).toBeGreaterThan(0);
      expect(screenOf(game, "onward").grid).toHaveLength(25);
      expect(game.go("west", "east").emitted("met")).toEqual([{ type: "met", event: id }]);
    }
  });
});

it("no mark or relic that can be lost raises a pack's limits, which losing it would overload", () => {
  const losable = [
    ...CONTENT.relics.values(),
    ...[...CONTENT.marks.values()].filter(({ curse, atStairs }) => curse || atStairs),
  ];
  expect(losable.filter(({ perks }) => perks?.carry || perks?.potions).map(({ id }) => id)).toEqual([]);
});

describe("a check", () => {
  const strong = (...strengths: number[]): Setup => ({
    heroes: strengths.map((strength) => ({ stats: { strength } })),
  });
  const label = (setup: Setup): string | undefined => buttonsOf(screenOf(atEvent("cave-in", setup)))[1]?.label;

  it("shows its odds, which follow the party's best stat", () => {
    expect([strong(10), strong(15), strong(3, 20)].map(label)).toEqual([
      "Dig (STR 50%)",
      "Dig (STR 70%)",
      "Dig (STR 90%)",
    ]);
  });

  it("passes as often as it says", () => {
    const passes = range(400).filter(
      (seed) =>
        atEvent("cave-in", { ...strong(15), seed: `odds ${seed}` })
          .play(choose("dig"))
          .emitted("chose")[0]?.passed,
    );
    expect(passes.length / 400).toBeCloseTo(0.7, 1);
  });
});

describe("a choice", () => {
  it.each<[string, string, Setup, string]>([
    ["altar", "scrub", {}, "no-such-choice"],
    ["bone-dice", "double", { gold: 99 }, "no-such-choice"],
    ["altar", "bleed", { heroes: [{ hp: 3 }] }, "too-weak"],
    ["cage", "unlock", {}, "nothing-to-give"],
    ["smithy", "browse", { gold: 15 }, "too-poor"],
    ["smithy", "pay", { gold: 99, heroes: [{ pack: ["maul"] }] }, "nothing-to-gain"],
  ])("of %s, %s, is refused with the reason", (id, choice, setup, why) => {
    expect(atEvent(id, setup).refusal(choose(choice))?.why).toBe(why);
  });

  it("is opened by a relic's build", () => {
    const relics = [...CONTENT.relics.values()].filter(({ build }) => build === "fire").map(({ id }) => id);
    const reasons = [[], relics.slice(0, 1)].map(
      (held) => atEvent("hot-spring", { heroes: [{ hp: 1, relics: held }] }).refusal(choose("bask"))?.why,
    );
    expect(reasons).toEqual(["no-such-choice", undefined]);
  });

  it("counts what it gives twice", () => {
    expect(screenOf(atEvent("lightning-rod")).text).toContain("a Scroll of Thunder ×2");
  });

  it("can be paid for, or repaid, two flights later", () => {
    const later = (id: string, choice: string): Run["heroes"][number] => {
      const heroes = [{ level: 30, pack: ["potion"], relics: RELICS.slice(0, 1) }];
      const game = atEvent(id, { keys: 2, heroes }).play(choose(choice));
      descend(game.world);
      descend(game.world);
      return game.hero();
    };
    expect(later("cocoon", "enter").marks).toEqual({ winged: 3 });
    expect(later("portrait", "sit").hp).toBeLessThan(60);
    const [lender, asker] = ["lend", "ask"].map((choice) => later("future-self", choice));
    expect([lender.relics.length, lender.offers.length - asker.offers.length]).toEqual([1, 1]);
  });

  it("leaves a mark that lasts through the next floor, and then pays what was shown", () => {
    const game = atEvent("bank", { gold: 15, keys: 2 });
    expect(screenOf(game).text).toContain("**Deposit** (through the next floor, then +44 gold)");
    game.play(choose("deposit"));
    descend(game.world);
    expect([game.run.gold, game.hero().marks]).toEqual([0, { deposit: 1 }]);
    descend(game.world);
    expect([game.run.gold, game.hero().marks]).toEqual([44, {}]);
  });
});

describe("the deal", () => {
  const dealtIn = (run: Run, content = CONTENT, floors = 9): string[] =>
    range(floors).flatMap(() => {
      const ids = run.floor.rooms.flatMap((room) => room.event?.id ?? []);
      descend(new World(Object.assign(run, { keys: 1 }), content, 0));
      return ids;
    });

  it("repeats no event in a campaign, and leaves out those that are locked", () => {
    const locked = ["mirror", "changeling", "bone-dice", "echo"];
    for (const seed of range(10)) {
      const opening = { seed: String(seed), sheet: sheetOf(), locked: locked.map((id) => `event.${id}` as const) };
      const dealt = dealtIn(startRun(opening, CONTENT, 0));
      expect(dealt.length).toBeGreaterThanOrEqual(18);
      expect(uniq(dealt)).toEqual(dealt);
      expect(dealt.filter((id) => [...locked, "sluice"].includes(id))).toEqual([]);
    }
  });

  it("takes in an event that is defined outside the game", () => {
    const well = event("well", { emoji: "🪣", choices: [{ id: "toss", cost: [pay(1)], gain: [gold(3)] }] });
    const content = { ...CONTENT, ...floorContent([well]) };
    expect(dealtIn(startRun({ seed: "well", sheet: sheetOf() }, content, 0), content, 1)).toEqual(["well", "well"]);
    expect(atEvent("well", { content, gold: 1 }).play(choose("toss")).run.gold).toBe(3);
  });
});

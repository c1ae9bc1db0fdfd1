import { readFileSync } from "node:fs";
import { range, uniq } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { commandFor, type Order } from "../../src/engine/commands/registry.js";
import { descend } from "../../src/engine/floor/descent.js";
import { glimpse } from "../../src/engine/floor/layout.js";
import { reveal } from "../../src/engine/floor/reveal.js";
import { fitsClue } from "../../src/engine/floor/secret.js";
import { ALL_POINTS, includes, neighbours, type Point, pathOf, same, waysFrom } from "../../src/engine/geometry.js";
import { orThrow } from "../../src/engine/or-throw.js";
import { carryLimit, weightOf } from "../../src/engine/pack.js";
import { startRun } from "../../src/engine/start.js";
import { swapFor } from "../../src/engine/swap.js";
import { shelfFor } from "../../src/engine/trade.js";
import { World } from "../../src/engine/world.js";
import { readSnapshot } from "../../src/game/saves/snapshot.js";
import { ENGLISH } from "../../src/locales/language.js";
import { knownFloor } from "../../src/screens/pictures/known-floor.js";
import { inArena, lettersOf, onFloor, Scenario, type Setup, sheetOf } from "../support/scenario.js";
import { buttonsOf, CONTENT, furnished, RELICS, screenOf } from "./support.js";

const campaign = (seed: string): Scenario => new Scenario(startRun({ seed, sheet: sheetOf() }, CONTENT, 0), CONTENT);
const where = (world: World, kind: string): Point[] => ALL_POINTS.filter((point) => world.roomAt(point).kind === kind);

/** What is wrong with a freshly furnished floor. */
function faultsOf(world: World): string[] {
  const { floor } = world.run;
  const free = waysFrom(floor.at, (point) => !"#d!f".includes(world.roomAt(point).kind)).map(({ to }) => to);
  const borders = (point: Point): boolean => neighbours(point).some((beside) => includes(free, beside));
  const stones = where(world, "#");
  const checks = {
    "a way past the elite and the door": ["f", "b", "!"].flatMap((kind) => where(world, kind)).every(borders),
    "one elite, with a prize": where(world, "!").filter((point) => world.roomAt(point).prize).length === 1,
    "two events": floor.rooms.filter(({ event }) => event).length >= 2,
    "few empty rooms": 3 * where(world, "n").length <= ALL_POINTS.length - stones.length,
    "a secret and a clue within reach": floor.secret && borders(floor.secret.at) && includes(free, floor.secret.note),
    "one answer":
      String(
        stones.filter((stone) => fitsClue(world, stone)).map((stone) => same(stone, floor.secret?.at ?? floor.at)),
      ) === "true",
    "two ways": uniq(floor.ways?.map(({ twist }) => twist) ?? []).length === 2,
  };
  return Object.entries(checks).flatMap(([name, holds]) => (holds ? [] : name));
}

/** Buys a key and walks to the stairs by real Commands, ignoring all else. The fights on the way are taken as won. */
function walkDown(world: World, way: number): void {
  const play = (order: Order): void => {
    const command = commandFor(0, order);
    const refusal = command.check(world);
    if (refusal) throw new Error(`floor ${world.run.depth} of ${world.run.seed}: ${order.verb} is ${refusal.why}`);
    command.execute(world);
  };
  Object.assign(world.run, { gold: 99, keys: 0 });
  Object.assign(world.hero(0), { offers: [], relics: [], pack: [] });
  play({ verb: "buy", item: "key", amount: 1 });
  for (const goal of [...where(world, "b"), ...where(world, "f")]) {
    const ways = waysFrom(world.run.floor.at, (point) => !"#d!".includes(world.roomAt(point).kind));
    for (const step of pathOf(
      orThrow(
        ways.find(({ to }) => same(to, goal)),
        "way",
      ),
    )) {
      if ("mb".includes(world.roomAt(step).kind)) world.roomAt(step).cleared = true;
      play({ verb: "walk", ...step });
    }
  }
  play({ verb: "descend", way });
}

describe("a floor", () => {
  it("of the campaign has events, an elite, a secret and few empty rooms, however it is turned", () => {
    for (const seed of range(30)) {
      const { world } = campaign(`drawn ${seed}`);
      for (const depth of range(1, 10)) {
        expect([depth, ...faultsOf(world)]).toEqual([depth]);
        walkDown(world, seed % 2);
      }
    }
  });

  it("that is generated has them too, and can be finished: 10,000 of them", { timeout: 120_000 }, () => {
    const faults: string[] = [];
    for (const seed of range(1000)) {
      const { world } = campaign(`generated ${seed}`);
      Object.assign(world.run, { depth: 9, keys: 1 });
      descend(world);
      for (const floor of range(10)) {
        faults.push(...faultsOf(world).map((fault) => `${seed}/${floor}: ${fault}`));
        walkDown(world, (seed + floor) % 2);
      }
      expect(world.run.depth).toBe(20);
    }
    expect(faults).toEqual([]);
  });

  it("repeats no scenery in a campaign", () => {
    const game = campaign("scenery");
    const told = range(9).flatMap(() => {
      const lines = where(game.world, "n").flatMap((point) => {
        game.run.floor.at = point;
        game.hero().offers = [];
        reveal(game.world);
        const shown = screenOf(game, "look").text.split("\n");
        const all = ["mire", "crypt", "furnace"].flatMap((act) =>
          range(1, 25).map((n) => ENGLISH.lookUp(`act.${act}.scenery.${n}`)),
        );
        return shown.filter((line) => all.includes(line));
      });
      descend(game.world);
      return lines;
    });
    expect(told.length).toBeGreaterThan(25);
    expect(uniq(told)).toEqual(told);
  });
});

describe("an elite", () => {
  it("shows its relic from next door, in red, and offers that relic first when beaten", () => {
    const game = furnished("s ! \n n # \n f");
    const relic = orThrow(game.world.roomAt({ x: 2, y: 1 }).prize, "prize");
    const { text, grid } = screenOf(game);
    expect(text).toContain(`An elite at [2, 1] guards **${ENGLISH.lookUp(`relic.${relic}.name`)}**`);
    expect(grid?.[1]?.look).toBe("danger");
    expect(game.go("east").world.fight?.kind).toBe("elite");
    expect(game.win().hero().offers[0]?.[0]).toBe(relic);
  });
});

describe("a secret", () => {
  const RING = "s n n \n n # n \n # n f";
  const withClue = (): Scenario => {
    const game = furnished(RING);
    const { secret } = game.run.floor;
    delete game.world.roomAt(orThrow(secret, "secret").at).hoard;
    game.run.floor.secret = { at: { x: 2, y: 2 }, note: { x: 1, y: 2 }, clue: ["inner", 2], missed: [] };
    game.world.roomAt({ x: 2, y: 2 }).hoard = { gold: 10, item: "coin" };
    return game;
  };
  const knock = (x: number, y: number): Order => ({ verb: "knock", x, y });

  it("can't be knocked for until its clue is read, and then opens to the right stone", () => {
    const game = withClue().go("east");
    expect(game.refusal(knock(2, 2))).toEqual({ why: "no-riddle" });
    expect(screenOf(game.go("west", "south")).text).toContain(
      "It is away from the outer wall and 2 steps from the store",
    );
    game.play(knock(2, 2));
    expect([game.run.floor.at, game.run.gold, game.hero().pack]).toEqual([{ x: 2, y: 2 }, 10, ["coin"]]);
  });

  it("looks like every other stone", () => {
    const game = withClue().go("south");
    const [hollow, solid] = [6, 10].map((index) => screenOf(game).grid?.[index]);
    expect([hollow?.emoji, hollow?.look, hollow?.disabled]).toEqual([solid?.emoji, solid?.look, false]);
    expect(glimpse(game.world, { x: 2, y: 2 })).toEqual({ known: "rock" });
  });

  it("stays shut after two wrong knocks", () => {
    const game = withClue().go("south").play(knock(1, 3));
    expect([game.refusal(knock(1, 3))?.why, game.refusal(knock(1, 1))?.why]).toEqual(["no-stone", "no-stone"]);
    game.go("north", "east", "east").play(knock(4, 1));
    expect(game.refusal(knock(2, 2))).toEqual({ why: "no-riddle" });
  });
});

describe("the stairs", () => {
  const atStairs = (setup: Setup = {}): Scenario => furnished("s f", { keys: 1, ...setup }).go("east");

  it("offer two floors, each with its twist and prize, and the first control goes down", () => {
    const game = atStairs();
    game.run.floor.ways = [
      { twist: "lampless", prize: { gold: 12 } },
      { twist: "overrun", prize: { item: "coin" } },
    ];
    const screen = screenOf(game);
    expect(game.run.depth).toBe(1);
    expect(screen.text).toMatch(/Lampless.*\n.*12 gold\n.*Overrun\*\*: two more lairs\n.*gold found/);
    expect(buttonsOf(screen).map(({ label }) => label)).toEqual(["Descend: Lampless", "Descend: Overrun", "Not yet"]);

    game.play({ verb: "descend", way: 1 });
    const lairs = [...(CONTENT.floors[1] ?? "")].filter((letter) => letter === "m").length;
    expect(where(game.world, "m")).toHaveLength(lairs + 2);
    const prizeAt = orThrow(game.run.floor.prizeAt, "prize");
    expect(glimpse(game.world, prizeAt)).toMatchObject({ known: "hint", prize: { item: "coin" } });
    game.hero().offers = [];
    game.run.floor.at = orThrow(neighbours(prizeAt)[0], "room");
    expect(game.play({ verb: "walk", ...prizeAt }).hero().pack).toEqual(["coin"]);
  });

  it("take the mild way for one who names none, and refuse a third", () => {
    const game = atStairs();
    const mild = game.run.floor.ways?.[0];
    expect(game.refusal({ verb: "descend", way: 2 })).toEqual({ why: "no-such-choice" });
    expect(game.play({ verb: "descend" }).run.floor.way).toEqual(mild);
  });

  it("need two of a party to press the same way", () => {
    const game = atStairs({ heroes: [{}, {}] });
    const harsh = game.run.floor.ways?.[1];
    game.play({ verb: "descend", way: 0 }, 0).play({ verb: "descend", way: 1 }, 1);
    expect([game.run.depth, game.run.proposal]).toMatchObject([1, { seat: 1, way: 1 }]);
    expect(game.play({ verb: "descend", way: 1 }, 0).run.floor.way).toEqual(harsh);
  });

  it("ask first while a reward lies unclaimed, even with one way down", () => {
    const game = onFloor("s f", { keys: 1 });
    expect(screenOf(game).grid?.[1]?.emoji).toBe("🪜");
    game.world.room.items = ["plate"];
    expect(screenOf(game.go("east")).text).toContain("**Still unclaimed:** things on the floor at [1, 1].");
    expect(game.play({ verb: "descend" }).run.depth).toBe(2);
    expect(onFloor("s f", { keys: 1 }).go("east").run.depth).toBe(2);
  });
});

describe("a floor's twist", () => {
  /** What a level 30 hero and a Warrior lose in the first round, when the hero strikes without moving. */
  function exchange(
    twist: string | null,
    prepare: (game: Scenario) => void = () => {},
  ): Record<"announced" | "dealt" | "taken" | "gold", number> {
    const game = inArena(". . . \n . @ W \n . . . \n . . . . Z", {
      gold: 100,
      heroes: [{ level: 30 }],
      enemies: [{ hp: 500 }],
    });
    if (twist) game.run.floor.way = { twist, prize: {} };
    prepare(game);
    game.enemy().announce();
    const { hp, intent } = game.enemy();
    Object.assign(orThrow(intent, "intent"), { target: "h0" });
    game.play({ verb: "attack", target: "e1" });
    return {
      announced: intent?.power ?? 0,
      dealt: hp - game.enemy().hp,
      taken: 100 - game.hero().hp,
      gold: game.run.gold,
    };
  }
  const wounded = (game: Scenario): void => void Object.assign(game.enemy().state, { hp: 200 });
  const bereaved = (game: Scenario): void => void Object.assign(game.enemy("e2").state, { hp: 0 });

  it.each<[string, keyof ReturnType<typeof exchange>, number, ((game: Scenario) => void)?]>([
    ["knife-edge", "dealt", 1],
    ["knife-edge", "taken", 1],
    ["deep-mud", "dealt", 1],
    ["draughts", "dealt", -1],
    ["briars", "taken", 1],
    ["cutpurses", "gold", -1],
    ["lookouts", "announced", 1],
    ["last-ditch", "announced", 0],
    ["last-ditch", "announced", 1, wounded],
    ["damp-rot", "dealt", -1],
    ["vendetta", "announced", 0],
    ["vendetta", "announced", 1, bereaved],
  ])("%s moves what is %s by the sign of %i", (...[twist, what, sign, prepare]) => {
    expect(Math.sign(exchange(twist, prepare)[what] - exchange(null, prepare)[what])).toBe(sign);
  });

  const under = (twist: string, drawing: string, setup: Setup = {}): Scenario => {
    const game = furnished(drawing, setup);
    game.run.floor.way = { twist, prize: {} };
    return game;
  };

  it("can darken the floor, stop its rooms healing, cheapen its shelf or ward its enemies", () => {
    const wise = { heroes: [{ hp: 1, stats: { wisdom: 30 } }] };
    expect(glimpse(under("lampless", "s n m", wise).go("east").world, { x: 3, y: 1 })).toEqual({ known: "frontier" });
    expect(under("butchery", "s n", wise).go("east").hero().hp).toBe(1);
    const [usual, sale] = ["lampless", "closing-down"]
      .map((twist) => under(twist, "s"))
      .map((game) => shelfFor(game.world, game.hero())[0]?.price);
    expect((sale ?? 0) / (usual ?? 0)).toBeCloseTo(0.75, 1);
    expect(under("barracks", "s m").go("east").enemy().ward).toBeGreaterThan(0);
  });
});

describe("the store", () => {
  it("sells a relic of the hero's build, another, and one upgrade of their role", () => {
    for (const relic of RELICS.filter((_, place) => place % 7 === 0)) {
      const game = furnished("s f", { gold: 500, heroes: [{ role: "wizard", relics: [relic] }] });
      const shelf = shelfFor(game.world, game.hero());
      expect(CONTENT.relics.get(shelf[0]?.id ?? "")?.build).toBe(CONTENT.relics.get(relic)?.build);
      for (const { id, price } of shelf) {
        const { gold } = game.run;
        expect(game.play({ verb: "purchase", prize: id }).run.gold).toBe(gold - price);
        expect(game.refusal({ verb: "purchase", prize: id })).toEqual({ why: "not-on-shelf" });
      }
      expect([game.hero().relics.length, game.hero().upgrades.length]).toEqual([3, 1]);
      expect(shelfFor(game.world, game.hero())).toEqual([]);
    }
  });

  it("gives no credit", () => {
    const game = furnished("s f", { gold: 5 });
    const prize = shelfFor(game.world, game.hero())[0]?.id ?? "";
    expect(game.refusal({ verb: "purchase", prize })?.why).toBe("too-poor");
  });
});

describe("a find that is too heavy", () => {
  const weak = (pack: string[]): Setup => ({ heroes: [{ race: "elf", stats: { strength: 3 }, pack }] });

  it("is swapped for in one press from the board, a boss's reward too", () => {
    const game = onFloor("s b f", weak(["mail", "potion", "potion"])).go("east");
    orThrow(game.world.fight, "fight").spoils.item = "carapace";
    game.win().hero().offers = [];
    const screen = screenOf(game);
    expect(screen.text).toMatch(/To carry it, you would put down .*Mail/);
    const action = buttonsOf(screen).find(({ label }) => label.startsWith("Swap"))?.action;
    game.play(action?.kind === "turn" ? action.order : { verb: "quit" });
    expect([game.hero().worn, game.hero().pack]).toEqual(["carapace", ["potion", "potion", "carapace"]]);
    expect(game.world.room.items).toContain("mail");
  });

  it.each([
    [["dagger", "sword", "potion", "potion", "jerkin"], "chalice", ["sword"]],
    [["nugget", "idol", "potion"], "potion", ["nugget"]],
    [["dagger", "sling", "maul", "ladle"], "mail", ["maul"]],
    [["potion"], "dagger", null],
    [["ladle", "locket"], "plate", null],
  ])("with %j, takes %s for %j", (pack, find, dropped) => {
    const game = onFloor("s", weak(pack));
    expect(swapFor(game.hero(), find, CONTENT)).toEqual(dropped);
    game.world.room.items = [find];
    if (dropped) game.play({ verb: "swap", item: find });
    expect(weightOf(game.hero(), CONTENT)).toBeLessThanOrEqual(carryLimit(game.hero(), CONTENT));
  });
});

describe("a run saved by the release", () => {
  const saves = readFileSync(new URL("../compatibility/format-1.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");

  it("keeps the floor that it had, and finds the next one furnished", () => {
    const runs = saves.map((line) => readSnapshot(line.slice(line.indexOf(" ") + 1), CONTENT));
    const live = runs.filter(({ ending, mode }) => !ending && mode.kind === "campaign");
    expect(live.length).toBeGreaterThan(0);
    for (const run of live) {
      expect([run.floor.ways, run.floor.secret, run.floor.rooms.filter(({ event }) => event)]).toEqual([
        undefined,
        undefined,
        [],
      ]);
      const world = new World(Object.assign(run, { keys: 1 }), CONTENT, 0);
      descend(world);
      expect(faultsOf(world)).toEqual([]);
      expect(readSnapshot(JSON.stringify(run), CONTENT)).toEqual(run);
    }
  });
});

describe("a custom dungeon", () => {
  it("is played as drawn, with what its author placed and nothing more", () => {
    const [found = "", guarded = ""] = RELICS;
    const rooms = [
      { depth: 1, x: 2, y: 1, event: "bank" },
      { depth: 1, x: 3, y: 1, relic: found },
      { depth: 1, x: 1, y: 2, relic: guarded },
    ];
    const dungeon = { name: null, floors: [lettersOf("s n n f \n ! # ?")], enemies: [], rooms };
    const run = startRun({ seed: "own", sheet: sheetOf(), mode: { kind: "custom", id: "own", dungeon } }, CONTENT, 0);
    const game = new Scenario(run, CONTENT);
    expect([run.floor.ways, run.floor.secret, run.floor.shelf]).toEqual([undefined, undefined, undefined]);
    expect(glimpse(game.world, { x: 1, y: 2 })).toMatchObject({ prize: { relic: guarded } });
    expect(game.go("east").emitted("met")).toEqual([{ type: "met", event: "bank" }]);
    expect(game.go("east").hero().relics).toEqual([found]);
    expect(game.go("south").emitted("met")).toHaveLength(1);
  });
});

describe("/map", () => {
  it("says in its text what its picture shows, after a boss", () => {
    const game = onFloor("s m b f", { heroes: [{ race: "elf", stats: { strength: 1 } }] })
      .go("east")
      .win();
    game.world.room.items = [];
    game.go("east").win().hero().offers = [];
    game.world.room.items = ["plate"];
    game.play({ verb: "walk", x: 1, y: 1 });
    const { text } = screenOf(game, "map");
    expect(
      knownFloor(game.world)
        .slice(1, 4)
        .map(({ features }) => features),
    ).toEqual([["won"], ["items"], ["stairs"]]);
    expect(text).toContain("@ n i x x");
    expect(text).toContain("Sensed, but not entered. Stairs: [4, 1].");
  });
});

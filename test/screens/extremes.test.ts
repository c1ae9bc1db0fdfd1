import { describe, expect, it } from "vitest";
import { ACHIEVEMENTS } from "../../src/content/achievements.js";
import { Draft } from "../../src/engine/sheet/draft.js";
import { MAX_TIER } from "../../src/engine/start.js";
import { MAX_GOLD } from "../../src/engine/world.js";
import { enrol, MAX_CHARACTERS } from "../../src/game/roster.js";
import { newId } from "../../src/game/services.js";
import { NEW_PLAYER } from "../../src/game/store.js";
import { ENGLISH } from "../../src/locales/language.js";
import { creatorScreen } from "../../src/screens/pages/creator.js";
import { HELP_TOPICS, helpScreen } from "../../src/screens/pages/help.js";
import { homeScreen } from "../../src/screens/pages/home.js";
import { charactersScreen, deleteCharacterScreen, sheetScreen } from "../../src/screens/pages/sheet.js";
import { inArena, onFloor, sheetOf } from "../support/scenario.js";
import { faultsInEveryView, faultsOf, SHIPPED, screenOf } from "./inspection.js";

const MARKDOWN_NAMES = ["*_".repeat(16), "`".repeat(32), "[@]|".repeat(8), "𝕏".repeat(32)];
const HOSTILE_NAMES = ["@everyone @here <@&123456789012>", "[x](https://example.com) ```# no", ...MARKDOWN_NAMES];
const EVERY_ITEM = [...SHIPPED.items.keys()].filter((id) => id !== "key");
const EVERY_BOON = [...SHIPPED.boons.keys()];

const faults = (run, viewer) => [...new Set(faultsInEveryView(run, viewer))];
const party = (size, rest = {}) => MARKDOWN_NAMES.slice(0, size).map((name) => ({ name, level: 30, ...rest }));

describe("No items, 26 kinds of item, the longest names, a 200-round fight: every screen is within Discord's limits", () => {
  it("with nothing carried and nothing for sale", () => {
    const game = onFloor("s p f", { people: ["odo"] }).go("east");
    game.world.room.people[0].wares = [];
    expect(faults(game.run)).toEqual([]);
  });

  it.each([1, 4])("with every kind of item carried, on the floor and in the shop, in a party of %i", (size) => {
    const heroes = party(size, { pack: EVERY_ITEM, boons: [...EVERY_BOON, ...EVERY_BOON] });
    const game = onFloor("s b f", { heroes, gold: MAX_GOLD, depth: 3 });
    Object.assign(game.world.room, { items: EVERY_ITEM });
    Object.assign(game.world.roomAt({ x: 2, y: 1 }), { cleared: true });
    Object.assign(game.run, { revision: 2_147_483_648 });
    game.run.floor.wares = [...SHIPPED.items.values()].filter(({ price }) => price).map(({ id }) => id);
    expect(faults(game.run)).toEqual([]);
    expect(faults(inArena(size === 1 ? "@ W" : "@ W \n 1 2 3", { heroes }).run)).toEqual([]);
  });

  it("with every role's abilities, at full growth", () => {
    for (const role of SHIPPED.roles.keys()) {
      const { run } = inArena("@ . W", { depth: 9, heroes: [{ role, level: 30, boons: EVERY_BOON }] });
      for (const view of ["board", "abilities"]) expect(faultsOf(screenOf(run, view)), role).toEqual([]);
    }
  });

  it("with every person, and every reply that a hero could have", () => {
    const stats = { strength: 20, dexterity: 20, intelligence: 20, wisdom: 20, charisma: 20 };
    for (const { id, replies } of SHIPPED.people.values()) {
      const heroes = [{ stats, race: "dragonborn", role: "paladin", pack: ["potion"], hp: 1 }];
      const game = onFloor("s p n \n f", { people: [id], heroes, gold: 999 }).go("east");
      for (const order of replies.map((reply) => ({ verb: "say", person: id, reply: reply.id }))) {
        expect(faultsOf(screenOf(game.run, "talk", { events: game.events })), id).toEqual([]);
        if (!game.refusal(order)) game.play(order);
      }
    }
  });

  it("in round 200", () => {
    const game = inArena("@ W Z \n R S", { heroes: party(1), enemies: Array(4).fill({ power: 0 }) });
    while (game.world.fight.round < 200) {
      game.hero().hp = 100;
      game.play({ verb: "guard" });
    }
    expect(screenOf(game.run).text).toContain("200");
    expect(faults(game.run)).toEqual([]);
  });

  it("with four heroes against seven enemies, all with hostile names", () => {
    const enemies = HOSTILE_NAMES.map((name) => ({ name, hp: 9999 }));
    const game = inArena("W Z W \n @ 1 Z \n 2 3 W \n . . Z", { heroes: party(4), enemies });
    const dungeon = { name: "*".repeat(40), floors: ["s".padEnd(24, "n").concat("f")], enemies: [] };
    game.run.mode = { kind: "custom", id: newId(), dungeon };
    const moments = [game.run];
    for (const seat of [0, 1, 2, 3]) moments.push(game.play({ verb: "attack", style: "magical" }, seat).run);
    for (const run of moments) {
      expect(faults(run, { events: run.recent, stale: true })).toEqual([]);
      for (const view of ["board", "look", "status", "talk"]) {
        expect(screenOf(run, view).text.replace(/\\./g, "")).not.toMatch(/@e|@h|<@|```#|:\/\//);
      }
    }
    const earned = ACHIEVEMENTS.slice(0, 5).flatMap(({ id }) =>
      [0, 1, 2, 3].map((seat) => ({ seat, achievement: id })),
    );
    const killed = {
      ...game.run,
      ending: { how: "died", killer: { species: null, name: HOSTILE_NAMES[0], number: 0 }, by: "attack.slash" },
    };
    expect(faults(killed, { earned })).toEqual([]);
    expect(screenOf(killed).text.replace(/\\./g, "")).not.toContain("@");
  });

  it("outside a run, with ten characters of every role and job", () => {
    const [roles, jobs] = [[...SHIPPED.roles.keys()], [...SHIPPED.jobs.keys()]];
    const blank = { ...NEW_PLAYER, id: "1", tier: MAX_TIER, achievements: [], characters: [], memberships: [] };
    const characters = jobs.map((job, place) => {
      const sheet = sheetOf({ name: MARKDOWN_NAMES[place % 4], role: roles[place % roles.length], job, level: 30 });
      return { ...enrol(blank, sheet).character, heirloom: "feather" };
    });
    const profile = { ...blank, characters: characters.slice(0, MAX_CHARACTERS) };
    const screens = [
      homeScreen(ENGLISH, profile, SHIPPED),
      charactersScreen(ENGLISH, profile, characters[0]),
      ...characters.flatMap((one) => [
        sheetScreen(ENGLISH, one, profile, SHIPPED, "created"),
        deleteCharacterScreen(ENGLISH, one),
      ]),
      ...HELP_TOPICS.map((topic) => helpScreen(ENGLISH, topic, SHIPPED, `https://example.com/${"x".repeat(200)}`)),
    ];
    expect(screens.flatMap(faultsOf)).toEqual([]);
  });

  it("at every step of the creator, with every role and job on offer", () => {
    const draft = new Draft(SHIPPED);
    const dice = { between: (_, most) => most, pick: (choices) => choices[0] };
    const answers = [{ name: MARKDOWN_NAMES[0] }, { race: "tiefling" }, { gender: "I" }, { level: 30 }];
    const moves = [
      ...answers.map((given) => ({ move: "answer", answers: given })),
      ...[{ move: "roll", method: "d20" }, { move: "auto" }, { move: "role", id: "bard" }],
      { move: "job", id: "bartender" },
    ];
    for (const move of moves) {
      const creation = { draft, stamp: newId(), tieflingRule: true, problems: [], stale: true };
      expect(faultsOf(creatorScreen(ENGLISH, creation, SHIPPED, MARKDOWN_NAMES[3])), draft.step).toEqual([]);
      expect(draft.apply(move, dice, true)).toEqual([]);
    }
  });
});

import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { byId } from "../../src/content/catalogue.js";
import { readSnapshot } from "../../src/game/saves/snapshot.js";
import { summarise } from "../../src/game/summary.js";
import { waysForward } from "../engine/random-play.js";
import { faultsInEveryView, SHIPPED, screenOf } from "../screens/inspection.js";
import { englishWith } from "../support/language.js";
import { Scenario } from "../support/scenario.js";

/** Snapshots that release 0.1.0 wrote, a line each, named by what they hold. Never edit them. */
const SAVES = Object.fromEntries(
  readFileSync(new URL("format-1.txt", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => [line.slice(0, line.indexOf(" ")), line.slice(line.indexOf(" ") + 1)]),
);

const opened = (name) => new Scenario(readSnapshot(SAVES[name], SHIPPED), SHIPPED);
const fightsIn = ({ floor }) => floor.rooms.flatMap(({ fight }) => fight ?? []);
const before = (name) => fightsIn(JSON.parse(SAVES[name]));
const after = (name) => fightsIn(opened(name).run);

describe("a format 1 save", () => {
  it.each(Object.keys(SAVES))("with %s opens, is drawn, and plays on", (name) => {
    const game = opened(name);
    expect(faultsInEveryView(game.run)).toEqual([]);
    const { revision, ending } = game.run;
    for (let turn = 0; turn < 10 && !game.run.ending; turn++) {
      const presses = game.run.heroes.flatMap(({ seat }) => waysForward(game.world).map((order) => [order, seat]));
      game.play(...presses.find((press) => !game.refusal(...press)));
    }
    expect(readSnapshot(JSON.stringify(game.run), SHIPPED)).toEqual(game.run);
    expect(game.run.revision > revision).toBe(!ending);
  });

  it("keeps a hero's callings, abilities and used last stand", () => {
    const [old] = JSON.parse(SAVES.lastStand).heroes;
    const [hero] = opened("lastStand").run.heroes;
    expect(hero).toMatchObject({ readied: old.abilities, spent: { "trait.last-stand": 1 }, boons: old.boons });
    expect(hero.sheet.role).toBe(old.sheet.role.toLowerCase());
    expect(hero.abilities).toHaveLength(7);
  });

  it("keeps traps and a riposte at their damage, and might, a pin and a second life", () => {
    const scaled = ({ scale }, { amount }) => Math.round(amount * scale);
    const holding = (name, side, id) =>
      after(name).flatMap((fight) =>
        fight[side].flatMap(({ statuses }) => statuses.filter((one) => one.id === id).map((status) => [fight, status])),
      );
    const had = (name, field) =>
      before(name).flatMap(({ fighters }) => fighters.flatMap((fighter) => fighter[field] || []));
    expect(after("traps").flatMap((fight) => fight.terrain.map((patch) => scaled(fight, patch)))).toEqual(
      before("traps").flatMap(({ traps }) => traps.map(({ damage }) => damage)),
    );
    expect(holding("riposte", "stances", "riposte").map((pair) => scaled(...pair))).toEqual(had("riposte", "riposte"));
    expect(holding("might", "stances", "might").map(([, { amount }]) => amount)).toEqual(had("might", "might"));
    expect(holding("rooted", "enemies", "rooted")).toHaveLength(1);
    expect(after("risen").flatMap(({ enemies }) => enemies.map(({ spent }) => spent))).toContainEqual({
      "trait.undying": 1,
    });
  });

  it("doesn't make a boss of an enemy that an author named after one", () => {
    expect(after("borrowedName").flatMap(({ enemies }) => enemies)).toContainEqual(
      expect.objectContaining({ species: null, name: "Mire Hag" }),
    );
  });

  it("still names its killer as it did", () => {
    const { killer, ability } = JSON.parse(SAVES.died).ending;
    const { run } = opened("died");
    expect(screenOf(run).text).toContain(`to the ${killer}'s ${ability}.`);
    expect(summarise(run, 0).killer).toBe(killer);
  });
});

it("a renamed monster keeps its saves, and its name in the export", () => {
  const { run } = opened("died");
  const { species } = run.ending.killer;
  const language = englishWith({ [`species.${species}.name`]: "Renamed Thing" });
  expect(screenOf(run, "board", { language }).text).toContain("the Renamed Thing's");
  expect(summarise(run, 0).killer).toBe(JSON.parse(SAVES.died).ending.killer);
});

it("a save that names content that is gone is refused", () => {
  expect(() => readSnapshot(SAVES.traps, { ...SHIPPED, terrain: byId([]) })).toThrow("no content has the id trap");
});

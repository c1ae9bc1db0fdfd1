import { createHash } from "node:crypto";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, it, vi } from "vitest";
import { loadContent } from "../../src/content/catalogue.js";
import { ROOM_LETTERS, type RoomLetter } from "../../src/engine/dungeon.js";
import { glimpse } from "../../src/engine/floor/layout.js";
import { reveal } from "../../src/engine/floor/reveal.js";
import { ALL_POINTS } from "../../src/engine/geometry.js";
import { newHero } from "../../src/engine/party.js";
import { scoreOf } from "../../src/engine/score.js";
import { CharacterSheet, type Sheet, statsFrom } from "../../src/engine/sheet/character-sheet.js";
import { startRun } from "../../src/engine/start.js";
import type { Mode, Run } from "../../src/engine/state.js";
import { World } from "../../src/engine/world.js";
import { ENGLISH } from "../../src/locales/language.js";
import { FEATURE_ICONS, ROLE_ICONS } from "../../src/screens/pictures/draw/icon-names.js";
import { outlineOf } from "../../src/screens/pictures/draw/icons.js";
import { ROOM_FEATURES } from "../../src/screens/pictures/known-floor.js";
import type { Picture } from "../../src/screens/pictures/picture.js";
import { characterCard, mapPicture, runCard } from "../../src/screens/pictures/pictures.js";
import { draw } from "../../src/screens/pictures/worker.js";

const content = loadContent();
const LAYOUT = "snm#inn#ndnimnnmnnpnn#nmf";
const WIDEST = "W".repeat(32);
const DAILY: Mode = { kind: "daily", day: "2026-03-01" };

function sheetOf(changes: Partial<Sheet> = {}): Sheet {
  const stats = statsFrom([12, 9, 14, 18, 13, 7]);
  return { name: "Ada", race: "orc", gender: "F", level: 5, stats, role: "wizard", job: "scholar", ...changes };
}

/** A run on `LAYOUT` that has walked [1, 1], [2, 1], [2, 2]. */
function runOf(changes: Partial<Run> = {}): Run {
  const run = startRun({ seed: "pictures", sheet: sheetOf() }, content, 0);
  run.floor.rooms = [...LAYOUT].map((kind) => ({ kind: kind as RoomLetter, subtlety: 99 }));
  for (const at of [
    { x: 1, y: 1 },
    { x: 2, y: 1 },
    { x: 2, y: 2 },
  ]) {
    run.floor.at = at;
    reveal(new World(run, content, 0));
  }
  return { ...run, ...changes };
}

const partyOf = (...names: string[]): Run["heroes"] =>
  names.map((name, seat) => newHero(seat, sheetOf({ name, level: 30, role: "barbarian" }), content));
const slainBy = (name: string): Run["ending"] => ({
  how: "died",
  killer: { species: null, name, number: 0 },
  by: "attack.slash",
});
const custom = (name: string): Mode => ({ kind: "custom", id: "1", dungeon: { name, floors: [LAYOUT], enemies: [] } });

async function digest(picture: Picture): Promise<string> {
  return createHash("sha256")
    .update(await draw(structuredClone(picture.sketch)))
    .digest("hex");
}

async function sizeOf(picture: Picture): Promise<number[]> {
  const { width, height } = await loadImage(await draw(structuredClone(picture.sketch)));
  return [width, height];
}

async function expectAllDifferent(pictures: Picture[]): Promise<void> {
  expect(new Set(await Promise.all(pictures.map(digest))).size).toBe(pictures.length);
}

/** Every place where a player's own words can appear. */
const NAMED: Record<string, (name: string) => Picture> = {
  "character card": (name) => characterCard(ENGLISH, sheetOf({ name }), content),
  party: (name) => runCard(ENGLISH, runOf({ heroes: partyOf(name) }), content),
  killer: (name) => runCard(ENGLISH, runOf({ ending: slainBy(name) }), content),
  dungeon: (name) => runCard(ENGLISH, runOf({ mode: custom(name) }), content),
};

describe("the character card", () => {
  it("is an image, even of a blank sheet", async () => {
    expect(await sizeOf(characterCard(ENGLISH, sheetOf(), content))).toEqual([720, 860]);
    expect(await sizeOf(characterCard(ENGLISH, new CharacterSheet().toData(), content))).toEqual([720, 860]);
  });

  it("shows every field", async () => {
    const changes: Partial<Sheet>[] = [
      {},
      { name: "Bo" },
      { race: "elf" },
      { gender: "O" },
      { level: 6 },
      { role: "rogue" },
      { job: "miner" },
      { stats: statsFrom([12, 9, 14, 18, 13, 8]) },
    ];
    await expectAllDifferent(changes.map((change) => characterCard(ENGLISH, sheetOf(change), content)));
  });

  it("says as much in its alt text", () => {
    expect(characterCard(ENGLISH, sheetOf({ name: "李小龙" }), content).alt).toBe(
      "Character card of 李小龙. Level 5 Wizard, 25 HP. Race: Orc. Gender: Female. Job: Scholar. " +
        "Stats: strength 12, dexterity 9, constitution 14, intelligence 18, wisdom 13, charisma 7. " +
        "Signature ability: Vortex.",
    );
  });
});

describe("the map", () => {
  it("is an image, in each act's own look", async () => {
    expect(await sizeOf(mapPicture(ENGLISH, runOf(), content))).toEqual([720, 960]);
    await expectAllDifferent([0, 1, 2].map((firstAct) => mapPicture(ENGLISH, runOf({ firstAct }), content)));
  });

  it.each(ROOM_LETTERS)("is the same when the unseen rooms hold %s", async (kind) => {
    const run = runOf();
    const world = new World(run, content, 0);
    for (const point of ALL_POINTS) {
      const { known } = glimpse(world, point);
      const showsFromNextDoor = kind === "#" || kind === "d";
      if (known === "nothing" || (known === "frontier" && !showsFromNextDoor)) {
        Object.assign(world.roomAt(point), { kind, items: ["dagger"], finds: ["potion"] });
      }
    }
    for (const picture of [mapPicture, runCard]) {
      expect(await digest(picture(ENGLISH, run, content))).toBe(await digest(picture(ENGLISH, runOf(), content)));
      expect(picture(ENGLISH, run, content).alt).toBe(picture(ENGLISH, runOf(), content).alt);
    }
  });

  it("shows and describes what is sensed", async () => {
    const run = runOf();
    new World(run, content, 0).roomAt({ x: 3, y: 1 }).hinted = true;
    await expectAllDifferent([mapPicture(ENGLISH, run, content), mapPicture(ENGLISH, runOf(), content)]);
    expect(mapPicture(ENGLISH, run, content).alt).toBe(
      "Map of floor 1, The Mire, with places as [column, row], from 1 to 5. You are at [2, 2]. " +
        "Store: [1, 1]. Enemy: [3, 1] (sensed). Empty: [2, 1], [2, 2]. Unseen: [1, 2], [2, 3]. Rock: [3, 2].",
    );
  });
});

describe("the run card", () => {
  it("grows with the party", async () => {
    expect(await sizeOf(runCard(ENGLISH, runOf(), content))).toEqual([720, 1068]);
    expect(await sizeOf(runCard(ENGLISH, runOf({ heroes: partyOf("A", "B", "C", "D") }), content))).toEqual([
      720, 1254,
    ]);
  });

  it("tells the endings apart", async () => {
    const endings: Partial<Run>[] = [
      { ending: slainBy("Goblin") },
      { ending: slainBy("Goblin"), won: true },
      { ending: { how: "quit" } },
      { ending: { how: "home" } },
      { ending: { how: "home" }, won: true },
      { ending: { how: "finished" }, won: true },
    ];
    await expectAllDifferent(endings.map((ending) => runCard(ENGLISH, runOf(ending), content)));
  });

  it("gives the score, the cause of death, the route and the trail in its alt text", () => {
    const run = runOf({ depth: 4, ending: slainBy("Ghost"), trail: [{ depth: 4, mark: "died" }] });
    const { alt } = runCard(ENGLISH, run, content);
    expect(alt).toContain("Slain. The Crypt. Fell to the Ghost’s Slash.");
    expect(alt).toContain(`Score ${scoreOf(run)}, depth 4, tier 1.`);
    expect(alt).toContain("Route on floor 4: [1, 1], [2, 1], [2, 2]. Floor 4: died.");
  });

  it("keeps the longest alt text within 1024 characters", async () => {
    const name = "🐉".repeat(32);
    const trail = Array.from({ length: 40 }, (_, fight) => ({ depth: 1 + (fight % 3), mark: "close" as const }));
    const heroes = partyOf(name, name, name, name);
    const card = runCard(
      ENGLISH,
      runOf({ depth: 3, heroes, trail, mode: custom(name), ending: slainBy(name) }),
      content,
    );
    expect(card.alt.length).toBeLessThanOrEqual(1024);
    expect(card.alt).toMatch(/Score .*\.$/);
    expect(await sizeOf(card)).toEqual([720, 1254]);
  });

  it("shows a daily's trail and nothing of its layout", async () => {
    const daily = runCard(ENGLISH, runOf({ mode: DAILY }), content);
    const { floor } = startRun({ seed: "another", sheet: sheetOf() }, content, 0);
    const elsewhere = runCard(ENGLISH, runOf({ mode: DAILY, floor }), content);
    expect(await digest(elsewhere)).toBe(await digest(daily));
    expect(elsewhere.alt).toBe(daily.alt);
    await expectAllDifferent([
      daily,
      runCard(ENGLISH, runOf({ mode: DAILY, trail: [{ depth: 1, mark: "fled" }] }), content),
    ]);
  });
});

describe.each(Object.entries(NAMED))("a name in the %s", (_, pictureOf) => {
  it("is left off if it can't be drawn as typed", async () => {
    const names = ["\u{323af}", "Max 🔥", "😀", "❤️", "Z\u0351\u0343\u0316algo", "\u0301Bo", "\uef00"];
    expect(new Set(await Promise.all(names.map(pictureOf).map(digest))).size).toBe(1);
  });

  it("is drawn if it can be", async () => {
    await expectAllDifferent(["\u{323af}", "Bo", WIDEST, "Ярослава", "صلاح الدين", "דוד", "Ива\u0301н"].map(pictureOf));
  });

  it("looks the same composed or not", async () => {
    expect(await digest(pictureOf("Nguye\u0302\u0303n"))).toBe(await digest(pictureOf("Nguyễn")));
  });

  it("stays inside the margins at its widest", async () => {
    const margins = async (name: string): Promise<string[]> => {
      const image = await loadImage(await draw(pictureOf(name).sketch));
      const context = createCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const strips = [0, image.width - 32].map((x) => context.getImageData(x, 0, 32, image.height).data);
      return strips.map((strip) => createHash("sha256").update(strip).digest("hex"));
    };
    expect(await margins(WIDEST)).toEqual(await margins("Bo"));
  });
});

describe("icons", () => {
  it("exist for every role, each its own", () => {
    const icons = [...content.roles.keys()].map((role) => ROLE_ICONS[role] ?? role);
    for (const icon of icons) expect(outlineOf(icon).toSVGString()).not.toBe("");
    expect(new Set(icons).size).toBe(icons.length);
  });

  it.each(ROOM_LETTERS)("exist for the room %s", (letter) => {
    expect(outlineOf(FEATURE_ICONS[ROOM_FEATURES[letter]]).toSVGString()).not.toBe("");
  });
});

it("loads canvas only in the worker", async () => {
  const loadCanvas = vi.fn(() => vi.importActual<object>("@napi-rs/canvas"));
  vi.resetModules();
  vi.doMock("@napi-rs/canvas", loadCanvas);
  const fresh = await import("../../src/screens/pictures/pictures.js");
  fresh.mapPicture(ENGLISH, runOf(), content);
  fresh.runCard(ENGLISH, runOf(), content);
  fresh.characterCard(ENGLISH, sheetOf(), content);
  await import("../../src/screens/pictures/painter.js");
  expect(loadCanvas).not.toHaveBeenCalled();
  await import("../../src/screens/pictures/worker.js");
  expect(loadCanvas).toHaveBeenCalled();
  vi.doUnmock("@napi-rs/canvas");
});

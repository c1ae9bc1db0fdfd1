import { describe, expect, it } from "vitest";
import { statsFrom } from "../../src/engine/sheet/character-sheet.js";
import { ENGLISH } from "../../src/locales/language.js";
import { blankSheetScreen, sheetText } from "../../src/screens/pages/sheet.js";
import { bar, literal } from "../../src/screens/text.js";
import { nameOf } from "../../src/screens/words/names.js";
import { PLAIN } from "../engine/plain.js";
import { drawn, inArena, onFloor, sheetOf } from "../support/scenario.js";
import { controlsOn, SHIPPED, screenOf } from "./inspection.js";

const goblin = (hp) => ({ enemies: [{ species: "goblin", hp }] });

describe("the fixed wording", () => {
  it("of a sheet is a line for each field", () => {
    const stats = statsFrom([14, 12, 12, 2, 3, 5]);
    expect(sheetText(ENGLISH, sheetOf({ name: "Totally McRealguy", race: "orc", gender: "M", level: 5, stats }))).toBe(
      [
        ...["Character Name: Totally McRealguy", "Race: Orc", "Gender: M", "Level: 5", "HP: 25"],
        ...["Strength: 14", "Dexterity: 12", "Constitution: 12", "Intelligence: 2", "Wisdom: 3", "Charisma: 5"],
        ...["Role: Peasant", "Job: Unemployed"],
      ].join("\n"),
    );
  });

  it("of a blank sheet", () => {
    expect(blankSheetScreen(ENGLISH).text).toContain(
      [
        ...["Character Name: N/A", "Race: N/A", "Gender: Z", "Level: 0", "HP: 10"],
        ...["Strength: 0", "Dexterity: 0", "Constitution: 0", "Intelligence: 0", "Wisdom: 0", "Charisma: 0"],
        ...["Role: Peasant", "Job: Unemployed"],
      ].join("\n"),
    );
  });

  it("of an enemy and a hero as text", () => {
    const setup = { heroes: [{ level: 3 }], enemies: [{ power: 0.5 }] };
    const { text } = screenOf(inArena(". \n . . S \n . \n @", setup).run, "status");
    expect(text).toContain("Player Stats:\nHP: 19/19\nDamage: 2\n[1, 4]");
    expect(text).toContain("SwampCreature at [3, 2] (1 DMG)");
  });

  it("of the status screen has the name, HP, level, gold, potions, keys and a map with hidden rooms as x", () => {
    const heroes = [{ name: "Tam", level: 3, hp: 7, pack: ["potion", "potion"] }];
    const { text } = screenOf(onFloor("s n i m f \n n", { heroes, gold: 41, keys: 5 }).go("east").run, "status");
    expect(text).toMatch(/Tam.* \d+\/19.*Level 3.*Gold: 41.*Potions: 2.*Keys: 5/s);
    expect(text).toContain(drawn("s @ x x x \n x #", "x"));
  });

  it.each([false, true])("of an encounter, in text mode or not (%s)", (textMode) => {
    const game = inArena("@ W", { ...goblin(1), heroes: [{ hp: 5, pack: ["dagger", "potion"] }] });
    const opening = screenOf(game.run, "board", { textMode });
    expect(opening.text).toContain("Ambush! The goblin attacks you but has missed.");
    expect(opening.text).toMatch(/Goblin.* 1\/1/);
    expect(controlsOn(opening).map(({ label }) => label)).toEqual(
      expect.arrayContaining([expect.stringMatching(/^Physical/), "Magical", "Ranged", "Drink", "Flee"]),
    );
    expect(screenOf(game.play({ verb: "attack", style: "physical" }).run, "board", { textMode }).text).toContain(
      "You have attacked the goblin with a dagger. The goblin is now dead.",
    );
  });

  it("of an exchange names each side's ability and damage", () => {
    const game = inArena("@ W", { ...goblin(50), content: PLAIN }).play({ verb: "attack", style: "physical" });
    const { text } = screenOf(game.run, "board", { content: PLAIN });
    const [blow] = game.emitted("attacked");
    const [answer] = game.emitted("struck");
    expect(text).toMatch(new RegExp(`${nameOf(ENGLISH, "ability", blow.ability).text}.*\\b${blow.hits[0].damage}\\b`));
    expect(text).toMatch(
      new RegExp(`${nameOf(ENGLISH, "attack", answer.attack).text}.*\\b${answer.hits[0].damage}\\b`),
    );
    expect(text).toContain(`${50 - blow.hits[0].damage}/50`);
    expect(text).not.toContain("now dead");
  });

  it("of a Ranger's aim", () => {
    const { text } = screenOf(inArena("@ . . R", { ...goblin(9), content: PLAIN }).run, "look", { content: PLAIN });
    expect(text.replaceAll("*", "")).toContain("Goblin aims at you: 2. Hit it to spoil the shot.");
  });

  it("of Look and the pack: the room, who and what is there, the exits, and each weight with the total", () => {
    const heroes = [{ pack: ["potion", "potion", "dagger"] }];
    const game = onFloor("s p d \n f", { people: ["odo"], heroes })
      .go("east")
      .play({ verb: "drop", item: "dagger" });
    expect(screenOf(game.run, "look").text).toMatch(/Odo.*Dagger.*North.*East: locked.*/s);
    const weight = 2 * SHIPPED.items.get("potion").weight;
    expect(screenOf(game.run, "pack").text).toMatch(new RegExp(`${weight} of \\d+.*Potion.*2.*weight ${weight}`, "s"));
  });
});

describe("text", () => {
  it.each(["@everyone", "<@1>", "```", "# big", "-# small", "- item", "1. one", "> quote", "a.com", ":ok:", "||x||"])(
    "escapes %s so that it shows as typed",
    (name) => {
      expect(literal(name).replace(/\\(.)/g, "$1")).toBe(name);
      expect(literal(name).replace(/\\./g, "_")).not.toMatch(/[@<`#>:|]|^-|^\d+\.|\.\w/);
    },
  );

  it("draws an HP bar that is never empty while alive, nor full while hurt", () => {
    expect([0, 1, 99, 100].map((hp) => bar(hp, 100))).toEqual(["▱▱▱▱▱", "▰▱▱▱▱", "▰▰▰▰▱", "▰▰▰▰▰"]);
  });
});

import { describe, expect, it } from "vitest";
import { decode, encode } from "../../../src/chat/controls.js";
import { STATS, statsFrom } from "../../../src/engine/sheet/character-sheet.js";
import { enrol } from "../../../src/game/roster.js";
import { profileOf } from "../../../src/game/services.js";
import { sheetOf } from "../../support/scenario.js";
import { quickStart } from "../table.js";
import { exported, openSoloTable } from "./scenes.js";

const IDENTITY = { name: "Totally McRealguy", race: "oRC", gender: "male", level: 5 };
const MINUTE = 60_000;

async function openCreator(who = {}) {
  const table = await openSoloTable();
  const { store } = table;
  const ann = table.discord.person("Ann", who);
  const draft = async () => JSON.parse((await store.profile(ann.id)).draft.data);
  return {
    ...table,
    ann,
    draft,
    /** Brings Ann to the first roll's screen, as if the dice had come up so. */
    async rolled(rolls) {
      await ann.slash("character create", IDENTITY);
      const saved = (await store.profile(ann.id)).draft;
      const data = JSON.stringify({ ...(await draft()), rolls });
      await store.commit([{ op: "saveDraft", draft: { ...saved, data }, replaces: saved.stamp }]);
      return ann.slash("character create");
    },
    async assignInOrder() {
      for (const stat of STATS) await ann.press(new RegExp(`^${stat}`, "i"));
      return ann.screen;
    },
    async own(...sheets) {
      for (const sheet of sheets) await store.commit(enrol(await profileOf(store, ann.id), sheetOf(sheet)).writes);
    },
  };
}

const offered = (answer) => answer.controls.filter(({ menu }) => menu).map(({ label }) => label);

/** A control like one on the screen, but for a choice that the screen doesn't offer. */
function withChoice(person, choice) {
  const { action } = decode(person.screen.controls[0].id);
  return encode({ ...action, args: [...action.args.slice(0, -1), choice] }, person.id);
}

describe("making a character", () => {
  it("offers the roles and jobs that the stats earn, in order, and shows the sheet twice", async () => {
    const { ann, rolled, assignInOrder } = await openCreator();
    const first = await rolled([20, 20, 20, 20, 20, 1]);
    expect(first.text).toContain("Paladin");
    const roles = await assignInOrder();
    const sheet = [
      ...["Character Name: Totally McRealguy", "Race: Orc", "Gender: M", "Level: 5", "HP: 25"],
      ...["Strength: 20", "Dexterity: 20", "Constitution: 20", "Intelligence: 20", "Wisdom: 20", "Charisma: 1"],
    ].join("\n");
    expect(roles.text).toContain(`${sheet}\nRole: Peasant\nJob: Unemployed`);
    expect(offered(roles)).toEqual(["Barbarian", "Fighter", "Rogue", "Monk", "Sorcerer", "Wizard", "Druid", "Cleric"]);
    expect((await ann.pressId(withChoice(ann, "Bard"))).text).toMatch(/Bard.*Barbarian.*Cleric/);

    expect(offered(await ann.press("Monk"))).toEqual([
      ...["Soldier", "Mercenary", "Armorer", "Blacksmith", "Miner", "Gladiator"],
      ...["Mathematician", "Scholar", "Historian", "Philosopher"],
    ]);
    expect((await ann.pressId(withChoice(ann, "Merchant"))).text).toMatch(/Merchant.*Soldier/);
    const done = await ann.press("Scholar");
    expect(done.text).toContain(`${sheet}\nRole: Monk\nJob: Scholar`);
    expect([done.isPrivate, done.posted, done.pictures.length]).toEqual([true, first.posted, 0]);
    expect((await ann.press("Card")).pictures).toHaveLength(1);
    expect((await exported(ann)).characters).toMatchObject([
      { race: "Orc", gender: "M", hp: 25, stats: statsFrom([20, 20, 20, 20, 20, 1]), role: "Monk", job: "Scholar" },
    ]);
  });

  it("says that the stats are too low, and makes a Peasant or someone Unemployed", async () => {
    const { ann, rolled, assignInOrder } = await openCreator();
    await rolled([14, 12, 12, 2, 3, 5]);
    const jobs = await assignInOrder();
    expect(jobs.text).toMatch(/too low.*Peasant/);
    expect(offered(jobs)).toEqual(["Soldier", "Armorer", "Miner"]);
    await ann.press("Miner");

    await rolled([10, 10, 10, 10, 10, 10]);
    expect((await ann.press(/for me/)).text).toMatch(/too low.*Role: Peasant\nJob: Unemployed/s);
    expect((await exported(ann)).characters.map(({ job }) => job)).toEqual(["Miner", "Unemployed"]);
  });

  it("rolls six dice by either method, and Undo never rolls them again", async () => {
    const { ann, draft } = await openCreator();
    for (const [method, least, most] of [
      [/4d6/, 3, 18],
      [/d20/, 1, 20],
    ]) {
      await ann.slash("character create", IDENTITY);
      await ann.press(method);
      const { rolls } = await draft();
      expect(rolls.filter((roll) => roll >= least && roll <= most)).toHaveLength(6);
      await ann.press("Undo");
      expect((await ann.press(/\b10$/)).labels).toContain("Strength");
      expect(await draft()).toMatchObject({ rolls, sheet: { level: 10 } });
      await ann.press(/over/i);
      expect(await draft()).toMatchObject({ rolls: [], answered: [] });
    }
  });

  it("rolls again for a wanted role, and keeps the answers", async () => {
    const { ann, rolled, draft } = await openCreator();
    await rolled([9, 9, 9, 9, 9, 9]);
    expect((await ann.press("Aim for Paladin")).text).toMatch(/Paladin.*don't allow/);
    expect((await draft()).rolls).toEqual([9, 9, 9, 9, 9, 9]);
    expect((await ann.press("Roll d20 again")).text).toMatch(/Paladin.*these rolls allow/);
    expect((await ann.press(/for me/)).text).toMatch(/Totally McRealguy.*Role: Paladin/s);

    await ann.slash("character create", { role: "druid" });
    await ann.press("Roll 4d6 again");
    expect((await ann.press(/for me/)).text).toContain("Role: Druid");
    expect(offered(await ann.press("Undo"))).toContain("Wizard");
  });

  it("refuses a stat that has its roll, and Undo frees it", async () => {
    const { ann, rolled, draft } = await openCreator();
    await rolled([16, 9, 8, 7, 6, 5]);
    const second = await ann.press("Wisdom");
    expect(second.text).toMatch(/Cleric/);
    expect(second.text).not.toMatch(/Barbarian/);
    const refusal = await ann.pressId(second.find("Wisdom").id);
    expect([refusal.kind, refusal.isPrivate]).toEqual(["message", true]);
    expect(refusal.text).toMatch(/Wisdom is already assigned/);
    expect((await draft()).assigned).toEqual(["wisdom"]);
    expect((await ann.press("Undo")).labels).toContain("Wisdom");
    expect((await draft()).sheet.stats).toEqual(statsFrom([]));
  });

  it("names each wrong answer, asks again, and keeps the right ones", async () => {
    const { ann, draft } = await openCreator();
    const answer = await ann.slash("character create", { name: "Tam", race: "Hobbit", gender: "X", level: 31 });
    expect(answer.text).toMatch(/Hobbit.*wrong.*“X”.*wrong.*31.*wrong/s);
    expect(answer.labels).toEqual(expect.arrayContaining(["Human", "Elf", "Orc", "Dragonborn", "Tiefling"]));
    await ann.slash("character create", { race: "DRAGONBORN", gender: "i" });
    for (const level of ["-1", "2.5", "five", "31", "1e1"]) {
      await ann.press(/type/i);
      expect((await ann.submit({ level })).text).toMatch(/wrong.*0 to 30/);
    }
    await ann.press(/type/i);
    await ann.submit({ level: " 30 " });
    for (const name of ["x".repeat(33), "\u200b", "two\nlines"]) {
      expect((await ann.slash("character create", { name })).text).toMatch(/name is wrong/);
    }
    await ann.slash("character create", { name: "龍".repeat(32) });
    expect((await draft()).sheet).toMatchObject({ name: "龍".repeat(32), race: "dragonborn", gender: "I", level: 30 });
    expect(ann.screen.find(/4d6/)).toBeDefined();
  });

  it("resumes after a restart, rolls and all, and redraws for an old button", async () => {
    const { ann, rolled, draft, restart } = await openCreator();
    const first = await rolled([18, 17, 9, 8, 7, 6]);
    const second = await ann.press("Charisma");
    await restart();
    expect((await ann.slash("character create")).text).toBe(second.text);
    const redrawn = await ann.press("Strength", first);
    expect([redrawn.kind, redrawn.text.startsWith(second.text)]).toEqual(["update", true]);
    expect((await draft()).assigned).toEqual(["charisma"]);
    expect((await exported(ann)).characters).toEqual([]);
  });

  it("makes one character when the last button is pressed twice at once", async () => {
    const { ann, rolled } = await openCreator();
    const screens = [await rolled([3, 3, 3, 3, 3, 3]), await ann.slash("character create")];
    await Promise.all(screens.map((screen) => ann.press(/for me/, screen)));
    expect((await exported(ann)).characters).toHaveLength(1);
  });

  it("Cancel a form, reopen it, submit; or come back after 15 minutes", async () => {
    const { ann, draft, clock, restart } = await openCreator();
    await ann.slash("character create");
    const cancelled = await ann.press(/type/i);
    await ann.press(/type/i);
    expect((await ann.submit({ name: "Tam" })).kind).toBe("update");
    expect((await draft()).sheet.name).toBe("Tam");

    clock.now += 16 * MINUTE;
    await restart();
    await ann.submit({ name: "Tamsin" }, cancelled);
    await ann.press("Elf");
    expect((await draft()).sheet).toMatchObject({ name: "Tamsin", race: "elf" });
  });

  it("keeps Tieflings Intersex until a manager lifts the rule, in that server alone", async () => {
    const { ann, draft, discord } = await openCreator();
    const refused = await ann.slash("character create", { name: "Zed", race: "tiefling", gender: "F" });
    expect(refused.text).toMatch(/Tieflings can only be Intersex/);
    expect(["Male", "Female", "Other", "Intersex"].filter((label) => refused.labels.includes(label))).toEqual([
      "Intersex",
    ]);

    const manager = discord.person("Meg", { manager: true });
    await manager.slash("settings");
    await manager.press(/Tiefling/);
    for (const elsewhere of [null, "900000000000000001"]) {
      expect((await ann.in(elsewhere).slash("character create", { gender: "F" })).text).toMatch(/only be Intersex/);
    }
    await ann.slash("character create");
    await ann.press("Female");
    expect((await draft()).sheet).toMatchObject({ race: "tiefling", gender: "F" });
  });

  it("takes a level in wide digits, and fences in an Arabic name wherever the run shows it", async () => {
    const { ann, draft } = await openCreator();
    await ann.slash("character create", { name: "علي", race: "orc", gender: "o", role: "bard" });
    await ann.press(/type/i);
    await ann.submit({ level: "１２" });
    expect((await draft()).sheet.level).toBe(12);
    for (const label of [/4d6/, /for me/, "Merchant"]) await ann.press(label);
    for (const { text } of [
      ann.screen,
      await quickStart(ann),
      await ann.slash("status"),
      await ann.slash("party show"),
    ]) {
      expect(text).toContain("\u2068علي\u2069");
      expect(text.replaceAll("\u2068علي\u2069", "")).not.toContain("علي");
    }
  });

  it("forgets a race that has been undone", async () => {
    const { ann, draft } = await openCreator();
    await ann.slash("character create", { name: "Zed", race: "Tiefling" });
    await ann.press("Undo");
    await ann.slash("character create", { gender: "M" });
    expect((await draft()).sheet.gender).toBe("M");
  });

  it("stops at ten characters, and has room again after a deletion", async () => {
    const { ann, own } = await openCreator();
    await own(...Array.from({ length: 10 }, (_, number) => ({ name: `Hero ${number}` })));
    expect((await ann.slash("character create")).text).toMatch(/10 characters/);
    expect(offered(await ann.slash("character list")).filter((label) => /^\d/.test(label))).toHaveLength(10);
    await ann.slash("character delete", { character: "hero 3" });
    await ann.press(/^Delete/);
    expect((await ann.slash("character create", IDENTITY)).find(/4d6/)).toBeDefined();
  });
});

describe("/character", () => {
  it("shows the blank sheet to someone with no character, and has nothing to edit or delete", async () => {
    const { ann } = await openCreator();
    expect((await ann.slash("character sheet")).text).toContain("Character Name: N/A\nRace: N/A\nGender: Z\nLevel: 0");
    for (const command of ["character edit", "character delete"]) {
      expect((await ann.slash(command)).text).toMatch(/no character/);
    }
  });

  it("edits by options or by form, all or nothing, and HP follows the level", async () => {
    const { ann, own } = await openCreator();
    await own({ name: "Tam", gender: "M" });
    expect((await ann.slash("character edit", { level: 3 })).text).toContain("Level: 3\nHP: 19");
    expect((await ann.slash("character edit", { name: "Lost", race: "Hobbit" })).text).toMatch(/Hobbit.*wrong/);
    expect((await ann.slash("character edit", { race: "Tiefling" })).text).toMatch(/only be Intersex/);
    expect((await exported(ann)).characters).toMatchObject([{ name: "Tam", race: "Human", gender: "M", level: 3 }]);

    await ann.slash("character edit");
    expect((await ann.submit({ gender: "f", level: "6" })).text).toContain(
      "Character Name: Tam\nRace: Human\nGender: F\nLevel: 6\nHP: 28",
    );
  });

  it("lists, switches and deletes after asking, and Quick start takes the active one", async () => {
    const { ann, own, runOf } = await openCreator();
    await own({ name: "Tam" }, { name: "Tamsin" }, { name: "Odd" });
    expect((await ann.slash("character list")).text).toMatch(/Tam.*Tamsin.*Odd.*active/s);
    expect((await ann.slash("character sheet", { character: "ta" })).text).toMatch(/Tam or Tamsin/);
    expect((await ann.slash("character switch", { character: "Nobody" })).text).toMatch(/Nobody.*Tam, Tamsin or Odd/);
    await ann.slash("character switch", { character: "TAM" });

    const asking = await ann.slash("character delete", { character: "odd" });
    await ann.press(/keep/i);
    expect((await exported(ann)).characters).toHaveLength(3);
    await ann.press(/^Delete/, asking);
    expect((await ann.press(/^Delete/, asking)).text).toMatch(/no longer exists/);
    expect((await exported(ann)).characters.map(({ name }) => name)).toEqual(["Tam", "Tamsin"]);
    await quickStart(ann);
    expect((await runOf(ann)).heroes[0].sheet.name).toBe("Tam");
  });

  it("can reach every character by a suggested name, however alike the names are", async () => {
    const { ann, own } = await openCreator();
    const names = ["Old Tom", "old  tom", "Ｏld Tom", "Old Tom (1)"];
    await own(...names.map((name, level) => ({ name, level })));
    const reached = [];
    for (const { value } of await ann.suggest("character delete", "character")) {
      reached.push((await ann.slash("character delete", { character: value })).text.match(/level (\d)/)[1]);
    }
    expect(reached).toEqual(["0", "1", "2", "3"]);
  });

  it("neither edits nor deletes a character during its run, even from a form opened before", async () => {
    const { ann, own, expectRefusal } = await openCreator();
    await own({ name: "Spare" }, { name: "Tam" });
    const form = await ann.slash("character edit");
    const asking = await ann.slash("character delete");
    await quickStart(ann);
    for (const attempt of [
      () => ann.slash("character edit", { level: 30 }),
      () => ann.slash("character edit"),
      () => ann.slash("character delete"),
      () => ann.submit({ level: "30" }, form),
      () => ann.press(/^Delete/, asking),
    ]) {
      await expectRefusal(ann, attempt, /in a run/);
    }
    await ann.slash("character edit", { character: "Spare", level: 2 });
    expect((await exported(ann)).characters.map(({ level }) => level)).toEqual([2, 0]);
  });
});

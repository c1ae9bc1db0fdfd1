import { expect, it } from "vitest";
import { DUNGEON_LIMITS } from "../../../src/content/reader/limits.js";
import { readDungeon } from "../../../src/content/reader/read-dungeon.js";
import { partFinder } from "../../../src/game/dungeon-parts.js";
import { HOME_GUILD, OTHER_GUILD } from "../../support/discord/ids.js";
import { openTable } from "../table.js";
import { EASY, playOn } from "./autopilot.js";
import { fightIn } from "./company.js";

const RUDE = "@everyone <@1> [here](https://example.com) **now** `x`";
const ROCK = "# # # # #\n".repeat(4);
const CRYPT = `Dungeon: The Wet Crypt
Intro: The bell rings from underneath.
Ending: You keep the rope. ${RUDE}

Floor 1
s p i ? f
${ROCK}Story: The steps go down.
Room [2, 1]: A vestry. ${RUDE}
Person: Old @Tam, 👴
Says: I rang it for forty years.
Says: ${RUDE}
Room [3, 1]
Story: A sewing box.
Relic: witch’s thimble
Room [4, 1]
Story: A bell, upside down.
Event: drowned bell

Floor 2
s m b f #
${ROCK}Story: The undercroft.
Room [2, 1]: The stalls click.
Monster: Bell Crab, Giant Rat
Relic: Church Bell
Room [3, 1]: Eight arms pull eight ropes.
Boss: Octopus Queen, 🐙, Bone King
Monster: Giant Rat

Name,HP,Kind,Emoji,Like
Bell Crab,3,physical,🦞,Goblin
Candle Moth,1
`;

/** As it is read on the screen, once it is known that nothing in it could ping, link or format. */
function shown({ text, pings }): string {
  expect([text.replace(/\\./g, ""), pings]).toEqual([
    expect.not.stringMatching(/@everyone|<@1>|https:|\*\*now|`x/),
    [],
  ]);
  return text.replace(/\\(.)/g, "$1");
}

it("an author's every addition is met in play", async () => {
  const table = await openTable({ content: EASY });
  const [ann, mod] = [table.discord.person("Annika"), table.discord.person("Mod", { manager: true })];
  const stored = shown(await mod.slash("dungeon upload", { file: { name: "crypt.txt", content: CRYPT } }));
  expect(stored).toMatch(
    /🦞 Bell Crab.*like Goblin.*🐙 Octopus Queen.*Bone King.*Old @Tam.*an introduction.*2 relics/s,
  );
  expect(stored).not.toContain("Not used");
  const east = () => ann.slash("move", { direction: "east" });
  const until = async (done) => playOn(table, [ann], await ann.slash("play"), { until: done });

  expect(shown(await ann.slash("dungeon play", { name: "wet crypt" }))).toMatch(
    /from underneath.*The steps go down.*You are a level 1 \w+ \*\*\w+\*\*\. ?\n/s,
  );
  const vestry = await east();
  expect(shown(vestry)).toContain(`A vestry. ${RUDE}`);
  expect(shown(vestry)).toMatch(/Old @Tam.* is here/);
  expect(shown(await ann.press("Talk", vestry))).toContain("forty years");
  expect(shown(await ann.press("Go on"))).toContain(RUDE);
  expect(shown(await ann.slash("talk", { person: "old" }))).toContain("forty years");
  expect(shown(await ann.slash("attack"))).toContain("Old @Tam");
  const cache = await east();
  expect(shown(cache)).toMatch(/A sewing box.*You take \*\*Witch's Thimble.*Witch's Thimble: .*ailments/s);
  expect(cache.cells[1].emoji).toBe("👴");
  expect((await table.runOf(ann)).heroes[0].relics).toEqual(["witch-thimble"]);
  const event = shown(await east());
  for (const part of ["The Drowned Bell", "A bell, upside down."]) expect(event).toContain(part);

  await table.stage(ann, (run) => Object.assign(run, { keys: 2 }));
  await east();
  expect(shown(await until(({ depth, heroes }) => depth === 2 && heroes[0].offers.length === 0))).toContain(
    "The undercroft.",
  );
  const stalls = await east();
  for (const part of ["The stalls click.", "Bell Crab", "Giant Rat"]) expect(shown(stalls)).toContain(part);
  expect(stalls.cells.map(({ emoji }) => emoji)).toContain("🦞");
  expect(fightIn(await table.runOf(ann)).enemies.map(({ species }) => species)).toEqual(["goblin", "giant-rat"]);
  expect(shown(await until((run) => !fightIn(run)))).toContain("Church Bell");

  await until(({ heroes }) => heroes[0].offers.length === 0);
  const hall = await east();
  for (const part of ["Eight arms", "Octopus Queen"]) expect(shown(hall)).toContain(part);
  expect(shown(hall)).toContain("Ambush! Octopus Queen attacks");
  expect(shown(hall)).not.toContain("Bone King");
  expect(hall.cells.map(({ emoji }) => emoji)).toContain("🐙");
  expect(fightIn(await table.runOf(ann)).enemies).toMatchObject([
    { species: "bone-king", kind: "boss" },
    { species: "giant-rat" },
  ]);
  expect(shown(await until(() => false))).toContain(`You keep the rope. ${RUDE}`);

  const [[name, content]] = (await ann.slash("dungeon download", { name: "wet" })).files;
  await mod.in(OTHER_GUILD, { manager: true }).slash("dungeon upload", { file: { name, content } });
  const [{ id }] = await table.store.dungeons(OTHER_GUILD);
  const read = (source) => readDungeon(source, partFinder(EASY));
  expect(read((await table.store.dungeon(OTHER_GUILD, id)).source)).toEqual(read(CRYPT));
});

it("the example is given as a template that uploads whole, and can be tried or added", async () => {
  const table = await openTable({ content: EASY });
  const mod = table.discord.person("Mod", { manager: true });
  const [[name, content]] = (await mod.slash("dungeon download")).files;
  expect(String(content)).toMatch(/Built-in monsters: .*Goblin.*Built-in bosses: .*Mire Hag.*Relics: .*Events: /s);
  expect((await mod.slash("dungeon upload", { file: { name, content } })).text).not.toContain("Not used");
  await mod.slash("dungeon list");
  const example = await mod.press("The example");
  expect((await mod.press("Add to this server", example)).text).toContain("Nothing has changed");
  expect(await table.store.dungeons(HOME_GUILD)).toHaveLength(1);
  const board = await mod.press(/^Try/, example);
  expect([board.isPrivate, board.text]).toEqual([true, expect.stringContaining("you now owe the moon")]);
});

it("the longest of everything fits the answer and the board, with nothing cut off", async () => {
  const { floors, longText, shortText, enemyNameLength } = DUNGEON_LIMITS;
  const table = await openTable({ content: EASY });
  const mod = table.discord.person("Mod", { manager: true });
  const [name, story] = ["_".repeat(enemyNameLength), `Story: ${"*".repeat(shortText)}`];
  const rooms = `Room [1, 1]\n${story}\nRoom [2, 1]\nPerson: ${name}, 👴\nRoom [3, 1]\nBoss: ${name}, 🐙, Mire Hag`;
  const content = [
    ...Array(9).fill(`A note ${name}`),
    `Intro: ${"*".repeat(longText)}`,
    ...Array(floors).fill(`s p b f #\n${ROCK}${story}\n${rooms}`),
    "Name,HP,Kind,Emoji,Like",
    ...Array(30).fill(`${name},999,magical,🦞,Goblin`),
  ].join("\n");
  const file = { name: "long.txt", content };
  await mod.slash("dungeon upload", { file: { ...file, content: content.replace("999", "1") } });
  expect((await mod.slash("dungeon upload", { file })).text).toMatch(/Floor 20.*Not used.*everything\.$/s);
  const board = await mod.slash("dungeon play", { name: "note" });
  expect(board.text.split("\\*")).toHaveLength(longText + 2 * shortText + 1);
  expect(board.text).not.toMatch(/…$/);
});

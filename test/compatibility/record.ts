import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { backup } from "../../src/store/backup.js";
import { scratchSqliteFile } from "../support/database.js";
import { enabledControls, type Name, openDesk, PEOPLE } from "./desk.js";

it("records this release's database and controls", async () => {
  const folder = `test/fixtures/${JSON.parse(readFileSync("package.json", "utf8")).version}`;
  expect(existsSync(folder), `${folder} exists, and a released fixture is never replaced`).toBe(false);
  const scratch = await scratchSqliteFile();
  const { slash, send, saved, playOn, exported } = await openDesk(scratch.path);
  const choose = (name: Name, option: string) => slash(name, "choose", { option });
  const intoFight = async (...names: Name[]) => {
    while (!(await saved(names[0])).run.floor.rooms.some(({ fight }) => fight))
      for (const name of names) await playOn(name);
  };

  await slash("drafter", "character create", { name: "Zoë 李雷", race: "orc", gender: "f", level: 3 });
  await choose("drafter", "Roll 4d6");
  await choose("drafter", "Strength");

  await choose("fighter", "Quick start");
  await intoFight("fighter");
  await slash("fighter", "guard");

  await choose("leader", "Quick start");
  await slash("leader", "party invite", { user: { userId: PEOPLE.friend, bot: false } });
  await slash("friend", "party show");
  await choose("friend", "Accept 1");
  await intoFight("leader");
  await slash("leader", "guard");

  const text = "Cellar\ns n m n n\n# # # i n\nn n n n n\nn n n n n\nn n n n f\nImp,3,m";
  await send("veteran", { kind: "submit", control: "p||dungeon-paste", fields: { text }, source: null });
  await choose("veteran", "Play");
  while ((await saved("veteran")).run.tally.kills === 0) await playOn("veteran");
  await slash("veteran", "quit");

  const screens = {
    drafter: await slash("drafter", "character create"),
    fighter: await slash("fighter", "play"),
    leader: await slash("leader", "play"),
    friend: await slash("friend", "play"),
    veteran: await choose("veteran", "Quit the run"),
  };
  await slash("rival", "challenge", { hours: 168 });
  await slash("rival", "siege");
  screens.rival = await choose("rival", "Make a sortie");
  const recording = {};
  for (const [name, screen] of Object.entries(screens)) {
    const { characters, run } = await exported(name as Name);
    recording[name] = { controls: enabledControls(screen), exported: { characters, run } };
  }
  mkdirSync(folder);
  writeFileSync(`${folder}/recording.json`, `${JSON.stringify(recording, null, 2)}\n`);
  await backup(scratch.url, `${folder}/game.db`);
  await scratch.remove();
});

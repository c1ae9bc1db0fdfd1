import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { decode } from "../../src/chat/controls.js";
import { scratchSqliteFile } from "../support/database.js";
import { type Name, openDesk, type Recording } from "./desk.js";

describe.each(readdirSync("test/fixtures"))("a database from release %s", (release) => {
  const recording: Recording = JSON.parse(readFileSync(`test/fixtures/${release}/recording.json`, "utf8"));
  const control = (name: Name, label: string) => recording[name].controls.find((entry) => entry.label === label).id;

  async function open() {
    const { path, remove } = await scratchSqliteFile();
    onTestFinished(remove);
    copyFileSync(`test/fixtures/${release}/game.db`, path);
    return openDesk(path);
  }

  it("gives everyone the export that they had, and every control still decodes", async () => {
    const { exported } = await open();
    for (const [name, recorded] of Object.entries(recording)) {
      expect(await exported(name as Name)).toMatchObject(recorded.exported);
      expect(recorded.controls.filter(({ id }) => !decode(id))).toEqual([]);
    }
  });

  it("takes a role and a job from controls that spell them out", async () => {
    const { press, exported } = await open();
    const owner = control("drafter", "Assign for me").split("|")[1];
    // The role now leads to a draft and a last word, and the first button of each leads on.
    let step = await press("drafter", `p|${owner}|daily|start|Wizard`);
    while (!step.grid) step = await press("drafter", step.rows[0].buttons[0].action);
    const menu = await press("drafter", control("drafter", "Assign for me"));
    const [{ action, label }] = menu.rows.find((row) => row.menu).menu.options;
    await press("drafter", action.replace(/[a-z]+$/, label));
    const { draft, characters, run } = await exported("drafter");
    expect([run.mode, Object.values(draft?.data.sheet ?? characters.at(-1))]).toEqual([
      "daily",
      expect.arrayContaining([label]),
    ]);
  });

  it("resumes a draft", async () => {
    const { press } = await open();
    expect((await press("drafter", control("drafter", "Assign for me"))).text).toContain("Character Name: Zoë 李雷");
  });

  it("plays on from the middle of a fight", async () => {
    const { press, saved, playOn } = await open();
    const before = (await saved("fighter")).run;
    expect((await press("fighter", control("fighter", "Guard"))).grid).toHaveLength(25);
    expect((await saved("fighter")).run.revision).toBe(before.revision + 1);
    while ((await playOn("fighter")) && (await saved("fighter")).run.tally.kills === before.tally.kills);
  });

  it("finishes the round that a party was in", async () => {
    const { press, saved } = await open();
    const before = (await saved("friend")).run;
    await press("friend", control("friend", "Guard"));
    expect((await saved("leader")).run.tally.rounds).toBe(before.tally.rounds + 1);
  });

  it("keeps a server's dungeon, its leaderboard and its finished run", async () => {
    const { press, slash } = await open();
    expect((await slash("veteran", "leaderboard", { board: "cellar" })).text).toContain("Your rank: **1**");
    expect((await press("veteran", control("veteran", "Replay"))).text).toMatch(/Replay|older rules/);
    expect((await press("veteran", control("veteran", "Play again"))).text).toContain("Cellar");
  });
});

import { expect, it } from "vitest";
import { siege } from "../../store/fixtures.js";
import { HOME_GUILD } from "../../support/discord/ids.js";
import { inArena } from "../../support/scenario.js";
import { openTable, quickStart } from "../table.js";
import { EASY } from "./autopilot.js";
import { join } from "./company.js";

async function openServer() {
  const table = await openTable({ content: EASY });
  const [ann, bob] = ["Annika", "Bertram"].map((name) => table.discord.person(name));
  return { ...table, table, ann, bob };
}

it("a board on which only an autopilot can act says how to go on", async () => {
  const { table, ann, bob } = await openServer();
  await quickStart(ann);
  await join(ann, bob);
  await bob.slash("party autopilot");
  await table.stage(ann, (run) => Object.assign(run, { floor: inArena("@ 1 . W", { content: EASY }).run.floor }));
  const { text } = await ann.slash("play");
  expect([text.includes("goes last"), text.includes("Nobody else can act")]).toEqual([true, false]);
  await table.stage(ann, ({ heroes }) => Object.assign(heroes[0], { hp: 0 }));
  expect((await ann.slash("play")).text).toContain("Nobody else can act");
});

it("a challenge that can't be posted says where others find it", async () => {
  const { ann, bob, discord } = await openServer();
  await discord.person("Mod", { manager: true }).slash("manage channel", { channel: discord.servers.channel() });
  expect((await ann.slash("challenge")).text).toMatch(/Only you can see this.*open all the same/s);
  expect((await bob.slash("leaderboard")).find(/^Race/)).toBeDefined();
});

it("a wounded besieger has been struck, though nobody is on its board", async () => {
  const { ann, store } = await openServer();
  await store.commit([{ op: "openSiege", siege: siege({ guildId: HOME_GUILD, boss: "gatehouse", damage: 1 }) }]);
  expect((await ann.slash("siege")).text).toContain("One of you has struck");
});

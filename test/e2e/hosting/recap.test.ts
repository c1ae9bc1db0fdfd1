import { expect, it } from "vitest";
import { boardKey } from "../../../src/game/boards.js";
import { addDays, dayOf } from "../../../src/game/calendar.js";
import { launch } from "../../cli/program.js";
import { offer, playing, storeWith } from "../../store/fixtures.js";
import { openDiscord } from "../../support/discord/connect.js";
import { HOME_GUILD } from "../../support/discord/ids.js";

const RESULT = {
  name: "Annika",
  role: "bard",
  mode: "daily",
  day: null,
  depth: 1,
  tier: 1,
  score: 10,
  won: false,
  partySize: 1,
  ending: "quit",
  killer: null,
};

it("a recap whose process is killed before it hears back is not sent again", async () => {
  const discord = await openDiscord();
  const channel = discord.servers.channel();
  const board = boardKey("daily", addDays(dayOf(Date.now()), -1));
  const { url } = await storeWith(
    ...playing("1", "run"),
    offer("1", 10, { guildId: HOME_GUILD, board, summary: JSON.stringify(RESULT) }),
    { op: "saveGuild", id: HOME_GUILD, changes: { recapChannelId: channel.id } },
  );
  const env = { DATABASE_URL: url, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  const ann = discord.person("Annika");

  const first = launch([], { env });
  await first.printed("online");
  discord.injectAt(`POST /channels/${channel.id}/messages`, { socket: "stalled", applied: true });
  await ann.slash("help");
  await expect.poll(() => channel.posts.length, { timeout: 30_000, interval: 5 }).toBe(1);
  await first.kill("SIGKILL");
  const asked = discord.servers.requests;

  const second = launch([], { env });
  await second.printed("online");
  await ann.slash("help");
  expect(await second.kill("SIGTERM")).toMatchObject({ code: 0 });
  expect([channel.posts.length, discord.servers.requests]).toEqual([1, asked]);
});

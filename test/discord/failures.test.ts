import { expect, test } from "vitest";
import { ENGLISH } from "../../src/locales/language.js";
import { connect } from "../support/discord/connect.js";
import { chatOf, PATIENTLY, screenOf, show } from "./fixtures.js";

test.each([false, true])("an answer that meets a 502 (applied: %s) is retried in silence", async (applied) => {
  const chat = chatOf(() => ({ ...show("private", "Done"), followUp: screenOf("News") }));
  const { discord, log } = await connect(chat);
  discord.inject({ status: 502, applied });
  const answer = await discord.person("Ann").slash("play");
  expect([answer.text, (await answer.followUp()).text, chat.requests.length]).toEqual(["Done", "News", 1]);
  expect([discord.faults, log.warnings, log.errors]).toEqual([[], [], []]);
});

test("an expired interaction is a warning, which keeps its token out of the log", async () => {
  const { discord, log } = await connect(chatOf(() => show("private", "Done")));
  discord.inject({ status: 404, code: 10_062 });
  discord
    .person("Ann")
    .slash("play")
    .catch(() => {});
  await expect.poll(() => log.warnings, PATIENTLY).toEqual([expect.stringContaining("10062")]);
  expect(log.warnings[0]).not.toContain(discord.latest?.token);
  expect([discord.requests, log.errors]).toEqual([1, []]);
});

test("two bots given one interaction see one request id, and the slower lets it go", async () => {
  const chat = chatOf(() => show("public", "Done"));
  const { discord, log, bot } = await connect(chat);
  const second = await connect(chat, { discord, log });
  await discord.person("Ann").slash("play");
  await expect.poll(() => discord.requests, PATIENTLY).toBe(2);
  await Promise.all([bot.stop(), second.bot.stop()]);
  expect(chat.requests.map(({ id }) => id)).toEqual([discord.latest?.id, discord.latest?.id]);
  expect([discord.faults, log.warnings, log.errors]).toEqual([[], [], []]);
});

test("a screen that Discord refuses is our error, and the player is told", async () => {
  const rows = [{ buttons: [{ action: "go", label: "Go", emoji: ":sword:" }] }];
  const { discord, log } = await connect(chatOf(() => show("public", "Broken", { rows })));
  await expect(discord.person("Ann").slash("play")).rejects.toThrow("not one Unicode emoji");
  expect(await discord.latest?.answer(0)).toMatchObject({ isPrivate: true, text: ENGLISH.t("discord.not-shown") });
  expect(log.errors).toEqual([expect.stringContaining("malformed")]);
});

test("a chat that rejects is logged, and the player is told", async () => {
  const { discord, log } = await connect(chatOf(() => Promise.reject(new Error("broken"))));
  expect(await discord.person("Ann").slash("play")).toMatchObject({
    isPrivate: true,
    text: ENGLISH.t("discord.not-shown"),
  });
  expect(log.errors).toEqual([expect.stringContaining("broken")]);
});

import { describe, expect, test } from "vitest";
import type { Place, Reply } from "../../src/chat/protocol.js";
import { ENGLISH, languageFor } from "../../src/locales/language.js";
import type { Answer } from "../support/discord/answer.js";
import { connect } from "../support/discord/connect.js";
import { CALLBACK } from "../support/discord/exchange.js";
import type { Mishap } from "../support/discord/mishap.js";
import { chatOf, gate, PATIENTLY, pressable, show } from "./fixtures.js";

describe("a slow answer", () => {
  type Way = "command" | "press" | "suggest";

  /** Holds the reply back until Discord has had a first response. */
  async function answerLate(way: Way, reply: Reply, ...mishaps: Mishap[]) {
    const prompt = await connect(chatOf(() => show("public", "Start")));
    const { discord } = prompt;
    const ann = discord.person("Ann");
    await ann.slash("play");
    await prompt.bot.stop();

    const slow = gate();
    const { log, bot } = await connect(
      chatOf(() => slow.opened.then(() => reply)),
      { discord, bounds: { answerMs: 0 } },
    );
    discord.inject(...mishaps);
    const ways = {
      command: () => ann.slash("play"),
      press: () => ann.press("Go"),
      suggest: () => ann.suggest("get", "item"),
    };
    const asked = ways[way]();
    await expect.poll(() => discord.latest?.callback, PATIENTLY).toBeDefined();
    slow.open();
    const answer = await asked;
    await bot.stop();
    expect([discord.faults, log.errors]).toEqual([[], []]);
    return { answer, deferral: discord.latest?.callback };
  }

  test.each<[Way, Place, number, Partial<Answer>]>([
    ["press", "update", CALLBACK.deferUpdate, { kind: "update", isPrivate: false }],
    ["press", "private", CALLBACK.deferUpdate, { kind: "message", isPrivate: true }],
    ["press", "public", CALLBACK.deferUpdate, { kind: "message", isPrivate: false }],
    ["command", "private", CALLBACK.deferMessage, { kind: "message", isPrivate: true }],
  ])("to a %s is deferred, and still %s", async (way, place, deferral, seen) => {
    expect(await answerLate(way, show(place, "Late"))).toMatchObject({ deferral, answer: { ...seen, text: "Late" } });
  });

  test("to a command is still public, after a private copy", async () => {
    const note = (await answerLate("command", show("public", "Late"))).answer as Answer;
    expect(note).toMatchObject({ isPrivate: true, text: "Late" });
    expect(await note.followUp()).toMatchObject({ isPrivate: false, text: "Late" });
  });

  test("arrives even when the response to its deferral is lost", async () => {
    const { answer } = await answerLate("command", show("private", "Late"), { status: 502, applied: true });
    expect(answer).toMatchObject({ isPrivate: true, text: "Late" });
  });

  test("that is a form asks for another try", async () => {
    const { answer } = await answerLate("press", { kind: "form", form: { action: "a", title: "Who?", fields: [] } });
    expect(answer).toMatchObject({ isPrivate: true, text: ENGLISH.t("discord.form-too-late") });
  });

  test("to autocomplete is an empty list", async () => {
    const reply: Reply = { kind: "suggestions", suggestions: [{ name: "Potion", value: "potion" }] };
    expect((await answerLate("suggest", reply)).answer).toEqual([]);
  });

  test("is timed from the interaction's creation", async () => {
    const slow = gate();
    const { discord } = await connect(pressable(() => slow.opened.then(() => show("update", "Late"))));
    const ann = discord.person("Ann");
    await ann.slash("play");
    discord.deliveryDelayMs = 700_000;
    const asked = ann.press("Go");
    await expect.poll(() => discord.latest?.callback, PATIENTLY).toBe(CALLBACK.deferUpdate);
    slow.open();
    expect((await asked).text).toBe("Late");
  });

  test("never reaches the game if its interaction expired while it waited", async () => {
    const slow = gate();
    const chat = pressable(() => slow.opened.then(() => show("update", "Moved")));
    const { discord, bot, log } = await connect(chat);
    const ann = discord.person("Ann");
    await ann.slash("play");
    const first = ann.press("Go");
    discord.deliveryDelayMs = 3_600_000;
    discord.inject({ status: 404, code: 10_062 });
    ann.press("Go").catch(() => {});
    await expect.poll(() => discord.requests, PATIENTLY).toBe(2);
    slow.open();
    await Promise.all([first, bot.stop()]);
    expect([chat.requests.length, log.warnings.length, log.errors]).toEqual([2, 1, []]);
  });
});

describe("many presses", () => {
  test("on one message end on the newest screen, however slow the first answer's trip", async () => {
    let turn = 0;
    const { discord } = await connect(pressable(() => show("update", `Turn ${++turn}`)));
    const ann = discord.person("Ann");
    const board = await ann.slash("play");
    const trip = gate();
    discord.inject({ holdUntil: trip.opened });
    const presses = Array.from({ length: 5 }, () => ann.press("Go"));
    await expect.poll(() => discord.requests, PATIENTLY).toBe(2);
    await discord.person("Bob").slash("play");
    expect(turn).toBe(1);
    trip.open();
    const last = (await Promise.all(presses)).at(-1);
    expect(last?.text).toBe("Turn 5");
    expect(board.posted?.body).toBe(last?.body);
  });

  test.each([
    ["their app's", "ru", undefined],
    ["their chosen", "en-US", "ru"],
  ])("are turned away in %s language", async (_, locale, chosen) => {
    const slow = gate();
    const chat = { ...pressable(() => slow.opened.then(() => show("update", "Moved"))), chosenLanguage: () => chosen };
    const ann = (await connect(chat, { bounds: { perMessage: 2 } })).discord.person("Ann", { locale });
    await ann.slash("play");
    const taken = [ann.press("Go"), ann.press("Go")];
    expect((await ann.press("Go")).text).toBe((await languageFor("ru")).t("discord.busy"));
    slow.open();
    await Promise.all(taken);
  });

  test.each([{ perMessage: 2 }, { inFlight: 2 }])("past %o are told to try again, and do nothing", async (bounds) => {
    const slow = gate();
    const chat = pressable(() => slow.opened.then(() => show("update", "Moved")));
    const ann = (await connect(chat, { bounds })).discord.person("Ann");
    await ann.slash("play");
    const taken = [ann.press("Go"), ann.press("Go")];
    expect(await ann.press("Go")).toMatchObject({ isPrivate: true, text: ENGLISH.t("discord.busy") });
    slow.open();
    await Promise.all(taken);
    expect(chat.requests).toHaveLength(3);
    expect((await ann.press("Go")).text).toBe("Moved");
  });

  test("from 2,000 players at once are each handled once", async () => {
    const everyone = gate();
    let waiting = 0;
    const chat = pressable(async ({ caller }) => {
      if (++waiting === 2000) everyone.open();
      await everyone.opened;
      return show("update", caller.name);
    });
    const { discord, log } = await connect(chat);
    const crowd = Array.from({ length: 2000 }, (_, index) => discord.person(`Player ${index}`));
    for (let at = 0; at < crowd.length; at += 100)
      await Promise.all(crowd.slice(at, at + 100).map((it) => it.slash("play")));
    const answers = await Promise.all(crowd.map((person) => person.press("Go")));
    expect(answers.map(({ text }) => text)).toEqual(crowd.map(({ name }) => name));
    expect([waiting, discord.faults, log.warnings, log.errors]).toEqual([2000, [], [], []]);
  });
});

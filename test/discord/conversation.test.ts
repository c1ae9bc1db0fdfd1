import { describe, expect, test } from "vitest";
import type { Download, FileValue, Reply } from "../../src/chat/protocol.js";
import { download } from "../../src/discord/download.js";
import { TONE_COLOURS } from "../../src/screens/tone.js";
import type { Attachment } from "../support/discord/cdn.js";
import { connect, openDiscord } from "../support/discord/connect.js";
import { HOME_GUILD, OTHER_GUILD } from "../support/discord/ids.js";
import { chatOf, gridOf, pressable, screenOf, show } from "./fixtures.js";

describe("requests", () => {
  test("a command arrives with its path, its options and its caller", async () => {
    const chat = chatOf(() => show("private", "Done"));
    const { discord } = await connect(chat);
    const ann = discord.person("Ann", { manager: true });
    const robot = discord.person("Robot", { bot: true });
    await ann.slash("character create", { name: "Zed", race: "orc", level: 3 });
    await ann.in(OTHER_GUILD).slash("invite", { user: robot });
    await ann.in(null).slash("play");
    expect(chat.requests.map(({ input }) => input)).toEqual([
      { kind: "command", path: "character create", options: { name: "Zed", race: "orc", level: 3 } },
      { kind: "command", path: "invite", options: { user: { userId: robot.id, bot: true } } },
      { kind: "command", path: "play", options: {} },
    ]);
    expect(chat.requests.map(({ caller }) => caller)).toMatchObject([
      { id: ann.id, name: "Ann", guildId: HOME_GUILD, locale: "en-US", manager: true },
      { id: ann.id, name: "Ann", guildId: OTHER_GUILD, locale: "en-US", manager: false },
      { id: ann.id, name: "Ann", guildId: null, locale: "en-US", manager: false },
    ]);
  });

  test("autocomplete says what is being typed, and shows the suggestions", async () => {
    const suggestions = [{ name: "Potion, 10 gold", value: "potion" }];
    const chat = chatOf(() => ({ kind: "suggestions", suggestions }));
    const { discord } = await connect(chat);
    expect(await discord.person("Ann").suggest("buy", "item", "po", { amount: 2 })).toEqual(suggestions);
    expect(chat.requests[0]?.input).toMatchObject({ path: "buy", option: "item", typed: "po", options: { amount: 2 } });
  });

  test("cells, buttons and options give back their control ids, shared or not, at one request each", async () => {
    const options = ["First", "Second"].map((label) => ({ action: "cell7", label }));
    const rows = [{ buttons: [{ action: "cell7", label: "Again" }] }, { menu: { placeholder: "More", options } }];
    const board = { grid: gridOf({ 0: { look: "danger", disabled: true } }), rows, tone: "danger" as const };
    const chat = chatOf(({ input }) => show(input.kind === "command" ? "public" : "update", "Board", board));
    const { discord } = await connect(chat);
    const ann = discord.person("Ann");
    const first = await ann.slash("play");
    expect(first).toMatchObject({
      isPrivate: false,
      colour: TONE_COLOURS.danger,
      labels: ["Again", "First", "Second"],
    });
    expect(first.cell(0, 0)).toMatchObject({ look: "danger", disabled: true, emoji: "🌿" });
    await ann.pressCell(2, 1);
    await ann.press("Again");
    expect((await ann.press(/sec/i)).posted).toBe(first.posted);
    const press = { kind: "press", control: "cell7", source: "public" };
    expect(chat.requests.slice(1).map(({ input }) => input)).toEqual([press, press, press]);
    expect([discord.requests, discord.faults]).toEqual([4, []]);
  });

  test("a form knows which message opened it, and a command's form has none to update", async () => {
    const fields = [{ name: "name", label: "Name", value: "Zed", maxLength: 32, required: true }];
    const form: Reply = { kind: "form", form: { action: "rename", title: "Who?", fields } };
    const chat = chatOf(({ input }) => (input.kind === "submit" ? show("update", "Renamed") : form));
    const { discord } = await connect(chat);
    const ann = discord.person("Ann");
    await ann.slash("character create");
    expect(await ann.submit()).toMatchObject({ kind: "message", isPrivate: true });
    await ann.press("Go");
    expect(await ann.submit({ Name: "Tom" })).toMatchObject({ kind: "update" });
    expect(chat.requests.map(({ input }) => input).filter(({ kind }) => kind === "submit")).toEqual([
      { kind: "submit", control: "rename", fields: { name: "Zed" }, source: null },
      { kind: "submit", control: "rename", fields: { name: "Tom" }, source: "private" },
    ]);
  });
});

describe("answers", () => {
  const picture = { fileName: "card.webp", alt: "A card" };
  const draw = async () => Buffer.from("pixels");

  test("only the one person named is pinged, in an answer or its follow-up", async () => {
    const [one, other] = ["200000000000000001", "200000000000000002"];
    const text = `<@${one}> <@${other}>`;
    const { discord } = await connect(
      chatOf(() => ({ ...show("private", text), followUp: screenOf(text, { ping: one }) })),
    );
    const answer = await discord.person("Ann").slash("play");
    expect(answer).toMatchObject({ isPrivate: true, pings: [] });
    expect(await answer.followUp()).toMatchObject({ isPrivate: false, pings: [one] });
  });

  test("a picture and a file are attached, and the next update clears them", async () => {
    const extras = { picture, file: { name: "data.json", content: '{"gold":3}' } };
    const chat = chatOf(({ input }) =>
      input.kind === "command" ? show("public", "Card", extras) : show("update", "Bare"),
    );
    const ann = (await connect(chat, { draw })).discord.person("Ann");
    const card = await ann.slash("play");
    expect([card.pictures, String(card.files.get("card.webp")), card.json()]).toEqual([
      ["A card"],
      "pixels",
      { gold: 3 },
    ]);
    expect((await ann.press("Go")).files.size).toBe(0);
  });

  test("the text arrives without a picture that can't be had, and a run of those is one warning", async () => {
    const chat = chatOf(() => show("private", "Card", { picture }));
    const { discord, log } = await connect(chat, { draw: () => Promise.reject(new Error("no canvas")) });
    for (const name of ["Ann", "Bob"]) {
      expect(await discord.person(name).slash("play")).toMatchObject({ text: "Card", pictures: [] });
    }
    expect([log.warnings, log.errors]).toEqual([[expect.stringContaining("without its picture")], []]);
  });

  test("past the painter's bound, the text comes at once, in one request", async () => {
    const { discord } = await connect(
      chatOf(() => show("private", "Card", { picture })),
      { draw: () => null },
    );
    expect(await discord.person("Ann").slash("play")).toMatchObject({ text: "Card", pictures: [] });
    expect(discord.requests).toBe(1);
  });

  test("a stranger's press can be answered in private, leaving the message as it was", async () => {
    const { discord } = await connect(pressable(() => show("private", "Not yours")));
    const board = await discord.person("Ann").slash("play");
    expect(await discord.person("Bob").press("Go", board)).toMatchObject({ kind: "message", isPrivate: true });
    expect(board.posted?.body).toBe(board.body);
  });
});

describe("attachments", () => {
  test.each<[string, Omit<Attachment, "name">, Download]>([
    ["at the limit is read", { content: "12345678" }, { bytes: Buffer.from("12345678") }],
    ["one byte over is too large", { content: "123456789" }, { failure: "too-large" }],
    ["that never ends is cut off", { content: "12345", size: 1, trouble: "endless" }, { failure: "too-large" }],
    ["that is gone fails", { content: "", trouble: "missing" }, { failure: "failed" }],
  ])("a file %s", async (_, file, result) => {
    const chat = chatOf(() => show("private", "Thanks"));
    const { discord } = await connect(chat);
    await discord.person("Ann").slash("upload", { file: { name: "map.txt", ...file } });
    const [value] = chat.requests.flatMap(({ input }) => ("options" in input ? (input.options.file as FileValue) : []));
    expect(value?.fileName).toBe("map.txt");
    expect(await value?.read(8)).toEqual(result);
  });

  test("a download that stalls is given up", async () => {
    const discord = await openDiscord();
    const { url } = discord.cdn.add(discord.origin, { name: "map.txt", content: "s", trouble: "stall" });
    expect(await download(url, 8, 50)).toEqual({ failure: "stalled" });
  });
});

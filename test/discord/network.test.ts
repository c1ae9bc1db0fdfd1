import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../support/discord/connect.js";
import { CALLBACK } from "../support/discord/exchange.js";
import type { Mishap } from "../support/discord/mishap.js";
import { chatOf, gate, PATIENTLY, pressable, screenOf, show } from "./fixtures.js";

const FILE = { name: "data.json", content: "{}" };
const FORM = { kind: "form", form: { action: "a", title: "Who?", fields: [] } } as const;
const NAME = { name: "name", label: "Name", maxLength: 32, required: true };
const ignore = () => {};

/** Ann, at a board whose presses are counted. */
async function atBoard(bounds = {}, reply = (turn: number) => show("update", `Turn ${turn}`)) {
  const game = { turns: 0 };
  const connection = await connect(
    pressable(() => reply(++game.turns)),
    { bounds },
  );
  const ann = connection.discord.person("Ann");
  await ann.slash("play");
  await expect.poll(() => connection.bot.queues.requests, PATIENTLY).toBe(0);
  const settled = () => expect.poll(() => connection.bot.queues.requests, PATIENTLY).toBe(0);
  return { ...connection, ann, game, settled };
}

describe("an answer is tried again, and shown once", () => {
  test.each<Mishap>([
    { socket: "closed" },
    { socket: "closed", applied: true },
    { socket: "reset" },
    { socket: "stalled" },
    { socket: "stalled", applied: true },
    { status: 520 },
    { status: 429 },
    { status: 429, code: 0, headers: { "retry-after": "1", "x-ratelimit-scope": "user" } },
  ])("after %j", async (mishap) => {
    const { discord, ann, game, log, bot, settled } = await atBoard(
      mishap.socket === "stalled" ? { stallMs: 1000 } : {},
    );
    discord.inject(mishap);
    expect(await ann.press("Go")).toMatchObject({ kind: "update", text: "Turn 1" });
    await settled();
    expect([game.turns, bot.answering, discord.faults, log.warnings]).toEqual([1, true, [], []]);
  });

  test.each<[string, Mishap[]]>([
    ["its deferral's response", [{ socket: "closed", applied: true }]],
    ["the upload after its deferral", [{}, { socket: "closed" }]],
  ])("when %s is lost", async (_, mishaps) => {
    const { discord, ann } = await atBoard({}, () => show("update", "Moved", { file: FILE }));
    discord.inject(...mishaps);
    const answer = await ann.press("Go");
    expect([answer.kind, answer.json(), discord.faults]).toEqual(["update", {}, []]);
  });
});

describe("during a ban", () => {
  test("that names no time, a press costs at most five requests, and no more turns are taken", async () => {
    const { discord, ann, game, log, bot, settled } = await atBoard();
    discord.outage = { status: 429 };
    for (const sent of [6, 11]) {
      ann.press("Go").catch(ignore);
      await expect.poll(() => discord.requests, PATIENTLY).toBe(sent);
      await settled();
    }
    expect([discord.requests, game.turns, bot.answering]).toEqual([11, 1, false]);

    discord.outage = undefined;
    expect((await ann.press("Go")).text).toBe("Turn 2");
    expect([bot.answering, log.warnings, log.infos.at(-1)]).toEqual([
      true,
      [expect.stringContaining("not reaching Discord")],
      expect.stringContaining("reach Discord again"),
    ]);
  });

  test("of an hour, nothing more is sent and no more turns are taken", async () => {
    const { discord, ann, game, log, bot } = await atBoard({ deadlineMs: 30_000 });
    discord.outage = { status: 429, headers: { "retry-after": "3600" } };
    for (let presses = 0; presses < 20; presses++) ann.press("Go").catch(ignore);
    await expect.poll(() => bot.answering, PATIENTLY).toBe(false);
    await bot.stop();
    expect([discord.requests, game.turns, log.warnings]).toEqual([2, 1, [expect.stringContaining("3600 seconds")]]);
  });

  test("on one route, others are answered as ever", async () => {
    const { discord, ann, bot, log } = await atBoard();
    discord.inject({ status: 429, code: 0, headers: { "retry-after": "3600", "x-ratelimit-scope": "shared" } });
    ann.press("Go").catch(ignore);
    await expect.poll(() => log.warnings, PATIENTLY).toHaveLength(1);
    expect([(await ann.press("Go")).to.callback, bot.answering]).toEqual([CALLBACK.update, true]);
  });
});

test("while every answer fails, only the first press takes a turn", async () => {
  const { discord, ann, game, bot } = await atBoard();
  discord.outage = { socket: "closed" };
  for (let presses = 0; presses < 3; presses++) ann.press("Go").catch(ignore);
  await expect.poll(() => bot.answering, PATIENTLY).toBe(false);
  discord.outage = undefined;
  expect([(await ann.press("Go")).text, game.turns, bot.answering]).toEqual(["Turn 2", 2, true]);
});

describe("a press too old to answer changes nothing", () => {
  test("when it was slow to come", async () => {
    const { discord, ann, game, log } = await atBoard();
    Object.assign(discord, { deadlineMs: 900_000, deliveryDelayMs: 1_000_000 });
    await expect(ann.press("Go")).rejects.toThrow("Unknown interaction");
    await expect.poll(() => log.warnings, PATIENTLY).toEqual([expect.stringContaining("10062")]);
    expect(game.turns).toBe(0);
  });

  test("when a resume replays it, though there is no earlier one to judge its age by", async () => {
    const chat = chatOf(() => show("private", "Done"));
    const { discord, bot, log } = await connect(chat);
    Object.assign(discord, { deadlineMs: 3000, deliveryDelayMs: 8000 });
    discord.gateway.drop();
    await expect(discord.person("Ann").slash("play")).rejects.toThrow("Unknown interaction");
    await expect.poll(() => log.warnings.at(-1), PATIENTLY).toContain("10062");
    await bot.stop();
    expect(chat.requests).toEqual([]);
  });

  test("in a crowd, where the game sees only those whose deferral Discord took", async () => {
    const slow = gate();
    const chat = chatOf(({ caller }) => slow.opened.then(() => show("private", caller.name)));
    const { discord, bot } = await connect(chat, { bounds: { crowd: 2 } });
    const ask = (name: string) => discord.person(name).slash("play");
    const early = ["Ann", "Bob"].map(ask);
    discord.outage = { status: 404, code: 10_062 };
    for (const name of ["Cat", "Dan"]) ask(name).catch(ignore);
    await expect.poll(() => [discord.requests, bot.queues.requests], PATIENTLY).toEqual([2, 2]);
    discord.outage = undefined;
    const late = ask("Eve");
    await expect.poll(() => discord.latest?.callback, PATIENTLY).toBe(CALLBACK.deferMessage);
    slow.open();
    const told = (await Promise.all([...early, late])).map(({ text }) => text);
    expect([told, chat.requests.map(({ caller }) => caller.name)]).toEqual([["Ann", "Bob", "Eve"], told]);
  });
});

describe("forms and suggestions stay normal", () => {
  const form = { ...FORM, form: { ...FORM.form, fields: [NAME] } };
  const suggestions = [{ name: "Potion", value: "potion" }];
  const chat = () => chatOf(({ input }) => (input.kind === "suggest" ? { kind: "suggestions", suggestions } : form));

  test("when the host's clock is set right", async () => {
    const { discord } = await connect(chat());
    const ann = discord.person("Ann");
    await ann.slash("play");
    const realNow = Date.now;
    const step = vi.spyOn(Date, "now").mockImplementation(() => realNow() + 3_600_000);
    onTestFinished(() => step.mockRestore());
    // The stand-in shares the clock, and Discord's own didn't move.
    discord.deliveryDelayMs = 3_600_000;
    expect([(await ann.slash("play")).kind, await ann.suggest("get", "item")]).toEqual(["form", suggestions]);
  });

  test("once Discord has taken an answer that seemed too late", async () => {
    const { discord } = await connect(chat());
    const ann = discord.person("Ann");
    await ann.slash("play");
    discord.deliveryDelayMs = 3_600_000;
    expect([(await ann.slash("play")).kind, (await ann.slash("play")).kind]).toEqual(["message", "form"]);
  });
});

describe("whatever has files is deferred", () => {
  test.each([
    ["command", "private", CALLBACK.deferMessage],
    ["command", "public", CALLBACK.deferMessage],
    ["press", "private", CALLBACK.deferMessage],
    ["press", "public", CALLBACK.deferMessage],
    ["press", "update", CALLBACK.deferUpdate],
  ] as const)("after a %s, and is still %s", async (way, place, deferral) => {
    const chat = chatOf(({ input }) =>
      "path" in input && input.path === "play" ? show("public", "Start") : show(place, "Here", { file: FILE }),
    );
    const { discord } = await connect(chat);
    const ann = discord.person("Ann");
    await ann.slash("play");
    const upload = gate();
    discord.uploadsWaitFor = upload.opened;
    const asked = way === "press" ? ann.press("Go") : ann.slash("help");
    await expect.poll(() => discord.latest?.callback, PATIENTLY).toBe(deferral);
    upload.open();
    const answer = await asked;
    expect([answer.isPrivate, answer.json(), discord.requests]).toEqual([place === "private", {}, 3]);
  });

  test("and a slow upload doesn't hold up the board that asked for it", async () => {
    const { discord, ann } = await atBoard({}, (turn) =>
      turn === 1 ? show("private", "Map", { file: FILE }) : show("update", "Moved"),
    );
    const upload = gate();
    discord.uploadsWaitFor = upload.opened;
    const map = ann.press("Go");
    expect((await ann.press("Go")).text).toBe("Moved");
    upload.open();
    expect((await map).text).toBe("Map");
  });
});

test("the connection is kept while a player thinks", async () => {
  const { discord, ann } = await atBoard();
  const before = discord.connections;
  await sleep(6000);
  await ann.press("Go");
  expect(discord.connections).toBe(before);
});

describe("a pick from a menu", () => {
  const options = ["Help", "Step"].map((label) => ({ action: label, label }));
  const board = (text: string) => screenOf(text, { rows: [{ menu: { placeholder: "More", options } }] });

  async function atMenu(help: object, bounds = {}) {
    const chat = chatOf(({ input }) => {
      if (input.kind !== "press") return { kind: "screen", place: "public", screen: board("Start") };
      return input.control === "Help" ? help : { kind: "screen", place: "update", screen: board("Moved") };
    });
    const { discord } = await connect(chat, { bounds });
    const ann = discord.person("Ann");
    return { discord, ann, start: await ann.slash("play") };
  }

  test.each([
    ["a private page", show("private", "Help")],
    ["a public post", show("public", "Help")],
    ["a file", show("private", "Help", { file: FILE })],
  ])("that answers with %s can be made again", async (_, reply) => {
    const { discord, ann, start } = await atMenu(reply);
    const answers = [await ann.press("Help", start), await ann.press("Help", start)];
    const seen = { text: "Help", kind: "message", isPrivate: reply.place === "private" };
    expect(answers).toMatchObject([seen, seen]);
    expect([start.posted?.body, discord.faults]).toEqual([start.body, []]);
  });

  test("doesn't put back the board from before a friend's turn", async () => {
    const { discord, ann, start } = await atMenu(show("private", "Help"));
    const [moved] = await Promise.all([discord.person("Bob").press("Step", start), ann.press("Help", start)]);
    expect([moved.text, start.posted?.body]).toEqual(["Moved", moved.body]);
  });
});

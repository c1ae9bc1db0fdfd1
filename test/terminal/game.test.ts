import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import type { FileValue, Input, Reply } from "../../src/chat/protocol.js";
import { ENGLISH } from "../../src/locales/language.js";
import { playInTerminal, type TerminalOptions } from "../../src/terminal/game.js";
import { scratchFolder } from "../cli/program.js";
import { chatOf, gridOf, PATIENTLY, screenOf, show } from "../discord/fixtures.js";

const BOARD = show("public", "Board", {
  grid: gridOf({ 0: { label: "Rock", disabled: true }, 24: { label: "Stairs" } }),
  rows: [
    {
      buttons: [
        { action: "quick", label: "Quick start" },
        { action: "drink", label: "Drink", disabled: true },
        { action: "help", label: "Help" },
      ],
    },
    { menu: { placeholder: "More", options: [{ action: "roll", label: "15" }] } },
  ],
});

const pressed = (control: string, source = "public") => ({ kind: "press", control, source });

/** Opens on the board, then answers with `replies` in turn, and with the board when they run out. */
function start(input: TerminalOptions["input"], replies: Reply[] = [], more: Partial<TerminalOptions> = {}) {
  const script = [BOARD, ...replies];
  const chat = chatOf(() => script.shift() ?? BOARD);
  const output = Object.assign(new PassThrough({ encoding: "utf8" }), { isTTY: input.isTTY });
  const seen = { text: "" };
  output.on("data", (chunk: string) => {
    seen.text += chunk;
  });
  const ended = playInTerminal({
    language: ENGLISH,
    chat,
    input,
    output,
    directory: scratchFolder(),
    env: {},
    ...more,
  });
  const inputs = (): Input[] => chat.requests.slice(1).map((request) => request.input);
  return { chat, seen, ended, inputs };
}

async function pipe(lines: string[], replies: Reply[] = [], more: Partial<TerminalOptions> = {}) {
  const { chat, seen, ended, inputs } = start(Readable.from([Buffer.from(lines.join("\n"))]), replies, more);
  await ended;
  return { requests: chat.requests, inputs: inputs(), output: seen.text };
}

describe("piped input", () => {
  test("opens with /play as the manager of a server of one, and stops at exit", async () => {
    const { requests, output } = await pipe(["", "n", "exit", "s"]);
    const caller = { id: "terminal", guildId: "terminal", manager: true };
    expect(requests).toMatchObject([
      { caller, id: expect.stringMatching(/^\w{32}$/), input: { path: "play" } },
      { caller, input: { path: "move", options: { direction: "north" } } },
    ]);
    expect(requests[0]?.id).not.toBe(requests[1]?.id);
    expect(output).toMatch(/> n\n[^>]+> exit\nFarewell/);
  });

  test("chooses by number, cell, label or the start of one", async () => {
    const { inputs } = await pipe(["4", "b3", "QUICK START", "qui", "stairs", "15", "help"]);
    expect(inputs).toEqual(["roll", "cell11", "quick", "quick", "cell24", "roll", "help"].map((id) => pressed(id)));
  });

  test("takes a slash to mean the command, and adds its own help", async () => {
    const { inputs, output } = await pipe(["/help"]);
    expect(inputs).toEqual([{ kind: "command", path: "help", options: {} }]);
    expect(output).toContain("a line holds 1000 characters");
  });

  test.each([
    ["2", "Drink can't be chosen now."],
    ["a1", "[1, 1] (Rock) can't be chosen now."],
    ["1,1", "[1, 1] (Rock) can't be chosen now."],
    ["[１, １]", "[1, 1] (Rock) can't be chosen now."],
    ["9", "from 1 to 4"],
    ["reeds", "That could be [2, 1], [3, 1]"],
    ["dance\u001b[2J", '"dance\ufffd[2J" is no command'],
    ["get 沼".padEnd(1001, "沼"), "over 1000 characters"],
    ["get x".padEnd(1_000_000, "x"), "over 1000 characters"],
  ])("refuses bad line %# without asking the game, and goes on", async (line, complaint) => {
    const { inputs, output } = await pipe([line, "1"]);
    expect(output).toContain(complaint);
    expect(output).not.toContain("\u001b");
    expect(inputs).toEqual([pressed("quick")]);
  });
});

describe("the controls in force", () => {
  test.each<[string, Reply, object[]]>([
    ["outlast a notice", { ...show("private", "No", { rows: [] }), notice: true }, [pressed("quick")]],
    ["give way to a notice's own", { ...show("private", "No"), notice: true }, [pressed("go", "private")]],
    ["end with an update that has none", show("update", "The end", { rows: [] }), []],
    [
      "include a follow-up's",
      { ...show("update", "Sent", { rows: [] }), followUp: screenOf("Join?") },
      [pressed("go")],
    ],
  ])("%s", async (_, reply, after) => {
    expect((await pipe(["b3", "1"], [reply])).inputs.slice(1)).toEqual(after);
  });
});

describe("a form", () => {
  const fields = [
    { name: "name", label: "Name", maxLength: 4, required: true },
    { name: "race", label: "Race", value: "orc", maxLength: 9, required: true },
    { name: "title", label: "Title", value: "Sir", maxLength: 9, required: false },
    { name: "tale", label: "Tale", maxLength: 99, required: false, multiline: true },
  ];
  const form: Reply = { kind: "form", form: { action: "rename", title: "Who?", fields } };

  test("is asked field by field, until each is acceptable", async () => {
    const { inputs, output } = await pipe(["1", "", "Zachary", "Zed", "", "-", "one", "two", "", "1"], [form]);
    const filled = { name: "Zed", race: "orc", title: "", tale: "one\ntwo" };
    expect(inputs[1]).toEqual({ kind: "submit", control: "rename", source: "public", fields: filled });
    expect(output).toMatch(/can't be empty.*at most 4 characters.*Race \[orc\]:/s);
  });

  test("sends nothing if it is cancelled or the input ends", async () => {
    const { inputs } = await pipe(["1", "/cancel", "1", "Zed"], [form, form]);
    expect(inputs).toEqual([pressed("quick"), pressed("quick")]);
  });
});

describe("files", () => {
  const attached = (name: string): Reply => show("private", "Yours", { file: { name, content: "new" } });

  test("are saved in the working directory, and never over another", async () => {
    const directory = scratchFolder();
    writeFileSync(join(directory, "data.json"), "old");
    await pipe(["1", "1"], [attached("data.json"), attached("../up.txt")], { directory });
    const saved = readdirSync(directory).map((name) => [name, readFileSync(join(directory, name), "utf8")]);
    expect(Object.fromEntries(saved)).toEqual({ "data.json": "old", "data-2.json": "new", "_._up.txt": "new" });
  });

  test("that can't be saved are reported", async () => {
    const { output } = await pipe(["1"], [attached("data.json")], { directory: join(scratchFolder(), "gone") });
    expect(output).toContain("Could not save data.json (ENOENT).");
  });

  test("are read from a path, up to the limit", async () => {
    const directory = scratchFolder();
    writeFileSync(join(directory, "my map.txt"), "s f");
    const { inputs } = await pipe(['upload "my map.txt"'], [], { directory });
    const [file] = inputs.flatMap((input) => ("options" in input ? (input.options.file as FileValue) : []));
    expect(file).toMatchObject({ fileName: "my map.txt", size: 3 });
    expect([await file?.read(3), await file?.read(2)]).toEqual([
      { bytes: Buffer.from("s f") },
      { failure: "too-large" },
    ]);
  });
});

describe("a keyboard", () => {
  const keyboard = () => Object.assign(new PassThrough(), { isTTY: true });

  test("completes with Tab, recalls with the up arrow, and leaves with Ctrl-C", async () => {
    const keys = keyboard();
    const { seen, ended, inputs } = start(keys, [
      { kind: "suggestions", suggestions: [{ name: "P", value: "potion" }] },
    ]);
    await expect.poll(() => seen.text, PATIENTLY).toContain("> ");
    keys.write("get po");
    keys.write("\t");
    await expect.poll(() => seen.text, PATIENTLY).toContain("tion");
    keys.write("\r\u001b[A\r");
    await expect.poll(inputs, PATIENTLY).toHaveLength(3);
    keys.write("\u0003");
    await ended;
    const get = { kind: "command", path: "get", options: { item: "potion" } };
    expect(inputs()).toMatchObject([{ kind: "suggest", option: "item", typed: "po" }, get, get]);
  });

  test("is left when the process is told to stop", async () => {
    const stop = new AbortController();
    const { seen, ended } = start(keyboard(), [], { signal: stop.signal });
    await expect.poll(() => seen.text, PATIENTLY).toContain("> ");
    stop.abort();
    await ended;
    expect(seen.text).toContain("Farewell");
  });
});

import { expect, test } from "vitest";
import type { Options } from "../../src/chat/protocol.js";
import { ENGLISH } from "../../src/locales/language.js";
import { parseCommand } from "../../src/terminal/command-line.js";
import { COMMANDS } from "../discord/fixtures.js";

const parse = (line: string) => parseCommand(COMMANDS, line, import.meta.dirname, ENGLISH);

test.each<[string, string, Options]>([
  ["/play", "play", {}],
  ["MOVE North", "move", { direction: "north" }],
  ["buy potion 2", "buy", { item: "potion", amount: 2 }],
  ["buy iron  sword -1", "buy", { item: "iron sword", amount: -1 }],
  ["buy amount=3 iron sword", "buy", { item: "iron sword", amount: 3 }],
  ["get iron sword", "get", { item: "iron sword" }],
  ["get hunter's bow 2", "get", { item: "hunter's bow 2" }],
  ["attack fire bolt", "attack", { ability: "fire bolt" }],
  ["attack magical fire bolt 2", "attack", { style: "magical", ability: "fire bolt", target: "2" }],
  ['attack "fire bolt" swamp creature', "attack", { ability: "fire bolt", target: "swamp creature" }],
  [
    'character create name="Totally McRealguy" race=orc',
    "character create",
    { name: "Totally McRealguy", race: "orc" },
  ],
  ["character create Old Tom orc 3", "character create", { name: "Old Tom", race: "orc", level: 3 }],
  ["character create 'a=b'", "character create", { name: "a=b" }],
  ["invite @bob", "invite", { user: { userId: "bob", bot: false } }],
])("%s", (line, path, options) => {
  expect(parse(line)).toEqual({ path, options });
});

test.each([
  ["move", "The direction is missing. Usage: move <direction>"],
  ["move up", "one of: north, south, east, west"],
  ["buy potion 0.5", "whole number"],
  ["buy potion 9007199254740992", "whole number"],
  ["buy potion colour=red", "no option called colour"],
  ["character", "create, list"],
  ["character explode", "create, list"],
  ['character create name="Tom', "never closed"],
  ["character create name=Old Tom", '"Tom" fits no option'],
  [`character create ${"x".repeat(33)}`, "at most 32"],
  ["upload nowhere.txt", "no readable file"],
  ["upload .", "no readable file"],
])("%s is refused with the reason", (line, reason) => {
  expect(parse(line)).toEqual({ refusal: expect.stringContaining(reason) });
});

test("anything else is no command", () => {
  expect(["dance", "x=play", "/"].map(parse)).toEqual([null, null, null]);
});

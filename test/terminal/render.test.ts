import { expect, test } from "vitest";
import { ENGLISH } from "../../src/locales/language.js";
import { renderMarkdown } from "../../src/terminal/markdown.js";
import { renderScreens } from "../../src/terminal/render.js";
import { type Style, styleFor } from "../../src/terminal/style.js";
import { gridOf, screenOf } from "../discord/fixtures.js";

const PLAIN = styleFor(false, {});
const TAGGED: Style = { paint: (format, text) => `<${format}>${text}</>`, moveTo: null };

test.each([
  ["### Floor **1**", "<bold>Floor <bold>1</></>"],
  ["-# A *tip* on `/play`", "<gray>A <italic>tip</> on <cyan>/play</></>"],
  [String.raw`**\*\*Zed\\** and \<@1\> \# \`x\``, "<bold>**Zed\\</> and <@1> # `x`"],
  ["***Both*** 2 * 3 * 4", "<bold><italic>Both</></> 2 * 3 * 4"],
  ["<@terminal> and <@42>, <t:7200:R>", "you and @42, in 2 hours"],
  ["```text\n**s** \\ f\n\n```\n**out**", "  **s** \\ f\n  \n<bold>out</>"],
  ["Zed\u001b[2J\r\u202e", "Zed\ufffd[2J\ufffd\ufffd"],
])("the markdown %j", (text, rendered) => {
  expect(renderMarkdown(text, { style: TAGGED, language: ENGLISH, now: 0 }).join("\n")).toBe(rendered);
});

const screen = screenOf("A fight", {
  picture: { fileName: "map.webp", alt: "The map" },
  grid: gridOf({
    0: { emoji: "⚔️", look: "primary" },
    1: { emoji: "💥", look: "danger" },
    2: { emoji: "💥", look: "danger", disabled: true },
    3: { emoji: "R", disabled: true },
  }),
  rows: [
    {
      buttons: [
        { action: "a", label: "Strike", emoji: "👊" },
        { action: "b", label: "Drink", disabled: true },
        { action: "c", label: "Run for the door" },
      ],
    },
    { menu: { placeholder: "Abilities", options: [{ action: "d", label: "Cleave", description: "6 damage" }] } },
    { menu: { placeholder: "Empty", options: [] } },
  ],
});

test("a screen tells everything without colour", () => {
  expect(renderScreens([screen], { style: PLAIN, width: 50, language: ENGLISH, now: 0 }).slice(1)).toEqual([
    "A fight",
    "Picture: The map",
    "",
    "     1      2      3      4      5",
    " 1 [*⚔️*] [!💥!]  !💥!    R    [ 🌿 ]",
    ...[2, 3, 4, 5].map((row) => ` ${row} [ 🌿 ] [ 🌿 ] [ 🌿 ] [ 🌿 ] [ 🌿 ]`),
    "   [ ] can be chosen   ! danger   * notable",
    "",
    " 1. 👊 Strike   2. Drink (unavailable)",
    " 3. Run for the door",
    " 4. Cleave",
  ]);
});

test("options under a board are described on request", () => {
  const lines = renderScreens([screen], { style: PLAIN, width: 50, language: ENGLISH, now: 0, full: true });
  expect(lines.slice(-2)).toEqual(["Abilities", " 4. Cleave · 6 damage"]);
});

test("long text breaks between words", () => {
  const long = { ...screen, text: "Water drips from roots overhead", picture: undefined };
  expect(renderScreens([long], { style: PLAIN, width: 20, language: ENGLISH, now: 0 }).slice(1, 3)).toEqual([
    "Water drips from",
    "roots overhead",
  ]);
});

test.each<[string, boolean, NodeJS.ProcessEnv, boolean, boolean]>([
  ["a terminal", true, {}, true, true],
  ["a terminal with NO_COLOR", true, { NO_COLOR: "1" }, false, true],
  ["a dumb terminal", true, { TERM: "dumb" }, false, false],
  ["a pipe", false, {}, false, false],
])("colour and cursor movement on %s", (_, isTerminal, env, coloured, placed) => {
  const output = renderScreens([screen], {
    style: styleFor(isTerminal, env),
    width: 80,
    language: ENGLISH,
    now: 0,
  }).join("\n");
  expect([output.includes("\u001b[31m"), output.includes("⚔️\u001b[8G")]).toEqual([coloured, placed]);
});

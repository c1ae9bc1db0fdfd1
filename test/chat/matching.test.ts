import { describe, expect, it } from "vitest";
import { match, suggestions } from "../../src/chat/matching.js";

const named = (...names) => names.map((name) => ({ name, value: name }));
const AT_HAND = named("Goblin", "Goblin 2", "Hobgoblin", "Iron Sword", "Iron Golem");
const ELSEWHERE = named("Dagger", "Golden Idol", "Gold", "Sword");

function meaning(typed) {
  try {
    return match(typed, "item", AT_HAND, ELSEWHERE);
  } catch ({ refusal }) {
    return [refusal.why, ...refusal.available];
  }
}

describe("a typed name", () => {
  it.each([
    ["a whole name before one that it begins", "goblin", "Goblin"],
    ["any case, spacing and width", "  ＩＲＯＮ   sword ", "Iron Sword"],
    ["a beginning", "hob", "Hobgoblin"],
    ["any part", "golem", "Iron Golem"],
    ["a suggestion's words, note and all", "Goblin 2 · 3/5", "Goblin 2"],
    ["a whole name from elsewhere before a part of one at hand", "sword", "Sword"],
    ["a part at hand before a part from elsewhere", "gol", "Iron Golem"],
    ["a part from elsewhere if nothing at hand fits", "idol", "Golden Idol"],
  ])("can be %s", (_, typed, meant) => {
    expect(meaning(typed)).toBe(meant);
  });

  it("is refused with those that it could mean, beginnings first", () => {
    expect(meaning("gob")).toEqual(["ambiguous", "Goblin", "Goblin 2"]);
  });

  it.each(["moon", ".*", "ld"])("is refused with all that is at hand if it is %s", (typed) => {
    expect(meaning(typed)).toEqual(["no-match", ...AT_HAND.map(({ name }) => name)]);
  });
});

describe("suggestions", () => {
  it("show each fitting name once, with its note, and send the name alone", () => {
    const potion = { name: "Potion", value: "potion", note: "heals" };
    expect(suggestions("TIO", [potion, potion, ...named("Key")])).toEqual([
      { name: "Potion · heals", value: "Potion" },
    ]);
  });

  it("stop at Discord's 25", () => {
    expect(suggestions("", named(...Array.from({ length: 30 }, (_, number) => `Rat ${number}`)))).toHaveLength(25);
  });
});

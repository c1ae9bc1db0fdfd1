import { describe, expect, it } from "vitest";
import { command } from "../../src/chat/slash.js";

const sides = {
  sought: "direction",
  values: ["left", "right"],
  nameOf: (_, side) => ({ left: "Links", right: "Rechts" })[side],
};
const echo = command({
  name: "echo",
  options: {
    side: { required: true, choices: sides },
    amount: { type: "integer" },
    user: { type: "user" },
    note: { suggest: async (_, { side }) => [{ name: `to the ${side}`, value: side }] },
  },
  run: async (_, given) => given,
});

describe("a command's handler", () => {
  it("is given the options that it defines, each of its own type, and no others", async () => {
    const user = { userId: "1", bot: false };
    expect(await echo.run({}, { side: "left", amount: 2, user, stray: "x" })).toEqual({
      side: "left",
      amount: 2,
      user,
    });
    expect(await echo.run({}, { side: "left", amount: "2", user: "1", note: 3 })).toEqual({ side: "left" });
  });

  it("is given a choice's value for its name", async () => {
    expect(await echo.run({}, { side: "rechts" })).toEqual({ side: "right" });
  });

  it("isn't run without a required option, or with an unknown choice", async () => {
    await expect(echo.run({}, {})).rejects.toThrow("unknown-control");
    await expect(echo.run({}, { side: "up" })).rejects.toThrow("no-match");
  });

  it("suggests from the options filled in so far", async () => {
    expect(await echo.suggest({}, "note", { side: "left" })).toEqual([{ name: "to the left", value: "left" }]);
    expect(await echo.suggest({}, "amount", {})).toEqual([]);
  });
});

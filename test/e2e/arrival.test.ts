import { expect, it } from "vitest";
import { openTable } from "./table.js";

it("puts a newcomer on a public board in two inputs, and a press costs one request", async () => {
  const { discord, runOf } = await openTable();
  const ann = discord.person("Ann");
  await ann.slash("play");
  const board = await ann.press("Quick start");
  expect([board.kind, board.isPrivate, board.cells.length]).toEqual(["update", false, 25]);

  const before = discord.requests;
  const next = await ann.pressId(board.cells.find(({ look }) => look === "primary").id);
  expect(next.kind).toBe("update");
  expect(discord.requests - before).toBe(1);
  expect((await runOf(ann)).revision).toBe(1);
});

import { setImmediate as nextLoopTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Turnstile } from "../../src/discord/turnstile.js";

test("a crowd passes in order, a group in each pass of the event loop, and a latecomer waits behind it", async () => {
  const turnstile = new Turnstile(3);
  let passed = "";
  const arrive = (name) => void turnstile.pass("home").then(() => (passed += name));
  for (const name of "abcdefg") arrive(name);
  await nextLoopTurn();
  expect(passed).toBe("abcdef");
  arrive("h");
  await Promise.resolve();
  expect(passed).toBe("abcdef");
  await nextLoopTurn();
  expect(passed).toBe("abcdefgh");
});

test("someone in another server doesn't wait behind a crowd", async () => {
  const turnstile = new Turnstile(2);
  let passed = "";
  const arrive = (name, server) => turnstile.pass(server).then(() => (passed += name));
  await Promise.all([...[..."abcdef"].map((name) => arrive(name, "home")), arrive("X", "away"), arrive("Y", "far")]);
  expect(passed).toBe("abcXYdef");
});

test("after a crowd has gone, someone alone doesn't wait", async () => {
  const turnstile = new Turnstile(1);
  await Promise.all([turnstile.pass("home"), turnstile.pass("home")]);
  await nextLoopTurn();
  expect(await Promise.race([nextLoopTurn("waited"), turnstile.pass("home").then(() => "passed")])).toBe("passed");
});

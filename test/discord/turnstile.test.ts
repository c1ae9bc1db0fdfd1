import { setImmediate as nextLoopTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Turnstile } from "../../src/discord/turnstile.js";

test("a crowd passes in order, a group in each pass of the event loop, and a latecomer waits behind it", async () => {
  const turnstile = new Turnstile(3);
  let passed = "";
  const arrive = (name) => void turnstile.pass().then(() => (passed += name));
  for (const name of "abcdefg") arrive(name);
  await nextLoopTurn();
  expect(passed).toBe("abcdef");
  arrive("h");
  await Promise.resolve();
  expect(passed).toBe("abcdef");
  await nextLoopTurn();
  expect(passed).toBe("abcdefgh");
});

test("after a crowd has gone, someone alone doesn't wait", async () => {
  const turnstile = new Turnstile(1);
  await Promise.all([turnstile.pass(), turnstile.pass()]);
  await nextLoopTurn();
  expect(await Promise.race([nextLoopTurn("waited"), turnstile.pass().then(() => "passed")])).toBe("passed");
});

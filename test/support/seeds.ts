import { createHash } from "node:crypto";
import { beforeEach, vi } from "vitest";

/** The game draws its seeds from the test's name and a count, so that a test plays the same way every time. */
const drawn = vi.hoisted(() => ({ test: "", count: 0 }));

beforeEach(({ task }) => {
  Object.assign(drawn, { test: task.name, count: 0 });
});

vi.mock("../../src/game/services.js", async (original) => ({
  ...(await original<object>()),
  newSeed: () =>
    createHash("md5")
      .update(`${drawn.test} ${drawn.count++}`)
      .digest("hex"),
}));

import { expect, it, onTestFinished, vi } from "vitest";
import { commandFor } from "../../../src/engine/commands/registry.js";
import { takeTurn } from "../../../src/engine/turn.js";
import { MAX_REPLAY_STEPS, STRETCH_STEPS } from "../../../src/game/replay-reel.js";
import { PrismaStore } from "../../../src/store/prisma-store.js";
import { SNAPSHOT_RETENTION_MS } from "../../../src/store/prune.js";
import { floor } from "../../engine/plain.js";
import { range } from "../../store/fixtures.js";
import { deleteData, join, leave, openParty, quit, quitWith, setScene } from "./company.js";

const STEPS = 5 * STRETCH_STEPS + 7;

/** Annika paces between two rooms, and Bertram joins her before the run ends. */
async function openLongRun() {
  const { table, discord, store, content, people, recordOf, clock } = await openParty(1);
  const [ann, bob] = [people[0], discord.person("Bertram")];
  await setScene(table, ann, floor("s n f"));
  const { id: runId, version, snapshot } = await recordOf(ann);
  let run = JSON.parse(snapshot);
  const turns = range(STEPS).map((step) => {
    const command = commandFor(0, { verb: "move", direction: step % 2 ? "west" : "east" });
    ({ run } = takeTurn(run, command, content, clock.now));
    const saved = { version: version + step, snapshot: JSON.stringify(run), requests: [] };
    return { op: "turn", runId, revision: run.revision, command: JSON.stringify(command), at: clock.now, ...saved };
  });
  await store.commit(turns);
  await join(ann, bob);
  await leave(ann);
  await quit(bob);
  return { ann, bob, table, watch: (step: number) => bob.pressId(`p|${bob.id}|replay|${runId}|${step}`) };
}

it("a step of a long replay reads one stretch of the log, once the way there has been seen", async () => {
  const { watch } = await openLongRun();
  const cold = await watch(STEPS - 2);
  const history = vi.spyOn(PrismaStore.prototype, "history");
  onTestFinished(() => history.mockRestore());
  const steps = [STEPS, STRETCH_STEPS * 3, STRETCH_STEPS * 3 - 1, 1];
  for (const step of steps) expect((await watch(step)).text).toContain(`step ${step} of`);
  expect(history.mock.calls.map(([, { take }]) => take)).toEqual(steps.map(() => STRETCH_STEPS));
  expect((await watch(STEPS - 2)).text).toBe(cold.text);
});

it("a checkpoint doesn't keep a deleted name", async () => {
  const { ann, watch } = await openLongRun();
  expect((await watch(STEPS + 1)).text).toContain("Annika");
  await deleteData(ann);
  expect((await watch(STEPS + 1)).text).not.toContain("Annika");
});

it("a run past the limit is no longer logged, and shows only how it ended", async () => {
  const { table, store, people, recordOf, clock } = await openParty(1);
  const [ann] = people;
  await table.stage(ann, (run) => Object.assign(run, { revision: MAX_REPLAY_STEPS }));
  const { id } = await recordOf(ann);
  const ending = await quitWith(table, ann);
  expect((await ann.press("Replay", ending)).text).toMatch(/too long.*Annika/s);
  expect((await store.history(id)).turns).toEqual([]);

  await store.prune(clock.now + SNAPSHOT_RETENTION_MS + 1);
  expect((await ann.press("Replay", ending)).text).toMatch(/no longer on record/);
  expect((await ann.slash("leaderboard")).text).toContain("Annika");
});

import { join } from "node:path";
import { expect, it } from "vitest";
import { launch, mirekeep, scratchFolder } from "../../cli/program.js";
import { emptyDatabase, holdOpen, storeAt } from "../../store/fixtures.js";
import { openDiscord } from "../../support/discord/connect.js";
import { openTable } from "../table.js";
import { addWalkers, savedSteps, stepsOf } from "./walkers.js";

/** The built program, with people in the middle of their runs. */
async function openProgram() {
  const [url, discord] = [await emptyDatabase(), await openDiscord()];
  const store = await storeAt(url);
  const walkers = await addWalkers(store, discord, 5);
  const env = {
    DATABASE_URL: url,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    RATE_LIMIT_PER_SECOND: "0",
  };
  const program = launch([], { env });
  await program.printed("online");
  await Promise.all(walkers.map((walker) => walker.step()));
  return { url, discord, store, walkers, program };
}

it("SIGTERM answers the turns in flight, saves what it answered, and exits 0", async () => {
  const { url, discord, store, walkers, program } = await openProgram();
  const release = await holdOpen(url, (client) => client.run.updateMany({ data: { log: "kept" } }));
  const inFlight = Promise.all(walkers.map((walker) => walker.step()));
  // This only reads, and comes after the presses, so its answer proves that they have arrived.
  await discord.person("Annika").slash("achievements");
  const ended = program.kill("SIGTERM");
  await program.printed("stopping");
  await release();

  await inFlight;
  expect(await ended).toMatchObject({ code: 0, stderr: "" });
  expect([await savedSteps(store, walkers), discord.faults]).toEqual([stepsOf(walkers), []]);
});

it("a backup taken in mid-play is whole, and can be played on", async () => {
  const { url, store, walkers } = await openProgram();
  const file = join(scratchFolder(), "backup.db");
  const before = stepsOf(walkers);
  let copying = true;
  const copy = mirekeep(["backup", file], { env: { DATABASE_URL: url } }).finally(() => {
    copying = false;
  });
  while (copying)
    for (const answer of await Promise.all(walkers.map((walker) => walker.step()))) expect(answer.kind).toBe("update");
  expect(await copy).toMatchObject({ code: 0, stderr: "" });
  expect(await savedSteps(store, walkers)).toEqual(stepsOf(walkers));

  const restored = await openTable({ url: `file:${file}` });
  const kept = await savedSteps(restored.store, walkers);
  for (const [index, walker] of walkers.entries()) {
    expect(kept[index]).toBeGreaterThanOrEqual(before[index]);
    walker.person = restored.discord.person(walker.person.name, { id: walker.person.id });
    walker.steps = kept[index];
    await walker.step();
  }
  expect(await savedSteps(restored.store, walkers)).toEqual(kept.map((steps) => steps + 1));
});

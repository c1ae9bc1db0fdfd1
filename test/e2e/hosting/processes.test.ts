import { describe, expect, it } from "vitest";
import { createChat } from "../../../src/cli/app.js";
import { floor, PLAIN } from "../../engine/plain.js";
import { emptyDatabase, range, storeAt } from "../../store/fixtures.js";
import { connect, openDiscord } from "../../support/discord/connect.js";
import { OTHER_GUILD } from "../../support/discord/ids.js";
import { memoryLog } from "../../support/discord/memory-log.js";
import { isPublicBoard, namesIn, openParty, otherProcess, setScene } from "../social/company.js";
import { controlFor } from "../table.js";

const TWO_POTIONS = { ...PLAIN, tuning: { ...PLAIN.tuning, start: { ...PLAIN.tuning.start, potions: 2 } } };
const EAST = { verb: "walk", x: 2, y: 1 } as const;
const WEST = { verb: "walk", x: 1, y: 1 } as const;

/** Processes on one new database, all opening it at once. Each runs the given shards of two. */
async function openProcesses(...shardIds: number[][]) {
  const [url, discord, log] = [await emptyDatabase(), await openDiscord(), memoryLog()];
  const stores = await Promise.all(shardIds.map(() => storeAt(url)));
  const handling: Promise<unknown>[] = [];
  const handled = shardIds.map(() => 0);
  const bots = [];
  for (const [index, ids] of shardIds.entries()) {
    const chat = createChat(stores[index], { log, content: TWO_POTIONS, ratePerSecond: 0 });
    const handle = (request) => {
      handled[index]++;
      const reply = chat.handle(request);
      handling.push(reply);
      return reply;
    };
    bots.push((await connect({ commands: chat.commands, handle }, { discord, log, shards: { count: 2, ids } })).bot);
  }
  return { discord, log, store: stores[0], bots, handling, handled };
}

describe("two processes given the same interaction", () => {
  async function openTwins() {
    const twins = await openProcesses([0], [0]);
    const { handling } = twins;
    /** Waits for both, and gives the replies of both: Discord might have taken either. */
    const both = async (send) => {
      const before = handling.length;
      const answer = await send();
      await expect.poll(() => handling.length, { timeout: 30_000, interval: 5 }).toBe(before + 2);
      return { answer, replies: await Promise.all(handling.slice(before)) };
    };
    /** Neither process would have told the player that it hadn't worked. */
    const once = async (send) => {
      const { answer, replies } = await both(send);
      expect(replies.map(({ notice, place }) => [notice, place])).toEqual(
        range(2).map(() => [undefined, replies[0].place]),
      );
      return answer;
    };
    const start = async (person) => {
      await once(() => person.slash("play"));
      return once(() => person.press("Quick start"));
    };
    const runOf = async ({ id }) => {
      const { memberships } = await twins.store.personalData(id);
      expect(memberships).toHaveLength(1);
      return twins.store.run(memberships[0].runId);
    };
    return { ...twins, both, once, start, runOf, ann: twins.discord.person("Annika") };
  }

  it("count a Quick start, a slash command and a press once each", async () => {
    const { ann, once, start, runOf, store, log, discord } = await openTwins();
    await start(ann);
    expect((await store.profile(ann.id)).characters).toHaveLength(1);

    // The hero has two, so a second drop would go through.
    await once(() => ann.slash("drop", { item: "potion" }));
    expect((await runOf(ann)).revision).toBe(1);
    const board = await once(() => ann.slash("play"));
    await once(() => ann.press(controlFor(board, { verb: "walk" }), board));
    expect([(await runOf(ann)).revision, log.errors, discord.faults]).toEqual([2, [], []]);
  });

  it("post an invitation that works, seat its guest once, and see them off with one public board", async () => {
    const { ann, both, once, start, runOf, discord } = await openTwins();
    const bob = discord.person("Bertram");
    await start(ann);
    const invitation = await once(() => ann.slash("party invite", { user: bob }));
    expect(isPublicBoard(await once(() => bob.press("Accept", invitation)))).toBe(true);
    expect(namesIn(JSON.parse((await runOf(bob)).snapshot))).toEqual(["Annika", "Bertram"]);

    const question = await once(() => bob.slash("quit"));
    const { replies } = await both(() => bob.press(/^Leave/, question));
    expect(replies.map(({ notice }) => notice)).toEqual([undefined, undefined]);
    expect(replies.filter(({ followUp }) => followUp)).toHaveLength(1);
    expect((await runOf(ann)).revision).toBe(2);
  });
});

it("a process never shows, or plays on, a run that another has moved on", async () => {
  const { table, people, runOf } = await openParty(1);
  const [here] = people;
  const there = (await otherProcess(table)).via(here);
  const start = await setScene(table, here, floor("s n n f"));
  const east = await here.press(controlFor(start, EAST), start);
  const west = await there.press(controlFor(east, WEST), east);

  // What this process remembers would take the first press, and refuse the second.
  expect((await here.press(controlFor(east, WEST), east)).cells).toEqual(west.cells);
  const eastAgain = await there.press(controlFor(west, EAST), west);
  const westAgain = await here.press(controlFor(eastAgain, WEST), eastAgain);
  expect(await runOf(here)).toMatchObject({ revision: 4, floor: { at: { x: 1, y: 1 } } });
  expect((await there.slash("play")).cells).toEqual(westAgain.cells);

  await there.press(/text mode on/i, await there.slash("settings"));
  expect((await here.press(controlFor(westAgain, EAST), westAgain)).cells).toEqual([]);
});

it("each shard answers its own servers, and a run follows its player between them", async () => {
  const { discord, handled, bots, log } = await openProcesses([0], [1]);
  const ann = discord.person("Annika");
  const abroad = ann.in(OTHER_GUILD);
  await ann.slash("play");
  const board = await ann.press("Quick start");
  expect((await abroad.slash("play")).cells).toEqual(board.cells);
  const moved = await abroad.press(controlFor(abroad.screen, { verb: "walk" }));
  expect((await ann.slash("play")).cells).toEqual(moved.cells);
  expect(handled).toEqual([3, 2]);

  await bots[0].stop();
  expect((await abroad.slash("data export")).json()).toMatchObject({ run: { revision: 1 } });
  expect([log.errors, discord.faults]).toEqual([[], []]);
});

it("a slash command that ended a run isn't played on the person's other run when it arrives again", async () => {
  const store = await storeAt(await emptyDatabase());
  const chat = createChat(store, { log: memoryLog(), ratePerSecond: 0 });
  const caller = { id: "1", name: "Ann", guildId: null, manager: false };
  const press = (id, control) => chat.handle({ id, caller, input: { kind: "press", control, source: "private" } });
  const type = (id, option) =>
    chat.handle({ id, caller, input: { kind: "command", path: "choose", options: { option } } });
  let entering = await press("a", "p||daily|start|Bard");
  while (!entering.screen.grid) entering = await press("a", entering.screen.rows[0].buttons[0].action);
  await press("b", "p||start|1");
  await type("c", "Quit");
  await type("last", "Quit the run");

  const again = await chat.handle({ id: "last", caller, input: { kind: "command", path: "guard", options: {} } });
  expect(again).toMatchObject({ screen: { text: expect.stringContaining("The run is over") } });
  const [daily] = (await store.profile("1")).memberships;
  expect((await store.run(daily.runId)).revision).toBe(0);
});

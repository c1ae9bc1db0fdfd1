import { pick } from "es-toolkit";
import { loadContent } from "../../src/content/catalogue.js";
import type { Behaviour } from "../../src/engine/behaviour.js";
import type { Content } from "../../src/engine/content.js";
import { slay } from "../../src/engine/fight/effects.js";
import { openStore } from "../../src/store/open.js";
import { scratchSqliteFile } from "../support/database.js";
import { multiplyPlayers } from "./crowd.js";
import { median, type Player, Rig } from "./rig.js";

const MOST_GROWTH = 1.3;
const MOST_HEAP_GROWTH = 1.15;
const TOGETHER = 20;
const LONG_RUNS = 4;
const LAST_TURN = 5050;
const INERT = ["id", "ref", "emoji", "build", "numbers", "perks"] as const;

interface Row {
  measure: string;
  before: number;
  after: number;
  most: number;
}

/** A hero who can't be hurt, and who wins any fight that drags on. */
const CHARMED: Partial<Behaviour> = {
  damageFactor: () => 0,
  onRoundEnd(cause) {
    if (cause.arena.fight.round >= 10) for (const enemy of cause.arena.enemies) slay(cause, enemy);
  },
};

/** Enemies that hardly grow, and charmed heroes, so that a run can last 5,000 turns. */
function gentleContent(): Content {
  const content = loadContent();
  const tuning = { ...content.tuning, growth: { hp: 0.05, damage: 0, gold: 0 } };
  const races = new Map([...content.races].map(([id, race]) => [id, { ...race, ...CHARMED }]));
  // Each relic held adds to a forecast's cost, which would hide what the run's length adds.
  const relics = new Map([...content.relics].map(([id, relic]) => [id, pick(relic, INERT)]));
  return { ...content, tuning, races, relics };
}

async function openRig(): Promise<{ rig: Rig; path: string; close(): Promise<void> }> {
  const { url, path, remove } = await scratchSqliteFile();
  const store = await openStore(url);
  return { rig: new Rig(store, gentleContent()), path, close: () => store.close().then(remove) };
}

async function arrivals(rig: Rig, count: number, prefix: string): Promise<Player[]> {
  const players: Player[] = [];
  for (let index = 0; index < count; index++) players.push(await rig.arrive(`${prefix}${index}`));
  return players;
}

async function sweep(rig: Rig, players: readonly Player[]): Promise<number[]> {
  const costs: number[] = [];
  for (let first = 0; first < players.length; first += TOGETHER)
    costs.push(await rig.round(players.slice(first, first + TOGETHER)));
  return costs;
}

/** The two databases take turns, so that the machine's moods fall on both. */
async function byStoredPlayers(): Promise<Row[]> {
  const sides = [];
  for (const times of [1, 100]) {
    const side = await openRig();
    const players = await arrivals(side.rig, 1000, "p");
    for (let turn = 0; turn < 5; turn++) await sweep(side.rig, players);
    if (times > 1) multiplyPlayers(side.path, times);
    sides.push({ ...side, players, read: [] as number[], remembered: [] as number[] });
  }
  for (let pass = 0; pass < 3; pass++) {
    for (const { rig, players, read, remembered } of sides) {
      rig.forget();
      read.push(...(await sweep(rig, players)));
      remembered.push(...(await sweep(rig, players)));
    }
  }
  for (const { rig, players, close } of sides) await rig.verify(players).then(close);
  const [few, many] = sides;
  return (["remembered", "read"] as const).map((kind) => ({
    measure: `ms a press, run ${kind}: 1,000 then 100,000 stored players`,
    before: median(few[kind]),
    after: median(many[kind]),
    most: MOST_GROWTH,
  }));
}

function heapMegabytes(): number {
  if (!globalThis.gc) throw new Error("run this with --expose-gc");
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

/** Four runs of 5,000 turns are also 20,000 presses. Their last turns alternate with the first of four new runs. */
async function byLengthOfRun(): Promise<Row[]> {
  const { rig, close } = await openRig();
  const veterans = await arrivals(rig, LONG_RUNS, "old");
  const memory = (): number[] => [heapMegabytes(), process.memoryUsage().rss / 2 ** 20];
  let early: number[] = [];
  for (let turn = 1; turn <= LAST_TURN - 100; turn++) {
    await rig.round(veterans);
    if (turn === 2500) early = memory();
    if (turn % 500 === 0) console.error(`${turn * LONG_RUNS} presses`);
  }
  const newcomers = await arrivals(rig, LONG_RUNS, "new");
  const [young, old]: number[][] = [[], []];
  for (let turn = 0; turn < 100; turn++) {
    young.push(await rig.round(newcomers));
    old.push(await rig.round(veterans));
  }
  const late = memory();
  await rig.verify([...veterans, ...newcomers]).then(close);
  return [
    {
      measure: "ms a press: around turn 50, then turn 5,000",
      before: median(young),
      after: median(old),
      most: MOST_GROWTH,
    },
    {
      measure: "MB of live heap: after 10,000 then 20,000 presses",
      before: early[0],
      after: late[0],
      most: MOST_HEAP_GROWTH,
    },
    {
      measure: "MB resident: after 10,000 then 20,000 presses",
      before: early[1],
      after: late[1],
      most: MOST_HEAP_GROWTH,
    },
  ];
}

/** Whether a press stays as cheap as the data grows. */
export async function asDataGrows(): Promise<{ table: string; holds: boolean }> {
  const rows = [...(await byLengthOfRun()), ...(await byStoredPlayers())];
  const lines = rows.map(({ measure, before, after, most }) => {
    const cells = [measure, before.toPrecision(3), after.toPrecision(3), (after / before).toFixed(2), most];
    return `| ${cells.join(" | ")} |`;
  });
  return {
    table: ["| Measure | First | Second | Ratio | At most |", "| --- | --- | --- | --- | --- |", ...lines].join("\n"),
    holds: rows.every(({ before, after, most }) => after / before <= most),
  };
}

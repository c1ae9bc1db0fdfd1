import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { Random } from "../../src/engine/random.js";
import { scratchSqliteFile } from "../support/database.js";
import { Answer } from "../support/discord/answer.js";
import type { Person } from "../support/discord/person.js";
import { Posted } from "../support/discord/posted.js";
import { StandIn } from "../support/discord/stand-in.js";
import { median } from "./rig.js";

/** The whole bot, as a process on the stand-in for Discord, beside a discord.js bot that does nothing. */

const PLAYERS = 200;
const [WARM_UP_MS, CROWD_MS, ALONE_MS] = [4000, 8000, 2000];
const RUNS = 5;
const MEASURES = {
  perSecond: "Presses a second",
  cpuMs: "ms of CPU a press",
  aloneMs: "ms of latency, for a lone player",
  peakMb: "MB of peak memory",
};

type Figures = Record<keyof typeof MEASURES, number>;

interface Seat {
  person: Person;
  screen: Answer;
}

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const openCells = (screen: Answer) => screen.cells.filter(({ disabled }) => !disabled);

async function start(program: string, discord: StandIn, env: object, cwd: string, ready: string) {
  const child = fork(program, {
    cwd,
    env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...env },
    execArgv: ["--import", new URL("usage.js", import.meta.url).href],
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  let printed = "";
  while (!printed.includes(ready)) printed += await once(child.stdout, "data");
  child.stdout.resume();
  return child;
}

async function usageOf(child: ChildProcess): Promise<Pick<Figures, "cpuMs" | "peakMb">> {
  child.send("usage");
  return (await once(child, "message"))[0];
}

async function toBoard(person: Person): Promise<Answer> {
  let screen = await person.slash("play");
  while (openCells(screen).length === 0)
    screen = await person.press(
      screen.find("Quick start") ?? screen.controls.find(({ disabled }) => !disabled),
      screen,
    );
  return screen;
}

/** Each presses cells at random, as fast as answers come. Gives how long each press took. */
async function play(seats: Seat[], milliseconds: number, random: Random): Promise<number[]> {
  const end = performance.now() + milliseconds;
  const waits: number[] = [];
  const keepPressing = async (seat: Seat): Promise<void> => {
    while (performance.now() < end) {
      const sent = performance.now();
      const answer = await seat.person.press(random.pick(openCells(seat.screen)), seat.screen);
      waits.push(performance.now() - sent);
      if (answer.kind === "update") seat.screen = openCells(answer).length > 0 ? answer : await toBoard(seat.person);
    }
  };
  await Promise.all(seats.map(keepPressing));
  return waits;
}

async function measure(child: ChildProcess, seats: Seat[]): Promise<Figures> {
  const random = Random.from("bench");
  await play(seats, WARM_UP_MS, random);
  const [before, began] = [await usageOf(child), performance.now()];
  const { length: presses } = await play(seats, CROWD_MS, random);
  const [after, ended] = [await usageOf(child), performance.now()];
  const aloneMs = median(await play(seats.slice(0, 1), ALONE_MS, random));
  child.kill("SIGKILL");
  const perSecond = (1000 * presses) / (ended - began);
  return { perSecond, cpuMs: (after.cpuMs - before.cpuMs) / presses, aloneMs, peakMb: after.peakMb };
}

async function pair(): Promise<[bot: Figures, echo: Figures]> {
  const { url, path, remove } = await scratchSqliteFile();
  const [first, second] = [await StandIn.start(), await StandIn.start()];
  const settings = { DATABASE_URL: url, RATE_LIMIT_PER_SECOND: "0" };
  const bot = await start(here("../../../dist/src/main.js"), first, settings, dirname(path), "oauth2/authorize");
  const players: Seat[] = [];
  for (let number = 0; number < PLAYERS; number++) {
    const person = first.person(`Player ${number}`);
    players.push({ person, screen: await toBoard(person) });
  }
  const ours = await measure(bot, players);

  const { components, flags } = players[0].screen.body;
  const echo = await start(
    here("echo.js"),
    second,
    { SCREEN: JSON.stringify({ components, flags }) },
    dirname(path),
    "ready",
  );
  const seats = players.map(({ person }): Seat => {
    const posted = Posted.create({ json: { components, flags }, files: new Map() });
    const nowhere = { source: undefined, callback: undefined };
    return { person: second.person(person.name), screen: new Answer({ kind: "message", posted }, nowhere, null) };
  });
  const theirs = await measure(echo, seats);
  await Promise.all([first.stop(), second.stop(), remove()]);
  return [ours, theirs];
}

export async function againstEcho(): Promise<string> {
  const pairs = [];
  for (let run = 0; run < RUNS; run++) pairs.push(await pair());
  const rows = Object.entries(MEASURES).map(([key, name]) => {
    const ratios = pairs.map(([bot, echo]) => bot[key] / echo[key]);
    const sides = [0, 1].map((side) => median(pairs.map((both) => both[side][key])).toPrecision(3));
    const range = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2)).join("–");
    return `| ${name} | ${sides.map(Number).join(" | ")} | ${median(ratios).toFixed(2)} (${range}) |`;
  });
  return ["| Measure | Bot | Echo | Bot ÷ echo (range) |", "| --- | --- | --- | --- |", ...rows].join("\n");
}

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "../cli/program.js";
import { openDiscord } from "../support/discord/connect.js";

const run = promisify(execFile);
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

const SOURCES = {
  async "npm pack"(folder: string) {
    await run("npm", ["pack", "--pack-destination", folder]);
    return join(folder, `mirekeep-${version}.tgz`);
  },
  // This installs the last commit, not the working tree.
  "a git URL": async () => `git+${pathToFileURL(resolve("."))}`,
};

it.each(Object.keys(SOURCES))("installed from %s, it runs the terminal game and the bot", async (source) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "package.json"), "{}");
  await run("npm", ["install", "--no-audit", await SOURCES[source](cwd)], { cwd });
  const program = join(cwd, "node_modules/.bin/mirekeep");
  const env = { PATH: process.env.PATH };
  const output = async (args: string[], input = "") => {
    const running = run(program, args, { cwd, env });
    running.child.stdin.end(input);
    return (await running).stdout;
  };
  expect(await output(["--version"])).toContain(version);
  expect(await output(["--help"])).toContain("transfer");
  expect(await output(["play"], "Quick start\nstatus\n")).toContain("Keys: 0");

  const discord = await openDiscord();
  const bot = spawn(program, { cwd, env: { ...env, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl } });
  onTestFinished(() => void bot.kill("SIGKILL"));
  let log = "";
  while (!log.includes("oauth2/authorize")) log += await once(bot.stdout, "data");
  const ann = discord.person("Ann");
  await ann.slash("play");
  expect((await ann.press("Quick start")).cells).toHaveLength(25);
  expect((await ann.slash("character sheet")).pictures).toHaveLength(1);
});

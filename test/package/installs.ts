import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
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

/** A fresh folder, and a shell in it whose `npm` is of that major version. */
async function folderWithNpm(major: number) {
  const tools = scratchFolder();
  await run("npm", ["install", "--no-audit", "--prefix", tools, `npm@${major}`]);
  const PATH = [join(tools, "node_modules/.bin"), process.env.PATH].join(delimiter);
  const cwd = join(scratchFolder(), "game");
  mkdirSync(cwd);
  // Where SQLite must be compiled, that is many times quicker unoptimised.
  const env = { ...withoutOwnNpm(process.env), PATH, CFLAGS: "-O0", CXXFLAGS: "-O0" };
  const shell = (commands: string, more = {}) => run("sh", ["-ec", commands], { cwd, env: { ...env, ...more } });
  expect((await shell("npm --version")).stdout).toMatch(new RegExp(`^${major}\\.`));
  return { cwd, shell };
}

/** `npm run` hands down this checkout's paths and `.npmrc`, which a host's shell wouldn't have. */
function withoutOwnNpm(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const own = /^npm_(execpath|package_|lifecycle_|config_(local_prefix|include|allow_scripts)$)/;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !own.test(name)));
}

const DOCUMENTED = /```sh\n(npm init[^`]+)```/.exec(readFileSync("docs/hosting.md", "utf8"))[1];
const PLAY = "echo Quick start | node_modules/.bin/mirekeep play";

it("a checkout builds under NODE_ENV=production, with npm 12", async () => {
  const { shell } = await folderWithNpm(12);
  await shell(`git clone --quiet "${resolve(".")}" . && npm ci`, { NODE_ENV: "production" });
  expect((await shell("echo Quick start | node dist/src/main.js play")).stdout).toMatch(/1 +2 +3 +4 +5/);
});

it("installed by npm 12 without leave for its scripts, it names a cure that works", async () => {
  const { cwd, shell } = await folderWithNpm(12);
  await shell(`npm init --yes && npm install "${await SOURCES["npm pack"](cwd)}"`);
  const { stderr } = await shell(PLAY).catch((failure) => failure);
  await shell(/, run (npm .+)\.$/m.exec(stderr)[1]);
  expect((await shell(PLAY)).stdout).toMatch(/1 +2 +3 +4 +5/);
});

it.each([
  ["npm pack", 10],
  ["npm pack", 12],
  ["a git URL", 11],
  ["a git URL", 12],
])("installed from %s by npm %i as documented, it runs the terminal game and the bot", async (source, major) => {
  const { cwd, shell } = await folderWithNpm(major);
  await shell(DOCUMENTED.replace("TARBALL_OR_URL", `"${await SOURCES[source](cwd)}"`));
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

import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { expect, test } from "vitest";
import { parseSettings } from "../../src/cli/settings.js";
import { SETTINGS_HELP } from "../../src/cli/usage.js";

const read = (path: string): string => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("the example file gives the defaults, since empty means unset", () => {
  const defaults = { DATABASE_URL: "file:mirekeep.db", RATE_LIMIT_PER_SECOND: 10, HEALTH_HOST: "127.0.0.1" };
  expect(parseSettings(parse(read(".env.example")))).toEqual(defaults);
});

test.each(Object.keys(parseSettings({})))("%s is in the help, the example file and the hosting guide", (name) => {
  for (const text of [SETTINGS_HELP, read(".env.example"), read("docs/hosting.md")]) expect(text).toContain(name);
});

test("values are trimmed and converted", () => {
  const env = {
    DISCORD_API_URL: "http://127.0.0.1:8080/api/",
    RATE_LIMIT_PER_SECOND: " 0 ",
    SHARD_COUNT: "4",
    SHARD_IDS: "3, 1,3",
    HEALTH_HOST: "::1",
  };
  expect(parseSettings(env)).toMatchObject({
    DISCORD_API_URL: "http://127.0.0.1:8080/api",
    RATE_LIMIT_PER_SECOND: 0,
    SHARD_COUNT: 4,
    SHARD_IDS: [3, 1],
    HEALTH_HOST: "::1",
  });
});

test.each([
  ["DISCORD_TOKEN", "two words"],
  ["DATABASE_URL", "mysql://ann:secret@localhost/game"],
  ["DISCORD_API_URL", "localhost:8080"],
  ["DISCORD_GUILD_ID", "my-server"],
  ["RATE_LIMIT_PER_SECOND", "-1"],
  ["LOG_LEVEL", "loud"],
  ["SUPPORT_URL", "ftp://example.com"],
  ["PRIVACY_URL", "example.com/privacy"],
  ["SHARD_COUNT", "2.5"],
  ["SHARD_IDS", "0-3"],
  ["HEALTH_PORT", "65536"],
  ["HEALTH_HOST", "not a host"],
])("a malformed %s is named, but not quoted", (name, value) => {
  expect(() => parseSettings({ [name]: value })).toThrow(new RegExp(`^${name} (must|has) `));
  expect(() => parseSettings({ [name]: value })).not.toThrow(value);
});

test("shard ids must lie within a stated count", () => {
  expect(() => parseSettings({ SHARD_IDS: "0" })).toThrow("needs SHARD_COUNT");
  expect(() => parseSettings({ SHARD_IDS: "0,2", SHARD_COUNT: "2" })).toThrow("from 0 to 1");
});

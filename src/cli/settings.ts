import { readFileSync } from "node:fs";
import { parse, populate } from "dotenv";
import { z } from "zod";
import { textOf } from "../content/reader/text.js";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
const MOST_SHARDS = 10_000;

function wholeNumber(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).min(least, error).max(most, error));
}

const webUrl = z.url({ protocol: /^https?$/, error: "must be an http:// or https:// URL" });
const helpUrl = webUrl.max(300, "must be at most 300 characters");

/** The messages never quote a value, which could be a secret in the wrong place. */
const variables = z.object({
  DISCORD_TOKEN: z
    .string()
    .regex(/^(Bot )?[\w.-]+$/, "has characters that no token has; copy it again from the application's Bot page")
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^(file:.|postgres(ql)?:\/\/)/, "must be file:PATH or postgresql://HOST/NAME")
    .default("file:mirekeep.db"),
  DISCORD_API_URL: webUrl.transform((url) => url.replace(/\/+$/, "")).optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{17,20}$/, "must be a server's id, of 17 to 20 digits")
    .optional(),
  RATE_LIMIT_PER_SECOND: wholeNumber(0, 1_000_000).default(10),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).optional(),
  SUPPORT_URL: helpUrl.optional(),
  PRIVACY_URL: helpUrl.optional(),
  SHARD_COUNT: wholeNumber(1, MOST_SHARDS).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d+( *, *\d+)*$/, "must be shard numbers with commas between them, such as 0,1")
    .transform((ids) => [...new Set(ids.split(",").map(Number))])
    .optional(),
  HEALTH_PORT: wholeNumber(1, 65_535).optional(),
  HEALTH_HOST: z.union([z.hostname(), z.ipv6()], "must be a host name or an IP address").default("127.0.0.1"),
});

export type Settings = z.infer<typeof variables>;

const NAMES = Object.keys(variables.shape);

/** Throws an error that names every malformed setting. */
export function parseSettings(env: NodeJS.ProcessEnv): Settings {
  const parsed = variables.safeParse(Object.fromEntries(NAMES.map((name) => [name, env[name]?.trim() || undefined])));
  if (!parsed.success) {
    throw new Error(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join(" "));
  }
  const { SHARD_COUNT: count, SHARD_IDS: ids } = parsed.data;
  if (ids && count === undefined)
    throw new Error("SHARD_IDS needs SHARD_COUNT, the number of shards in all processes.");
  if (count !== undefined && ids?.some((id) => id >= count)) {
    throw new Error(`SHARD_IDS must be from 0 to ${count - 1}, since SHARD_COUNT is ${count}.`);
  }
  return parsed.data;
}

/** What Discord's terms ask of every app, and this installation has yet to give. */
export function missingLinks({ PRIVACY_URL, SUPPORT_URL }: Settings): string[] {
  return [
    PRIVACY_URL ? [] : "PRIVACY_URL is not set. Discord's terms require a privacy policy that players can reach.",
    SUPPORT_URL ? [] : "SUPPORT_URL is not set. Discord's terms require a way for players to report problems.",
  ].flat();
}

function readEnvFile(): Record<string, string> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(".env");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return {};
    throw new Error(`Could not read .env (${code}).`);
  }
  const text = textOf(bytes);
  if (text === null) throw new Error("Could not read .env: it isn't plain text. Save it as UTF-8.");
  return parse(text);
}

/** The environment wins over `.env`. */
export function loadSettings(): Settings {
  populate(process.env, readEnvFile());
  // discord.js reads SHARD_COUNT for itself, and takes an empty one for 0.
  for (const name of NAMES) if (!process.env[name]?.trim()) delete process.env[name];
  return parseSettings(process.env);
}

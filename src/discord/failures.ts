import {
  DiscordAPIError,
  DiscordjsError,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  RateLimitError,
  RESTJSONErrorCodes,
} from "discord.js";
import type { Log } from "../chat/protocol.js";

const WRONG_TOKEN = "Discord refused DISCORD_TOKEN. Reset the token on the application's Bot page, and copy it again.";

const CLOSE_REASONS: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: WRONG_TOKEN,
  [GatewayCloseCodes.InvalidShard]: "Discord refused the shard. Check SHARD_COUNT and SHARD_IDS.",
  [GatewayCloseCodes.ShardingRequired]: "Discord needs more shards for this many servers. Raise or unset SHARD_COUNT.",
};

const MALFORMED: ReadonlySet<unknown> = new Set([
  RESTJSONErrorCodes.InvalidFormBodyOrContentType,
  RESTJSONErrorCodes.CannotSendAnEmptyMessage,
  RESTJSONErrorCodes.RequestBodyContainsInvalidJSON,
]);

/** Discord's refusal of an answer. It holds nothing of the request, whose route has the interaction's token. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly code?: number,
    /** How long it asked us to wait. */
    readonly waitMs = 0,
    /** A rate limit on every route, and not just this one. */
    readonly isBan = false,
  ) {
    super(message);
  }
}

/** The same request may yet succeed. */
export function isTransient(error: unknown): boolean {
  if (error instanceof Refusal) return error.status === 429 || error.status >= 500;
  return !(error instanceof DiscordAPIError || error instanceof DiscordjsError);
}

function codeOf(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

/** Only the message: discord.js's errors also carry the whole request. */
export function reasonOf(error: unknown): string {
  if (error instanceof RateLimitError) return `rate limited for ${Math.ceil(error.retryAfter / 1000)} seconds`;
  return error instanceof Error ? error.message || String(codeOf(error) ?? error.name) : String(error);
}

/** By another process, or by a first try whose answer was lost. */
export function isAlreadyAnswered(error: unknown): boolean {
  return codeOf(error) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
}

/** Discord turned down what the answer held, but would take another. */
export function isContentRefused(error: unknown): boolean {
  return error instanceof Refusal && [400, 403, 413].includes(error.status) && !isAlreadyAnswered(error);
}

export function logUndelivered(log: Log, interaction: string, error: unknown): void {
  const details = { interaction, code: codeOf(error), reason: reasonOf(error) };
  if (MALFORMED.has(details.code)) log.error(details, "Discord refused an answer as malformed");
  else log.warn(details, "An answer did not reach Discord");
}

export function describeClose(code: number): string {
  return CLOSE_REASONS[code] ?? `Discord closed the connection for good: ${GatewayCloseCodes[code]} (${code}).`;
}

export function describeLoginFailure(error: unknown): string {
  if (codeOf(error) === DiscordjsErrorCodes.TokenInvalid) return WRONG_TOKEN;
  return `Could not connect to Discord (${reasonOf(error)}). Check the network, and DISCORD_API_URL if it is set.`;
}

export function describeRegistrationFailure(error: unknown, guildId: string | undefined, inviteUrl: string): string {
  const code = codeOf(error);
  if (guildId && (code === RESTJSONErrorCodes.MissingAccess || code === RESTJSONErrorCodes.UnknownGuild)) {
    return `The bot is not in server ${guildId}, which DISCORD_GUILD_ID names. Invite it first: ${inviteUrl}`;
  }
  return `Could not register the slash commands with Discord (${reasonOf(error)}).`;
}

import { BOT_ID, GUILDS, snowflake } from "./ids.js";
import { commandFaults, type WireCommand } from "./limits.js";
import { Refusal, refuseFaults } from "./refusal.js";

const ENTRY_POINT = 4;

function isEntryPoint({ type }: { type: number }): boolean {
  return type === ENTRY_POINT;
}

/** Discord leaves out what is false or empty when it hands commands back. */
function withoutDefaults(_key: string, value: unknown): unknown {
  return value === false || (Array.isArray(value) && value.length === 0) ? undefined : value;
}

/** The registered slash commands. A `guildId` of undefined means the global ones. */
export class Registry {
  writes = 0;
  readonly #scopes = new Map<string | undefined, WireCommand[]>();

  /** As when the application's Activities are switched on. */
  addEntryPoint(): void {
    const launch = { id: snowflake(), type: ENTRY_POINT, name: "launch", description: "", handler: 2 };
    this.#scopes.set(undefined, [...this.list(), launch]);
  }

  list(guildId?: string): WireCommand[] {
    if (guildId && !GUILDS.includes(guildId)) throw new Refusal(403, 50_001, "Missing Access");
    return this.#scopes.get(guildId) ?? [];
  }

  overwrite(guildId: string | undefined, body: unknown): WireCommand[] {
    if (this.list(guildId).some(isEntryPoint) && !(body as WireCommand[]).some(isEntryPoint)) {
      throw new Refusal(400, 50_240, "A bulk overwrite can't remove the entry point command");
    }
    refuseFaults(commandFaults((body as WireCommand[]).filter((command) => !isEntryPoint(command))));
    const stored = (body as WireCommand[]).map((command) => ({
      ...(JSON.parse(JSON.stringify(command, withoutDefaults)) as WireCommand),
      id: snowflake(),
      application_id: BOT_ID,
      version: snowflake(),
      default_member_permissions: null,
      nsfw: false,
    }));
    this.writes++;
    this.#scopes.set(guildId, stored.reverse());
    return stored;
  }

  /** What Discord's client would offer in a server, or in the bot's DM if `guildId` is null. */
  offered(guildId: string | null): WireCommand[] {
    const global = this.list().filter(({ contexts }) => contexts?.includes(guildId ? 0 : 1) ?? true);
    return [...((guildId && this.#scopes.get(guildId)) || []), ...global];
  }
}

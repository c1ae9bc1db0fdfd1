import { omitBy } from "es-toolkit";
import { BOT_ID, GUILDS, STRANGE_GUILD, snowflake } from "./ids.js";
import { commandFaults, type WireCommand } from "./limits.js";
import { Refusal, refuseFaults } from "./refusal.js";

const ENTRY_POINT = 4;

function isEntryPoint({ type }: { type: number }): boolean {
  return type === ENTRY_POINT;
}

/** Discord leaves out what is false or empty when it hands commands back. */
function withoutDefaults(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const [, field] = /^(.+)_localizations$/.exec(key) ?? [];
  if (field && value) return omitBy(value as Record<string, string>, (text) => text === this[field]);
  return value === false || (Array.isArray(value) && value.length === 0) ? undefined : value;
}

/** The registered slash commands. A `guildId` of undefined means the global ones. */
export class Registry {
  writes = 0;
  /** Whether the application allows user installs. */
  userInstalls = false;
  /** The servers that have not added the bot. */
  readonly strangers = new Set([STRANGE_GUILD]);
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
    const forUsers = ({ contexts, integration_types }: WireCommand) =>
      contexts?.includes(2) || integration_types?.includes(1);
    refuseFaults(!this.userInstalls && (body as WireCommand[]).some(forUsers) ? ["user installs are off"] : []);
    const stored = (body as WireCommand[]).map((command) => ({
      ...(JSON.parse(JSON.stringify(command, withoutDefaults)) as WireCommand),
      id: snowflake(),
      application_id: BOT_ID,
      version: snowflake(),
      default_member_permissions: command.default_member_permissions ?? null,
      nsfw: false,
    }));
    this.writes++;
    this.#scopes.set(guildId, stored.reverse());
    return stored;
  }

  /** What Discord's client would offer in a server, or in a DM if `guildId` is null. Managers' commands included. */
  offered(guildId: string | null, inGroup = false): WireCommand[] {
    const context = guildId ? 0 : inGroup ? 2 : 1;
    const install = inGroup || (guildId && this.strangers.has(guildId)) ? 1 : 0;
    const global = this.list().filter(
      ({ contexts, integration_types = [0] }) =>
        (contexts?.includes(context) ?? true) && integration_types.includes(install as 0 | 1),
    );
    return [...((guildId && this.#scopes.get(guildId)) || []), ...global];
  }
}

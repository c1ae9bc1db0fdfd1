import { Answer } from "./answer.js";
import { HOME_GUILD, snowflake } from "./ids.js";
import { EPHEMERAL } from "./limits.js";
import { Posted, type Upload } from "./posted.js";
import { Refusal, refuseFaults } from "./refusal.js";

const POST_ROUTE = /^POST \/channels\/(\d+)\/messages$/;
const ROLE_ROUTE = /^(PUT|DELETE) \/guilds\/\d+\/members\/(\d+)\/roles\/(\d+)$/;
const NONCE_LENGTH = 25;

export class Channel {
  readonly id = snowflake();
  /** What the bot has posted here by itself. Anyone can press on these. */
  readonly posts: Answer[] = [];
  readonly guildId: string;
  /** Set for a thread. */
  readonly parent: Channel | undefined;

  constructor(guildId: string, parent?: Channel) {
    this.guildId = guildId;
    this.parent = parent;
  }
}

export interface RoleOptions {
  permissions?: bigint;
  managed?: boolean;
  /** The server's own id makes it `@everyone`. */
  id?: string;
}

export class Role {
  readonly id: string;
  readonly holders = new Set<string>();
  readonly wire: object;

  constructor({ permissions = 0n, managed = false, id = snowflake() }: RoleOptions) {
    this.id = id;
    this.wire = { id, name: "role", permissions: String(permissions), managed };
  }
}

/** Servers' channels and roles, and the routes to them that take the bot's token. */
export class Servers {
  /** Whether the bot has been given Send Messages and Manage Roles. */
  permitted = true;
  /** Requests on these routes so far, and those of them that were refused for want of a permission. */
  requests = 0;
  forbidden = 0;
  /** Members who have left their server. */
  readonly departed = new Set<string>();
  readonly #channels = new Map<string, Channel>();
  readonly #roles = new Map<string, Role>();
  readonly #nonces = new Map<string, Posted>();

  channel(guildId: string = HOME_GUILD, parent?: Channel): Channel {
    const channel = new Channel(guildId, parent);
    this.#channels.set(channel.id, channel);
    return channel;
  }

  role(options: RoleOptions = {}): Role {
    const role = new Role(options);
    this.#roles.set(role.id, role);
    return role;
  }

  delete({ id }: Channel | Role): void {
    this.#channels.delete(id);
    this.#roles.delete(id);
  }

  serves(route: string): boolean {
    return POST_ROUTE.test(route) || ROLE_ROUTE.test(route);
  }

  serve(route: string, upload: Upload): object | undefined {
    this.requests++;
    if (!this.permitted) {
      this.forbidden++;
      throw new Refusal(403, 50_013, "Missing Permissions");
    }
    const [, channelId] = POST_ROUTE.exec(route) ?? [];
    if (channelId) return { id: this.#post(channelId, upload).id };
    const [, method, userId = "", roleId = ""] = ROLE_ROUTE.exec(route) ?? [];
    const role = this.#roles.get(roleId);
    if (!role) throw new Refusal(404, 10_011, "Unknown Role");
    if (this.departed.has(userId)) throw new Refusal(404, 10_007, "Unknown Member");
    role.holders[method === "PUT" ? "add" : "delete"](userId);
    return undefined;
  }

  #post(channelId: string, { json, files }: Upload): Posted {
    const channel = this.#channels.get(channelId);
    if (!channel) throw new Refusal(404, 10_003, "Unknown Channel");
    const { nonce = "", enforce_nonce, ...body } = json as { nonce?: string; enforce_nonce?: boolean; flags: number };
    refuseFaults([
      ...(nonce.length > NONCE_LENGTH ? ["the nonce is too long"] : []),
      ...(body.flags & EPHEMERAL ? ["a channel message can't be private"] : []),
    ]);
    const twin = enforce_nonce && this.#nonces.get(nonce);
    if (twin) return twin;
    const posted = Posted.create({ json: body, files });
    this.#nonces.set(nonce, posted);
    const nothingFollows = () => Promise.reject(new Error("A channel message has no follow-up"));
    channel.posts.push(
      new Answer({ kind: "message", posted }, { source: undefined, callback: undefined }, nothingFollows),
    );
    return posted;
  }
}

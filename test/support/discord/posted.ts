import { snowflake } from "./ids.js";
import { EPHEMERAL, messageFaults, uploadsOf, type WireMessage } from "./limits.js";
import { refuseFaults } from "./refusal.js";

const MOST_BYTES = 10 * 1024 * 1024;

/** A request's JSON, and the files that came with it. */
export interface Upload {
  json: unknown;
  files: ReadonlyMap<string, Buffer>;
}

/** A message as Discord keeps it. */
export class Posted {
  readonly id = snowflake();
  /** Fixed at creation: no edit changes it. */
  readonly isPrivate: boolean;
  /** Null while it says that the bot is thinking. */
  body: WireMessage | null = null;
  files: ReadonlyMap<string, Buffer> = new Map();
  /** Options that show as picked, for whom. Until the message is updated, picking one again sends nothing. */
  readonly picked = new Set<string>();

  constructor(flags: number | undefined) {
    this.isPrivate = ((flags ?? 0) & EPHEMERAL) !== 0;
  }

  static create(upload: Upload, forcedPrivate = false): Posted {
    const posted = new Posted(forcedPrivate ? EPHEMERAL : (upload.json as Partial<WireMessage> | undefined)?.flags);
    posted.edit(upload);
    return posted;
  }

  edit({ json, files }: Upload): void {
    refuseFaults(messageFaults(json));
    const body = json as WireMessage;
    const listed = body.attachments?.map(({ filename }) => filename);
    const kept = new Map([...this.files, ...files].filter(([name]) => listed?.includes(name) ?? true));
    refuseFaults([
      ...uploadsOf(body).flatMap((name) => (kept.has(name) ? [] : `${name} was not uploaded`)),
      ...[...files].flatMap(([name, bytes]) => (bytes.length > MOST_BYTES ? `${name} is too large` : [])),
      ...(body.flags & EPHEMERAL && !this.isPrivate ? ["an edit can't make a public message private"] : []),
    ]);
    this.picked.clear();
    this.body = body;
    this.files = kept;
  }
}

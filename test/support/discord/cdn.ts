import type { ServerResponse } from "node:http";
import { snowflake } from "./ids.js";

export interface Attachment {
  name: string;
  content: string | Uint8Array;
  /** What the interaction claims, if not the truth. */
  size?: number;
  /** `stall` sends the content and never ends; `endless` repeats it for as long as it is read. */
  trouble?: "missing" | "stall" | "endless";
}

/** Where the files that people upload are served from. */
export class Cdn {
  readonly #files = new Map<string, Attachment>();

  /** Gives the attachment as an interaction describes it. */
  add(origin: string, file: Attachment): { id: string; filename: string; size: number; url: string } {
    const id = snowflake();
    const path = `/attachments/${id}`;
    this.#files.set(path, file);
    return { id, filename: file.name, size: file.size ?? Buffer.byteLength(file.content), url: `${origin}${path}` };
  }

  serve(path: string, response: ServerResponse): void {
    const file = this.#files.get(path);
    const pour = (): void => {
      response.write(file?.content, (error) => {
        if (!error) setImmediate(pour);
      });
    };
    if (!file || file.trouble === "missing") response.writeHead(404).end();
    else if (file.trouble === "stall") response.write(file.content);
    else if (file.trouble === "endless") pour();
    else response.end(file.content);
  }
}

import type { ServerResponse } from "node:http";

/** What befalls one of the bot's requests. */
export interface Mishap {
  /** It waits until this resolves. */
  holdUntil?: Promise<unknown>;
  /** It fails with this HTTP status, and Discord's error `code`. Without a code, the body is a proxy's HTML. */
  status?: number;
  code?: number;
  headers?: Record<string, string>;
  /** It gets no response at all. */
  socket?: "closed" | "reset" | "stalled";
  /** It takes effect all the same, as when only the response is lost. */
  applied?: boolean;
}

export function inflict({ status, code, headers, socket }: Mishap, response: ServerResponse): void {
  if (socket === "closed") response.socket?.end();
  if (socket === "reset") response.socket?.resetAndDestroy();
  if (!status) return;
  const body = code === undefined ? "<h1>Error</h1>" : JSON.stringify({ code, message: "An injected failure" });
  response.writeHead(status, { "content-type": code === undefined ? "text/html" : "application/json", ...headers });
  response.end(body);
}

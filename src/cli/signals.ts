import type { Log } from "../chat/protocol.js";

/** Aborts at the first SIGTERM or SIGINT. Repeats are absorbed, since npm passes on a Ctrl-C that we also get. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGTERM", "SIGINT"]) process.on(name, () => controller.abort());
  return controller.signal;
}

/**
 * Logs whatever nothing else catches, and resolves at the first with one line for the host. Node would otherwise
 * exit on the spot, leaving saved turns unanswered. Unhandled rejections come this way too.
 */
export function uncaughtFailure(log: Log): Promise<string> {
  return new Promise((resolve) => {
    process.on("uncaughtException", (err) => {
      log.error({ err }, "Nothing caught this failure");
      resolve(`Stopped after an unexpected failure (${err}). The log has its stack.`);
    });
  });
}

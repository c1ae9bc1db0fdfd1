import { destination, type LevelWithSilent, pino } from "pino";
import type { Log } from "../chat/protocol.js";
import { withoutSecrets } from "./secrets.js";

/** Readable lines on a terminal, JSON lines anywhere else. Written at once, so that an exit loses none. */
export async function createLog(level: LevelWithSilent, output: { fd: number; isTTY: boolean }): Promise<Log> {
  const options = { level, hooks: { streamWrite: withoutSecrets } };
  if (!output.isTTY) {
    // A full disk under the log must not end the game.
    const lines = destination({ fd: output.fd, sync: true, maxLength: 1024 * 1024 }).on("error", () => {});
    return pino<never>(options, lines);
  }
  const { build } = await import("pino-pretty");
  const style = { ignore: "pid,hostname", singleLine: true, translateTime: "SYS:HH:MM:ss" };
  return pino<never>(options, build({ ...style, destination: output.fd, sync: true }));
}

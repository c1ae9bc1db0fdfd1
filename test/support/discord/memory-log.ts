import type { Log } from "../../../src/chat/protocol.js";

export interface MemoryLog extends Log {
  /** Each entry is the message, then its details. */
  readonly infos: string[];
  readonly warnings: string[];
  readonly errors: string[];
}

export function memoryLog(): MemoryLog {
  const keepIn = (entries: string[]) => (details: object, message: string) => {
    entries.push(`${message} ${JSON.stringify(details, (_, value) => (value instanceof Error ? value.stack : value))}`);
  };
  const infos: string[] = [];
  const warnings: string[] = [];
  const errors: string[] = [];
  return {
    infos,
    warnings,
    errors,
    debug: () => {},
    info: keepIn(infos),
    warn: keepIn(warnings),
    error: keepIn(errors),
  };
}

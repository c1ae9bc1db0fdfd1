import { withoutSecrets } from "./secrets.js";

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function printError(line: string): void {
  process.stderr.write(`${withoutSecrets(line)}\n`);
}

/** One line, and the stack only for someone who is debugging. */
export function reportFailure(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  printError(`mirekeep: ${message.trim().replace(/\s*\n\s*/g, " ")}`);
  const debugging = ["debug", "trace"].includes(process.env.LOG_LEVEL ?? "");
  if (debugging && error instanceof Error && error.stack) printError(error.stack);
}

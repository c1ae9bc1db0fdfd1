import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const PROGRAM = fileURLToPath(new URL("../../dist/src/main.js", import.meta.url));

/** An empty folder that lasts until the end of the current test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "mirekeep-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export interface Launch {
  /** The whole environment: none of the machine's own settings reach the program. */
  env?: Record<string, string>;
  cwd?: string;
  input?: string;
}

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Running {
  ended: Promise<Outcome>;
  /** Rejects if the program ends without printing it. */
  printed(text: string): Promise<void>;
  kill(signal: NodeJS.Signals): Promise<Outcome>;
}

/** Starts the built program, and kills it at the end of the current test. */
export function launch(args: string[], { env = {}, cwd = scratchFolder(), input = "" }: Launch = {}): Running {
  const child = spawn(process.execPath, [PROGRAM, ...args], { cwd, env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (chunk: string) => {
      output[name] += chunk;
    });
  }
  // The program may end without reading its input.
  child.stdin.on("error", () => {}).end(input);
  const ended = once(child, "close").then(() => ({ code: child.exitCode, ...output }));
  const kill = (signal: NodeJS.Signals): Promise<Outcome> => {
    child.kill(signal);
    return ended;
  };
  const printed = async (text: string): Promise<void> => {
    while (!output.stdout.includes(text)) {
      const next = await Promise.race([ended, once(child.stdout, "data")]);
      if ("code" in next)
        throw new Error(`The program ended without printing "${text}":\n${next.stdout}${next.stderr}`);
    }
  };
  onTestFinished(async () => void (await kill("SIGKILL")));
  return { ended, printed, kill };
}

export function mirekeep(args: string[], options?: Launch): Promise<Outcome> {
  return launch(args, options).ended;
}

import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { chown, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

/** A PostgreSQL server of the test's own, on loopback. */
export interface ScratchServer {
  /** Names the empty database `postgres`. The port stays the same across restarts. */
  url: string;
  /** As a crash would: no checkpoint, and every connection cut. */
  stop(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

function findPrograms(): string | undefined {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a)).map((name) => join(DEBIAN_VERSIONS, name, "bin"));
  const folders = [...newestFirst, ...(process.env.PATH ?? "").split(delimiter)];
  return folders.find((folder) => existsSync(join(folder, "initdb")) && existsSync(join(folder, "pg_ctl")));
}

/** True under `npm run test:postgres` where PostgreSQL is installed. Tests that start a server skip without it. */
export const canStartPostgres = Boolean(process.env.TEST_POSTGRES_URL) && findPrograms() !== undefined;

/** PostgreSQL refuses to run as root. */
export function serverAccount(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

export async function freePort(): Promise<number> {
  const listener = createServer();
  await new Promise<void>((resolve) => listener.listen(0, "127.0.0.1", resolve));
  const { port } = listener.address() as AddressInfo;
  await new Promise((resolve) => listener.close(resolve));
  return port;
}

export async function scratchPostgresServer(): Promise<ScratchServer> {
  const programs = findPrograms();
  if (!programs)
    throw new Error("PostgreSQL is not installed. Install it, or set TEST_POSTGRES_URL to a server's URL.");
  const account = serverAccount();
  const folder = await mkdtemp(join(tmpdir(), "mirekeep-postgres-"));
  if (account) await chown(folder, account.uid, account.gid);
  const [data, log, passwordFile] = [join(folder, "data"), join(folder, "log"), join(folder, "password")];
  const password = randomUUID();
  await writeFile(passwordFile, password);
  const port = await freePort();

  const run = (program: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(join(programs, program), ["-D", data, ...args], { ...account, cwd: folder });
  // Without fsync a commit still survives the server's crash, though not the machine's.
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off -c max_connections=200`;

  async function start(): Promise<void> {
    await run("pg_ctl", "start", "--wait", "--log", log, "-o", settings).catch(async (cause: unknown) => {
      throw new Error(`PostgreSQL did not start:\n${await readFile(log, "utf8")}`, { cause });
    });
  }
  async function stop(): Promise<void> {
    if (existsSync(join(data, "postmaster.pid"))) await run("pg_ctl", "stop", "--wait", "--mode=immediate");
  }
  async function remove(): Promise<void> {
    await stop();
    await rm(folder, { recursive: true, force: true });
  }

  try {
    const login = ["--username=mirekeep", "--auth=scram-sha-256", `--pwfile=${passwordFile}`];
    await run("initdb", ...login, "--encoding=UTF8", "--no-locale", "--no-sync");
    await start();
  } catch (error) {
    await remove();
    throw error;
  }
  return { url: `postgresql://mirekeep:${password}@127.0.0.1:${port}/postgres`, stop, start, remove };
}

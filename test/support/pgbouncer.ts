import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chown, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import type { ScratchDatabase } from "./database.js";
import { freePort, serverAccount } from "./postgres.js";

const program = ["/usr/sbin", ...(process.env.PATH ?? "").split(delimiter)]
  .map((folder) => join(folder, "pgbouncer"))
  .find(existsSync);

export const canStartPgBouncer = Boolean(process.env.TEST_POSTGRES_URL && program);

/** PgBouncer in transaction mode, on loopback, with fewer server connections than one store's pool has. */
export async function scratchPgBouncer(databaseUrl: string): Promise<ScratchDatabase> {
  const url = new URL(databaseUrl);
  const account = serverAccount();
  const folder = await mkdtemp(join(tmpdir(), "mirekeep-pgbouncer-"));
  if (account) await chown(folder, account.uid, account.gid);
  const port = await freePort();
  const [user, password] = [url.username, url.password].map(decodeURIComponent);
  await writeFile(join(folder, "users"), `"${user}" "${password}"\n`);
  const settings = [
    ...["[databases]", `* = host=${url.hostname} port=${url.port || 5432}`],
    ...["[pgbouncer]", "listen_addr = 127.0.0.1", `listen_port = ${port}`, "unix_socket_dir ="],
    ...["auth_type = scram-sha-256", "auth_file = users", "pool_mode = transaction", "default_pool_size = 3"],
  ];
  await writeFile(join(folder, "pgbouncer.ini"), settings.join("\n"));

  const child = spawn(program, ["pgbouncer.ini"], { ...account, cwd: folder });
  const closed = once(child, "close");
  let log = "";
  await new Promise<void>((resolve, reject) => {
    child.stderr.on("data", (chunk) => {
      log += chunk;
      if (log.includes("process up")) resolve();
    });
    closed.then(() => reject(new Error(`PgBouncer did not start:\n${log}`)), reject);
  });
  url.host = `127.0.0.1:${port}`;
  return {
    url: url.href,
    async remove() {
      child.kill("SIGKILL");
      await closed;
      await rm(folder, { recursive: true, force: true });
    },
  };
}

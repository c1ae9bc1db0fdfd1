import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface ScratchDatabase {
  url: string;
  remove(): Promise<void>;
}

/** An empty database: on the server that `TEST_POSTGRES_URL` names if it is set, and otherwise a SQLite file. */
export function scratchDatabase(): Promise<ScratchDatabase> {
  const server = process.env.TEST_POSTGRES_URL;
  return server ? scratchPostgresDatabase(server) : scratchSqliteFile();
}

export async function scratchSqliteFile(): Promise<ScratchDatabase & { folder: string; path: string }> {
  const folder = await mkdtemp(join(tmpdir(), "mirekeep-"));
  const path = join(folder, "scratch.db");
  return { url: `file:${path}`, folder, path, remove: () => rm(folder, { recursive: true, force: true }) };
}

async function scratchPostgresDatabase(server: string): Promise<ScratchDatabase> {
  const name = `mirekeep_${randomUUID().replaceAll("-", "")}`;
  await runOnServer(server, `CREATE DATABASE ${name}`);
  const url = new URL(server);
  url.pathname = name;
  return { url: url.href, remove: () => runOnServer(server, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`) };
}

async function runOnServer(server: string, statement: string): Promise<void> {
  const { default: pg } = await import("pg");
  const connection = new pg.Client(server);
  await connection.connect();
  try {
    await connection.query(statement);
  } finally {
    await connection.end();
  }
}

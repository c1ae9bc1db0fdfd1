import { chownSync, existsSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { isSqliteBusy, isSqliteDamaged, unavailable } from "../failures.js";
import type { SqliteLocation } from "../location.js";
import { timestamped, writeNewFile } from "../new-file.js";
import { copySqliteFile } from "../sqlite-copy.js";

/** A database and its journals, which must never be paired with another's. */
const SUFFIXES = ["", "-wal", "-shm", "-journal"];

export async function restoreSqlite(target: SqliteLocation, backup: SqliteLocation): Promise<string | null> {
  if (!existsSync(dirname(target.path))) throw unavailable(target, "its folder does not exist");
  const path = existsSync(target.path) ? realpathSync(target.path) : target.path;
  if (path === realpathSync(backup.path)) throw unavailable(target, "it is the backup itself");
  const [incoming, kept] = [timestamped(path, "incoming"), timestamped(path, "replaced")];
  await writeNewFile(incoming, (partial) => copySqliteFile(backup.path, partial));
  try {
    // Restored through sudo, it must still belong to the account that runs the bot.
    const { uid, gid } = statSync(existsSync(path) ? path : dirname(path));
    if (process.getuid?.() === 0) chownSync(incoming, uid, gid);
    // Asked last, so that nothing slow comes between the answer and the swap.
    if (existsSync(path) && isInUse(path)) throw unavailable(target, "it is in use; stop the bot, then restore");
    const present = SUFFIXES.filter((suffix) => existsSync(path + suffix));
    for (const suffix of present) renameSync(path + suffix, kept + suffix);
    renameSync(incoming, path);
    return present.includes("") ? kept : null;
  } finally {
    rmSync(incoming, { force: true });
  }
}

/** In WAL mode every open connection holds a shared lock, so an exclusive one can be had only alone. */
function isInUse(path: string): boolean {
  const file = new Sqlite(path, { fileMustExist: true, timeout: 0 });
  try {
    file.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
    return false;
  } catch (error) {
    // SQLite locks before it reads, so a file that it finds damaged was free.
    if (!isSqliteBusy(error) && !isSqliteDamaged(error)) throw error;
    return isSqliteBusy(error);
  } finally {
    file.close();
  }
}

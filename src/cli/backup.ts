import { backup } from "../store/backup.js";
import { print } from "./console.js";
import { loadSettings } from "./settings.js";

export async function backUpTo(file: string): Promise<number> {
  await backup(loadSettings().DATABASE_URL, file);
  print(`Backed up to ${file}`);
  return 0;
}

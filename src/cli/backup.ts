import { backup } from "../store/backup.js";
import { parseLocation } from "../store/location.js";
import { print } from "./console.js";
import { loadSettings } from "./settings.js";

export async function backUpTo(file: string): Promise<number> {
  const url = loadSettings().DATABASE_URL;
  const path = file.replace(/^file:/, "");
  await backup(url, path);
  print(`Backed up ${parseLocation(url).label} to ${path}`);
  return 0;
}

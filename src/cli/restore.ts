import { parseLocation } from "../store/location.js";
import { restore } from "../store/restore/restore.js";
import { print } from "./console.js";
import { loadSettings } from "./settings.js";

export async function restoreFrom(file: string): Promise<number> {
  const url = loadSettings().DATABASE_URL;
  const path = file.replace(/^file:/, "");
  const kept = await restore(url, path);
  print(`Restored ${parseLocation(url).label} from ${path}`);
  if (kept) print(`The database that it replaced is kept as ${kept}`);
  return 0;
}

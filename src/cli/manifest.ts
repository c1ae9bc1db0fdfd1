import { readFileSync } from "node:fs";

interface Manifest {
  version: string;
  engines: { node: string };
}

/** The package's own package.json, as seen from dist/src/cli. */
export function readManifest(): Manifest {
  return JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8"));
}

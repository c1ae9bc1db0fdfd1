import { parentPort } from "node:worker_threads";
import { loadContent } from "../../src/content/catalogue.js";
import type { Job } from "./pool.js";
import { recordRun } from "./record.js";
import { setupFor } from "./rows.js";

const content = loadContent();

parentPort?.on("message", ({ row, seed }: Job) => {
  parentPort?.postMessage(recordRun(setupFor(row, seed, content), content));
});

import { parentPort } from "node:worker_threads";
import { loadContent } from "../../src/content/catalogue.js";
import { Appraiser, STUDY } from "./players/appraisal.js";
import type { Job } from "./pool.js";
import { recordRun } from "./record.js";
import { setupFor } from "./rows.js";

const content = loadContent();
const appraiser = new Appraiser(content, STUDY.thorough);

parentPort?.on("message", ({ row, seed }: Job) => {
  parentPort?.postMessage(recordRun(setupFor(row, seed, appraiser), content));
});

import { parentPort } from "node:worker_threads";
import { loadContent } from "../../src/content/catalogue.js";
import { type Job, work } from "./jobs.js";
import { Appraiser, STUDY } from "./players/appraisal.js";

const appraiser = new Appraiser(loadContent(), STUDY.thorough);

parentPort?.on("message", (job: Job) => parentPort?.postMessage(work(job, appraiser)));

import { loadContent } from "../../src/content/catalogue.js";
import type { PairRecord } from "./daily.js";
import { detailsOf } from "./details.js";
import { jobsFor } from "./jobs.js";
import { careerMeasures, measure, pairMeasures } from "./measures.js";
import { playAll } from "./pool.js";
import { showProgress } from "./progress.js";
import type { RunRecord } from "./record.js";
import { type Request, readRequest, USAGE } from "./request.js";
import { rowsFor } from "./rows.js";
import { tableOf } from "./table.js";

const content = loadContent();

function requestOrExit(): Request {
  try {
    return readRequest(process.argv.slice(2), rowsFor(content));
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { rows, seeds, workers, details } = requestOrExit();
const jobs = rows.flatMap((row) => jobsFor(row, seeds, content));
const results = new Map<string, RunRecord[]>();
const [careers, pairs]: [number[], PairRecord[]] = [[], []];
let done = 0;
await playAll(jobs, workers, ({ row }, outcome) => {
  if ("career" in outcome) careers.push(outcome.career);
  else if ("pair" in outcome) pairs.push(outcome.pair);
  else results.set(row.name, [...(results.get(row.name) ?? []), outcome.run]);
  showProgress(process.stderr, ++done, jobs.length, row.name);
});

const measures = [...measure(results, content), ...pairMeasures(pairs), ...careerMeasures(careers)];
const judged = measures.filter(({ met }) => met !== undefined);
const missed = judged.filter(({ met }) => !met);
if (details) console.log(`${detailsOf([...results.values()].flat(), content)}\n`);
console.log(`${tableOf(measures)}\n`);
console.log(`${seeds.length} seeds a row. ${judged.length - missed.length} of ${judged.length} targets met.`);
process.exitCode = missed.length > 0 ? 1 : 0;

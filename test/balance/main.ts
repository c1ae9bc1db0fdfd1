import { loadContent } from "../../src/content/catalogue.js";
import { detailsOf } from "./details.js";
import { measure } from "./measures.js";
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
const jobs = rows.flatMap((row) => seeds.map((seed) => ({ row, seed })));
const results = new Map(rows.map(({ name }): [string, RunRecord[]] => [name, []]));
let done = 0;
await playAll(jobs, workers, ({ row }, record) => {
  results.get(row.name)?.push(record);
  showProgress(process.stderr, ++done, jobs.length, row.name);
});

const measures = measure(results, content);
const judged = measures.filter(({ met }) => met !== undefined);
const missed = judged.filter(({ met }) => !met);
if (details) console.log(`${detailsOf([...results.values()].flat(), content)}\n`);
console.log(`${tableOf(measures)}\n`);
console.log(`${seeds.length} seeds a row. ${judged.length - missed.length} of ${judged.length} targets met.`);
process.exitCode = missed.length > 0 ? 1 : 0;

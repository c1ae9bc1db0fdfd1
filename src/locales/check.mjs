// `npm run translations`: see docs/translating.md.
import { Argument, program } from "commander";
import { record, review } from "./review.mjs";
import { tagsIn } from "./sources.mjs";

program
  .name("npm run translations --")
  .addArgument(new Argument("[language]", "a folder in src/locales; all of them if left out").choices(tagsIn()))
  .option("--missing", "list each message that has no translation")
  .option("--record [keys...]", "fingerprint new and reworded translations, and these that are still right")
  .parse();

const options = program.opts();
for (const tag of program.args.length > 0 ? program.args : tagsIn()) {
  try {
    if (options.record && tag !== "en") record(tag, options.record === true ? [] : options.record);
    const { faults, missing, total } = review(tag);
    for (const line of [...faults, ...(options.missing ? missing.map((each) => `${each} is missing`) : [])])
      console.log(line);
    console.log(`${tag}: ${total - missing.length} of ${total} messages, faults: ${faults.length}`);
    if (faults.length > 0) process.exitCode = 1;
  } catch (error) {
    console.log(error.message);
    process.exitCode = 1;
  }
}

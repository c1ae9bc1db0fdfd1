#!/usr/bin/env node
import { run } from "./cli/program.js";

const code = await run(process.argv.slice(2));
// discord.js can leave a reconnection pending after it is destroyed, so the process ends itself once output is flushed.
process.stdout.write("", () => process.stderr.write("", () => process.exit(code)));

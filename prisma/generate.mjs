// Generates both Prisma clients into src/store/generated, with no network.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { DIALECTS, PRISMA_FOLDER, readSchema, schemaFor } from "./dialects.mjs";

const cli = createRequire(import.meta.url).resolve("prisma/build/index.js");
const generated = join(PRISMA_FOLDER, "../src/store/generated");
// The CLI downloads its native schema engine unless given the path of one, though generating never runs it.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: cli, CHECKPOINT_DISABLE: "1" };

mkdirSync(generated, { recursive: true });
for (const dialect of DIALECTS) {
  const schema = join(generated, `${dialect}.prisma`);
  // The output path is relative to the schema, and this copy sits elsewhere.
  writeFileSync(schema, schemaFor(dialect, readSchema()).replace("../src/store/generated/", "./"));
  const { status } = spawnSync(process.execPath, [cli, "generate", "--no-hints", "--schema", schema], {
    env,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

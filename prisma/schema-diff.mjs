// Prisma's schema engine in its WebAssembly form, which needs no download.
import { readFileSync } from "node:fs";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";

const wasm = readFileSync(new URL("schema_engine_bg.wasm", import.meta.resolve("@prisma/schema-engine-wasm")));
const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": bindings });
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

/**
 * The SQL that leads to a schema, or null if none is needed.
 * @param {import("@prisma/driver-adapter-utils").SqlMigrationAwareDriverAdapterFactory} adapter
 * @param {{ schema: string } | "database"} from an earlier schema, or the database behind the adapter
 * @param {string} schema
 * @returns {Promise<string | null>}
 */
export async function diffToSchema(adapter, from, schema) {
  const files = (content) => [{ path: "schema.prisma", content }];
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [["schema.prisma", schema]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
  const { exitCode, stdout } = await engine.diff({
    from:
      from === "database"
        ? { tag: "schemaDatasource", files: files(schema), configDir: "." }
        : { tag: "schemaDatamodel", files: files(from.schema) },
    to: { tag: "schemaDatamodel", files: files(schema) },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}

import { empty, join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Dialect } from "./location.js";

export { empty, join, type Sql, sql };

/** For table and column names, which must come from the program or its schema and never from a player. */
export const identifier = (name: string): Sql => raw(`"${name}"`);

export const identifiers = (names: readonly string[]): Sql => join(names.map(identifier));

export const tuple = (values: readonly unknown[]): Sql => sql`(${join(values)})`;

/** The rows must have the same keys, in the same order. */
export function insertInto(table: string, ...rows: [object, ...object[]]): Sql {
  const values = join(rows.map((row) => tuple(Object.values(row))));
  return sql`INSERT INTO ${identifier(table)} (${identifiers(Object.keys(rows[0]))}) VALUES ${values}`;
}

/** The ending of an insert that, if the key is taken, overwrites just those columns. */
export function orOverwrite(key: readonly string[], columns: readonly string[]): Sql {
  const assignments = columns.map((column) => sql`${identifier(column)} = excluded.${identifier(column)}`);
  const action = assignments.length > 0 ? sql`UPDATE SET ${join(assignments)}` : sql`NOTHING`;
  return sql`ON CONFLICT (${identifiers(key)}) DO ${action}`;
}

/** A subquery whose one value is a JSON array, of `element` for each row of `source`. */
export function jsonArray(dialect: Dialect, element: Sql, source: Sql): Sql {
  const aggregate = raw(dialect === "postgres" ? "json_agg" : "json_group_array");
  return sql`(SELECT COALESCE(${aggregate}(${element}), '[]') FROM ${source})`;
}

/** A JSON object of those columns, and of any further values by name. */
export function jsonObject(dialect: Dialect, columns: readonly string[], more: Record<string, Sql> = {}): Sql {
  const entries = [...columns.map((column) => [column, identifier(column)] as const), ...Object.entries(more)];
  const build = raw(dialect === "postgres" ? "json_build_object" : "json_object");
  return sql`${build}(${join(entries.map(([name, value]) => sql`${raw(`'${name}'`)}, ${value}`))})`;
}

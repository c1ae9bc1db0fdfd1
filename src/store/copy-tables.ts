import type { Client } from "./database.js";
import { asUnavailable, unavailable } from "./failures.js";
import type { Location } from "./location.js";
import { empty, identifier, identifiers, insertInto, type Sql, sql, tuple } from "./sql.js";
import { PRIMARY_KEYS, TABLES, type Table } from "./tables.js";

/** Few enough that a page of snapshots is a few megabytes, and that the widest table fits in one statement. */
export const PAGE_ROWS = 500;

/** Reported after each page, and once for an empty table. */
export interface TransferProgress {
  table: Table;
  copied: number;
  total: number;
}

export type RowCounts = Record<Table, number>;

/** An open transaction on one of the two databases. */
interface Side {
  location: Location;
  client: Client;
}

type Row = Record<string, unknown>;

export async function copyTables(
  from: Side,
  to: Side,
  onProgress: (progress: TransferProgress) => void,
): Promise<RowCounts> {
  for (const table of TABLES) {
    if ((await countRows(to, table)) > 0) throw unavailable(to.location, `it is not empty (${table} has rows)`);
  }
  const counts: Partial<RowCounts> = {};
  for (const table of TABLES) {
    const total = await countRows(from, table);
    let copied = 0;
    let page: Row[] = [];
    do {
      page = await readPage(from, table, page.at(-1));
      const [first, ...rest] = page;
      if (first) await query(to, insertInto(table, first, ...rest));
      copied += page.length;
      onProgress({ table, copied, total });
    } while (page.length === PAGE_ROWS && copied < total);
    const arrived = await countRows(to, table);
    if (arrived !== total)
      throw unavailable(to.location, `${table} has ${arrived} rows instead of ${total}; nothing was kept`);
    counts[table] = total;
  }
  return counts as RowCounts;
}

function readPage(side: Side, table: Table, after: Row | undefined): Promise<Row[]> {
  const key = PRIMARY_KEYS[table];
  const rest = after ? sql`WHERE (${identifiers(key)}) > ${tuple(key.map((column) => after[column]))}` : empty;
  return query(side, sql`SELECT * FROM ${identifier(table)} ${rest} ORDER BY ${identifiers(key)} LIMIT ${PAGE_ROWS}`);
}

async function countRows(side: Side, table: Table): Promise<number> {
  const [row] = await query(side, sql`SELECT COUNT(*) AS total FROM ${identifier(table)}`);
  return Number(row?.total);
}

/** The two transactions are nested, so a failure must name its database before the other one claims it. */
async function query({ location, client }: Side, statement: Sql): Promise<Row[]> {
  try {
    return await client.$queryRaw<Row[]>(statement);
  } catch (error) {
    throw asUnavailable(location, error);
  }
}

import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type Sqlite from "better-sqlite3";
import { LRUCache } from "lru-cache";

/** In characters of SQL, since a batch has a statement for each of its sizes. */
const KEPT_STATEMENTS_SIZE = 200_000;

/** As much of a statement as Prisma's adapter uses. The driver's own `bind` is for good, and would spend it. */
class BoundStatement {
  constructor(
    private readonly statement: Sqlite.Statement,
    private readonly args: unknown[] = [],
  ) {}

  get reader(): boolean {
    return this.statement.reader;
  }

  bind(args: unknown[]): BoundStatement {
    return new BoundStatement(this.statement, args);
  }

  columns(): Sqlite.ColumnDefinition[] {
    return this.statement.columns();
  }

  raw(): this {
    this.statement.raw();
    return this;
  }

  run(): Sqlite.RunResult {
    return this.statement.run(this.args);
  }

  all(): unknown[] {
    return this.statement.all(this.args);
  }
}

/** Prisma's adapter, but preparing each statement once instead of for every query. */
export class ReusingSqliteAdapter extends PrismaBetterSqlite3 {
  override async connect(): ReturnType<PrismaBetterSqlite3["connect"]> {
    const adapter = await super.connect();
    const file: Sqlite.Database = Reflect.get(adapter, "client");
    const prepare = file.prepare.bind(file);
    const statements = new LRUCache<string, BoundStatement>({
      maxSize: KEPT_STATEMENTS_SIZE,
      sizeCalculation: (_statement, sql) => sql.length,
      memoMethod: (sql) => new BoundStatement(prepare(sql)),
    });
    Object.assign(file, { prepare: (sql: string) => statements.memo(sql) });
    return adapter;
  }
}

import type Sqlite from 'better-sqlite3';

/** Booleans are stored as 0 and 1, and objects and arrays as JSON. */
export type SqlValue = string | number | boolean | object | null | undefined;

interface Column {
  readonly property: string;
  readonly read: (value: unknown) => unknown;
}

interface Query {
  readonly statement: Sqlite.Statement<unknown[], unknown[]>;
  readonly columns: readonly Column[];
}

/**
 * Runs SQL written as tagged templates. Values are always bound, never pasted into the SQL.
 * Rows come back in camel case, with `is_*` and `has_*` as booleans and `*_json` parsed.
 */
export class Database {
  readonly #queries = new Map<TemplateStringsArray | string, Query>();

  constructor(readonly connection: Sqlite.Database) {}

  all<Row>(sql: TemplateStringsArray | string, ...values: SqlValue[]): Row[] {
    const { statement, columns } = this.#query(sql);
    return statement.all(values.map(toSql)).map((cells) => {
      const row: Record<string, unknown> = {};
      columns.forEach(({ property, read }, index) => (row[property] = read(cells[index])));
      return row as Row;
    });
  }

  get<Row>(sql: TemplateStringsArray, ...values: SqlValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** The first value of the first row, or 0 if there is none. */
  number(sql: TemplateStringsArray, ...values: SqlValue[]): number {
    return Number(this.#query(sql).statement.get(values.map(toSql))?.[0] ?? 0);
  }

  /** Returns how many rows changed. */
  run(sql: TemplateStringsArray | string, ...values: SqlValue[]): number {
    return this.#query(sql).statement.run(values.map(toSql)).changes;
  }

  /** Keeps all of `work`, durably, or none of it. */
  transaction<Result>(work: () => Result): Result {
    return this.rehearsal(() => {
      const result = work();
      this.run`COMMIT`;
      return result;
    });
  }

  /** Does `work` in a transaction and keeps none of it. Work that only reads takes no lock. */
  rehearsal<Result>(work: () => Result, { writes = true } = {}): Result {
    this.run(writes ? 'BEGIN IMMEDIATE' : 'BEGIN');
    try {
      return work();
    } finally {
      if (this.connection.inTransaction) this.run`ROLLBACK`;
    }
  }

  /** A count that grows with every row written through this connection. */
  changesSoFar(): number {
    return this.number`SELECT total_changes()`;
  }

  close(): void {
    this.connection.close();
  }

  #query(sql: TemplateStringsArray | string): Query {
    let query = this.#queries.get(sql);
    if (!query) {
      const text = typeof sql === 'string' ? sql : sql.join('?');
      const statement = this.connection.prepare<unknown[], unknown[]>(text);
      const names = statement.reader ? statement.raw().columns() : [];
      query = { statement, columns: names.map(({ name }) => toColumn(name)) };
      this.#queries.set(sql, query);
    }
    return query;
  }
}

function toSql(value: SqlValue): string | number | null {
  if (value === null || value === undefined) return null;
  if (typeof value === 'boolean') return Number(value);
  return typeof value === 'object' ? JSON.stringify(value) : value;
}

function toColumn(name: string): Column {
  const property = name.replace(/_json$/, '').replace(/_(.)/g, (_, c: string) => c.toUpperCase());
  if (name.endsWith('_json')) {
    return { property, read: (value): unknown => JSON.parse((value as string | null) ?? 'null') };
  }
  if (/^(is|has)_/.test(name)) {
    return { property, read: (value) => (value === null ? null : value === 1) };
  }
  return { property, read: (value) => value };
}

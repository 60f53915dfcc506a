import type Sqlite from 'better-sqlite3';
import { Memo } from './memo.js';
import { loadSqlite } from './sqlite.js';
import { Statements, type Sql, type SqlValue } from './statements.js';

const SCRUB_RETRY_MS = 250;

/** Runs SQL written as tagged templates. Values are always bound, never pasted into the SQL. */
export class Database {
  /** Where SQL goes: to the file, except during a `preview`. */
  #statements: Statements;
  #blank: Statements | undefined;
  readonly #memos: Memo<unknown>[] = [];
  /** SQLite changes this number whenever another connection commits. */
  #dataVersion = 0;
  #changes = 0;
  #needsScrub = true; // The last run may have died just after an erasure.
  #scrubRetry: NodeJS.Timeout | undefined;

  constructor(readonly connection: Sqlite.Database) {
    this.#statements = new Statements(connection);
    connection.pragma('busy_timeout = 0'); // Waiting here would stop every server.
    connection.pragma('temp_store = MEMORY'); // A savepoint's old pages never reach another file.
    this.#scrub();
  }

  all<Row>(sql: Sql, ...values: SqlValue[]): Row[] {
    const query = this.#statements.of(sql);
    const rows = query.all<Row>(values);
    if (!query.isReadOnly) this.#changes += rows.length;
    return rows;
  }

  get<Row>(sql: TemplateStringsArray, ...values: SqlValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** The first value of the first row, or 0 if there is none. */
  number(sql: TemplateStringsArray, ...values: SqlValue[]): number {
    return Number(this.#statements.of(sql).firstValue(values) ?? 0);
  }

  /** Returns how many rows changed. */
  run(sql: Sql, ...values: SqlValue[]): number {
    const changed = this.#statements.of(sql).run(values);
    this.#changes += changed;
    return changed;
  }

  /** A count that grows with every row written through this object. */
  get changesSoFar(): number {
    return this.#changes;
  }

  get isInTransaction(): boolean {
    return this.#statements.connection.inTransaction;
  }

  /** A place to keep up to `capacity` things that were read. Use it only inside transactions. */
  memo<Value>(capacity: number): Memo<Value> {
    const memo = new Memo<Value>(capacity);
    this.#memos.push(memo);
    return memo;
  }

  /** Keeps all of `work`, durably, or none of it. It fails at once if another process is writing. */
  transaction<Result>(work: () => Result): Result {
    const result = this.#rolledBack('BEGIN IMMEDIATE', () => {
      const done = work();
      this.run`COMMIT`;
      for (const memo of this.#memos) memo.noteTransactionEnd();
      return done;
    });
    this.#scrub();
    return result;
  }

  /** Inside a transaction: if `work` throws, only its own changes are undone. */
  step<Result>(work: () => Result): Result {
    this.run`SAVEPOINT step`;
    try {
      return work();
    } catch (error) {
      // After a fault of the disk, SQLite may have undone the whole transaction already.
      if (this.isInTransaction) this.run`ROLLBACK TO step`;
      for (const memo of this.#memos) memo.noteRollback();
      throw error;
    } finally {
      if (this.isInTransaction) this.run`RELEASE step`;
    }
  }

  /** Lets `work` see the database as it stands at one moment. It takes no lock, and keeps nothing. */
  read<Result>(work: () => Result): Result {
    return this.#rolledBack('BEGIN', work);
  }

  /** Does `work` under the write lock, to see whether it can be done, and keeps nothing. */
  rehearse(work: () => void): void {
    this.#rolledBack('BEGIN IMMEDIATE', work);
  }

  /** Does `work` on an empty copy of the tables, in memory, and keeps nothing. */
  preview<Result>(work: () => Result): Result {
    const file = this.#statements;
    this.#statements = this.#blank ??= new Statements(emptyCopyOf(file.connection));
    try {
      return this.read(work);
    } finally {
      this.#statements = file;
    }
  }

  /** Drops the old copies of deleted rows: the memos', and the write-ahead log after the next commit. */
  scrubAfterCommit(): void {
    for (const memo of this.#memos) memo.forgetAll();
    this.#needsScrub = true;
  }

  close(): void {
    clearTimeout(this.#scrubRetry);
    this.#blank?.connection.close();
    this.connection.close();
  }

  #rolledBack<Result>(begin: string, work: () => Result): Result {
    this.run(begin);
    try {
      if (this.#statements !== this.#blank) this.#noticeOtherWriters();
      return work();
    } finally {
      if (this.isInTransaction) this.run`ROLLBACK`;
      for (const memo of this.#memos) {
        memo.noteRollback();
        memo.noteTransactionEnd();
      }
    }
  }

  #noticeOtherWriters(): void {
    const version = this.number`PRAGMA data_version`;
    if (version !== this.#dataVersion) for (const memo of this.#memos) memo.forgetAll();
    this.#dataVersion = version;
  }

  /** A reader, such as a backup, or a full disk can keep the log. Then this is tried again. */
  #scrub(): void {
    if (!this.#needsScrub) return;
    clearTimeout(this.#scrubRetry);
    try {
      this.#needsScrub = this.number`PRAGMA wal_checkpoint(TRUNCATE)` !== 0;
    } catch {
      // What was committed is safe in the log.
    }
    if (!this.#needsScrub) return;
    this.#scrubRetry = setTimeout(() => this.#scrub(), SCRUB_RETRY_MS).unref();
  }
}

function emptyCopyOf(connection: Sqlite.Database): Sqlite.Database {
  const tablesFirst = connection
    .prepare("SELECT sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY type <> 'table'")
    .pluck()
    .all();
  return new (loadSqlite())(':memory:').exec(tablesFirst.join(';'));
}

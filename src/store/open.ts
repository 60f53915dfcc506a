import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { codeOf, messageOf, OperatorError } from '../operator-error.js';
import { Database } from './database.js';
import { formatOf, loadMigrations, migrate } from './migrate.js';

/**
 * Opens a database for play, creating or migrating it as needed.
 * @throws OperatorError that names the cause and the remedy.
 */
export function openDatabase(path: string, migrations = loadMigrations()): Database {
  let connection: Sqlite.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    requireWritable(path);
    connection = new Sqlite(path);
    formatOf(connection, migrations.length); // Before the first write, so a refused file is intact.
    connection.pragma('journal_mode = WAL');
    connection.pragma('synchronous = FULL');
    connection.pragma('foreign_keys = ON');
    connection.pragma('secure_delete = ON'); // What a member erases is overwritten in the file.
    migrate(connection, migrations);
    return new Database(connection);
  } catch (error) {
    connection?.close();
    throw explain(path, error);
  }
}

/** SQLite quietly opens a read-only file for reading, and would fail only at the first command. */
export function requireWritable(path: string): void {
  let existing = dirname(path);
  while (!existsSync(existing)) existing = dirname(existing);
  accessSync(existing, constants.W_OK);
  if (existsSync(path)) accessSync(path, constants.W_OK);
}

/** One line for whatever went wrong with the file at `path`. */
export function explain(path: string, error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  const [cause = ''] = messageOf(error).split('\n');
  if (cause.includes('bindings file') || codeOf(error) === 'ERR_DLOPEN_FAILED') {
    return new OperatorError(
      'SQLite is not built for this Node. List better-sqlite3 under allowScripts in package.json, then run: npm rebuild better-sqlite3',
    );
  }
  const isDamaged = ['SQLITE_NOTADB', 'SQLITE_CORRUPT'].includes(String(codeOf(error)));
  const remedy = isDamaged
    ? 'Restore a backup, or set DATABASE_PATH to another file.'
    : 'Make its folder writable, or set DATABASE_PATH to a file in one that is.';
  return new OperatorError(`Cannot use the database ${path} (${cause}). ${remedy}`);
}

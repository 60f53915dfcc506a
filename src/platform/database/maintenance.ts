// What an operator does to a database from outside, while the bot may be running on it.
import { existsSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { CommandScopeStore } from '../discord/command-scope-store.js';
import { OperatorError, PassingFault } from '../operator-error.js';
import { Database } from './database.js';
import { explainFault, hasRoom } from './faults.js';
import { copyDatabase } from './files.js';
import { formatOf, loadMigrations } from './migrate.js';
import { explain, requireWritable } from './open.js';
import { loadSqlite } from './sqlite.js';

const LOCK_WAIT_MS = 3000;

export interface Health {
  readonly format: number;
  readonly latestFormat: number;
  /** The servers that may hold their own copy of the commands. */
  readonly commandScopes: readonly string[];
}

function reading<Result>(path: string, read: (connection: Sqlite.Database) => Result): Result {
  let connection: Sqlite.Database | undefined;
  try {
    const Connection = loadSqlite();
    connection = new Connection(path, { readonly: true, fileMustExist: true });
    return read(connection);
  } catch (error) {
    throw explain(path, error);
  } finally {
    connection?.close();
  }
}

function isWhole(connection: Sqlite.Database): boolean {
  return (
    connection.pragma('integrity_check', { simple: true }) === 'ok' &&
    connection.pragma('foreign_key_check', { simple: true }) === undefined
  );
}

/** @throws unless the copy opens as one of our databases, and all of it can be read. */
export function requireWhole(copy: string): void {
  reading(copy, (connection) => {
    if (formatOf(connection, Infinity) > 0 && isWhole(connection)) return;
    throw new OperatorError(`The copy ${copy} is damaged.`);
  });
}

/**
 * Opens a database of the latest format for `Database.rehearse`. Unlike the bot, it waits for a lock.
 * @throws an error that names the cause and the remedy, also if the lock stays taken.
 */
export function openToRehearse(path: string): Database {
  const db = new Database(new (loadSqlite())(path, { fileMustExist: true }));
  try {
    db.connection.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
    db.rehearse(() => undefined);
    return db;
  } catch (error) {
    db.close();
    throw explain(path, error);
  }
}

/** Copies the database as it stood at one moment. It never overwrites, nor leaves half a copy. */
export function backUp(path: string, target: string, check?: (copy: string) => void): void {
  if (!existsSync(path)) {
    throw new OperatorError(
      `There is no database at ${path}. Run this in the bot's folder, or set DATABASE_PATH.`,
    );
  }
  if (existsSync(target)) throw new OperatorError(`${target} already exists. Choose a new name.`);
  reading(path, (connection) => {
    try {
      copyDatabase(connection, target, check);
    } catch (error) {
      throw explainFault(error, {
        path: target,
        failed: (cause) => `Could not copy ${path} to ${target} (${cause}).`,
        otherwise: 'Choose a folder that this user can write to.',
      });
    }
  });
}

/**
 * Checks a database and changes nothing. Null means that there is none yet, and one can be made.
 * @throws an error that names what is wrong and the remedy.
 */
export function examine(path: string): Health | null {
  try {
    requireWritable(path);
    loadSqlite();
  } catch (error) {
    throw explain(path, error);
  }
  if (!hasRoom(path)) throw new PassingFault(`The disk of ${path} is full. Free some space.`);
  if (!existsSync(path)) return null;
  return reading(path, (connection) => {
    const latestFormat = loadMigrations().length;
    const format = formatOf(connection, latestFormat);
    if (!isWhole(connection))
      throw new OperatorError(`${path} is damaged. Stop the bot and restore a backup.`);
    const commandScopes =
      format > 0 ? new CommandScopeStore(new Database(connection)).scopes() : [];
    return { format, latestFormat, commandScopes };
  });
}

// What an operator does to a database from outside, while the bot may be running on it.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { messageOf, OperatorError } from '../operator-error.js';
import { formatOf, loadMigrations } from './migrate.js';
import { explain, requireWritable } from './open.js';

export interface Health {
  readonly format: number;
  readonly latestFormat: number;
}

function reading<Result>(path: string, read: (connection: Sqlite.Database) => Result): Result {
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Sqlite(path, { readonly: true, fileMustExist: true });
    return read(connection);
  } catch (error) {
    throw explain(path, error);
  } finally {
    connection?.close();
  }
}

/** Copies the database as it stood at one moment. It never overwrites, nor leaves half a copy. */
export function backUp(path: string, target: string): void {
  if (!existsSync(path)) {
    throw new OperatorError(
      `There is no database at ${path}. Run this in the bot's folder, or set DATABASE_PATH.`,
    );
  }
  if (existsSync(target)) throw new OperatorError(`${target} already exists. Choose a new name.`);
  reading(path, (connection) => {
    const partial = `${target}.${process.pid}.partial`;
    try {
      mkdirSync(dirname(target), { recursive: true });
      connection.prepare('VACUUM INTO ?').run(partial);
      renameSync(partial, target);
    } catch (error) {
      if (existsSync(partial)) rmSync(partial);
      throw new OperatorError(
        `Could not copy ${path} to ${target} (${messageOf(error)}). Choose a writable folder with room.`,
      );
    }
  });
}

/**
 * Checks a database and changes nothing. Null means that there is none yet, and one can be made.
 * @throws OperatorError that names what is wrong and the remedy.
 */
export function examine(path: string): Health | null {
  try {
    requireWritable(path);
    new Sqlite(':memory:').close(); // Loads SQLite's binding, which may be missing.
  } catch (error) {
    throw explain(path, error);
  }
  if (!existsSync(path)) return null;
  return reading(path, (connection) => {
    const latestFormat = loadMigrations().length;
    const format = formatOf(connection, latestFormat);
    const isWhole =
      connection.pragma('integrity_check', { simple: true }) === 'ok' &&
      connection.pragma('foreign_key_check', { simple: true }) === undefined;
    if (!isWhole) throw new OperatorError(`${path} is damaged. Stop the bot and restore a backup.`);
    return { format, latestFormat };
  });
}

// A database and its copies hold students' data, so they are for their owner alone.
import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { copiesOf } from './copies.js';

const OWNER_FILE = 0o600;
const OWNER_FOLDER = 0o700;
const OWNER_AND_GROUP = 0o770;
const GROUP_WRITE = 0o020;

/** Creates the file empty, if it is missing. SQLite gives its -wal and -shm the same mode. */
export function createPrivately(path: string): void {
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true, mode: OWNER_FOLDER });
  appendFileSync(path, '', { mode: OWNER_FILE });
}

/** Closes a database's existing files to other users, as far as this user may. */
export function makePrivate(path: string): void {
  try {
    const real = realpathSync(path);
    // SQLite never lets a group write, so an operator did, and means to share the database.
    const allowed = statSync(real).mode & GROUP_WRITE ? OWNER_AND_GROUP : OWNER_FILE;
    const own = ['', '-wal', '-shm'].map((suffix) => real + suffix).filter(existsSync);
    for (const file of [...own, ...copiesOf(path).map((copy) => copy.path)]) {
      const { mode, uid } = statSync(file);
      if (uid === process.getuid?.()) chmodSync(file, mode & allowed);
    }
  } catch {
    // Some disks, such as a memory stick, have no modes. That is no reason not to play.
  }
}

/**
 * Copies the database as it stood at one moment, and never leaves half a copy.
 * @param check Sees the copy before it gets its name, and throws to reject it.
 */
export function copyDatabase(
  connection: Sqlite.Database,
  target: string,
  check?: (copy: string) => void,
): void {
  const partial = `${target}.${randomUUID()}.partial`; // Containers share process ids.
  try {
    createPrivately(partial);
    connection.prepare('VACUUM INTO ?').run(partial);
    check?.(partial);
    renameSync(partial, target);
  } finally {
    for (const file of [partial, `${partial}-journal`].filter(existsSync)) rmSync(file);
  }
}

/** The folder that holds `path`, or else the nearest above it that exists. */
export function nearestFolder(path: string): string {
  let folder = dirname(path);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

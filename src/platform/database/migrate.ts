import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { OperatorError } from '../operator-error.js';
import { packagePath } from '../package-root.js';
import { upgradeCopyPath } from './copies.js';
import { explainFault } from './faults.js';
import { copyDatabase } from './files.js';

/** Marks a SQLite file as ours: "MNGR". */
const APPLICATION_ID = 0x4d4e4752;

/** The SQL of every migration, in order. A database's format is how many of them it has had. */
export function loadMigrations(): string[] {
  const folder = packagePath('migrations');
  return readdirSync(folder)
    .filter((file) => file.endsWith('.sql'))
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8'));
}

/** @throws OperatorError if the file is another program's, or a newer release's. */
export function formatOf(connection: Sqlite.Database, latest: number): number {
  const format = Number(connection.pragma('user_version', { simple: true }));
  const isOurs = connection.pragma('application_id', { simple: true }) === APPLICATION_ID;
  if (format > latest) {
    throw new OperatorError(
      `${connection.name} is from a newer Menagerie (format ${format}; this one reads up to ${latest}). Upgrade Menagerie, or restore a backup.`,
    );
  }
  if (!isOurs && connection.prepare('SELECT 1 FROM sqlite_schema').get()) {
    throw new OperatorError(
      `${connection.name} is another program's database. Choose a different path.`,
    );
  }
  return format;
}

/** Backs the database up and brings it to the latest format. A failure changes nothing. */
export function migrate(connection: Sqlite.Database, migrations: readonly string[]): void {
  const format = formatOf(connection, migrations.length);
  if (format === migrations.length) return;
  try {
    if (format > 0) copyDatabase(connection, upgradeCopyPath(connection.name, format));
    connection
      .transaction(() => {
        // Asked again under the lock: another shard's process may have migrated meanwhile.
        const pending = migrations.slice(formatOf(connection, migrations.length));
        for (const sql of pending) connection.exec(sql);
        connection.pragma(`application_id = ${APPLICATION_ID}`);
        connection.pragma(`user_version = ${migrations.length}`);
      })
      .immediate();
  } catch (error) {
    throw explainFault(error, {
      path: connection.name,
      failed: (cause) => `Could not upgrade ${connection.name} (${cause}); it is unchanged.`,
      otherwise: 'Go back to the release that wrote it.',
    });
  }
}

// The thread that rewrites, copies or checks a database. A crash at any point leaves the old file whole.
import { dirname } from 'node:path';
import { workerData } from 'node:worker_threads';
import { messageOf } from '../operator-error.js';
import type { FileJob } from './file-jobs.js';
import { backUp, requireWhole } from './maintenance.js';
import { loadSqlite } from './sqlite.js';

function rewrite(path: string): void {
  const connection = new (loadSqlite())(path, { fileMustExist: true });
  try {
    // The temporary copy holds everyone's data, and the system's folder may be small or unencrypted.
    connection.pragma(`temp_store_directory = '${dirname(path).replaceAll("'", "''")}'`);
    connection.pragma('cache_size = -2000');
    connection.pragma('synchronous = FULL');
    connection.pragma('secure_delete = ON');
    connection.exec('VACUUM');
    connection.pragma('wal_checkpoint(TRUNCATE)'); // Or the main thread would have to.
  } catch (cause) {
    throw new Error(messageOf(cause), { cause }); // SQLite's own error loses its words between threads.
  } finally {
    connection.close();
  }
}

const job = workerData as FileJob;
if (job.kind === 'back-up') backUp(job.path, job.target, requireWhole);
else if (job.kind === 'check') requireWhole(job.path);
else rewrite(job.path);

// Finds the true cause of a failure to open, upgrade or copy a database.
import { statfsSync, statSync } from 'node:fs';
import { codeOf, messageOf, OperatorError, PassingFault } from '../operator-error.js';
import { nearestFolder } from './files.js';

type Fault = 'full' | 'locked' | 'damaged' | 'disk' | 'other';

/** With less free than this, SQLite cannot even make its -shm and -wal files. */
const LEAST_ROOM = 128 * 1024;

const REMEDIES = {
  full: 'The disk is full. Free some space, and try again.',
  locked: 'Another program has locked the database. Close it, and try again.',
  damaged: 'The database is damaged. Restore a backup, or set DATABASE_PATH to another file.',
  disk: 'The disk refused to read or write. Check its health and any quota, and try again.',
};

export function hasRoom(path: string, bytes = 0): boolean {
  try {
    const { bavail, bsize, blocks } = statfsSync(nearestFolder(path));
    return blocks === 0 || bavail * bsize >= LEAST_ROOM + bytes; // Some disks do not tell their size.
  } catch {
    return true;
  }
}

/** A backup must never take the room that play needs, so it leaves as much again as it takes. */
export function requireRoomForCopy(path: string): void {
  const needed = 2 * statSync(path).size;
  if (hasRoom(path, needed)) return;
  const megabytes = Math.ceil((needed + LEAST_ROOM) / 1e6);
  throw new PassingFault(`A backup needs ${megabytes} MB free beside ${path}. Free some space.`);
}

function faultOf(error: unknown, path: string): Fault {
  const code = String(codeOf(error));
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) return 'damaged';
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return 'locked';
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)$/.test(code)) return 'full';
  // Outside a plain write, SQLite reports a full disk as one of these.
  if (/^SQLITE_(IOERR|CANTOPEN)/.test(code) && !hasRoom(path)) return 'full';
  return /^(SQLITE_IOERR|EIO$)/.test(code) ? 'disk' : 'other';
}

interface Attempt {
  /** The file that was being written. */
  readonly path: string;
  /** The opening words, given the error's own. */
  readonly failed: (cause: string) => string;
  /** The remedy when the error points to nothing else. */
  readonly otherwise: string;
}

/** One line with the cause and the remedy. What may pass is no OperatorError, so it is tried again. */
export function explainFault(error: unknown, { path, failed, otherwise }: Attempt): Error {
  if (error instanceof OperatorError || error instanceof PassingFault) return error;
  const [cause = ''] = messageOf(error).split('\n');
  const fault = faultOf(error, path);
  const line = `${failed(cause)} ${fault === 'other' ? otherwise : REMEDIES[fault]}`;
  return fault === 'other' || fault === 'damaged'
    ? new OperatorError(line)
    : new PassingFault(line);
}

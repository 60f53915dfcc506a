import type { Log } from '../log.js';
import { noticeChore } from './chores.js';
import type { Database } from './database.js';
import { runOnThread } from './file-jobs.js';
import type { WriteQueue } from './write-queue.js';

const CHECK_EVERY_MS = 5000;
/** A file of up to this many pages is rewritten in a moment, so it need not wait for a quiet time. */
const SMALL_PAGES = 1000;
const QUIET_MS = 60_000;
/** Housekeeping is hourly, so this leaves a few attempts within a day of the erasure. */
const LONGEST_WAIT_MS = 20 * 3_600_000;
const PAUSE_AFTER_FAILURE_MS = 3_600_000;

/**
 * Makes erased data unreadable in the files. SQLite overwrites a deleted row, but a page that it has
 * rearranged can hold a stray copy, which goes only when the whole file is rewritten. That holds the
 * write lock, so it runs on a thread, once nothing has changed for a minute, or else within a day.
 */
export class Compactor {
  readonly #timer: NodeJS.Timeout;
  #running: Promise<void> | undefined;
  #changesSeen = 0;
  #quietSince = performance.now();
  #notBefore = 0;
  #isOverdue = false;

  constructor(
    private readonly db: Database,
    private readonly writes: WriteQueue,
    private readonly log: Log,
  ) {
    this.#timer = setInterval(() => void this.check(), CHECK_EVERY_MS).unref();
  }

  /** Call it in the transaction that erases. The request outlasts a crash. */
  noteErasure(): void {
    this.db.run`
      INSERT INTO chores (name, requests) VALUES ('compact', 1)
      ON CONFLICT DO UPDATE SET requests = requests + 1`;
    this.db.scrubAfterCommit();
  }

  /** Ends the wait for a quiet minute once it has lasted too long. Call it in a transaction. */
  keepHouse(now: number): void {
    this.#isOverdue = now - noticeChore(this.db, 'compact', now) >= LONGEST_WAIT_MS;
  }

  /** Rewrites the file if that is due. It never fails. */
  check(): Promise<void> {
    return (this.#running ??= this.#compactIfDue()
      .catch((err: unknown) => {
        this.#notBefore = performance.now() + PAUSE_AFTER_FAILURE_MS;
        this.log.warn({ err }, 'Could not rewrite the database after an erasure');
      })
      .finally(() => (this.#running = undefined)));
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#running;
  }

  async #compactIfDue(): Promise<void> {
    const { db } = this;
    const now = performance.now();
    if (db.changesSoFar !== this.#changesSeen) this.#quietSince = now;
    this.#changesSeen = db.changesSoFar;
    const requests = db.number`SELECT requests FROM chores WHERE name = 'compact'`;
    if (requests === 0 || now < this.#notBefore) return;
    const isQuiet = now - this.#quietSince >= QUIET_MS;
    if (!isQuiet && !this.#isOverdue && db.number`PRAGMA page_count` > SMALL_PAGES) return;

    await runOnThread({ kind: 'rewrite', path: db.connection.name });
    await this.writes.submit(() => {
      // An erasure that came meanwhile keeps the chore.
      db.run`DELETE FROM chores WHERE name = 'compact' AND requests = ${requests}`;
      db.run`UPDATE chores SET noticed_at = NULL WHERE name = 'compact'`;
      db.scrubAfterCommit();
      this.#isOverdue = false;
    });
  }
}

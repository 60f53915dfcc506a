import { codeOf } from '../operator-error.js';
import type { Database } from './database.js';

const RETRY_AFTER_MS = 20;
/** A batch takes no more changes after this long, so that reads and replies get their turn. */
const BATCH_MS = 10;

/** A change did not get its turn in the time that it was given. None of it was done. */
export class OutOfTime extends Error {
  override readonly name = 'OutOfTime';
}

interface Job {
  readonly work: () => unknown;
  readonly giveUpAt: number;
  readonly resolve: (result: never) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Runs changes in the order of their arrival. Those that arrive in one turn of the event loop share
 * a commit, and nothing else runs between a batch's start and its commit, so no read sees a change
 * before it is durable. While another process writes, they wait on a timer.
 */
export class WriteQueue {
  #jobs: Job[] = [];
  #isScheduled = false;
  #isLockedOut = false;

  constructor(private readonly db: Database) {}

  /**
   * Keeps all of `work`, durably, or none of it.
   * @throws OutOfTime if it cannot begin within `patience` milliseconds.
   */
  submit<Result>(work: () => Result, patience = Infinity): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#jobs.push({ work, giveUpAt: performance.now() + patience, resolve, reject });
      if (!this.#isScheduled) setImmediate(() => this.#takeTurn());
      this.#isScheduled = true;
    });
  }

  /** Whether another process held the lock at the latest attempt to write. */
  get isLockedOut(): boolean {
    return this.#isLockedOut;
  }

  /** Lets the changes that are waiting finish, unless another process keeps them out for a second. */
  async drain(): Promise<void> {
    await Promise.allSettled([this.submit(() => undefined, 1000)]);
  }

  #takeTurn(): void {
    this.#dropOverdue();
    if (this.#jobs.length > 0) this.#isLockedOut = !this.#commitBatch();
    this.#isScheduled = this.#jobs.length > 0;
    if (!this.#isScheduled) return;
    if (this.#isLockedOut) setTimeout(() => this.#takeTurn(), RETRY_AFTER_MS);
    else setImmediate(() => this.#takeTurn());
  }

  /** Returns false if another process holds the lock. */
  #commitBatch(): boolean {
    const batch: Job[] = [];
    const outcomes: (() => void)[] = [];
    const endAt = performance.now() + BATCH_MS;
    try {
      this.db.transaction(() => {
        for (const job of this.#jobs) {
          batch.push(job);
          outcomes.push(this.#attempt(job));
          if (performance.now() >= endAt) break;
        }
      });
      // Even a refusal waits for the commit, since it may tell of an earlier change in the batch.
      for (const tell of outcomes) tell();
    } catch (error) {
      if (batch.length === 0 && String(codeOf(error)).startsWith('SQLITE_BUSY')) return false;
      if (batch.length === 0) batch.push(...this.#jobs);
      for (const { reject } of batch) reject(error);
    }
    this.#jobs = this.#jobs.slice(batch.length);
    return true;
  }

  /** Returns how to tell the job's owner. @throws whatever has undone the whole batch. */
  #attempt({ work, resolve, reject }: Job): () => void {
    try {
      const result = this.db.step(work);
      return () => resolve(result as never);
    } catch (error) {
      if (!this.db.isInTransaction) throw error;
      return () => reject(error);
    }
  }

  #dropOverdue(): void {
    const now = performance.now();
    for (const { giveUpAt, reject } of this.#jobs) {
      if (giveUpAt <= now) reject(new OutOfTime('The database stayed busy.'));
    }
    this.#jobs = this.#jobs.filter(({ giveUpAt }) => giveUpAt > now);
  }
}

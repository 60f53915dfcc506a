import { Semaphore } from 'es-toolkit/promise';
import type { Piscina } from 'piscina';
import { setDeadline } from './deadline.js';

const IDLE_MS = 60_000;

type PoolOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

export interface ThreadOptions extends Pick<
  PoolOptions,
  'filename' | 'minThreads' | 'maxThreads' | 'resourceLimits' | 'atomics'
> {
  /** How long a job may take, with its wait for a thread. */
  readonly deadlineMs: number;
  readonly maxWaiting?: number;
}

export class Overdue extends Error {
  override readonly name = 'Overdue';
}

/**
 * Runs jobs on other threads, each server's in the order that they came. A job always ends, even if
 * its thread hangs or cannot start. By default there is one thread, which starts when needed and
 * ends when idle.
 */
export class Threads<Job, Result> {
  #pool: Promise<Piscina<Job, Result>> | undefined;
  readonly #jobs = new Set<AbortController>();
  /** A server has no more jobs in the pool than there are threads, so servers take turns. */
  readonly #shares = new Map<string | undefined, Semaphore>();

  constructor(private readonly options: ThreadOptions) {}

  /** Starts the threads that stay. They never keep the process alive by themselves. */
  async start(): Promise<void> {
    await this.#open();
  }

  /**
   * @param guildId The server that waits for it. Jobs that name none count as one server's.
   * @throws Overdue at the deadline, or else whatever stopped the job or its thread.
   */
  async run(job: Job, guildId?: string): Promise<Result> {
    const { deadlineMs, maxWaiting = Infinity, maxThreads = 1 } = this.options;
    if (this.#jobs.size >= maxWaiting) throw new Error(`${maxWaiting} jobs are waiting already.`);
    const control = new AbortController();
    const giveUp = (): void => control.abort(new Overdue(`${deadlineMs} ms`));
    const cancelDeadline = setDeadline(deadlineMs, giveUp);
    this.#jobs.add(control);
    const share = this.#shares.get(guildId) ?? new Semaphore(maxThreads);
    this.#shares.set(guildId, share);
    await share.acquire();
    try {
      control.signal.throwIfAborted();
      return await (await this.#open()).run(job, { signal: control.signal });
    } catch (error) {
      throw control.signal.aborted ? control.signal.reason : error;
    } finally {
      cancelDeadline();
      this.#jobs.delete(control);
      share.release();
      if (share.available === maxThreads) this.#shares.delete(guildId);
    }
  }

  /** Fails the jobs that have not ended. */
  async close(): Promise<void> {
    for (const job of this.#jobs) job.abort();
    const pool = this.#pool;
    this.#pool = undefined;
    await (await pool)?.destroy();
  }

  #open(): Promise<Piscina<Job, Result>> {
    const { filename, minThreads = 0, maxThreads = 1, resourceLimits, atomics } = this.options;
    return (this.#pool ??= import('piscina').then(({ Piscina }) =>
      new Piscina<Job, Result>({
        filename,
        minThreads,
        maxThreads,
        resourceLimits,
        atomics: atomics ?? 'sync',
        idleTimeout: IDLE_MS,
        stricterFIFO: true,
      }).on('error', (fault: unknown) => this.#failAll(fault)),
    ));
  }

  /** Piscina lets its jobs wait for ever for a thread that could not start. The next job tries anew. */
  #failAll(fault: unknown): void {
    for (const job of this.#jobs) job.abort(fault);
    this.close().catch(() => undefined);
  }
}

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
 * Runs jobs on other threads, first come, first served. A job always ends, even if its thread hangs
 * or cannot start. By default there is one thread, which starts when needed and ends when idle.
 */
export class Threads<Job, Result> {
  #pool: Promise<Piscina<Job, Result>> | undefined;
  readonly #jobs = new Set<AbortController>();

  constructor(private readonly options: ThreadOptions) {}

  /** Starts the threads that stay. They never keep the process alive by themselves. */
  async start(): Promise<void> {
    await this.#open();
  }

  /** @throws Overdue at the deadline, or else whatever stopped the job or its thread. */
  async run(job: Job): Promise<Result> {
    const { deadlineMs, maxWaiting = Infinity } = this.options;
    if (this.#jobs.size >= maxWaiting) throw new Error(`${maxWaiting} jobs are waiting already.`);
    const control = new AbortController();
    const giveUp = (): void => control.abort(new Overdue(`${deadlineMs} ms`));
    const cancelDeadline = setDeadline(deadlineMs, giveUp);
    this.#jobs.add(control);
    try {
      return await (await this.#open()).run(job, { signal: control.signal });
    } catch (error) {
      throw control.signal.aborted ? control.signal.reason : error;
    } finally {
      cancelDeadline();
      this.#jobs.delete(control);
    }
  }

  async close(): Promise<void> {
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

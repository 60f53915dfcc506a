import type { Log } from '../log.js';
import type { PassOptions, ScheduledPosts } from './application.js';

const MINUTE_MS = 60_000;
/** A timer can fire a little early, so each pass aims just after the minute begins. */
const MARGIN_MS = 500;

/** Sends the scheduled posts that are due: at the start, and then as each minute begins. */
export class Scheduler {
  readonly #stopping = new AbortController();
  #lastPass = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly posts: ScheduledPosts,
    private readonly clock: () => number,
    private readonly log: Log,
    private readonly checkClock: () => Promise<void>,
  ) {}

  start(): void {
    void this.pass().then(() => {
      if (this.#stopping.signal.aborted) return;
      const wait = MINUTE_MS - (this.clock() % MINUTE_MS) + MARGIN_MS;
      this.#timer = setTimeout(() => this.start(), wait);
    });
  }

  /** Passes take turns, and never throw. */
  pass({ isEarly }: Pick<PassOptions, 'isEarly'> = {}): Promise<void> {
    const { signal } = this.#stopping;
    return (this.#lastPass = this.#lastPass
      .then(this.checkClock)
      .catch((err: unknown) => this.log.warn({ err }, 'Could not ask Discord the time'))
      .then(() => this.posts.sendDue(this.clock, { signal, isEarly }))
      .catch((err: unknown) => this.log.error({ err }, 'The scheduled posts failed')));
  }

  /** Lets the posts that are on their way arrive. The rest stay due. */
  stop(): Promise<void> {
    this.#stopping.abort();
    clearTimeout(this.#timer);
    return this.#lastPass;
  }
}

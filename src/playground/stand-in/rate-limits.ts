import { LRUCache } from 'lru-cache';
import { ApiError } from './api-error.js';

export type Bucket = 'global' | 'webhook' | 'channel' | 'commands';
export type Headers = Record<string, string>;

export interface Limit {
  readonly calls: number;
  readonly perMs: number;
}

/** A 429, with what tells the caller how long to wait. */
export class RateLimited extends ApiError {
  constructor(
    readonly retryAfterSeconds: number,
    readonly isGlobal: boolean,
    readonly headers: Headers,
  ) {
    super(429, 0, 'You are being rate limited.');
  }
}

/** Counts calls in windows of time, each of which opens with its first call. */
export class RateLimits {
  /** Discord publishes only the global limit, and tells the rest in headers. A test may set any. */
  readonly limits: Record<Bucket, Limit> = {
    global: { calls: 50, perMs: 1000 },
    webhook: { calls: 5, perMs: 2000 },
    channel: { calls: 5, perMs: 5000 },
    commands: { calls: 10, perMs: 1000 },
  };
  /** How many calls got a 429. Discord bans an address that earns too many. */
  refusedCount = 0;
  readonly #windows = new LRUCache<string, { endsAt: number; used: number }>({ max: 5000 });

  constructor(private readonly now: () => number) {}

  /**
   * Counts a call, and returns the headers that say what is left. `owner` is the token, channel
   * or server that has this bucket to itself.
   * @throws RateLimited if nothing was left.
   */
  take(bucket: Bucket, owner = ''): Headers {
    const { calls, perMs } = this.limits[bucket];
    const now = this.now();
    const key = `${bucket} ${owner}`;
    let window = this.#windows.get(key);
    // A window that ends too far ahead dates from before the clock was set back.
    if (!window || window.endsAt <= now || window.endsAt > now + perMs) {
      window = { endsAt: now + perMs, used: 0 };
      this.#windows.set(key, window);
    }
    window.used++;
    const wait = (window.endsAt - now) / 1000;
    const headers = {
      'x-ratelimit-bucket': bucket,
      'x-ratelimit-limit': String(calls),
      'x-ratelimit-remaining': String(Math.max(0, calls - window.used)),
      'x-ratelimit-reset': String(window.endsAt / 1000),
      'x-ratelimit-reset-after': String(wait),
    };
    if (window.used <= calls) return headers;

    this.refusedCount++;
    const isGlobal = bucket === 'global';
    throw new RateLimited(wait, isGlobal, {
      ...(isGlobal ? { 'x-ratelimit-global': 'true' } : headers),
      'x-ratelimit-scope': isGlobal ? 'global' : 'user',
      'retry-after': String(Math.ceil(wait)),
    });
  }
}

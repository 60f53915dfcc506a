import { SnowflakeUtil } from 'discord.js';

/** An HTTP date is rounded down to the second. */
const DATE_STEP_MS = 1000;
/** A correction this small makes the clock wait, so that no day ends twice. */
const LONGEST_WAIT_MS = 60_000;

/**
 * Discord's time, learnt from its responses and its interactions' ids. Between those it counts the
 * time that passes, so setting the host's clock does not move it.
 */
export class DiscordClock {
  /** Discord's time minus `performance.now()`. The login's first response corrects this guess. */
  #offset = Date.now() - performance.now();
  #latest = -Infinity;

  readonly now = (): number => {
    const now = Math.floor(performance.now() + this.#offset);
    if (now > this.#latest || now < this.#latest - LONGEST_WAIT_MS) this.#latest = now;
    return this.#latest;
  };

  ageOf(interactionId: string): number {
    const least = SnowflakeUtil.timestampFrom(interactionId) - performance.now();
    // Nothing arrives before it was made.
    this.#offset = Math.max(this.#offset, least);
    return this.#offset - least;
  }

  /** Learns from the `Date` header of a response. `sentAt` is by `performance.now()`. */
  noteResponse(date: string | null, sentAt: number): void {
    const stamp = Date.parse(date ?? '');
    const [least, most] = [stamp - performance.now(), stamp + DATE_STEP_MS - sentAt];
    if (this.#offset < least || this.#offset > most) this.#offset = least;
  }
}

import { setTimeout as sleep } from 'node:timers/promises';

const TICK_MS = 10;

/** The bot's line to Discord. The calls that are on it share it equally. */
export class Uplink {
  bytesPerSecond = Infinity;
  #calls = 0;

  /** Waits until so many bytes have come through, and returns false if the sender gives up first. */
  async carry(bytes: number, isGivenUp: () => boolean): Promise<boolean> {
    if (this.bytesPerSecond === Infinity) return true;
    this.#calls++;
    for (let left = bytes; left > 0 && !isGivenUp();) {
      const since = performance.now();
      await sleep(TICK_MS);
      left -= (((performance.now() - since) / 1000) * this.bytesPerSecond) / this.#calls;
    }
    this.#calls--;
    return !isGivenUp();
  }
}

import type { Payload } from './wire.js';

/** 2 Mbit/s, which a home connection manages. */
const BYTES_A_MILLISECOND = 250;
const ROUND_TRIP_MS = 250;

function sizeOf({ files }: Payload): number {
  return files.reduce((sum, { data }) => sum + data.length, 0);
}

/** The one line to Discord that every reply's files share. */
export class Uplink {
  #bytesOnTheirWay = 0;

  /**
   * How many milliseconds the other files on their way may take on a slow line. The payload's own
   * do not count: if it is slow by itself, a deferral can still overtake it.
   */
  backlogBeside(payload: Payload): number {
    return ROUND_TRIP_MS + (this.#bytesOnTheirWay - sizeOf(payload)) / BYTES_A_MILLISECOND;
  }

  /** Counts a payload's files as on their way while `send` runs. */
  async carry(payload: Payload, send: () => Promise<void>): Promise<void> {
    this.#bytesOnTheirWay += sizeOf(payload);
    try {
      await send();
    } finally {
      this.#bytesOnTheirWay -= sizeOf(payload);
    }
  }
}

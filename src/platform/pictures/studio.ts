// Draws pictures on other threads, so that a class that plays many boards holds up no command.
import { availableParallelism } from 'node:os';
import { packagePath } from '../package-root.js';
import { Threads } from '../threads.js';
import type { Order } from './worker.js';

/** Each thread keeps canvases of its own, so this bounds their memory. */
const MAX_THREADS = 2;

export const studio = new Threads<Order, Uint8Array>({
  filename: packagePath('dist', 'src', 'platform', 'pictures', 'worker.js'),
  minThreads: 1,
  maxThreads: Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
  maxWaiting: 500,
  deadlineMs: 30_000,
  atomics: 'disabled', // A thread that sleeps on a lock never frees its canvas's garbage.
  resourceLimits: { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 64 },
});

/** Draws a picture as JPEG, in that server's turn. */
export async function draw(order: Order, guildId?: string): Promise<Buffer> {
  const { buffer, byteOffset, byteLength } = await studio.run(order, guildId);
  return Buffer.from(buffer, byteOffset, byteLength);
}

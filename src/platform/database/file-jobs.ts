import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packagePath } from '../package-root.js';

/** Work on a whole database file, which takes too long for the main thread. */
export type FileJob =
  | { readonly kind: 'rewrite' | 'check'; readonly path: string }
  | { readonly kind: 'back-up'; readonly path: string; readonly target: string };

/** @throws whatever stopped the job. */
export async function runOnThread(job: FileJob): Promise<void> {
  const script = packagePath('dist', 'src', 'platform', 'database', 'file-worker.js');
  await once(new Worker(script, { workerData: job }), 'exit');
}

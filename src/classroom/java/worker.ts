// The engine's thread.
import { loadJava, type Java } from '../../java/index.js';

export interface Order {
  readonly module: string;
  readonly job: string;
  readonly args: readonly unknown[];
}

type Jobs = Partial<Record<string, (java: Java, ...args: readonly unknown[]) => unknown>>;

const java = await loadJava();

export default async function work({ module, job, args }: Order): Promise<unknown> {
  const run = ((await import(`../../${module}.js`)) as Jobs)[job];
  if (!run) throw new Error(`${module} has no ${job}.`);
  try {
    return run(java, ...args);
  } catch (error) {
    // The parser's memory may be broken now. An uncaught error fails this job, and renews the thread.
    return new Promise(() =>
      setImmediate(() => {
        throw error;
      }),
    );
  }
}

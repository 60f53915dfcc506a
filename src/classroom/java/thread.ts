// Runs Java on another thread, so that a program which loops holds up no command.
import type { Java } from '../../java/index.js';
import { packagePath } from '../../platform/package-root.js';
import { Threads } from '../../platform/threads.js';
import type { Order } from './worker.js';

const thread = new Threads<Order, unknown>({
  filename: packagePath('dist', 'src', 'classroom', 'java', 'worker.js'),
  minThreads: 1,
  maxWaiting: 1000,
  deadlineMs: 60_000,
  resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 128 },
});

type ArgsOf<Job> = Job extends (java: Java, ...args: infer Args) => unknown ? Args : never;
type ResultOf<Job> = Job extends (...args: never[]) => infer Result ? Result : never;

/**
 * Calls the functions of a module that only the engine's thread loads. Each is given the engine
 * first. Its other arguments and its result are copied, so they must be plain data.
 * @param module Its path under `src/`.
 */
export function javaJobsIn<Module>(
  module: string,
): <Name extends keyof Module & string>(
  job: Name,
  ...args: ArgsOf<Module[Name]>
) => Promise<ResultOf<Module[Name]>> {
  return (job, ...args) => thread.run({ module, job, args }) as Promise<never>;
}

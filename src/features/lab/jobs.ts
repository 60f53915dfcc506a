// What the lab runs on the engine's thread.
import { exerciseClasses } from '../../classroom/java/exercises.js';
import type { HouseRules } from '../../exercises/war/gear.js';
import type { Java, Result } from '../../java/index.js';

export interface Program {
  readonly code: string;
  /** Decides its chance, so that the class is shown the same run. */
  readonly seed: number;
}

/** @param tracedLine The one line whose calls are wanted, if not all are. */
export function run(
  java: Java,
  { code, seed, goblinsHunt }: Program & HouseRules,
  tracedLine?: number,
): Result {
  return java.run([{ name: 'lab', text: code }], {
    given: exerciseClasses({ goblinsHunt }),
    seed,
    tracedLine,
  });
}

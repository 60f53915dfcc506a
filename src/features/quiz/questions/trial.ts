// Runs one question's code: as Java does, and as students expect.
import { EXERCISES } from '../../../classroom/course-parts.js';
import { runBelieving, type Believed, type Held } from '../../../classroom/java/beliefs/believe.js';
import { exerciseClasses } from '../../../classroom/java/exercises.js';
import { JAVA_RUNS, type Java, type Result, type RunRules } from '../../../java/index.js';
import type { Draft } from './format.js';

/** Nobody traces more by hand, and a question is run some dozens of times. */
const BUDGET = { steps: 100_000 };

export class Trial {
  /** Java's own run. */
  readonly real: Believed;
  /** What made that run's result a matter of luck, if anything did. */
  luck: 'chance' | 'hash' | null = null;

  constructor(
    private readonly java: Java,
    readonly draft: Draft,
    private readonly hasGiven = EXERCISES.some((exercise) => exercise === draft.topic),
  ) {
    this.real = this.run([], draft.lines, this.watchForLuck());
  }

  /** Null if the engine cannot follow the beliefs, which may put any value anywhere. */
  believing(held: readonly Held[], lines = this.draft.lines): Believed | null {
    try {
      return this.run(held, lines);
    } catch {
      return null;
    }
  }

  without(blanked: readonly number[]): string[] {
    return this.draft.lines.map((line, index) => (blanked.includes(index + 1) ? '' : line));
  }

  private run(held: readonly Held[], lines: readonly string[], runs?: Partial<RunRules>): Believed {
    const files = [{ name: 'question', text: lines.join('\n') }];
    const given = this.hasGiven ? exerciseClasses() : [];
    return runBelieving(this.java, files, { given, seed: 1, budget: BUDGET, runs }, held);
  }

  private watchForLuck(): Partial<RunRules> {
    const unseeded = new Set<unknown>();
    return {
      libraryResult: (method, receiver, result) => {
        const name = `${method.owner.name}.${method.name}`;
        if (name === 'Random.Random' && method.params.length === 0) unseeded.add(result);
        else if (name === 'Math.random' || unseeded.has(receiver)) this.luck = 'chance';
        else if (/^(Object\.hashCode|System\.identityHashCode)$/.test(name)) this.luck ??= 'hash';
        return JAVA_RUNS.libraryResult(method, receiver, result);
      },
    };
  }
}

/** The line that the compiler refuses, if it refuses one. */
export function refusedLine({ end }: Result): number | undefined {
  return end.kind === 'compile-error' ? end.line : undefined;
}

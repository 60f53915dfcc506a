// The Java engine. It agrees with Java 17, or says what it does not support: see docs/java.md.
import { randomInt } from 'node:crypto';
import { check } from './check/check.js';
import { JAVA_CHECKS, type CheckRules } from './check/rules.js';
import { LIMITS, type Budget } from './limits.js';
import { Grammar } from './parse/grammar.js';
import { parseGiven, parseTyped } from './parse/parse.js';
import type { Unit } from './parse/syntax.js';
import { certain, Stop } from './problems.js';
import type { Result, SourceFile } from './result.js';
import { JAVA_RUNS, type RunRules } from './run/rules.js';
import { run } from './run/run.js';

export { LIMITS, type Budget, type Limit } from './limits.js';
export { undoPhoneTyping } from './parse/phone.js';
export type { Construct, Mistake } from './problems.js';
export type { Call, End, Line, Result, Shown, SourceFile } from './result.js';
export { JAVA_CHECKS, JAVA_RUNS, type CheckRules, type RunRules };

/** How many given files stay parsed. */
const MAX_KEPT_FILES = 200;

export interface RunOptions {
  /** Classes that typed code can use or replace, and whose lines are never named. */
  readonly given?: readonly SourceFile[];
  /** Decides `Math.random()`, and each `Random` that has no seed. Without it every run differs. */
  readonly seed?: number;
  /** Leaves out of the trace every call but those that this line of `main` leads to. */
  readonly tracedLine?: number | undefined;
  readonly budget?: Partial<Budget>;
  /** Decisions of the checker and of the running program that are to differ from Java's. */
  readonly checks?: Partial<CheckRules>;
  readonly runs?: Partial<RunRules>;
}

export interface Java {
  /** Checks the files together, and runs their loose statements or the first `main`. */
  run(files: readonly SourceFile[], options?: RunOptions): Result;
  /** A file's syntax, for `checkClasses`. It is plain data. @throws Stop if it does not parse. */
  parse(file: SourceFile, isGiven?: boolean): Unit;
}

export async function loadJava(): Promise<Java> {
  const grammar = await Grammar.load();
  const kept = new Map<string, { readonly text: string; readonly unit: Unit }>();

  function givenUnit(file: SourceFile): Unit {
    const known = kept.get(file.name);
    if (known?.text === file.text) return known.unit;
    if (kept.size === MAX_KEPT_FILES) kept.clear();
    const unit = parseGiven(grammar, file);
    kept.set(file.name, { text: file.text, unit });
    return unit;
  }

  return {
    parse: (file, isGiven) => (isGiven ? givenUnit(file) : certain(parseTyped(grammar, [file])[0])),
    run(files, { given = [], seed = randomInt(2 ** 47), budget, checks, runs, tracedLine } = {}) {
      // A given file that does not parse is the caller's fault, so that is thrown.
      const givenUnits = given.map(givenUnit);
      try {
        const program = check(parseTyped(grammar, files), givenUnits, {
          ...JAVA_CHECKS,
          ...checks,
        });
        return run(program, {
          rules: { ...JAVA_RUNS, ...runs },
          budget: { ...LIMITS, ...budget },
          seed,
          tracedLine,
        });
      } catch (error) {
        if (!(error instanceof Stop)) throw error;
        return { output: '', calls: [], omittedCalls: 0, end: error.end };
      }
    },
  };
}

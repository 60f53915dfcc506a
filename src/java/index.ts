import type { Result, SourceFile } from './result.js';

export type { Call, End, Line, Result, Shown, SourceFile } from './result.js';

export interface RunOptions {
  /** Classes that typed code can use or replace, and whose lines are never named. */
  readonly given?: readonly SourceFile[];
}

export interface Java {
  /** Checks the files together, and runs their loose statements or the first `main`. */
  run(files: readonly SourceFile[], options?: RunOptions): Result;
}

export function loadJava(): Promise<Java> {
  return Promise.reject(new Error('The Java engine has no parser yet.'));
}

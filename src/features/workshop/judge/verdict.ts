// What judging an answer gives. It is plain data, since it comes from the engine's thread.
import type { Result } from '../../../java/index.js';
import type { Phrase } from '../../../platform/text/phrase.js';

/** The answer's line to look at: one that is at fault, or else where the last method to run begins. */
export interface Suspect {
  readonly line: number;
  readonly isAtFault: boolean;
}

export interface Passed {
  readonly kind: 'passed';
}

/** The answer declares a class that it must leave alone. */
export interface Replaces {
  readonly kind: 'replaces';
  readonly name: string;
}

/** No test could run, because the answer itself does not compile or is not supported. */
export interface Broken extends Pick<Result, 'end'> {
  readonly kind: 'broken';
  readonly suspect: Suspect | null;
  readonly why: Phrase | null;
}

export interface Failed extends Pick<Result, 'end' | 'calls' | 'omittedCalls'> {
  readonly kind: 'failed';
  /** The first test that fails, counted from 1. */
  readonly number: number;
  readonly expected: string;
  readonly got: string;
  readonly suspect: Suspect | null;
  /** The wrong belief or slip that explains it, if one does. */
  readonly why: Phrase | null;
}

export type Verdict = Passed | Replaces | Broken | Failed;

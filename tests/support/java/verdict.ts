// What the JDK says of a program, and whether the engine says the same.
import { isDeepStrictEqual } from 'node:util';
import type { End, Result } from '../../../src/java/index.js';

export interface Verdict {
  /** `endless` was stopped, or ran out of stack or memory. `broke` met a fault in javac itself. */
  end: 'ran' | 'threw' | 'refused' | 'endless' | 'broke';
  /** The line that threw, or of javac's first error. Otherwise 0. */
  line: number;
  /** The exception's class, or javac's message. */
  words: string;
  output: string;
}

function endingOf(end: End) {
  switch (end.kind) {
    case 'finished':
      return end.idle ? 'idle' : 'ran';
    case 'threw':
      return `threw ${end.exception} on line ${end.line}`;
    case 'compile-error':
      return `refused on line ${end.line}`;
    case 'limit':
      return 'endless';
    case 'unsupported':
      return `not supported on line ${end.line}: ${end.code}`;
  }
}

/** Java leaves an object's default hash open, and prints half a surrogate pair as `?`. */
const comparable = (output: string) =>
  output.replace(/@[0-9a-f]{5,}/g, '@hash').replace(/\p{Surrogate}/gu, '?');

const answer = (ending: string, output: string) => ({
  ending,
  output: ending === 'endless' ? '' : comparable(output),
});

/** The part of the engine's result that must equal `answerOfJdk`. */
export function answerOfEngine({ end, output }: Result) {
  return answer(endingOf(end), output);
}

export function answerOfJdk({ end, line, words, output }: Verdict) {
  const endings = { threw: `threw ${words} on line ${line}`, refused: `refused on line ${line}` };
  return answer(endings[end] ?? end, output);
}

/** The engine declines by saying "not supported", or by reaching a limit with its output right so far. */
export function agreement(result: Result, verdict: Verdict) {
  if (isDeepStrictEqual(answerOfEngine(result), answerOfJdk(verdict))) return 'agrees';
  if (verdict.end === 'broke') return 'unjudged';
  // Which constructor of a circle javac names depends on the order of a hash table.
  const isCircle = verdict.words === 'recursive constructor invocation';
  if (isCircle && result.end.kind === 'compile-error') return 'agrees';
  const rightSoFar =
    verdict.end !== 'refused' && comparable(verdict.output).startsWith(comparable(result.output));
  const { kind } = result.end;
  return kind === 'unsupported' || (kind === 'limit' && rightSoFar) ? 'declined' : 'differs';
}

// The wrong options of "What is printed?", best first. They are worked out only as they are needed.
import { OVERRIDES, type Believed, type Held } from '../../../classroom/java/beliefs/believe.js';
import { BELIEF_TOPICS, type Belief } from '../../../classroom/java/beliefs/names.js';
import { TOPICS } from '../../../classroom/course-parts.js';
import type { Result } from '../../../java/index.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import { partition, sortBy, uniqWith } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import { isEqual } from 'es-toolkit/predicate';
import { onOneLine, prints } from './answers.js';
import { MOST } from './format.js';
import type { Answer, Subject } from './question.js';
import { refusedLine, type Trial } from './trial.js';

/** A belief that is met more often than this is in a loop, where nobody applies it only once. */
const MOST_SPOTS = 3;
const MOST_TRIED_SPOTS = 8;
const MOST_PAIRS = 24;

export interface Wrong {
  readonly answer: Answer;
  readonly beliefs?: readonly Belief[];
  readonly explanation?: Phrase | null;
}

interface Expected extends Wrong {
  readonly held: readonly Held[];
  readonly met: Believed['met'];
}

/** Null if no option could say it. */
export function outputAnswer({ end, output }: Result): Answer | null {
  if (end.kind === 'compile-error') return { kind: 'refused' };
  if (end.kind === 'threw') return { kind: 'throws' };
  return end.kind === 'finished' && onOneLine(output).length <= MOST.answer ? prints(output) : null;
}

/** The topic's own beliefs, then those of the topics before it, nearest first, and then the rest. */
export function byRelevance(beliefs: Iterable<Belief>, topic: Subject): Belief[] {
  const here = TOPICS.findIndex((each) => each === topic);
  const distance = ({ belief }: Held): number => {
    const home = TOPICS.indexOf(BELIEF_TOPICS[belief]);
    return here < 0 ? TOPICS.length - home : home > here ? TOPICS.length + home : here - home;
  };
  const held = [...beliefs].map((belief) => ({ belief }));
  return sortBy(held, [distance]).map(({ belief }) => belief);
}

/** A belief may be met where it changes nothing. Its sentence is about the last place where it does. */
function sentenceOf(
  trial: Trial,
  run: Believed,
  held: readonly Held[],
  one: Held,
): Phrase | undefined {
  const met = run.met.get(one.belief);
  if (!met?.isVaried || one.spot !== undefined || refusedLine(run.result)) return met?.sentence;
  const others = held.filter((each) => each !== one);
  const without = others.length > 0 ? trial.believing(others) : trial.real;
  for (const spot of range(met.spots).slice(-MOST_TRIED_SPOTS).reverse()) {
    const there = trial.believing([...others, { ...one, spot }]);
    if (there && without && !isEqual(outputAnswer(there.result), outputAnswer(without.result)))
      return there.met.get(one.belief)?.sentence ?? met.sentence;
  }
  return met.sentence;
}

function expected(trial: Trial, held: readonly Held[]): Expected[] {
  const run = trial.believing(held);
  const answer = run && outputAnswer(run.result);
  if (!run || !answer || isEqual(answer, outputAnswer(trial.real.result))) return [];
  const compilesAlike = !refusedLine(run.result) === !refusedLine(trial.real.result);
  if (compilesAlike && held.some(({ belief }) => OVERRIDES[belief].isOfCompiler)) return [];
  const [first, second] = held.map((one) => sentenceOf(trial, run, held, one));
  if (!first || (held.length > 1 && !second)) return [];
  const both =
    trial.real.result.end.kind === 'finished' ? 'asked-two-reasons' : 'asked-two-reasons-stopped';
  const explanation = second ? phrase(both, { first, second }) : first;
  return [{ answer, beliefs: held.map(({ belief }) => belief), explanation, held, met: run.met }];
}

function* fromBeliefs(trial: Trial, key: Answer): Generator<Wrong> {
  const { topic } = trial.draft;
  const { met } = trial.real;
  const singles = byRelevance(met.keys(), topic).flatMap((belief) => expected(trial, [{ belief }]));
  // Some belief refuses almost any program, which tells little unless that is what is being taught.
  const [telling, weak] = partition(
    uniqWith(singles, (a, b) => isEqual(a.answer, b.answer)),
    ({ answer, held }) =>
      answer.kind === 'prints' || held.some(({ belief }) => BELIEF_TOPICS[belief] === topic),
  );
  const running = telling.filter(({ answer }) => answer.kind !== 'refused');

  // Two mistakes, and both together, leave the key no more like the rest than any other option.
  yield* telling.slice(0, 2);
  const printing = (held: readonly Held[]): Wrong[] =>
    expected(trial, held).filter(
      ({ answer }) =>
        answer.kind === 'prints' && !singles.some((one) => isEqual(one.answer, answer)),
    );
  const [one, other] = running;
  if (one && other) yield* printing([...one.held, ...other.held]);
  yield* telling.slice(2);

  yield* trial.draft.wrong.map(({ output, because }) => ({
    answer: prints(output),
    explanation: because,
  }));
  for (const { belief } of running.flatMap(({ held }) => held)) {
    const spots = met.get(belief)?.spots ?? 0;
    if (spots < 2 || spots > MOST_SPOTS) continue;
    for (const spot of range(spots)) yield* printing([{ belief, spot }]);
  }
  // A partner must matter alone too, unless it is being taught or the code runs only for the first.
  const matters = (belief: Belief): boolean =>
    key.kind !== 'prints' ||
    BELIEF_TOPICS[belief] === topic ||
    singles.some(({ beliefs }) => beliefs?.includes(belief));
  const pairs = running.flatMap(({ held, met: partners }) =>
    byRelevance(partners.keys(), topic)
      .filter((belief) => belief !== held[0]?.belief && !OVERRIDES[belief].isOfCompiler)
      .filter(matters)
      .map((belief) => [...held, { belief }]),
  );
  for (const pair of pairs.slice(0, MOST_PAIRS)) yield* printing(pair);
  yield* weak;
}

export function* wrongOutputs(trial: Trial, key: Answer): Generator<Wrong> {
  // What a program prints before it throws would be a second right answer.
  const printed = prints(trial.real.result.output);
  const isHalfRight = ({ answer }: Wrong): boolean =>
    key.kind === 'throws' && isEqual(answer, printed);
  for (const wrong of fromBeliefs(trial, key)) if (!isHalfRight(wrong)) yield wrong;
  yield { answer: { kind: 'refused' } };
  yield { answer: { kind: 'throws' } };
  yield { answer: prints('') };
}

// Looks for where and why an answer fails a test.
import { sortBy } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import { runBelieving, type Believed, type Held } from '../../../classroom/java/beliefs/believe.js';
import { BELIEF_TOPICS, type Belief } from '../../../classroom/java/beliefs/names.js';
import type { Call, Java, Result } from '../../../java/index.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import { gapsOf } from '../tasks/task.js';
import {
  filesOf,
  judgedPart,
  optionsOf,
  passes,
  printedByClasses,
  runTest,
  SOLUTION_STEPS,
  unmarked,
  type Miss,
} from './trial.js';
import type { Suspect } from './verdict.js';

/** Each costs a run. */
const MOST_LINES_TRIED = 8;

/** These undo so much, such as the student's whole override, that they mend faults which have other causes. */
const FITS_BY_ACCIDENT = new Set<Belief>([
  'declared-type',
  'fields-shared',
  'equals-is-same',
  'add-replaces',
]);

function squeezed(text: string): string {
  return text.replace(/\s/g, '');
}

/** A line that the task knows to be wrong, and whose mending helps it to pass this test. */
function lineAtFault(java: Java, miss: Miss): number | undefined {
  const {
    task,
    test,
    answer,
    ofSolution,
    result: { end },
  } = miss;
  const lines = answer.split('\n');
  const known = lines.flatMap((line, index) =>
    gapsOf(task)
      .filter(({ wrong }) => wrong.some((each) => each && squeezed(each) === squeezed(line)))
      .map(({ right }) => ({ index, right })),
  );
  // The line that the compiler refuses comes first, so that one reply names one line.
  const refused = end.kind === 'compile-error' && end.file === 'answer' ? end.line : null;
  const mends = sortBy(known, [({ index }) => Number(index + 1 !== refused)]).slice(
    0,
    MOST_LINES_TRIED,
  );
  const passesWith = (some: typeof mends): boolean => {
    const mended = some.reduce((all, { index, right }) => all.with(index, right), lines);
    return passes(test, ofSolution, runTest(java, task, test, mended.join('\n'), SOLUTION_STEPS));
  };
  const enough = mends.find((mend) => passesWith([mend]));
  if (enough || mends.length < 2 || !passesWith(mends)) return enough?.index;
  return mends.find((mend) => !passesWith(mends.filter((each) => each !== mend)))?.index;
}

/** The calls without each `new` that only ran constructors which take nothing and which the student did not write. */
export function callsToShow({ answer, result: { calls } }: Miss): Call[] {
  const lines = answer.split('\n');
  const isRoutine = ({ kind, args, method, declaredAt: at, printed, threw }: Call): boolean =>
    kind === 'constructor' &&
    args.length + printed.length === 0 &&
    threw === null &&
    !(at?.file === 'answer' && squeezed(lines[at.line - 1] ?? '').includes(`${method}(`));
  const starts = calls.flatMap(({ depth }, index) => (depth === 0 ? index : []));
  return starts
    .map((start, position) => calls.slice(start, starts[position + 1]))
    .flatMap((tree) => (tree.every(isRoutine) ? [] : tree));
}

export function suspectOf(java: Java, miss: Miss): Suspect | null {
  const { end } = miss.result;
  const index = lineAtFault(java, miss);
  if (index !== undefined) return { line: index + 1, isAtFault: true };
  if (end.kind !== 'finished' && end.file === 'answer') return { line: end.line, isAtFault: true };
  const last = callsToShow(miss).findLast(({ declaredAt }) => declaredAt?.file === 'answer');
  return last?.declaredAt ? { line: last.declaredAt.line, isAtFault: false } : null;
}

function loose(output: string): string {
  return squeezed(unmarked(output)).toLowerCase();
}

function printsItself({ test, ofSolution, result }: Miss): boolean {
  const expected = loose(judgedPart(test, ofSolution, ofSolution));
  const isPrinted = ({ output }: Result): boolean =>
    loose(printedByClasses(output)).includes(expected);
  return isPrinted(result) && !isPrinted(ofSolution);
}

function isNearMiss({ test, ofSolution, result }: Miss): boolean {
  const partOf = (each: Result): string => loose(judgedPart(test, ofSolution, each));
  return result.end.kind === 'finished' && partOf(result) === partOf(ofSolution);
}

/** A belief explains a miss if the answer would pass, were Java as the student believes. */
function beliefOf(java: Java, { task, test, answer, ofSolution }: Miss): Phrase | undefined {
  const run = (held: readonly Held[]): Believed =>
    runBelieving(java, filesOf(task, test, answer), optionsOf(SOLUTION_STEPS), held);
  const met = [...run([]).met].filter(([belief]) => !FITS_BY_ACCIDENT.has(belief));
  // A failed override names the cause best, and then a belief of the task's own topic.
  const rankOf = (belief: Belief): number =>
    belief === 'overload-overrides' ? 0 : BELIEF_TOPICS[belief] === task.topic ? 1 : 2;
  const tries = sortBy(met, [([belief]) => rankOf(belief)]).flatMap(
    ([belief, { spots }]): Held[] => [
      { belief },
      ...range(spots === 2 ? spots : 0).map((spot) => ({ belief, spot })),
    ],
  );
  for (const held of tries) {
    const { result, met } = run([held]);
    if (passes(test, ofSolution, result)) return met.get(held.belief)?.sentence;
  }
  return undefined;
}

export function whyOf(java: Java, miss: Miss): Phrase | null {
  const { kind } = miss.result.end;
  if (kind === 'limit' || kind === 'unsupported' || miss.test.kind === 'refused') return null;
  if (printsItself(miss)) return phrase('workshop-why-prints');
  return beliefOf(java, miss) ?? (isNearMiss(miss) ? phrase('workshop-why-spacing') : null);
}

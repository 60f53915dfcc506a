// Runs one test against one answer, and tells what the test printed from what the classes did.
import { exerciseClasses } from '../../../classroom/java/exercises.js';
import type { Java, Result, RunOptions, SourceFile } from '../../../java/index.js';
import { scan, type Token } from '../../../java/parse/tokens.js';
import type { Task, Test } from '../tasks/task.js';

/** A fifth of the lab's, so that a class full of endless loops is still answered in time. */
const STEPS = 200_000;

/** Leaves room for a right answer that takes a longer way. */
export const SOLUTION_STEPS = STEPS / 10;

/** Characters for private use, which stand around each text that a test prints itself. */
const [OPEN, CLOSE] = ['\ue000', '\ue001'];
const OWN_TEXT = /\ue000[^]*?\ue001/g;

/** A test that an answer fails. */
export interface Miss {
  readonly task: Task;
  readonly test: Test;
  readonly answer: string;
  readonly ofSolution: Result;
  readonly result: Result;
}

export function tokensOf(code: string): readonly Token[] {
  return scan(code, { file: '', line: 1, isGiven: false }).tokens;
}

function replacing(code: string, changes: readonly (readonly [Token, string])[]): string {
  return changes
    .toSorted(([a], [b]) => b.start - a.start)
    .reduce(
      (text, [old, next]) =>
        text.slice(0, old.start) + next + text.slice(old.start + old.text.length),
      code,
    );
}

/** A file from an editor may have a package and a `main`. Neither must keep the tests from running. */
function plain(code: string): string {
  const tokens = tokensOf(code);
  const end = tokens[0]?.text === 'package' ? tokens.findIndex(({ text }) => text === ';') : -1;
  return replacing(code, [
    ...tokens.slice(0, end + 1).map((token) => [token, ''] as const),
    ...tokens
      .slice(end + 1)
      .flatMap((token) => (token.text === 'main' ? [[token, 'main$'] as const] : [])),
  ]);
}

/** The marks join the argument, so whatever a class prints meanwhile falls outside them. */
function marked(code: string): string {
  const tokens = tokensOf(code);
  const changes = tokens.flatMap((closer, index) => {
    const at = closer.opener ?? 0;
    const [out, , method, opener] = tokens.slice(Math.max(0, at - 3));
    if (out?.text !== 'out' || !method || !opener || at === index - 1) return [];
    if (opener !== tokens[at] || !/^print(ln)?$/.test(method.text)) return [];
    const ending = method.text === 'println' ? '\\n' : '';
    return [
      [method, 'print'],
      [opener, `("${OPEN}" + (`],
      [closer, `) + "${ending}${CLOSE}")`],
    ] as const;
  });
  return replacing(code, changes);
}

export function filesOf({ given }: Task, test: Test, answer: string): SourceFile[] {
  // Of two files with loose statements the second is refused, so the test comes first.
  return [
    { name: 'test', text: marked(test.code) },
    { name: 'given', text: plain(given) },
    { name: 'answer', text: plain(answer) },
  ];
}

export function optionsOf(steps: number, seed = 1): RunOptions {
  return { given: exerciseClasses(), seed, budget: { steps } };
}

export function runTest(java: Java, task: Task, test: Test, answer: string, steps = STEPS): Result {
  return java.run(filesOf(task, test, answer), optionsOf(steps));
}

export function unmarked(output: string): string {
  return output.replaceAll(OPEN, '').replaceAll(CLOSE, '');
}

export function printedByClasses(output: string): string {
  return output.replace(OWN_TEXT, '');
}

/**
 * The part of an output that is judged, with its marks. Where the solution's classes print nothing,
 * a student's may print what they like, such as notes for finding a fault.
 */
export function judgedPart(test: Test, ofSolution: Result, { output }: Result): string {
  const isQuiet = test.kind === 'quiet' || printedByClasses(ofSolution.output) === '';
  return isQuiet ? (output.match(OWN_TEXT) ?? []).join('') : output;
}

export function passes(test: Test, ofSolution: Result, result: Result): boolean {
  const { end } = result;
  if (test.kind === 'refused') return end.kind === 'compile-error' && end.file === 'test';
  const part = (each: Result): string => judgedPart(test, ofSolution, each);
  return end.kind === 'finished' && part(result) === part(ofSolution);
}

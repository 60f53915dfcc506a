// Judges an answer by what it does. The solution is run beside it, so no key is ever stored.
import { exerciseClasses } from '../../../classroom/java/exercises.js';
import type { Java } from '../../../java/index.js';
import { solutionOf, type Task } from '../tasks/task.js';
import { callsToShow, suspectOf, whyOf } from './explain.js';
import { judgedPart, passes, runTest, tokensOf, unmarked, type Miss } from './trial.js';
import type { Verdict } from './verdict.js';

/** Every program leans on these, whether or not it names them. */
const ALWAYS_USED = ['Object', 'String', 'System', 'Math'];

function declaredIn(code: string): string[] {
  const words = tokensOf(code).map(({ text }) => text);
  return words.filter(
    (_, at) => /^(class|interface)$/.test(words[at - 1] ?? '') && words[at - 2] !== '.',
  );
}

function replacedClass(task: Task, answer: string): string | undefined {
  const solution = solutionOf(task);
  const codes = [task.given, solution, ...task.tests.map(({ code }) => code)];
  const taken = new Set([
    ...ALWAYS_USED,
    ...exerciseClasses().map(({ name }) => name.replace('.java', '')),
    ...codes.flatMap(tokensOf).map(({ text }) => text),
  ]);
  for (const name of declaredIn(solution)) taken.delete(name);
  return declaredIn(answer).find((name) => taken.has(name));
}

export function firstMiss(java: Java, task: Task, answer: string): Miss | undefined {
  for (const test of task.tests) {
    const ofSolution = runTest(java, task, test, solutionOf(task));
    const result = runTest(java, task, test, answer);
    if (!passes(test, ofSolution, result)) return { task, test, answer, ofSolution, result };
  }
  return undefined;
}

export function judge(java: Java, task: Task, answer: string): Verdict {
  const name = replacedClass(task, answer);
  if (name !== undefined) return { kind: 'replaces', name };
  const miss = firstMiss(java, task, answer);
  if (!miss) return { kind: 'passed' };
  const { test, ofSolution, result } = miss;
  const { end, omittedCalls } = result;
  const suspect = suspectOf(java, miss);
  const why = whyOf(java, miss);
  if ((end.kind === 'compile-error' || end.kind === 'unsupported') && end.file === 'answer') {
    return { kind: 'broken', end, suspect: suspect?.line === end.line ? null : suspect, why };
  }
  return {
    kind: 'failed',
    number: task.tests.indexOf(test) + 1,
    expected: unmarked(judgedPart(test, ofSolution, ofSolution)),
    got: unmarked(judgedPart(test, ofSolution, result)),
    suspect,
    end,
    calls: callsToShow(miss),
    omittedCalls,
    why,
  };
}

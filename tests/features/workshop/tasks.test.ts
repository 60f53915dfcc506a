// Tests the tests of the shipped tasks. tests/java/workshop.test.ts holds them to a JDK.
import { describe, expect, it } from 'vitest';
import { TOPICS } from '../../../src/classroom/course-parts.js';
import { judge } from '../../../src/features/workshop/judge/judge.js';
import { passes, runTest } from '../../../src/features/workshop/judge/trial.js';
import { vet } from '../../../src/features/workshop/judge/vet.js';
import {
  classesIn,
  gapsOf,
  isRepair,
  solutionOf,
  wrongSolutionsOf,
} from '../../../src/features/workshop/tasks/task.js';
import { loadJava } from '../../../src/java/index.js';
import { oneTokenChanges, TASKS } from './support.js';

const java = await loadJava();

/** The changes of the solution that pass all these tests, although the probe sees a difference. */
function uncaughtChanges(task, probe, tests = task.tests) {
  const solution = solutionOf(task);
  const passing = (test) => {
    const expected = runTest(java, task, test, solution);
    return (code) => passes(test, expected, runTest(java, task, test, code, 20_000));
  };
  const survivors = tests.reduce(
    (left, test) => left.filter(passing(test)),
    oneTokenChanges(solution),
  );
  const expected = runTest(java, task, probe, solution);
  expect(expected.end).toEqual({ kind: 'finished', idle: false });
  return survivors
    .filter((code) => !passes(probe, expected, runTest(java, task, probe, code)))
    .map((code) => code.split('\n').find((line, at) => line !== solution.split('\n')[at]));
}

it('has a task to write and one to repair for each topic, each with a class of its own', () => {
  expect(TASKS.map(({ task }) => [task.topic, isRepair(task)])).toEqual(
    TOPICS.flatMap((topic) => [
      [topic, false],
      [topic, true],
    ]),
  );
  const names = TASKS.flatMap(({ task }) => classesIn(solutionOf(task)).map(({ name }) => name));
  expect(names).toEqual([...new Set(names)]);
});

it('would notice a test that is missing', () => {
  const { task, probe } = TASKS.find(({ name }) => name === 'purse');
  expect(uncaughtChanges(task, probe, task.tests.slice(0, -1))).toContain('    if (n < coins) {');
});

describe.each(TASKS)('$name', ({ task, rights, probe }) => {
  it('fits a phone', () => {
    const solution = solutionOf(task);
    const codes = [
      task.given,
      solution,
      ...[...task.tests, ...wrongSolutionsOf(task)].map(({ code }) => code),
    ];
    expect(codes.flatMap((code) => code.split('\n')).filter(({ length }) => length > 34)).toEqual(
      [],
    );
    expect(solution.split('\n').length).toBeLessThanOrEqual(25);
    expect(gapsOf(task).length).toBeLessThanOrEqual(3);
  });

  it('fails its starter, and each of five or more wrong solutions', () => {
    expect(wrongSolutionsOf(task).length).toBeGreaterThanOrEqual(5);
    expect(vet(java, task)).toEqual({ outputs: expect.any(Array) });
  });

  it('passes three right solutions, which the probe finds right too', () => {
    const probed = { ...task, tests: [...task.tests, probe] };
    expect(rights.map((code) => judge(java, probed, code))).toEqual(
      Array(3).fill({ kind: 'passed' }),
    );
  });

  it('fails each change of one token that changes its behaviour', () => {
    expect(uncaughtChanges(task, probe)).toEqual([]);
  });
});

it('names only the line that does not compile, when an earlier line is wrong too', () => {
  const { task } = TASKS.find(({ name }) => name === 'wisp');
  const compiles = solutionOf(task).replace('this.name = name;', 'name = name;');
  expect(judge(java, task, compiles)).toMatchObject({ kind: 'failed', suspect: { line: 5 } });
  expect(judge(java, task, compiles.replace('return ', ''))).toMatchObject({
    kind: 'broken',
    end: { line: 9 },
    suspect: null,
  });
});

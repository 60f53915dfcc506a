// A JDK runs each task's tests on its right, wrong and starting classes, and must agree with the engine.
import { expect, test } from 'vitest';
import { exerciseClasses } from '../../src/classroom/java/exercises.js';
import { firstMiss } from '../../src/features/workshop/judge/judge.js';
import { runTest, unmarked } from '../../src/features/workshop/judge/trial.js';
import { starterOf, wrongSolutionsOf } from '../../src/features/workshop/tasks/task.js';
import { loadJava } from '../../src/java/index.js';
import { TASKS } from '../features/workshop/support.js';
import { judgeEach } from './judge.js';

const java = await loadJava();

const ENDS = { finished: 'ran', threw: 'threw', 'compile-error': 'refused', limit: 'endless' };

/** One file, with a `main` for the test's statements. */
function sourceOf(task, { code }, answer: string) {
  const classes = /^(?:class [^]*?(?:^|{ )}\n?)*/m.exec(code)[0];
  const creatures = task.name === 'golem' ? ['MagicalCreature.java', 'Elf.java'] : [];
  const given = exerciseClasses().filter(({ name }) => creatures.includes(name));
  const declared = [...given.map(({ text }) => text), task.given, answer, classes]
    .join('\n')
    .replace(/^(package|import) .*/gm, '')
    .replace(/^public class/gm, 'class');
  const main = `public static void main(String[] args) {\n${code.slice(classes.length)}\n}`;
  return `import java.util.*;\n${declared}\npublic class Main { ${main} }`;
}

test('the JDK does with each answer what the engine does', async () => {
  const programs = TASKS.flatMap(({ task, rights }) => {
    const wrongs = [starterOf(task), ...wrongSolutionsOf(task).map(({ code }) => code)];
    return [
      ...rights.flatMap((answer) => task.tests.map((each) => ({ answer, test: each }))),
      ...wrongs.map((answer) => ({ answer, test: firstMiss(java, task, answer).test })),
    ].map(({ answer, test }) => ({
      source: sourceOf(task, test, answer),
      result: runTest(java, task, test, answer),
    }));
  });
  for await (const [{ source, result }, { end, output }] of judgeEach(programs)) {
    const printed = end === 'endless' ? '' : unmarked(result.output);
    expect.soft([ENDS[result.end.kind], printed], source).toEqual([end, output]);
  }
});

// Runs Check.java on many solutions, and reads its reports.
import { beforeAll } from 'vitest';
import { checkFile } from '../../src/features/homework/check-file.js';
import { EXERCISES } from '../../src/classroom/course-parts.js';
import { compileEach, run, solution } from './jdk.js';

/**
 * The reference solution after some edits, each `[class, old, new]`. The class `*` means every
 * file. An edit that changes nothing throws, so that no test passes on an untouched solution.
 */
export function edited(exercise, ...edits) {
  const sources = solution(exercise);
  for (const [name, old, replacement] of edits) {
    const before = JSON.stringify(sources);
    for (const file of name === '*' ? Object.keys(sources) : [`${name}.java`]) {
      sources[file] = sources[file].replaceAll(old, replacement);
    }
    if (JSON.stringify(sources) === before) throw new Error(`${name} has no ${old}`);
  }
  return { exercise, sources };
}

/** An edit that adds a member to the end of a class. */
export const adding = (name, member) => [name, /\}\s*$/g, `${member}\n}\n`];

/** An edit that leaves a class without one of its methods. */
export const without = (name, method) => [
  name,
  new RegExp(`(    @Override\\n)?    \\w+ \\w+ ${method}\\([^]*?\\n    \\}\\n`, 'g'),
  '',
];

/** `FAIL` and the others list the titles of their rules, and `text` has a rule's lines by title. */
export function reportOf({ code, stdout, stderr }) {
  const results = [...stdout.matchAll(/^(PASS|FAIL|SKIP) {2}(.*)\n((?: {6}.*\n)*)/gm)];
  const titles = (status) => results.filter((each) => each[1] === status).map((each) => each[2]);
  return {
    code,
    stdout,
    stderr,
    PASS: titles('PASS'),
    FAIL: titles('FAIL'),
    SKIP: titles('SKIP'),
    text: Object.fromEntries(results.map(([whole, , title]) => [title, whole])),
  };
}

/**
 * Gives `prepare(solution)`, to call while a test file is collected, which gives a way to check that
 * solution. All of them are compiled together, and each exercise's Check.java only once.
 */
export function checker() {
  const solutions = [];
  let compiled;
  beforeAll(async () => {
    const checks = EXERCISES.map((exercise) => ({ 'Check.java': checkFile(exercise) }));
    compiled = await compileEach([...checks, ...solutions.map(({ sources }) => sources)]);
  }, 300_000);

  return (each) => {
    const index = EXERCISES.length + solutions.push(each) - 1;
    return async (tamper = undefined) => {
      const [check, own] = [compiled[EXERCISES.indexOf(each.exercise)], compiled[index]];
      for (const { compiles, errors } of [check, own]) if (!compiles) throw new Error(errors);
      tamper?.(own.folder);
      return reportOf(await run(own.folder, 'Check', [check.folder]));
    };
  };
}

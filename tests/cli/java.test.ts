import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/folders.js';
import { runProgram } from '../support/program.js';

function java(main, ...flags) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'Imp.java'), 'class Imp { int twice(int n) { return 2 * n; } }');
  writeFileSync(join(cwd, 'Main.java'), `System.out.println(new Imp().twice(2));\n${main}`);
  return runProgram(['java', ...flags, 'Imp.java', 'Main.java'], { cwd });
}

it.each([
  [0, '', '4\n', /^$/],
  [1, 'int n = 1 / 0;', '4\n', /^Main.java:2: .*java.lang.ArithmeticException/],
  [2, 'int n = new Goblin("A", "Goblin", "red", 1);', '', /^Main.java:2: .*Goblin.*int/],
  [3, 'Scanner in;', '', /^Main.java:2: Scanner .*not supported/],
  [4, 'while (true) {}', '4\n', /^Main.java:2: .*1,000,000 steps/],
])('exits with %i', (status, main, stdout, stderr) => {
  expect(java(main)).toMatchObject({ status, stdout, stderr: expect.stringMatching(stderr) });
});

it('lists the calls on standard error', () => {
  expect(java('', '--trace')).toMatchObject({
    stdout: '4\n',
    stderr: 'Imp() (Main.java:1)\nImp.twice(2) -> 4 (Main.java:1)\n',
  });
});

it('names a file that it cannot read', () => {
  expect(java('', 'Gone.java')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Gone.java'),
  });
});

// What needs no Java. tests/java compiles the file and runs it.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkFile, CHECKS } from '../../../src/features/homework/check-file.js';
import { EXERCISES } from '../../../src/classroom/course-parts.js';
import { MISTAKES } from '../../../src/features/homework/mistakes.js';
import { openClass } from '../../support/class.js';
import { runProgram } from '../../support/program.js';

describe.each(EXERCISES)('the check of %s', (exercise) => {
  it('is ASCII, with one top-level class, no dependency and no blank left to fill', () => {
    const file = checkFile(exercise);
    expect(file).toMatch(/^[ -~\n]+$/);
    expect(file.match(/^(\w+ )*class \w+/gm)).toEqual(['public class Check']);
    expect(file.match(/^import (?!java\.).*/gm)).toBeNull();
    expect(file).not.toMatch(/\{\{\w+\}\}/);
  });

  it('has a rule for each known mistake, and steps for each rule', () => {
    const rules = CHECKS[exercise].rules();
    const known = MISTAKES.filter((each) => each.exercises.includes(exercise));
    expect(new Set(rules.flatMap(({ catches = [] }) => catches))).toEqual(
      new Set(known.map(({ id }) => id)),
    );
    expect(rules.filter(({ steps }) => steps.length === 0)).toEqual([]);
    expect(new Set(rules.map(({ title }) => title)).size).toBe(rules.length);
  });

  it('is printed whole by the program', () => {
    const { stdout, status } = runProgram(['homework', exercise]);
    expect([status, stdout]).toEqual([0, checkFile(exercise)]);
  });
});

it('uses and ships every Java file in data/homework', () => {
  const all = EXERCISES.map((exercise) => checkFile(exercise)).join('');
  const names = readdirSync('data/homework').map((file) => file.replace('.java', ''));
  expect(names.filter((name) => !all.includes(`class ${name} `))).toEqual([]);
  expect(JSON.parse(readFileSync('package.json', 'utf8')).files).toContain('data/homework');
});

it('names the exercises when the program is given another', () => {
  const { stdout, stderr, status } = runProgram(['homework', 'chess']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('war, pets, tiles');
});

it('follows the house rule, in Discord and in the terminal', async () => {
  const { teacher, ada } = await openClass();
  await teacher.run('/class settings goblins-hunt:true');
  const seen = await ada.run('/homework exercise:war');
  expect(seen.text).toContain('goblins hunt');
  expect(seen.file.toString()).toContain('A goblin kills an elf with no shield');
  expect(runProgram(['homework', 'war', '--goblins-hunt']).stdout).toBe(seen.file.toString());
});

it('gives the file privately, with three steps, even during a pause', async () => {
  const { teacher, students } = await openClass();
  await teacher.run('/class pause minutes:10');
  for (const exercise of EXERCISES) {
    const seen = await students[0].run(`/homework exercise:${exercise}`);
    expect(seen.isPrivate).toBe(true);
    expect(seen.raw).toMatch(/1\.[^]+Check\.java[^]+2\.[^]+javac Check\.java\njava Check[^]+3\./);
    expect(seen.file.toString()).toBe(checkFile(exercise));
  }
});

it('offers the open exercises as buttons', async () => {
  const { ada, teacher } = await openClass();
  await teacher.run('/class course part:war-exercise opens:never');
  const seen = await ada.run('/homework');
  expect(seen.buttons).toEqual(['Cute Creatures (pets)', 'Mah Jong tiles']);
  expect((await ada.press(seen, 'Mah Jong tiles')).files['Check.java']).toBe(checkFile('tiles'));
});

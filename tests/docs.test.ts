import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { COMMANDS } from '../commands/index.js';
import { sampleRuns } from '../scripts/sample-runs.js';
import { commandDefinitions } from '../src/platform/discord/command.js';
import { runnablesOf } from '../src/playground/command-line.js';
import { openClass } from './support/class.js';

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r', '');
const examplesIn = (path) =>
  [...read(path).matchAll(/^```\w+\n([^`]+)\n```/gm)].map(([, code]) => code);
const anchorsOf = (path) =>
  [...read(path).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it('documents every command and option', () => {
  const page = read('docs/commands.md');
  const names = runnablesOf(commandDefinitions(COMMANDS)).flatMap(({ path, options }) => [
    `/${path}`,
    ...options.map(({ name }) => name),
  ]);
  expect(names.filter((name) => !new RegExp(`\`${name}\\??\``).test(page))).toEqual([]);
});

it('has sample runs that the program still prints', () => {
  for (const { path, text } of sampleRuns()) expect(read(path)).toBe(text);
});

it('has no broken link to a file or a heading', () => {
  const pages = ['.', 'docs'].flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => file.endsWith('.md'))
      .map((file) => join(folder, file)),
  );
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
      page,
      target: file ? join(dirname(page), file) : page,
      anchor,
    })),
  );
  const isBroken = ({ target, anchor }) =>
    !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter(isBroken)).toEqual([]);
});

it("shows Java that runs: the README's creature, and the students' example", async () => {
  const { teacher, ada } = await openClass();
  const [, creature] = examplesIn('README.md');
  const { text } = await teacher.run('/roster type', creature);
  expect(text).toContain('Added the type WitchCat');
  expect(text).toContain('survives 8 attacks');

  const [code, printed] = examplesIn('docs/students.md')[0].split(' // prints: ');
  expect((await ada.submit(await ada.run('/lab java'), { code })).text).toContain(printed);
});

it("has a plan and a set-up without Java that work as the teacher's guide gives them", async () => {
  const { teacher, ada } = await openClass();
  const [topics, setUp] = examplesIn('docs/teachers.md');
  const form = await teacher.press(await teacher.run('/class course'), 'Edit the plan');
  expect((await teacher.submit(form, { topics })).text).toMatch(/The plan is saved[^]*Casts/);

  expect((await ada.run('/today')).text).toContain('Java');
  const replies = [];
  for (const line of setUp.split('\n')) replies.push(await teacher.run(line));
  expect(replies[0].text).toContain('Europe/Berlin');
  expect(replies[3].buttons).toContain('Add one of each');
  expect(replies[4].text).toContain('09:00');
  expect((await ada.run('/today')).text).not.toContain('Java');
});

// The names that the user docs show. A line that is lost or changed here needs one in CHANGELOG.md.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { COMMANDS } from '../commands/index.js';
import { FEATURES } from '../src/features/index.js';
import * as library from '../src/index.js';
import { commandDefinitions } from '../src/platform/discord/command.js';
import { runnablesOf } from '../src/playground/command-line.js';
import { runProgram } from './support/program.js';

it('exports the classes, with the methods that the docs name', () => {
  const docs = ['library', 'rules'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join();
  const members = (Class) =>
    Object.getOwnPropertyNames(Class.prototype)
      .slice(1)
      .filter((member) => new RegExp(`[\`.]${member}[\`(]`).test(docs));
  expect(
    Object.entries(library)
      .flatMap(([name, Class]) => [name, ...members(Class).map((member) => `${name}.${member}`)])
      .sort(),
  ).toMatchSnapshot();
});

it('registers the commands', () => {
  const optionText = ({ name, type, required, choices, min_value, max_value }) => {
    const values =
      choices?.map(({ value }) => value).join('|') ?? (type === 4 && `${min_value}..${max_value}`);
    return `${name}${required ? '' : '?'}:${type}${values ? `(${values})` : ''}`;
  };
  const definitions = commandDefinitions(COMMANDS);
  const lines = runnablesOf(definitions).map(({ path, options }) =>
    [`/${path}`, ...options.map(optionText)].join(' '),
  );
  expect(lines).toMatchSnapshot();
  expect(definitions.filter(({ contexts }) => `${contexts}` !== '0')).toEqual([]);
  const forStaff = definitions.filter((each) => each.default_member_permissions === '32');
  expect(forStaff.map(({ name }) => name)).toEqual(['roster', 'species', 'class']);
});

it('gives no two features the same action', () => {
  const actions = Object.values(FEATURES).flatMap((feature) => Object.keys(feature.actions));
  expect(new Set(actions).size).toBe(actions.length);
});

it('has a program with these commands, and a version', () => {
  const commands = runProgram(['--help'])
    .stdout.split('Commands:')[1]
    .match(/(?<=^ {2})\w+/gm);
  expect(commands).toEqual([
    'start',
    'playground',
    'war',
    'pets',
    'tiles',
    'java',
    'homework',
    'check',
    'backup',
    'doctor',
  ]);
  expect(runProgram(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

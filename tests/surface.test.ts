// What was released keeps working. A snapshot here may gain lines, and must never lose or change one.
import { expect, it } from 'vitest';
import { CLICKS } from '../commands/index.js';
import { commandDefinitions } from '../src/bot/registration.js';
import * as library from '../src/index.js';
import { ACTIONS } from '../src/interaction/actions.js';
import { runnablesOf } from '../src/playground/command-line.js';
import { openClass } from './support/class.js';
import { runProgram } from './support/program.js';

it('exports the classes', () => {
  const members = (Class) => Object.getOwnPropertyNames(Class.prototype).slice(1).join(' ');
  expect(
    Object.entries(library)
      .map(([name, Class]) => `${name}: ${members(Class)}`)
      .sort(),
  ).toMatchSnapshot();
});

it('registers the commands', () => {
  const optionText = ({ name, type, required, choices, min_value, max_value }) => {
    const values =
      choices?.map(({ value }) => value).join('|') ?? (type === 4 && `${min_value}..${max_value}`);
    return `${name}${required ? '' : '?'}:${type}${values ? `(${values})` : ''}`;
  };
  const definitions = commandDefinitions();
  const lines = runnablesOf(definitions).map(({ path, options }) =>
    [`/${path}`, ...options.map(optionText)].join(' '),
  );
  expect(lines).toMatchSnapshot();
  expect(definitions.filter(({ contexts }) => `${contexts}` !== '0')).toEqual([]);
  const forStaff = definitions.filter((each) => each.default_member_permissions === '32');
  expect(forStaff.map(({ name }) => name)).toEqual(['roster', 'species', 'class']);
});

it('understands the buttons of old messages', () => {
  expect(
    Object.entries(ACTIONS).map(([action, args]) => [action, ...Object.keys(args)].join(' ')),
  ).toMatchSnapshot();
  expect([...CLICKS.keys()].sort()).toEqual(Object.keys(ACTIONS).sort());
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
    'check',
    'backup',
    'doctor',
  ]);
  expect(runProgram(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

it('has a /help that names every command and starts each game', async () => {
  const { ada } = await openClass();
  const help = await ada.run('/help');
  for (const { name } of commandDefinitions())
    if (name !== 'help') expect(help.text).toContain(`/${name}`);
  const titles = [];
  for (const label of help.buttons) titles.push((await ada.press(help, label)).title);
  expect(titles).toEqual([
    'War 1 · moves 1 to 5',
    'You have no pet yet',
    expect.stringContaining('Mah Jong'),
  ]);
});

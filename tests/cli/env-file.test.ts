import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { loadConfig, requireToken, SETTING_NAMES } from '../../src/cli/config.js';
import { scratchFolder } from '../support/folders.js';
import { launch } from '../support/program.js';

const TOKEN = ['a'.repeat(26), 'b'.repeat(6), 'c'.repeat(38)].join('.');
const LINE = `DISCORD_TOKEN=${TOKEN}\r\n`;
const EXAMPLE = readFileSync('.env.example', 'utf8');
const utf16 = (text) => Buffer.from(text, 'utf16le');

function configFrom(files, env = {}) {
  const before = process.cwd();
  process.chdir(scratchFolder());
  onTestFinished(() => {
    process.chdir(before);
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });
  for (const name of SETTING_NAMES) vi.stubEnv(name, env[name]);
  for (const [name, content] of Object.entries(files)) {
    if (content === null) mkdirSync(name);
    else writeFileSync(name, content);
  }
  return loadConfig();
}

it.each([
  ['UTF-8 with a mark', `\uFEFF${LINE}`],
  ['UTF-16', utf16(`\uFEFF${LINE}`)],
  ['big-endian UTF-16', utf16(`\uFEFF${LINE}`).swap16()],
  ['UTF-16 with no mark', utf16(LINE)],
  ['UTF-16 added to UTF-8', Buffer.concat([Buffer.from(EXAMPLE), utf16(LINE)])],
  ['curly quotes', `DISCORD_TOKEN=“${TOKEN}”`],
  ['a token above the example', LINE + EXAMPLE],
])('reads %s', (_, content) => {
  expect(configFrom({ '.env': content }).DISCORD_TOKEN).toBe(TOKEN);
});

it('keeps the letters of a path in UTF-16', () => {
  const config = configFrom({ '.env': utf16('\uFEFFDATABASE_PATH=École 中.db') });
  expect(config.DATABASE_PATH).toMatch(/École 中\.db$/);
});

it.each([
  ['no file', {}],
  ['the example', { '.env': EXAMPLE }],
  ['another name', { '.env': `TOKEN=${TOKEN}` }],
  ['another file', { '.env.txt': LINE }],
  ["Python's folder", { '.env': null }],
])('names the file and the setting, and never a token, with %s', (_, files) => {
  const config = configFrom(files);
  expect(() => requireToken(config)).toThrow(
    `DISCORD_TOKEN is not set, in the environment or in ${join(process.cwd(), '.env')}.`,
  );
  expect(() => requireToken(config)).not.toThrow(TOKEN);
});

it('says why the bare program serves the playground', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), `TOKEN=${TOKEN}`);
  const program = launch([], { cwd, env: { PLAYGROUND_PORT: '0' } });
  await program.printed(/http:\S+/);
  expect(program.output.stderr).toMatch(
    /DISCORD_TOKEN is not set.*\.env\. So this is the playground/,
  );
});

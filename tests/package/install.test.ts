import { execFileSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/folders.js';
import { launch, openStandIn } from '../support/program.js';

/** Where no prebuilt SQLite can be downloaded, each install compiles it. */
const TIMEOUT = 20 * 60_000;

const USES_13 = Number(process.versions.napi) >= 10;

/** Release 13 must need no build tools, and 12 failing to build beside it must do no harm. */
const TOOLS = USES_13 ? { NODE_GYP_FORCE_PYTHON: 'no-python' } : {};

const sh = (cwd, command, ...args) =>
  execFileSync(command, args, {
    cwd,
    env: { ...process.env, ...TOOLS },
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 26,
  });

/** The working tree as a repository of its own, with what must never be packed lying in it. */
function checkout() {
  const folder = scratchFolder();
  const files = sh('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard')
    .trim()
    .split('\n');
  for (const file of files) cpSync(file, join(folder, file));
  for (const secret of [
    '.env',
    'data/menagerie.db',
    'data/menagerie.db-wal',
    'data/playground.db',
  ]) {
    writeFileSync(join(folder, secret), 'secret');
  }
  sh(folder, 'git', 'init');
  sh(folder, 'git', 'add', '.');
  sh(
    folder,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-m',
    'Test',
  );
  return folder;
}

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true }).map(
    (file) => `${file} ${statSync(join(folder, file)).mtimeMs}`,
  );

async function expectToWork(source, ...flags) {
  const { cwd, env, ada } = await openStandIn();
  const project = { type: 'module', allowScripts: { 'better-sqlite3': !USES_13 } };
  writeFileSync(join(cwd, 'package.json'), JSON.stringify(project));
  sh(cwd, 'npm', 'install', '--prefer-offline', ...flags, source);
  const installed = join(cwd, 'node_modules', 'menagerie');
  const before = filesUnder(installed);
  expect(before.filter((file) => /\.db|\.env /.test(file))).toEqual([]);
  expect(sh(cwd, 'npx', '--no', '--', 'menagerie', '--version')).toMatch(/^\d/);

  const command = [join(cwd, 'node_modules', '.bin', 'menagerie')];
  const { PATH } = process.env;
  const playground = launch([], { cwd, command, env: { PATH, PLAYGROUND_PORT: '0' } });
  const [url] = await playground.printed(/http:\S+/);
  expect((await fetch(`${url}/main.js`)).status).toBe(200);
  await playground.kill('SIGTERM');

  const bot = launch([], { cwd, command, env: { PATH, ...env } });
  await bot.printed(/is online/);
  expect((await ada.run('/war moves:5')).title).toContain('moves 1 to 5');
  expect((await ada.run('/pet adopt species:Ashkit')).file.length).toBeGreaterThan(1000);
  const java = 'System.out.println(new Dragon("A", "Dragon", "red", 6 * 7));';
  expect((await ada.run('/lab java', java)).text).toContain('I am 42 years old');
  expect((await ada.run('/quiz')).title).toContain('Question 1 of 3');
  expect((await ada.run('/workshop')).title).toContain('0 of 28');
  await ada.run('/mahjong start');
  expect((await ada.run('/mahjong hint')).buttons).toEqual(['Take it in the channel']);
  await bot.kill('SIGTERM');
  expect(readdirSync(join(cwd, 'data'))).toEqual([
    'menagerie.db',
    expect.stringMatching(/^menagerie\.db\.daily-.*\.backup\.db$/),
    'playground.db',
  ]);
  expect(filesUnder(installed)).toEqual(before);

  mkdirSync(join(cwd, 'library'));
  writeFileSync(
    join(cwd, 'library', 'use.ts'),
    `import { Dragon, Goblin, type Outcome } from 'menagerie';
     const outcome: Outcome = new Dragon('A', 'Dragon', 'red', 99).kill(new Goblin('B', 'Goblin', 'red', 1));
     // @ts-expect-error The types are real, so a wrong argument is caught.
     void (() => new Dragon(1));
     console.log(outcome.rule);`,
  );
  sh(cwd, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'library/use.ts');
  expect(sh(cwd, 'node', 'library/use.js')).toBe('fell\n');

  const remedyWithout = async (part: string) => {
    rmSync(join(cwd, 'node_modules', part), { recursive: true });
    const unbuilt = launch([], { cwd, command, env: { PATH, ...env } });
    expect(await unbuilt.exited).toBe(78);
    return unbuilt.output.stderr;
  };
  if (USES_13) {
    expect(await remedyWithout('better-sqlite3-13/prebuilds')).toMatch(
      /^menagerie: .*npm run build-release --prefix ".*better-sqlite3-13"\n$/,
    );
    expect(await remedyWithout('better-sqlite3-13')).toMatch(
      /^menagerie: .*npm install --include=optional --ignore-scripts\n$/,
    );
  } else {
    expect(await remedyWithout('better-sqlite3/build')).toMatch(
      /^menagerie: .*npm rebuild better-sqlite3\n$/,
    );
  }
}

it("installs from npm pack's tarball", { timeout: TIMEOUT }, async () => {
  const folder = checkout();
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  const tarball = sh(folder, 'npm', 'pack', '--silent').trim();
  await expectToWork(join(folder, tarball));
});

it('installs from a git URL', { timeout: TIMEOUT }, async () => {
  await expectToWork(`git+${pathToFileURL(checkout())}`, '--allow-git=all');
});

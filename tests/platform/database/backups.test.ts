import { copyFileSync, existsSync, readdirSync, statfsSync, watch, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { checkBackups } from '../../../src/cli/doctor-data.js';
import { openApp } from '../../../src/cli/open-app.js';
import { createLog } from '../../../src/platform/log.js';
import { DAY, dump, HOUR } from '../../support/class.js';
import { scratchFolder } from '../../support/folders.js';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, statfsSync: vi.fn(fs.statfsSync) };
});

const MONDAY = Date.parse('2027-01-11T09:00:00Z');
const EVERYWHERE = { serves: () => true, isMemberOf: () => true, isChannelDeleted: () => false };
const daily = (date) => `.daily-2027-01-${date}.backup.db`;

/** A process on the file. `sweep` is its hourly housekeeping, so long after Monday. */
function open(path = join(scratchFolder(), 'class.db')) {
  const logs = [];
  const log = createLog('warn', 'no token', { write: (line) => logs.push(line) });
  const app = openApp(path, log, { hasBackups: true });
  onTestFinished(() => app.close());
  const sweep = async (after = 0) => {
    const backups = vi.spyOn(app.classroom.backups, 'keepHouse');
    await app.housekeeping.sweep(() => MONDAY + after, EVERYWHERE);
    await backups.mock.results.at(-1).value;
  };
  const copies = () =>
    readdirSync(dirname(path))
      .flatMap((name) => (name.startsWith('class.db.') ? name.slice('class.db'.length) : []))
      .sort();
  return { ...app, db: app.commandScopes.db, path, logs, sweep, copies };
}

it('backs up once a day, also with two processes, and keeps seven days', async () => {
  const one = open();
  const two = open(one.path);
  one.db.run("INSERT INTO guilds (id) VALUES ('1')");
  await Promise.all([one.sweep(), two.sweep()]);
  one.db.run("INSERT INTO guilds (id) VALUES ('2')");
  await one.sweep(HOUR);
  expect(dump(one.path + daily(11)).guilds).toMatchObject([{ id: '1' }]);
  await two.sweep(6 * DAY);
  expect(one.copies()).toEqual([daily(11), daily(17)]);
  await Promise.all([one.sweep(7 * DAY), two.sweep(7 * DAY)]);
  expect([one.copies(), one.logs, two.logs]).toEqual([[daily(17), daily(18)], [], []]);
});

it('deletes upgrade copies, leftovers and misdated copies in time, and no other file', async () => {
  const { path, sweep, copies } = open();
  const others = ['.format-4.backup.db.mine', '.saved.db'];
  const kept = ['.daily-2031-01-01.backup.db', '.format-4.backup.db'];
  const left = ['.format-4.backup.db.77.partial', `${daily(11)}.0a-1b.partial-journal`];
  for (const suffix of [...others, ...kept, ...left]) writeFileSync(path + suffix, 'x');
  await sweep();
  expect(copies()).toEqual([...others, ...kept, ...left].sort());
  await sweep(HOUR);
  expect(copies()).toEqual([...others, ...kept, daily(11)].sort());
  await open(path).sweep(7 * DAY);
  expect(copies()).toEqual([daily(18), ...others]);
});

it.each([
  [
    'the database is damaged',
    'is damaged',
    ({ db }) =>
      db.connection.exec(
        "PRAGMA foreign_keys = OFF; INSERT INTO handled_interactions VALUES ('none', '1', 1)",
      ),
  ],
  [
    'the disk is nearly full',
    'Free some space',
    () => {
      vi.mocked(statfsSync).mockReturnValue({ blocks: 9e6, bavail: 50, bsize: 4096 } as never);
      onTestFinished(() => void vi.mocked(statfsSync).mockReset());
    },
  ],
])('keeps the last good copy, and only that, while %s', async (_, cause, breakIt) => {
  const bot = open();
  await bot.sweep();
  copyFileSync(bot.path + daily(11), bot.path + daily(10));
  writeFileSync(bot.path + daily(12), '');
  breakIt(bot);
  await bot.sweep(10 * DAY);
  expect([bot.copies(), bot.logs]).toEqual([[daily(11)], [expect.stringContaining(cause)]]);
});

it('has a doctor that finds a missing, old or damaged backup', async () => {
  const { path, sweep } = open();
  expect(() => checkBackups(path, MONDAY)).toThrow('no daily backup');
  await sweep();
  expect(checkBackups(path, MONDAY + DAY)).toContain('opens whole');
  expect(() => checkBackups(path, MONDAY + 2 * DAY)).toThrow('out of date');
  writeFileSync(path + daily(11), 'not a database');
  expect(() => checkBackups(path, MONDAY)).toThrow('does not open whole');
});

it('rewrites a large file that is never quiet within a day, across a restart, in its own folder', async () => {
  const first = open();
  const { path } = first;
  first.db.connection.exec('CREATE TABLE ballast AS SELECT zeroblob(6000000)');
  first.db.transaction(() => first.classroom.compactor.noteErasure());
  await first.sweep();
  await first.close();

  const { sweep, classroom, db } = open(path);
  const isWaiting = async () => {
    await classroom.compactor.check();
    return db.number`SELECT requests FROM chores WHERE name = 'compact'` > 0;
  };
  await sweep(HOUR);
  expect(await isWaiting()).toBe(true);
  const seen = [];
  const watcher = watch(dirname(path), (_, name) => seen.push(name));
  onTestFinished(() => watcher.close());
  await sweep(22 * HOUR);
  expect(await isWaiting()).toBe(false);
  // A newer SQLite gives it no name, and Linux then shows its number.
  const isTemporary = (name) => /^(etilqs_|#\d+$)/.test(name);
  await vi.waitFor(() => expect(seen.some(isTemporary)).toBe(true));
  expect(existsSync(join(dirname(path), seen.find(isTemporary)))).toBe(false);
});

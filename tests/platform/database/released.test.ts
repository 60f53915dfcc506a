// What a release stored opens, whole, in every later one. A fixture is never changed once it is
// released. WRITE_FIXTURE=1 writes the one for the current format, if there is none yet.
import { hash } from 'node:crypto';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { backUp, examine } from '../../../src/platform/database/maintenance.js';
import { loadMigrations } from '../../../src/platform/database/migrate.js';
import { openDatabase } from '../../../src/platform/database/open.js';
import { fillEveryTable } from '../../support/busy-class.js';
import { dump, openClass } from '../../support/class.js';
import { scratchFolder } from '../../support/folders.js';
import { Seen } from '../../support/people.js';
import { takeFirstPair } from '../../support/solitaire.js';

const FOLDER = 'tests/fixtures';
const CURRENT = join(FOLDER, `format-${loadMigrations().length}.sqlite`);

it.runIf(process.env.WRITE_FIXTURE && !existsSync(CURRENT))('writes the fixture', async () => {
  const room = await openClass();
  await room.restart({ guildId: room.ada.seat.guild.id, deleteGlobalCommands: true });
  const replies = await fillEveryTable(room);
  room.app().classroom.erasures.eraseMember({ guildId: room.ada.seat.guild.id, userId: '1' });
  backUp(room.path, CURRENT);
  const messages = Object.entries(replies).map(([name, seen]) => [name, seen.message]);
  writeFileSync(CURRENT.replace('sqlite', 'json'), JSON.stringify(Object.fromEntries(messages)));
  expect(examine(CURRENT)).not.toBeNull();
});

it('has a fixture of the current format, with every table filled', () => {
  expect(Object.entries(dump(CURRENT)).filter(([, rows]) => rows.length === 0)).toEqual([]);
});

it('never edits a migration', () => {
  expect(loadMigrations().map((sql) => hash('sha256', sql.replaceAll('\r', '')))).toMatchSnapshot();
});

const FIXTURES = readdirSync(FOLDER).filter((file) => file.endsWith('.sqlite'));

const ADAS_PROFILE = {
  'format-4.sqlite': /Pet of Ada · level 2\n[^]*\n7 in all/,
  [basename(CURRENT)]: /Pet of Ada · level 4\n[^]*\n27 in all/,
  'format-17.sqlite': /Pet of Ada · level 4\n[^]*\n27 in all/,
};

it.each(FIXTURES)('opens %s whole, and plays on from its old messages', async (file) => {
  const path = join(scratchFolder(), 'class.db');
  copyFileSync(join(FOLDER, file), path);
  openDatabase(path).close();
  expect(dump(path)).toMatchObject(dump(join(FOLDER, file)));

  const { teacher, ada, ben, standIn } = await openClass({
    path,
    startsAt: '2027-01-11T09:01:00Z',
  });
  const old = JSON.parse(readFileSync(join(FOLDER, file.replace('sqlite', 'json')), 'utf8'));
  // Each old message is laid over a new one, so that the stand-in has something to update.
  const revived = async (message) =>
    new Seen({ ...message, id: (await ada.run('/creatures')).message.id }, null, standIn);
  let board = await revived(old.board);
  if (file === 'format-4.sqlite') {
    // Its menus do not say which position they show.
    expect((await takeFirstPair(ada, board)).text).toContain('That button is out of date');
    board = await ada.run('/mahjong board');
  }
  expect((await takeFirstPair(ada, board)).text).toContain('30 tiles left');
  expect((await ada.press(await revived(old.question), 'Give')).title).toMatch(/^War 2/);
  expect((await ben.press(await revived(old.duel), 'Flee')).text).toContain('Pet of Ben flees');
  expect((await ada.run('/profile')).text).toMatch(ADAS_PROFILE[file] ?? 'is not listed');
  expect((await ada.run('/pet show')).text).toContain('Ashkit');
  expect((await teacher.run('/class settings')).text).toContain('Europe/Paris');
  expect(`${(await teacher.run('/species export')).file}`).toContain('Titan,90,9,100,yes,earth');
});

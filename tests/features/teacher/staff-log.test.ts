import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadSqlite } from '../../../src/platform/database/sqlite.js';
import { openClass } from '../../support/class.js';
import { scratchFolder } from '../../support/folders.js';
import { expectRefusal, makeGuild } from '../../support/people.js';

/** A class that format 4 stored, in which the last award had markup in its reason. */
function openOldClass() {
  const path = join(scratchFolder(), 'class.db');
  copyFileSync('tests/fixtures/format-4.sqlite', path);
  const db = new (loadSqlite())(path);
  db.exec("UPDATE staff_log SET action = action || ' **a lot** /help' WHERE number = 5");
  db.close();
  return openClass({ path, startsAt: '2027-01-11T10:00:00Z' });
}

async function exportedLog(person, column) {
  const data = JSON.parse((await person.run('/privacy export')).file);
  return data[`staff_log.${column}`];
}

it('shows a line of format 4, as text, beside a new one', async () => {
  const { teacher } = await openOldClass();
  await teacher.run('/class award member:Ada points:1 reason:*Kind*');
  const { raw } = await teacher.run('/class log');
  expect(raw).toContain('**Teacher** → **Ada**\nAwarded 1 point. Reason: \\*Kind\\*\n');
  expect(raw).toContain('\nAwarded 500 XP and 7 points: Helped \\*\\*a lot\\*\\* /help\n');
});

it('stores a key and its values, and drops the values when their member is erased', async () => {
  const { teacher, ada, dump } = await openClass();
  await teacher.run('/class award member:Ada points:5 reason:Secret');
  await teacher.run('/class award member:Ben points:5 reason:Other');
  expect(dump().staff_log[0]).toMatchObject({
    action: 'log-awarded-with-reason',
    values_json: expect.stringContaining('Secret'),
  });
  await ada.press(await ada.run('/privacy delete'), 'Erase my data');
  expect(dump().staff_log[0]).toMatchObject({ subject_id: null, values_json: '{}' });
  expect(JSON.stringify(dump())).not.toContain('Secret');
  expect((await teacher.run('/class log')).text).toMatch(/Reason: Other[^]*data is now erased/);
});

it('exports old and new lines as words, to their subject and to whoever acted', async () => {
  const { teacher, ada } = await openOldClass();
  await teacher.run('/class award member:Ada points:2 reason:*Kind*');
  const rows = [
    'Awarded 500 XP and 7 points: Helped **a lot** /help',
    'Awarded 2 points. Reason: *Kind*',
  ].map((action) => ({ loggedAt: expect.any(Number), action }));
  expect(await exportedLog(ada, 'subject_id')).toEqual(rows);
  expect(await exportedLog(teacher, 'actor_id')).toEqual(expect.arrayContaining(rows));
});

it('words each change of settings', async () => {
  const { teacher } = await openClass();
  await teacher.run('/class settings energy:3 leaderboards:false add-channel:games');
  const { text } = await teacher.run('/class log');
  expect(text).toContain('Changed settings. Daily energy: 3, Leaderboards: off.');
  expect(text).toContain(`Allowed games only in <#${teacher.seat.channel.id}>.`);
});

it('fits a page of the longest entries in an embed', async () => {
  const guild = makeGuild();
  for (const member of guild.members) Object.assign(member, { nick: '_'.repeat(32) });
  const { teacher, ada } = await openClass({ guilds: [guild] });
  await ada.run('/pet adopt species:Ashkit');
  for (let award = 0; award < 7; award++) {
    await teacher.run(
      `/class award member:${ada.id} points:-10000 xp:1000000 reason:${'_'.repeat(200)}`,
    );
  }
  const [{ description }] = (await teacher.run('/class log')).message.embeds;
  expect(description.match(/Reason: (\\_){200}/g)).toHaveLength(6);
  expect(description.length).toBeLessThanOrEqual(4096);
});

it('renames and locks a nickname, and logs who did what', async () => {
  const { teacher, ada } = await openClass();
  await ada.run('/pet adopt species:Ashkit nickname:Rude');
  await ada.run('/pet adopt species:Ashkit nickname:#1 Rude');
  const [pet] = await teacher.suggestions('/class rename member:Ada pet:');
  await teacher.run(`/class rename member:Ada pet:${pet.value} nickname:Polite`);
  expectRefusal(await ada.run('/pet rename nickname:Rude'), 'locked the name of Polite');
  for (let award = 0; award < 6; award++) {
    await teacher.run(`/class award member:Ada points:-10000 xp:1000000 reason:${'_'.repeat(200)}`);
  }
  const log = await teacher.run('/class log');
  expectRefusal(await ada.press(log, 'Next'), 'whoever ran the command');
  expect((await teacher.press(log, 'Next')).text).toContain(
    'Teacher → Ada\nRenamed the pet Rude to Polite',
  );
});

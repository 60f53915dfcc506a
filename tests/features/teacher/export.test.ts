import { expect, it } from 'vitest';
import { ExportText } from '../../../src/features/teacher/views/export-text.js';
import { Words } from '../../../src/platform/text/words.js';
import { fillEveryTable } from '../../support/busy-class.js';
import { HOUR, openClass } from '../../support/class.js';

it('gives a section of text for everything in the JSON, with no codes or raw times', async () => {
  const room = await openClass();
  await fillEveryTable(room);
  const { files } = await room.ada.run('/privacy export');
  const text = files['my-data.txt'];
  const held = Object.values(JSON.parse(files['my-data.json'])).filter(({ length }) => length > 0);
  expect(text.match(/^-{3,}$/gm)).toHaveLength(held.length);
  expect(text).toContain(
    'Your student id (1)\n-------------------\n• Student id: s1001 · Linked: 2027-01-11 10:00',
  );
  expect(text).toContain('Nickname: Pet of Ada');
  expect(text.replace(/Java: .*/g, '')).not.toMatch(/\b\d{13}\b|\[object|undefined|null|[{}]/);
});

it('has no English label or stored code in a translated text', async () => {
  const room = await openClass();
  await fillEveryTable(room);
  const texts = [];
  for (const member of [room.ada, room.ben]) {
    member.seat.user.locale = 'zh-CN';
    texts.push((await member.run('/privacy export')).files['my-data.txt']);
  }
  // Leaves out names, a member's own words and Java, and the staff log, which quotes them.
  const values = /(名字|昵称|队伍|生物|你写的内容|学生 ID)：[^·、)\n]*|(Java 代码|操作)：.*/g;
  const body = texts.map((text) => text.slice(text.indexOf('•')).replace(values, '')).join();
  expect(new Set(body.match(/[A-Za-z]{3,}/g))).toEqual(
    new Set(['Discord', 'Java', 'data', 'json']),
  );
});

it('gives a deadline by the real clock after a pause', async () => {
  const { teacher, ada, wait } = await openClass();
  await teacher.run('/class pause minutes:60');
  wait(HOUR);
  await ada.run('/war');
  await ada.run('/privacy delete');
  expect((await ada.run('/privacy export')).files['my-data.txt']).toContain(
    'Open until: 2027-01-11 10:15',
  );
});

it('writes a table that the catalogues do not name', async () => {
  const rows = { 'chess_games.member_id': [{ gameId: '9', isWon: true, endedAt: 1e12 }] };
  const data = {
    rows,
    name: 'Ada',
    madeAt: 0,
    timeZone: 'Asia/Tokyo',
    realTimeOf: (_, __, time) => time,
  };
  expect(await new ExportText(new Words().in('en-US'), data).write()).toContain(
    'Chess games (1)\n---------------\n• Won: yes · Ended: 2001-09-09 10:46\n',
  );
});

it('keeps the place of every item in a list', async () => {
  const order = [{ petId: '7' }, { lent: { name: 'Kelpup' } }];
  const data = {
    rows: { 'lineup_duels.member_id': [{ order }] },
    name: 'Ada',
    madeAt: 0,
    timeZone: 'UTC',
  };
  expect(await new ExportText(new Words().in('en-US'), data).write()).toMatch(
    /Your order:\n {4}1\. The details are in my-data.json.\n {4}2\. Lent: \(Name: Kelpup\)\n/,
  );
});

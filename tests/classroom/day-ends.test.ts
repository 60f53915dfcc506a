// A day that cannot be settled stops only what needs it, and never shows in part.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { checkDays } from '../../src/cli/doctor-data.js';
import { loadSqlite } from '../../src/platform/database/sqlite.js';
import { enterCrowd, MONDAY, openArena } from '../features/war/arena/support.js';
import { DAY, MINUTE } from '../support/class.js';
import { sharedFile } from '../support/folders.js';
import { expectRefusal } from '../support/people.js';

const HANDOUT = sharedFile('samples/class-handout-creatures.txt');
const CROWD = 130;

function otherProcess({ path }) {
  const other = new (loadSqlite())(path);
  onTestFinished(() => void other.close());
  return other;
}

function leaveRoom(room, pages) {
  const { connection } = room.app().commandScopes.db;
  connection.pragma(
    `max_page_count = ${connection.pragma('page_count', { simple: true }) + pages}`,
  );
}

/** Each starts a fault, and returns how to end it. */
const FAULTS = {
  'a full disk': (room) => {
    room.app().commandScopes.db.connection.exec('VACUUM'); // No free page is left.
    leaveRoom(room, 0);
    return () => leaveRoom(room, 100_000);
  },
  'a held lock': (room) => {
    const other = otherProcess(room).exec('BEGIN IMMEDIATE');
    return () => other.exec('ROLLBACK');
  },
  // The last entrant cannot be paid, so the others already are.
  'a bad row': (room) => {
    const other = otherProcess(room);
    const setRounds = (count) =>
      other.exec(`UPDATE arena_creatures SET rounds = ${count} WHERE member_id = '900129'`);
    setRounds('9223372036854775807');
    return () => setRounds(0);
  },
};

async function afterMidnight(fault, roster?) {
  const room = await openArena({ expectsFaults: true });
  if (roster) await room.teacher.run('/roster import', readFileSync(roster));
  await enterCrowd(room, CROWD);
  const mend = FAULTS[fault](room);
  room.wait(DAY);
  return { ...room, mend };
}

const total = (rows) => rows.reduce((sum, { amount }) => sum + amount, 0);
const counted = (room) =>
  room.dump().point_totals.filter(({ source, period }) => source === 'arena' && period === 'all');
const dayLines = (room) =>
  room.dump().staff_log.flatMap(({ action }) => (action.startsWith('log-day') ? action : []));

function expectSurvivors(room, reply, moves) {
  expect(reply.title).toContain(`moves ${moves}`);
  const { creatures, wars } = room.dump();
  const running = Math.max(...wars.map(({ number }) => number));
  const living = creatures.filter(({ war, is_alive }) => war === running && is_alive);
  expect(reply.names().sort()).toEqual(living.map(({ name }) => name).sort());
  expect(living.length).toBeGreaterThan(1);
}

describe.each([
  ['the sample roster', undefined, false],
  ['a real class’s roster', HANDOUT, !HANDOUT],
])('with %s', (_, roster, isAbsent) => {
  it.skipIf(isAbsent).each(Object.keys(FAULTS))('plays on through %s', async (fault) => {
    const room = await afterMidnight(fault, roster);
    const { ada, teacher } = room;
    expect((await ada.run('/help')).text).toContain('/today');
    const attempts = vi.spyOn(room.app().classroom.dayEnds, 'finish');
    expect((await ada.run('/privacy export')).text).not.toContain('went wrong');
    expect(`${(await teacher.run('/class report')).file}`).toContain('900129');
    expect((await ada.run('/leaderboard game:arena period:all')).text).not.toContain('___');
    expect(counted(room)).toEqual([]);
    expect(room.logs).toEqual([expect.stringContaining('A day could not be settled')]);

    // A war's moves may need a page or two, which is less than the day needs.
    if (fault === 'a full disk') leaveRoom(room, 3);
    const war = ada.run('/war moves:5');
    // No change can be made under a lock, so this one waits for it.
    if (fault === 'a held lock') await sleep(100).then(room.mend);
    expectSurvivors(room, await war, '1 to 5');
    expect(attempts).not.toHaveBeenCalled();

    if (fault !== 'a held lock') room.mend();
    room.wait(MINUTE);
    expectSurvivors(room, await ada.run('/war moves:5'), '6 to 10');
    expect(total(counted(room))).toBeGreaterThan(0);
    expect(total(counted(room))).toBe(
      room.dump().arena_entries.reduce((sum, { points }) => sum + points, 0),
    );
    expect(dayLines(room)).toEqual(['log-day-unsettled', 'log-day-settled']);
  });
});

it('tells staff once, and holds back the post and the season’s end', async () => {
  const room = await afterMidnight('a bad row');
  const { teacher, ada } = room;
  await ada.run('/war moves:1');
  await ada.press(await ada.run('/privacy delete'), 'Erase my data');
  expect(room.dump().members.map(({ id }) => id)).not.toContain(ada.id);
  expect(room.payments().length).toBeGreaterThan(0);
  await room.restart();
  room.wait(MINUTE);
  expect((await teacher.run('/class log')).text).toContain('could not be counted');
  expect(dayLines(room)).toEqual(['log-day-unsettled']);

  const post = vi.fn();
  await room.app().classroom.transactions.byItself(room.guildId, () => room.clock.now, post);
  expect(post).not.toHaveBeenCalled();
  const question = await teacher.run('/class season');
  expectRefusal(await teacher.press(question, question.buttons[0]), 'cannot end yet');
  expect(room.dump().guilds).toMatchObject([{ season: 1 }]);
});

it('has a doctor that finds the day, and changes nothing', async () => {
  const room = await afterMidnight('a bad row');
  const before = room.dump();
  await expect(checkDays(room.path, room.clock.now)).rejects.toThrow(
    `cannot be settled in server ${room.guildId} (cannot store REAL`,
  );
  room.mend();
  await expect(checkDays(room.path, room.clock.now)).resolves.toContain('settled, or can be');
  expect(room.dump()).toEqual({ ...before, arena_creatures: expect.anything() });
});

it('plays on without a day that the operator gives up as the manual says', async () => {
  const room = await afterMidnight('a bad row');
  await room.ada.run('/help');
  const [sql] = /^DELETE FROM points[^`]+/m.exec(readFileSync('docs/operating.md', 'utf8'));
  otherProcess(room).exec(sql.replaceAll("'ID'", `'${room.guildId}'`).replaceAll('DAY', MONDAY));
  room.wait(MINUTE);
  await room.ada.run('/help');
  expect([room.payments(), counted(room)]).toEqual([[], []]);
  expect(room.app().classroom.dayEnds.isStalled(room.guildId)).toBe(false);
});

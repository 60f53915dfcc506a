import { expect, test, vi } from 'vitest';
import { ARENA_TYPES, playRound } from '../../../../src/features/war/arena/round.js';
import { diceFromState } from '../../../../src/platform/dice.js';
import { DAY, HOUR } from '../../../support/class.js';
import { expectRefusal } from '../../../support/people.js';
import { enterCrowd, lastResult, MONDAY, openArena } from './support.js';

/** Ada sends an elf with a shield, which always earns 6. */
async function withSafeElf(options?) {
  const room = await openArena(options);
  room.answer(room.ada, 3);
  await room.ada.run('/arena type:Elf');
  return room;
}
const PAID_ONCE = [{ amount: 6, day: MONDAY, season: 1 }];

/** Every entrant has exactly what the round gives, when it is played from its stored dice. */
function expectPaidByReplay(room, count) {
  const {
    arena_rounds: [round],
    arena_entries: entries,
    arena_creatures: creatures,
  } = room.dump();
  const { random } = diceFromState(JSON.parse(round.dice_json));
  const { scorecards } = playRound(JSON.parse(round.entrants_json), random);
  expect(scorecards).toHaveLength(count);
  expect(new Set(entries.map(({ place }) => place)).size).toBe(count);
  const paid = new Map(room.payments().map((each) => [each.member_id, each.amount]));
  expect(entries.map((each) => [each.type, paid.get(each.member_id) ?? 0])).toEqual(
    entries.map(({ place }) => [scorecards[place].type, scorecards[place].points]),
  );
  expect(creatures.filter(({ rounds }) => rounds === 1)).toHaveLength(count);
}

test('a day pays once, to its own date, outside the daily cap', async () => {
  const room = await withSafeElf();
  await room.teacher.run('/class settings points-cap:1');
  room.wait(14 * HOUR);
  await room.ben.run('/arena');
  expect(room.payments()).toEqual([]);
  room.wait(HOUR);
  await Promise.all(room.students.map((each) => each.run('/arena')));
  await room.restart();
  await room.ben.run('/arena');
  expect(room.payments()).toMatchObject(PAID_ONCE);
  expect((await room.ben.run('/leaderboard game:arena')).text).toMatch(/Ada.*6/);
});

test.each([7, 40])('after %i days offline, the day is paid and can be read', async (days) => {
  const room = await openArena();
  await room.ada.run('/arena type:Dragon');
  await room.restart(() => room.wait(days * DAY));
  expect((await lastResult(room.ada)).text).toContain('survived!');
  expect(room.payments()).toMatchObject([{ day: MONDAY }]);
  expect(room.dump().arena_rounds).toHaveLength(1);
});

test('a pause across midnight stops picks, and the day is still paid once', async () => {
  const room = await withSafeElf();
  const card = await room.ada.run('/arena');
  await room.teacher.run('/class pause minutes:2000');
  expectRefusal(await room.ada.press(card, '👺 Goblin'), 'paused');
  room.wait(DAY);
  await room.teacher.run('/class resume');
  await room.ada.run('/arena type:Goblin');
  expect(room.payments()).toMatchObject(PAID_ONCE);
});

test('a change of zone ends a day early, and changing back does not bring it again', async () => {
  const room = await withSafeElf({ startsAt: `${MONDAY}T20:00:00Z` });
  await room.teacher.run('/class settings time-zone:Asia/Tokyo');
  await room.ada.run('/arena');
  expect(room.payments()).toMatchObject(PAID_ONCE);
  await room.teacher.run('/class settings time-zone:America/Chicago');
  await room.ada.run('/arena type:Dragon');
  expect(room.dump().arena_entries).toMatchObject([
    { day: MONDAY, type: 'Elf', points: 6 },
    { day: '2027-01-12', type: 'Dragon', points: null },
  ]);
  expect(room.payments()).toMatchObject(PAID_ONCE);
});

test('a zone further west makes the day longer, and it is still one round', async () => {
  const room = await withSafeElf({ startsAt: `${MONDAY}T02:00:00Z` });
  await room.teacher.run('/class settings time-zone:America/Chicago');
  room.wait(DAY);
  expect((await room.ada.run('/arena')).text).toContain('Your secret pick is Elf');
  room.wait(5 * HOUR);
  await room.ada.run('/arena');
  expect(room.payments()).toMatchObject(PAID_ONCE);
});

test('a clock that is set back cannot reopen a round', async () => {
  const room = await withSafeElf();
  room.wait(DAY);
  await room.ada.run('/arena');
  await room.restart(() => room.wait(-DAY));
  expectRefusal(await room.ada.run('/arena type:Goblin'), 'already been played');
  expect(room.payments()).toMatchObject(PAID_ONCE);
});

test('the end of a season pays yesterday into it, and cancels today’s picks', async () => {
  const room = await withSafeElf();
  const { teacher, ada, ben } = room;
  room.wait(DAY);
  for (const person of [ada, ben]) await person.run('/arena type:Dragon');
  const question = await teacher.run('/class season');
  await teacher.press(question, question.buttons[0]);
  expect((await ada.run('/arena')).text).toContain('earlier picks were cancelled');
  await ben.run('/arena type:Dragon');
  room.wait(DAY);
  await ada.run('/arena');
  expect(room.payments()).toMatchObject([
    { member_id: ada.id, day: MONDAY, season: 1 },
    { member_id: ben.id, day: '2027-01-12', season: 2 },
  ]);
});

test('points go to the team and the week of the entry', async () => {
  const room = await openArena({ startsAt: '2027-01-17T09:00:00Z' });
  const { classroom, war } = room.app();
  const as = (interactionId, roleIds, work) => {
    const { guildId, clock, ada } = room;
    const caller = {
      guildId,
      userId: ada.id,
      userName: 'Ada',
      now: clock.now,
      interactionId,
      roleIds,
    };
    const admitted = () => {
      classroom.gate.admit(caller);
      return work(caller);
    };
    return classroom.transactions.change(caller, admitted, Infinity);
  };
  const red = await as('1', [], (caller) => classroom.teams.add(caller, { id: '11', name: 'Red' }));
  await as('2', [], (caller) => classroom.teams.add(caller, { id: '22', name: 'Blue' }));
  room.answer(room.ada, 3, '2027-01-17');
  await as('3', ['11'], (caller) => war.arena.picks.enter(caller, 'Elf'));
  await as('4', ['22'], () => undefined);
  room.wait(DAY);
  await room.ben.run('/arena');
  const weekly = room
    .dump()
    .team_points.filter(({ period, source }) => period.includes('/') && source === 'arena');
  expect(weekly).toMatchObject([{ team_id: red.id, period: `1/${MONDAY}`, amount: 6 }]);
});

test('a crash in the middle of paying loses nothing and repeats nothing', async () => {
  const room = await openArena({ expectsFaults: true });
  await enterCrowd(room, 250);
  const { ledger } = room.app().classroom;
  const pay = ledger.pay.bind(ledger);
  let calls = 0;
  vi.spyOn(ledger, 'pay').mockImplementation((...args) => {
    if (++calls > 100) throw new Error('The power failed.');
    return pay(...args);
  });
  room.wait(DAY);
  await room.ada.run('/arena');
  expect(room.dump().arena_rounds).toMatchObject([{ stage: 'paying' }]);
  expect(room.payments().length).toBeGreaterThan(0);

  await room.restart();
  await room.ada.run('/arena');
  expectPaidByReplay(room, 250);
});

test('2,000 entrants are equipped, paid and forgotten a slice at a time', async () => {
  const room = await openArena();
  await enterCrowd(room, 2000);
  const { settlement } = room.app().war.arena;
  const steps = vi.spyOn(settlement, 'settleSome');
  room.wait(DAY);
  const result = await lastResult(room.ada);
  expect(result.text).toContain('2,000 players');
  expect(steps.mock.calls.length).toBeGreaterThanOrEqual(2000 / 100 + 2000 / 40);
  expectPaidByReplay(room, 2000);
  for (const type of ARENA_TYPES)
    expect(result.message.attachments[0].description).toMatch(new RegExp(`${type} \\d+ of 500`));

  room.wait(14 * DAY);
  await room.ada.run('/arena');
  expect(room.dump().arena_entries).toHaveLength(2000);
  room.wait(DAY);
  expectRefusal(await room.ada.press(result, 'All survivors'), 'no longer kept');
  expect(room.dump()).toMatchObject({ arena_rounds: [], arena_entries: [] });
}, 60_000);

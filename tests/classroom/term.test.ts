import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { pick } from '../../src/exercises/random.js';
import { diceFromSeed } from '../../src/platform/dice.js';
import { DAY, HOUR, openClass } from '../support/class.js';
import { expectRefusal, makeGuild } from '../support/people.js';
import { playUnaided } from '../support/solitaire.js';

// Chicago's clocks go forward on Sunday 14 March 2027, the seventh day.
const WEEKS = ['2027-03-08', '2027-03-15'];
const [EXAM_DAY, DELETION_DAY] = [9, 11];

/** The test's own account of the term, kept from what the players saw. */
class Register {
  rows = new Map();
  day = 0;

  constructor(private readonly students) {}

  rowOf({ id, name }) {
    const week = WEEKS[Math.floor(this.day / 7)];
    const key = `${week} ${id}`;
    if (!this.rows.has(key))
      this.rows.set(key, { week, id, name, days: new Set(), games: new Set(), points: 0 });
    return this.rows.get(key);
  }

  played(person, game) {
    this.rowOf(person).days.add(this.day);
    this.rowOf(person).games.add(game);
  }

  /** Credits each "name … +N points" that a pattern finds in a reply. */
  paid(reply, pattern) {
    for (const [, name, points] of reply.text.matchAll(pattern)) {
      this.rowOf(this.students.find((each) => each.name === name)).points += Number(points);
    }
  }

  report() {
    return [...this.rows.values()].map(({ week, name, id, days, games, points }) =>
      [week, name.replace(/^=/, "'="), `'${id}`, days.size, games.size, points].join('|'),
    );
  }
}

it('lives a short term, and reports what was played', async () => {
  const guild = makeGuild(0, 30);
  guild.members[2].name = '=Ben';
  const { teacher, students, ada, clock, wait, restart, app } = await openClass({
    guilds: [guild],
    startsAt: '2027-03-08T15:00:00Z',
  });
  const { random } = diceFromSeed(2027);
  const register = new Register(students);
  await teacher.run('/class settings time-zone:America/Chicago');
  for (const student of students) await student.run('/pet adopt species:Tuskle');
  let war = 1;

  const battle = async (student) => {
    let reply = await student.run('/attack');
    if (reply.buttons.includes('Auto-finish')) reply = await student.press(reply, 'Auto-finish');
    register.played(student, reply.message.id);
    register.rowOf(student).points += Number(/earns (\d+) points/.exec(reply.text)?.[1] ?? 0);
  };
  const fight = async (student) => {
    const [choice] = await student.suggestions('/predict creature:');
    if (choice) await student.run(`/predict creature:${choice.value}`);
    const reply = await student.run('/war moves:3');
    register.played(student, `war ${war}`);
    register.paid(reply, /🎯 (.*) was right\. This earns (\d+) point/gu);
    register.paid(reply, /(?:🎯|,|and) (?:and )?([^,()\n]+) \(\+(\d+)\)/gu);
    if (reply.buttons.includes('New war')) {
      await student.press(reply, 'New war');
      war++;
    }
  };

  for (let day = 0; day < 14; day++) {
    register.day = day;
    // Half past eleven at night in Chicago, which is the next day in UTC.
    clock.now = Date.parse('2027-03-09T05:30:00Z') + day * DAY - (day >= 6 ? HOUR : 0);
    if (day === EXAM_DAY) {
      wait(-3 * HOUR);
      await teacher.run('/class pause minutes:180');
      for (const student of students) expectRefusal(await student.run('/attack'), 'paused');
      wait(3 * HOUR);
    }
    if (day === DELETION_DAY) {
      await ada.press(await ada.run('/privacy delete'), 'Erase my data');
      for (const week of WEEKS) register.rows.delete(`${week} ${ada.id}`);
      students.shift();
    }
    if (day % 5 === 4) await restart();
    for (const student of students)
      if (random() < 0.6) await pick(random, [battle, fight])(student);
    if (day % 4 === 0) {
      const pair = students.slice(day, day + 2);
      await pair[0].run('/mahjong start');
      const win = await playUnaided(app, pair);
      for (const student of pair) register.played(student, `board ${day}`);
      register.paid(win, /^(.*) took 9 pairs\. This earns (\d+) point/gm);
      await teacher.run(`/class award member:${pair[0].id} points:-4`);
      register.rowOf(pair[0]).points -= 4;
    }
  }

  const rowsOf = (reply) =>
    parse(reply.file, { bom: true, from_line: 2 }).map((row) => row.join('|'));
  const expected = register
    .report()
    .map((row) => `${row}|0`)
    .sort(); // Nobody passed a task.
  expect(expected).toHaveLength(58);
  expect(rowsOf(await teacher.run('/class report')).sort()).toEqual(expected);

  const totals = students.map(({ id }) =>
    WEEKS.reduce((sum, week) => sum + register.rows.get(`${week} ${id}`).points, 0),
  );
  const top = new RegExp(`🥇 .* · ${Math.max(...totals)}\\b`, 'u');
  const ended = await teacher.press(await teacher.run('/class season'), 'End the season');
  expect(rowsOf(ended).sort()).toEqual(expected);
  expect((await ended.announcement()).text).toMatch(top);
  expect(rowsOf(await teacher.run('/class report'))).toEqual([]);
  for (const period of ['week', 'season'])
    expect((await teacher.run(`/leaderboard period:${period}`)).text).not.toContain('🥇');
  expect((await teacher.run('/leaderboard period:all')).text).toMatch(top);
});

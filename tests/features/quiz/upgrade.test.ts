// What the quiz of format 17 stored, whose questions are all retired.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { expect, it } from 'vitest';
import { loadSqlite } from '../../../src/platform/database/sqlite.js';
import { openClass } from '../../support/class.js';
import { scratchFolder } from '../../support/folders.js';
import { expectRefusal, Seen } from '../../support/people.js';
import { answerDaily } from '../../support/quiz.js';

/** The fixture, in which Ada has finished her day, with a half-answered day for everybody else. */
async function upgraded() {
  const path = join(scratchFolder(), 'class.db');
  copyFileSync('tests/fixtures/format-17.sqlite', path);
  const db = new (loadSqlite())(path);
  db.exec(`
    INSERT INTO quiz_days
    SELECT quiz_days.guild_id, id, day, season, question_ids_json, seed,
      '[{"choice":0,"isRight":true}]', 1, 1
    FROM quiz_days JOIN members ON id <> member_id;
    UPDATE answer_counts SET answered = 5, correct = 4 WHERE exercise = 'tiles';
    INSERT INTO quiz_days
    SELECT guild_id, member_id, '2027-01-04', 1, question_ids_json, seed, results_json, 3, 0
    FROM quiz_days WHERE answered = 3`);
  db.close();
  const school = await openClass({ path, startsAt: '2027-01-11T09:01:00Z' });
  /** Presses a button of the earlier release, laid over a new message. */
  const pressOld = async (person, custom_id) => {
    const { message } = await person.run('/creatures');
    const part = { type: 2, style: 1, label: 'A', custom_id };
    const old = { ...message, components: [{ type: 1, components: [part] }] };
    return person.use(new Seen(old, null, school.standIn), part);
  };
  return { ...school, pressOld };
}

it('keeps credit and a half-answered day, whose old button says that it is retired', async () => {
  const { ada, ben, app, pressOld } = await upgraded();
  const daysOf = ({ id }, season) =>
    app().classroom.agenda.daysAnswered({ guildId: ada.seat.guild.id, userId: id }, season);
  expect([daysOf(ada, 1), daysOf(ada, 2), daysOf(ben, 2)]).toEqual([
    ['2027-01-04'],
    ['2027-01-11'],
    [],
  ]);
  expect((await ada.run('/quiz')).text).toContain('0 of 3 right');

  const oldAnswer = `1:quiz.answer::2027-01-11:${crc32('war-tostring-394')}:A`;
  const retired = await pressOld(ben, oldAnswer);
  expect(retired.text).toContain('That question is retired');
  expect((await ben.press(retired, 'Next question')).title).toBe('Question 2 of 3 · Objects');
  expect((await pressOld(ben, oldAnswer)).text).toContain('That question is retired');
  expect((await answerDaily(ben, true, false)).text).toContain('2 of 3 right');
  expect(daysOf(ben, 2)).toEqual(['2027-01-11']);
  expect((await ben.run('/profile')).text).toContain('2 daily questions right');
});

it('retires practice and the room, and shows the counts that rest on five members', async () => {
  const { teacher, ada, pressOld } = await upgraded();
  const practice = `1:practice.answer::${crc32('war-calls-1179')}:7:B:war`;
  expect((await pressOld(ada, practice)).text).toContain('That question is retired');
  expectRefusal(await pressOld(ada, '1:room.answer::1585969547578441896:A'), /is retired/);
  expect((await teacher.run('/class insight')).list('This week')).toEqual([
    'Tiles exercise · 80% right · 5 answers',
  ]);
});

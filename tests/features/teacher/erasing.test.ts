import { describe, expect, it } from 'vitest';
import { fillEveryTable } from '../../support/busy-class.js';
import { HOUR, openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';

const traces = (room, { id, name }) => JSON.stringify(room.dump()).match(`${id}|${name}`);

describe('/class erase', () => {
  it('asks first, erases that member alone, and logs it without their name', async () => {
    const room = await openClass();
    const { teacher, ada, ben } = room;
    await fillEveryTable(room);
    await teacher.press(await teacher.run('/class erase member:Ada'), 'Cancel');
    expect((await ada.run('/profile')).text).toContain('Pet of Ada');

    const [question, twin] = [
      await teacher.run('/class erase member:Ada'),
      await teacher.run('/class erase member:Ada'),
    ];
    expect([question.isPrivate, question.text]).toEqual([true, expect.stringContaining('Ada')]);
    await teacher.press(question, 'Erase their data');
    expect(traces(room, ada)).toBeNull();
    expect((await teacher.press(twin, 'Erase their data')).text).toContain('is erased');
    expect((await ben.run('/profile')).text).toContain('Pet of Ben');
    expect((await teacher.run('/class log')).text).toContain('Teacher\nErased a member’s data');
  });

  it('takes the id of someone who has left', async () => {
    const room = await openClass();
    const { teacher, dee } = room;
    await dee.run('/pet adopt species:Ashkit');
    teacher.seat.guild.members.pop();
    const question = await teacher.run(`/class erase member:${dee.id}`);
    expect(question.text).toContain('days played of Dee');
    await teacher.press(question, 'Erase their data');
    expect(traces(room, dee)).toBeNull();
  });

  it('refuses a member who has no data', async () => {
    const { teacher, dump } = await openClass();
    expectRefusal(await teacher.run('/class erase member:Ada'), 'Ada has no data');
    expect(dump().members).toEqual([]);
  });

  it('leaves nothing of staff who erase themselves', async () => {
    const room = await openClass();
    const { teacher } = room;
    await teacher.run('/class settings energy:3');
    await teacher.press(await teacher.run('/class erase member:Teacher'), 'Erase their data');
    expect(traces(room, teacher)).toBeNull();
  });
});

describe('a question', () => {
  it('is not asked of a member with nothing to erase', async () => {
    const room = await openClass();
    const reply = await room.ada.run('/privacy delete');
    expect([reply.text, reply.buttons]).toEqual([expect.stringContaining('no data'), ['Help']]);
    expect(traces(room, room.ada)).toBeNull();
  });

  it('stores nobody once it is cancelled or has run out', async () => {
    const room = await openClass();
    const { teacher, ada, ben, wait, restart, dump } = room;
    await ada.run('/privacy settings ranked:false');
    await ben.run('/pet adopt species:Ashkit');
    for (const person of [ada, ben])
      await person.press(await person.run('/privacy delete'), 'Cancel');
    await teacher.press(await teacher.run('/class season'), 'Cancel');
    expect(traces(room, teacher)).toBeNull();

    await teacher.run('/class season');
    wait(HOUR);
    await restart();
    expect(dump().members.map(({ name }) => name)).toEqual(['Ada', 'Ben']);
  });
});

describe('End and erase', () => {
  const endAndErase = async (teacher) =>
    teacher.press(await teacher.run('/class season erase:true'), 'End and erase');

  it("keeps the staff's names in the log, and nothing else of anyone's", async () => {
    const room = await openClass();
    const { teacher, students, dump } = room;
    await fillEveryTable(room);
    await teacher.run('/pet adopt species:Ashkit');
    await teacher.run('/class award member:Teacher points:5');
    await endAndErase(teacher);
    await teacher.run('/help'); // Commands wait until the last row is gone.
    expect(students.map((student) => traces(room, student))).toEqual([null, null, null, null]);
    expect([dump().pets, dump().points]).toEqual([[], []]);
    const log = await teacher.run('/class log');
    expect(log.text.match(/^<t:\d+:f> Teacher$/gm)).toHaveLength(6);
  });

  it.each([true, false])('tells the class, with leaderboards:%s', async (isOn) => {
    const { teacher } = await openClass();
    await teacher.run(`/class settings leaderboards:${isOn}`);
    const kept = await teacher.press(await teacher.run('/class season'), 'End the season');
    expect((await kept.announcement()).text).not.toContain('erased');
    const news = await (await endAndErase(teacher)).announcement();
    expect(news.text).toContain('erased every member’s pets, points and history');
  });

  it("keeps a student's privacy choices under a hash, until they change or erase them", async () => {
    const room = await openClass();
    const { teacher, ada, ben, cy, dump } = room;
    for (const person of [ada, ben, cy])
      await person.run('/privacy settings ranked:false challenges:false');
    await endAndErase(teacher);
    await endAndErase(teacher);
    expect(traces(room, ada)).toBeNull();
    expect((await ada.run('/privacy settings')).text).toMatch(/off the leaderboards[^]*Nobody can/);
    expect(`${(await ada.run('/privacy export')).file}`).toContain('"isRanked": false');

    await ben.run('/privacy settings ranked:true');
    for (const name of ['Ada', 'Ben']) await teacher.run(`/class award member:${name} points:7`);
    const { text } = await teacher.run('/leaderboard');
    expect([text.includes('Ada'), text.includes('Ben')]).toEqual([false, true]);

    await ada.press(await ada.run('/privacy delete'), 'Erase my data');
    await teacher.press(await teacher.run('/class erase member:Cy'), 'Erase their data');
    expect(dump().kept_preferences).toEqual([]);
  });
});

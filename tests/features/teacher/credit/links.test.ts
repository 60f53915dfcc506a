import { describe, expect, it } from 'vitest';
import { DAY } from '../../../support/class.js';
import { expectRefusal } from '../../../support/people.js';
import { CANVAS, openTerm, openZoned } from './support.js';

it('reminds a student on /today to link an id, once there is a class list', async () => {
  const { teacher, ada } = await openZoned();
  const isReminded = async (person) => (await person.run('/today')).text.includes('student id');
  expect(await isReminded(ada)).toBe(false);
  await teacher.run('/class enrol', CANVAS);
  expect([await isReminded(ada), await isReminded(teacher)]).toEqual([true, false]);
  await ada.run('/credit id:alove');
  expect(await isReminded(ada)).toBe(false);
});

describe('/credit', () => {
  it('links an id through a form, which a wrong id offers again', async () => {
    const { teacher, ada } = await openZoned();
    await teacher.run('/class enrol', CANVAS);
    const form = await ada.press(await ada.run('/credit'), 'Link my id');
    const missed = await ada.submit(form, { id: 'nobody' });
    expectRefusal(missed, 'is not on the class list');
    const linked = await ada.submit(await ada.press(missed, 'Try another id'), { id: ' alove ' });
    expect([linked.text, linked.buttons]).toEqual([
      expect.stringContaining('is linked'),
      ['My day', 'Unlink my id'],
    ]);
    const lookUp = await teacher.press(await teacher.run('/credit'), 'Look up an id');
    expectRefusal(await teacher.submit(lookUp, { id: 'alove' }), 'is linked to Ada');
  });

  it('gives a student to one member, by whichever id, until staff unlink them', async () => {
    const { teacher, ben } = await openTerm();
    const taken = await ben.run('/credit id:0012345');
    expectRefusal(taken, 'Another member has already linked');
    expect(taken.text).not.toMatch(/Ada|alove/);
    expectRefusal(await teacher.run('/credit id:0012345'), 'is linked to Ada');
    expect((await teacher.run('/class unlink member:Ada')).text).toContain('no longer holds');
    expectRefusal(await teacher.run('/class unlink member:Ada'), 'has not linked an id');
    expect((await ben.run('/credit id:0012345')).text).toContain('0012345 is linked');
  });

  it('only looks an id up for staff', async () => {
    const { teacher, ben, dump } = await openTerm();
    expectRefusal(await teacher.run('/credit id:bokri'), 'Nobody has linked the id bokri');
    expectRefusal(await teacher.run('/credit id:nobody'), 'is not on the class list');
    expect(dump().campus_links).toHaveLength(1);
    expect((await ben.run('/credit id:bokri')).text).toContain('bokri is linked');
  });

  it('says where the score goes, and can be undone', async () => {
    const { teacher, ben } = await openTerm();
    const linked = await ben.run('/credit id:bokri');
    expect(linked.text).toContain('your score goes to your teacher’s gradebook');
    expect((await ben.press(linked, 'Unlink my id')).text).toContain('no longer linked');
    expectRefusal(await ben.press(linked, 'Unlink my id'), 'no linked id');
    expect(`${(await teacher.run('/class report format:moodle')).file}`).not.toContain('bokri');
    expect((await ben.run('/credit id:bokri')).text).toContain('bokri is linked');
  });

  it('asks before it changes a link, and logs each', async () => {
    const { teacher, ada, ben } = await openTerm();
    expect((await ada.run('/credit id:0012345')).text).toContain('0012345 is linked');
    await ada.press(await ada.run('/credit id:bokri'), 'Cancel');
    expect((await ada.run('/credit')).text).toContain('Your student id is 0012345');
    const overtaken = await ada.run('/credit id:bokri');
    await ben.run('/credit id:bokri');
    expect((await ada.press(overtaken, 'Change my id')).text).toContain('already linked');
    await ada.press(await ada.run('/credit id:cyoung'), 'Change my id');
    expect((await teacher.run('/class log')).text).toMatch(
      /Ada\nLinked the student id cyoung[^]*Ada\nGave up the student id 0012345[^]*Ada\n.*Asked for the student id bokri[^]*Ben\nLinked/,
    );
  });

  it('refuses a student whom staff took away, by any id and after an erasure', async () => {
    const { teacher, ada } = await openTerm();
    await teacher.run('/class unlink member:Ada');
    expectRefusal(await ada.run('/credit id:alove'), 'Staff decided that alove is not your id');
    await ada.press(await ada.run('/privacy delete'), 'Erase my data');
    expectRefusal(await ada.run('/credit id:0012345'), 'is not your id');
    const given = await teacher.choose(await teacher.run('/credit id:alove'), 'Ada');
    expect(given.text).toContain('is linked to Ada');
    await ada.press(await ada.run('/credit'), 'Unlink my id');
    expect((await ada.run('/credit id:alove')).text).toContain('alove is linked');
  });

  it.each([
    ['Ben', 'Ben', 'ada'],
    ['Ada', 'Ada', 'ben'],
    ['None of them', undefined, 'ben'],
  ])('shows staff a contested id, and takes %s as their answer', async (pick, holder, loser) => {
    const room = await openTerm();
    const { teacher, ben } = room;
    await ben.run('/credit id:0012345');
    const report = await teacher.run('/class report format:canvas');
    expect(report.text).toMatch(/Contested ids.*0012345/);
    expect((await teacher.run('/class season')).text).toContain('1 student id is contested');
    const contest = await teacher.press(report, 'Decide a contested id');
    expect(contest.text).toMatch(/linked to Ada[^]*asked for by Ben/);
    const decided = await teacher.choose(contest, pick);
    expect(/linked to (\w+)/.exec(decided.text)?.[1]).toBe(holder);
    expect((await teacher.run('/class report')).text).not.toContain('Contested');
    expectRefusal(await room[loser].run('/credit id:alove'), 'is not your id');
  });

  it('allows five tries a day, which erasing does not refill', async () => {
    const { ben, wait, dump } = await openTerm();
    expectRefusal(await ben.run('/credit id:=1+1'), 'is not a student id');
    for (const id of ['12346', '502', 'bokry', 'x'])
      expectRefusal(await ben.run(`/credit id:${id}`), 'is not on the class list');
    await ben.run('/credit id:cyoung');
    await ben.press(await ben.run('/privacy delete'), 'Erase my data');
    expectRefusal(await ben.run('/credit id:bokri'), 'too many ids today');
    expect(dump().campus_links).toHaveLength(1);
    wait(DAY);
    expect((await ben.run('/credit id:bokri')).text).toContain('bokri is linked');
  });
});

describe('/class enrol', () => {
  it('keeps no names, and asks only if a link would be lost', async () => {
    const { teacher, ada, dump } = await openTerm();
    expect(JSON.stringify(dump())).not.toMatch(/Lovelace|Okri|Lab A/);
    expect((await teacher.run('/class enrol', 'ALOVE\nbokri')).text).toContain('Linked so far: 1');
    const question = await teacher.run('/class enrol', 'secret7');
    expect(question.text).toMatch(/1 member would lose[^]*Ada · alove/);
    expect(`${(await teacher.run('/privacy export')).file}`).not.toMatch(/secret7|alove/);
    await teacher.press(question, 'Cancel');
    expect(JSON.stringify(dump())).not.toContain('secret7');
    await teacher.press(await teacher.run('/class enrol', 'bokri'), 'Replace');
    expect((await ada.run('/credit')).text).toMatch(/Score: 20[^]*is not linked/);
  });

  it('asks again if somebody links while the question is open', async () => {
    const { teacher, ben } = await openTerm();
    const question = await teacher.run('/class enrol', 'cyoung');
    await ben.run('/credit id:bokri');
    expectRefusal(await teacher.press(question, 'Replace'), 'The links have changed');
  });

  it('keeps the earlier of two links that turn out to be one student', async () => {
    const { teacher, ada, ben } = await openZoned();
    await ben.run('/credit id:bokri');
    await ada.run('/credit id:0012346');
    expect((await teacher.run('/class enrol', CANVAS)).text).toContain('Ada · 0012346');
  });
});

import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { loadSqlite } from '../../../../src/platform/database/sqlite.js';
import { ApiError } from '../../../../src/playground/stand-in/api-error.js';
import { DAY, openClass } from '../../../support/class.js';
import { scratchFolder } from '../../../support/folders.js';
import { BLUE, expectRefusal } from '../../../support/people.js';
import { answerDaily } from '../../../support/quiz.js';
import { endSeason, openTerm, openZoned, rowsOf, TWO_WEEKS } from './support.js';

const ADAS_ROW = '0012345,501,0012345,alove,,20';

describe('/class report', () => {
  it('gives a row to each linked student, and none to the others', async () => {
    const { teacher, ada, ben, dee } = await openTerm();
    await ben.run('/credit id:bokri');
    const canvas = await teacher.run('/class report format:canvas');
    expect(canvas.title).toBe('Season 1: progress so far');
    expect(canvas.text).toMatch(
      /Canvas counts it[^]*1 student on the class list has linked no id[^]*To give them 0[^]*1 member answered/,
    );
    expect(rowsOf(canvas.files['canvas.csv'])).toEqual([
      'Student,ID,SIS User ID,SIS Login ID,Section,Menagerie',
      'Points Possible,,,,,100',
      ADAS_ROW,
      '0012346,502,0012346,bokri,,0',
    ]);
    expect(rowsOf(canvas.files['credit.csv'])).toEqual([
      'campus_id,name,id,weeks,score',
      `'0012345,Ada,'${ada.id},2,20`,
      `'0012346,Ben,'${ben.id},0,0`,
      "'0012347,,,,",
      `,Dee,'${dee.id},2,20`,
    ]);
    expect(rowsOf(`${(await teacher.run('/class report format:moodle')).file}`)).toEqual([
      'ID number,Username,Menagerie',
      '0012345,alove,20',
      '0012346,bokri,0',
    ]);
  });

  it('scores out of the assignment’s points', async () => {
    const { teacher } = await openTerm();
    await teacher.run('/class settings credit-points:5 credit-weeks:8');
    const { file, text } = await teacher.run('/class report format:canvas');
    expect(text).toContain('a score out of 5');
    expect(rowsOf(`${file}`).slice(1)).toEqual([
      'Points Possible,,,,,5',
      '0012345,501,0012345,alove,,1.25',
    ]);
  });

  it('leaves everyone else out of a team’s files, and says whom', async () => {
    const { teacher, ben, cy } = await openTerm();
    await teacher.run('/class team role:Blue');
    await ben.run('/credit id:bokri');
    await cy.with({ roleIds: [teacher.seat.guild.roles[1].id] }).run('/credit id:cyoung');
    const moodle = await teacher.run('/class report format:moodle team:Red');
    expect(rowsOf(moodle.files['moodle.csv']).slice(1)).toEqual(['0012345,alove,20']);
    expect(moodle.text).toMatch(/leaves out 1 student of another team[^]*report has Ben, who/);
    const weeks = await teacher.run('/class report team:Red');
    expect(rowsOf(`${weeks.file}`).slice(1)).toEqual([expect.stringContaining(',Ada,')]);
  });

  it('refuses a role that is no team, and does not ask for a list that it has', async () => {
    const { teacher } = await openTerm();
    expectRefusal(await teacher.run('/class report team:Blue'), 'Blue');
    await teacher.run('/class unlink member:Ada');
    const { text } = await teacher.run('/class report format:canvas');
    expect(text).toContain('has a student id. Ask your students to link');
  });

  it('uses the linked ids where there is no list, and says so', async () => {
    const { teacher, ada } = await openClass();
    const empty = await teacher.run('/class report format:moodle');
    expect([empty.text, empty.files]).toEqual([expect.stringContaining('no scores'), {}]);
    await ada.run('/credit id:007');
    const report = await teacher.run('/class report format:moodle');
    expect(report.text).toMatch(/nobody has checked these ids[^]*in UTC[^]*never to User ID/);
    expect(report.files['moodle.csv']).toBe('ID number,Menagerie\n007,0\n');
  });

  it('names the weeks in which the bot was offline, until they are excused', async () => {
    const { teacher, ada, wait, restart } = await openZoned();
    await ada.run('/credit id:007');
    await restart(undefined, () => wait(DAY));
    expect((await teacher.run('/class report')).text).not.toContain('offline');
    await restart(undefined, () => wait(8 * DAY));
    expect((await teacher.run('/class report')).text).toContain(
      'offline in the week of January 11, 2027 (5 days) and the week of January 18, 2027 (2 days)',
    );
    await teacher.run('/class excuse from:2027-01-11');
    expect((await teacher.run('/class report')).text).toContain('in the week of January 18');
  });

  it('counts the days on which it ran without a gateway as offline', async () => {
    const { teacher, ada, wait, app, clock } = await openZoned();
    await ada.run('/credit id:007');
    for (const isCutOff of [false, true, true, false]) {
      const presence = { serves: () => true, isMemberOf: () => true, isCutOff: () => isCutOff };
      await app().housekeeping.sweep(() => clock.now, presence);
      wait(DAY);
    }
    expect((await teacher.run('/class report')).text).toContain('January 11, 2027 (2 days)');
  });
});

describe('a season that has ended', () => {
  it('is offered by the empty new one, which gives no zeros', async () => {
    const { teacher, ada } = await openTerm();
    expect((await endSeason(teacher)).files['canvas-season-1.csv']).toContain(ADAS_ROW);
    expect((await ada.run('/credit')).text).toMatch(/Score: 0 of[^]*alove/);
    const empty = await teacher.run('/class report format:canvas');
    expect([empty.files, empty.buttons]).toEqual([{}, ['Season 1']]);
    const old = await teacher.press(empty, 'Season 1');
    expect(old.title).toBe('Season 1: final report');
    expect(old.text).not.toContain('progress');
    expect(old.files['canvas-season-1.csv']).toMatch(/,Menagerie\n[^]*alove,,20/);

    await teacher.run('/class excuse from:2027-01-11');
    const next = await teacher.run('/class report format:canvas');
    expect(next.files['canvas-season-2.csv']).toMatch(/,Menagerie season 2\n[^]*alove,,10/);
  });

  it('keeps its scores, list and links, whatever changes afterwards', async () => {
    const { teacher, ada, ben, wait } = await openTerm();
    const excuse = await teacher.run('/class excuse from:2027-01-11 to:2027-01-31');
    const { files } = await endSeason(teacher);
    expect(files['canvas-season-1.csv']).toContain('alove,,30');
    wait(30 * DAY);
    expectRefusal(await teacher.press(excuse, 'Undo'), 'its season has ended');
    await teacher.run('/class settings credit-weeks:20 credit-days:3 credit-points:5');
    await ada.press(await ada.run('/credit'), 'Unlink my id');
    await teacher.run('/class enrol', 'alove\nnew1');
    await ben.run('/credit id:alove');
    const old = await teacher.press(await teacher.run('/class report format:canvas'), 'Season 1');
    expect(Object.keys(old.files)).toHaveLength(2);
    expect(files).toMatchObject(old.files);
  });

  it('gives no row, and no advice to give 0, for an id that is contested or was erased', async () => {
    const { teacher, ada, ben, cy, dee } = await openTerm();
    await ben.run('/credit id:#0012346');
    await dee.run('/credit id:bokri');
    const running = await teacher.run('/class report format:moodle');
    expect(rowsOf(`${running.file}`).slice(1)).toEqual(['0012345,alove,20']);
    expect(running.text).toContain('1 student has no row until you decide');
    await cy.run('/credit id:cyoung');
    await endSeason(teacher);
    await ada.press(await ada.run('/privacy delete'), 'Erase my data');
    const old = await teacher.press(await teacher.run('/class report format:moodle'), 'Season 1');
    expect(rowsOf(`${old.file}`).slice(1)).toEqual(['0012347,cyoung,0']);
    expect(old.text).toContain('2 students have no row, because');
    expect(old.text).not.toMatch(/To give them 0|class list ha\w+ linked no id/);
  });

  it('keeps its teams, and the next gives no zeros for an unlinked member’s day', async () => {
    const { teacher, ada, dee, app } = await openTerm();
    await endSeason(teacher);
    await teacher.run('/class team role:Blue');
    await ada.with({ roleIds: [BLUE.id] }).run('/war');
    app().classroom.agenda.daysAnswered.mockImplementation(({ userId }, season) =>
      userId === (season === 1 ? ada : dee).id ? TWO_WEEKS : [],
    );
    const next = await teacher.run('/class report format:moodle team:Red');
    expect(`${(await teacher.press(next, 'Season 1')).file}`).toContain('alove,20');
    const whole = await teacher.run('/class report format:moodle');
    expect(Object.keys(whole.files)).toEqual(['credit-season-2.csv']);
  });

  it('is frozen by the upgrade, unless it was erased', async () => {
    const path = join(scratchFolder(), 'class.db');
    copyFileSync('tests/fixtures/format-17.sqlite', path);
    const old = new (loadSqlite())(path);
    old.exec('UPDATE guilds SET season = 3, credit_weeks = 1, credit_days = 1');
    old.close();
    const { teacher, dump } = await openClass({ path });
    expect(dump().ended_seasons.map(({ season }) => season)).toEqual([2]);
    await teacher.run('/class settings credit-weeks:10');
    const report = await teacher.press(
      await teacher.run('/class report format:moodle'),
      'Season 2',
    );
    expect(rowsOf(`${report.file}`)).toEqual(['ID number,Menagerie season 2', 's1001,100']);
    expect(report.text).toContain('Season 1 was erased');
  });
});

describe('End and erase', () => {
  const ask = (teacher) => teacher.run('/class season erase:true');
  const isErased = async ({ teacher, dump }) => {
    await teacher.run('/help');
    return !/alove|bokri/.test(JSON.stringify(dump()));
  };

  it('first delivers every season that it would delete, and no zeros', async () => {
    const room = await openTerm();
    const { teacher, wait } = room;
    await endSeason(teacher);
    const stale = await teacher.run('/class report');
    wait(3 * DAY);
    const ended = await teacher.press(await ask(teacher), 'End and erase');
    const [{ files }] = teacher.directMessages;
    expect(Object.keys(files)).toEqual(
      ['participation', 'canvas', 'moodle', 'credit'].map((file) => `${file}-season-1.csv`),
    );
    expect(files['canvas-season-1.csv']).toContain(ADAS_ROW);
    expect([ended.files, await isErased(room)]).toEqual([files, true]);

    const report = await teacher.run('/class report');
    expect([report.text, report.buttons]).toEqual([expect.stringContaining('2 was erased'), []]);
    expectRefusal(await teacher.press(stale, 'Season 1'), 'Season 1 was erased');
  });

  it('puts the files that a message has no room for into an archive', async () => {
    const { teacher, ada, standIn } = await openTerm();
    for (let season = 2; season <= 3; season++) {
      await endSeason(teacher);
      await teacher.run('/class excuse from:2027-01-11');
      await ada.run('/war');
    }
    await teacher.press(await ask(teacher), 'End and erase');
    const { attachments } = teacher.directMessages[0].message;
    const archived = unzipSync(standIn.messages.file(attachments[9].id));
    expect(attachments).toHaveLength(10);
    expect(Buffer.from(archived['canvas-season-1.csv']).toString()).toContain(ADAS_ROW);
    expect(Object.keys(archived)).toHaveLength(3);
  });

  it('erases nothing for as long as Discord refuses uploads', async () => {
    const room = await openTerm({ expectsFaults: true });
    const { teacher, standIn } = room;
    const question = await ask(teacher);
    standIn.onCall = ({ files }) => {
      if (files.length > 0) throw new ApiError(403, 400001, 'Uploads are limited');
    };
    const refused = await teacher.press(question, 'End and erase');
    const again = await teacher.press(refused, 'I saved the files. Erase');
    expect([again.text, again.files]).toEqual([expect.stringContaining('Nothing is erased'), {}]);
    expect([await isErased(room), room.dump().guilds[0].season]).toEqual([false, 1]);
  });

  it('has staff save the latest files where no direct message arrives, and leaves them up', async () => {
    const room = await openZoned({ expectsFaults: true });
    const { teacher, ada, standIn } = room;
    await teacher.run('/class settings credit-days:1');
    await ada.run('/credit id:alove');
    teacher.closeDirectMessages();
    const first = await teacher.press(await ask(teacher), 'End and erase');
    await answerDaily(ada, true, true, true);
    const second = await teacher.press(first, 'I saved the files. Erase');
    expect(second.text).toContain('The scores have changed');
    expect(second.files['moodle-season-1.csv']).toContain('alove,10');
    expect(await isErased(room)).toBe(false);

    const ended = await teacher.press(second, 'I saved the files. Erase');
    expect([ended.text, await isErased(room)]).toEqual([expect.stringContaining('erased'), true]);
    const kept = standIn.messages.inChannel(teacher.seat.channel.id);
    expect(kept.find(({ id }) => id === second.message.id)).toEqual(second.message);
  });
});

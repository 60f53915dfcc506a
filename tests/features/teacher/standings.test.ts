import { describe, expect, it } from 'vitest';
import { DAY, openClass } from '../../support/class.js';
import { expectRefusal, makeGuild } from '../../support/people.js';
import { playUnaided, takeFirstPair } from '../../support/solitaire.js';

describe('standings', () => {
  it('cap points from play, and not awards', async () => {
    const { teacher, ada, app } = await openClass();
    await teacher.run('/class settings points-cap:20');
    await teacher.run('/class award member:Ada points:50');
    for (const earned of ['earns 18 points', '2 points, which reaches today’s limit']) {
      await ada.run('/mahjong start');
      expect((await playUnaided(app, [ada])).text).toContain(earned);
    }
    await teacher.run('/class award member:Ada points:-5 reason:Late');
    expect((await ada.run('/profile')).text).toMatch(
      /on 1 day[^]*2 boards cleared[^]*65 this week/,
    );
    expect((await ada.run('/leaderboard game:mahjong')).text).toContain('Ada · 20 points');
  });

  it('page, share places, show your own, and outlive a member who leaves', async () => {
    const guild = makeGuild(0, 25);
    const { teacher, students, ada, ben, wait } = await openClass({ guilds: [guild] });
    for (const [index, { name }] of students.entries()) {
      await teacher.run(`/class award member:${name} points:${Math.min(index + 1, 24)}`);
    }
    guild.members.pop();
    const board = await ada.run('/leaderboard');
    expect(board.text).toMatch(
      /🥇 Student 23 · 24 points\n🥇 Student 24 · 24 points\n🥉[^]*Ada is number 25 of 25/u,
    );
    const second = await ben.press(board, 'Next');
    expect(second.buttons.slice(0, 4)).toEqual(['First', 'Previous', 'Next', 'Last']);
    expect((await ben.press(second, 'Last')).text).toMatch(/25 Ada[^]*Ben is number 24/);
    wait(7 * DAY);
    expect((await ada.run('/leaderboard')).text).toContain('Ada has no points here yet');
    expect((await ada.run('/leaderboard period:season')).text).toContain('number 25');
  });

  it('leave out whoever asks, and everyone if the teacher does', async () => {
    const { teacher, ada, ben } = await openClass();
    await teacher.run('/class award member:Ada points:77');
    await ada.run('/privacy settings ranked:false');
    for (const line of ['/leaderboard', '/profile member:Ada'])
      expect((await ben.run(line)).text).not.toContain('77');
    const own = await ada.run('/profile');
    expect([own.isPrivate, own.list('Points')[0]]).toEqual([true, '77 this week']);
    await teacher.run('/class settings leaderboards:false');
    expectRefusal(await ben.run('/leaderboard'), 'turned leaderboards off');
  });

  it('have a button on /profile only while they are on', async () => {
    const { teacher, ada } = await openClass();
    expect((await ada.run('/profile')).buttons).toEqual(['Leaderboard']);
    await teacher.run('/class settings leaderboards:false');
    expect((await ada.run('/profile')).buttons).toEqual([]);
  });

  it('give no medal for a total of zero or less', async () => {
    const { teacher, ada } = await openClass();
    for (const award of ['Ada points:1', 'Ben points:3', 'Ben points:-3', 'Cy points:-5'])
      await teacher.run(`/class award member:${award}`);
    for (const reply of [await ada.run('/leaderboard'), await teacher.run('/class season')])
      expect(reply.text).toContain('🥇 Ada · 1 point\n2 Ben · 0 points\n3 Cy · -5 points');
  });
});

it("shows a member's own profile in private, so in their language", async () => {
  const { teacher, ada } = await openClass();
  await teacher.run('/class settings language:en');
  const own = await ada.with({ locale: 'de' }).run('/profile');
  expect([own.isPrivate, own.text]).toEqual([true, expect.stringContaining('Punkte')]);
  const named = await ada.with({ locale: 'de' }).run('/profile member:Ada');
  expect([named.isPrivate, named.text]).toEqual([false, expect.stringContaining('Points')]);
});

it('keeps each line of the leaderboard short where names are long', async () => {
  const guild = makeGuild(0, 12);
  for (const member of guild.members) member.nick = `Maximiliane Müller ${member.id.slice(-2)}`;
  const { teacher, students } = await openClass({ guilds: [guild] });
  await teacher.run(`/class award member:${students[0].id} points:300`);
  expect((await teacher.run('/leaderboard')).text).toContain('Müller 67 · 300 points\n');
  for (const { id } of students.slice(1)) await teacher.run(`/class award member:${id} points:200`);
  expect((await teacher.run('/leaderboard')).text).toContain('Müller 67 · 300\n');
});

it('reports a week of absence as zeros', async () => {
  const { teacher, ada, ben, wait } = await openClass();
  await ada.run('/war moves:1');
  wait(7 * DAY);
  await ben.run('/war moves:1');
  expect(`${(await teacher.run('/class report')).file}`.trim().split('\n')).toEqual([
    'week,name,id,days_active,games,points,tasks_passed',
    `2027-01-11,Ada,'${ada.id},1,1,0,0`,
    `2027-01-11,Ben,'${ben.id},0,0,0,0`,
    `2027-01-18,Ada,'${ada.id},0,0,0,0`,
    `2027-01-18,Ben,'${ben.id},1,1,0,0`,
  ]);
});

it('ends a season once, and can erase its people and keep the rest', async () => {
  const { teacher, ada, dump } = await openClass();
  await teacher.run('/species add name:Titan hp:9 attack:9 xp-value:1');
  await teacher.run('/class settings energy:3');
  await ada.run('/pet adopt species:Titan');
  await takeFirstPair(ada, await ada.run('/mahjong start'));
  const [question, twin] = [
    await teacher.run('/class season erase:true'),
    await teacher.run('/class season'),
  ];
  const before = dump();
  await teacher.press(question, 'End and erase');
  expectRefusal(await teacher.press(twin, 'End the season'), /over|already ended/);
  const after = dump();
  expect(JSON.stringify(after)).not.toContain(ada.id);
  expect([after.creatures, after.species]).toEqual([before.creatures, before.species]);
  expect(after.guilds).toEqual([{ ...before.guilds[0], season: 2 }]);
});

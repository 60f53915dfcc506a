import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, openClass, setRoster } from '../../support/class.js';
import { expectRefusal, makeGuild } from '../../support/people.js';
import { playUnaided, takeFirstPair } from '../../support/solitaire.js';

describe('/class settings', () => {
  it('shows the defaults, and refuses what it cannot use', async () => {
    const { teacher } = await openClass();
    expect((await teacher.run('/class settings')).text).toMatch(
      /Time zone: UTC[^]*Daily energy: 10[^]*war moves: 100/,
    );
    expectRefusal(await teacher.run('/class settings time-zone:Mars energy:3'), 'not a time zone');
    expectRefusal(await teacher.run('/class settings remove-channel:games'), 'not on the list');
    expectRefusal(await teacher.run('/class settings time-zone:EST'), 'Type a large city');
    const [zone] = await teacher.suggestions('/class settings time-zone:new york');
    expect(zone.value).toBe('America/New_York');
    const { text } = await teacher.run('/class settings time-zone:new york');
    expect(text).toContain('America/New_York ✅');
    expect(text).not.toContain('Daily energy');
    expect((await teacher.run('/class settings')).text).toMatch(
      /America\/New_York\n[^]*Daily energy: 10\n/u,
    );
  });

  it('offers the time zone of a large city', async () => {
    const { teacher } = await openClass();
    const [zone] = await teacher.suggestions('/class settings time-zone:Mumbai');
    expect((await teacher.run(`/class settings time-zone:${zone.value}`)).text).toContain(
      'Asia/Kolkata',
    );
  });

  it('keeps games, buttons too, to the allowed channels and their threads', async () => {
    const { teacher, ada } = await openClass();
    const elsewhere = await ada.in('lecture').run('/war moves:1');
    await teacher.run('/class settings add-channel:games');
    expectRefusal(
      await ada.in('lecture').press(elsewhere, '5 more moves'),
      `Play in <#${ada.seat.channel.id}>`,
    );
    expect((await ada.in('thread').run('/war moves:1')).title).toBe('War 1 · move 2');
    await teacher.run('/class settings all-channels:true');
    expect((await ada.in('lecture').run('/war moves:1')).title).toBe('War 1 · move 3');
  });

  it("limits a member's war moves, buttons included, and never staff's", async () => {
    const { teacher, ada, wait } = await openClass();
    await teacher.run('/class settings war-moves:7');
    const last = await ada.press(await ada.run('/war moves:5'), '5 more moves');
    expect(last.text).toMatch(/moves 6 to 7[^]*your last war move for today/);
    expectRefusal(await ada.press(last, '5 more moves'), 'your 7 war moves for today');
    expect((await teacher.run('/war moves:8')).title).toContain('8 to 15');
    wait(DAY);
    expect((await ada.run('/war moves:1')).title).toContain('move 16');
  });

  it('lets goblins hunt', async () => {
    const { teacher, ada } = await openClass();
    await setRoster(teacher, 'Snag,Goblin,grey,5', 'Fern,Elf,green,5');
    expect((await ada.run('/war')).title).toBe('No war can be fought');
    await teacher.run('/class settings goblins-hunt:true');
    expect((await ada.run('/war')).names()).toEqual(['Snag']);
  });

  it('keeps wild battles private, and still shows the class an evolution', async () => {
    const { teacher, ada } = await openClass();
    await teacher.run('/class settings private-battles:true');
    await teacher.run('/species add name:Titan hp:9000 attack:900 xp-value:1');
    await ada.run('/pet adopt species:Titan');
    await teacher.run('/class award member:Ada xp:13299');
    const end = await ada.press(await ada.run('/evolve'), 'Train (1 energy)');
    expect([end.isPrivate, (await ada.run('/attack')).isPrivate]).toEqual([true, true]);
    expect((await end.announcement()).text).toContain('Titan evolves!');
  });

  it('refills once a calendar day, through a change of zone and a clock change', async () => {
    const { teacher, ada, clock } = await openClass({ startsAt: '2027-03-13T02:00:00Z' });
    await teacher.run('/class settings war-moves:1');
    const canPlayAt = async (time) => {
      clock.now = Date.parse(time);
      return !(await ada.run('/war moves:1')).isPrivate;
    };
    expect(await canPlayAt('2027-03-13T02:01:00Z')).toBe(true);
    await teacher.run('/class settings time-zone:America/Chicago'); // There it is still the 12th.
    expect(await canPlayAt('2027-03-13T02:02:00Z')).toBe(false);
    expect(await canPlayAt('2027-03-14T05:59:00Z')).toBe(false);
    expect(await canPlayAt('2027-03-14T06:00:00Z')).toBe(true);
    const midnight = Date.parse('2027-03-15T05:00:00Z'); // The 14th has 23 hours.
    expectRefusal(await ada.run('/war moves:1'), `<t:${midnight / 1000}:R>`);
    expect(await canPlayAt('2027-03-15T04:59:00Z')).toBe(false);
    expect(await canPlayAt('2027-03-15T05:00:00Z')).toBe(true);
  });
});

describe('pause and mute', () => {
  it('stop play and its buttons, in threads too, but never /privacy, and end by themselves', async () => {
    const { teacher, ada, wait, restart } = await openClass();
    const board = await ada.run('/mahjong start');
    expect((await (await teacher.run('/class pause minutes:50')).announcement()).text).toContain(
      'paused',
    );
    await restart();
    for (const attempt of [
      ada.in('thread').run('/war'),
      takeFirstPair(ada, board),
      ada.press(board, 'Hint'),
    ]) {
      expectRefusal(await attempt, /paused all games[^]*<t:\d+:R>/);
    }
    expect((await ada.run('/privacy settings ranked:false')).text).toContain(
      'off the leaderboards',
    );
    wait(50 * MINUTE);
    expect((await takeFirstPair(ada, board)).text).toContain('34 tiles left');
    expectRefusal(await teacher.run('/class resume'), 'not paused');
  });

  it('let no deadline run', async () => {
    const { teacher, ada, ben, cy, wait } = await openClass();
    for (const person of [ada, ben, cy]) await person.run('/pet adopt species:Ashkit');
    const [early, late] = [await ada.run('/attack target:Ben'), await cy.run('/attack target:Ada')];
    await ada.run('/mahjong start');
    wait(5 * MINUTE);
    await teacher.run('/class pause minutes:60');
    wait(30 * MINUTE);
    await teacher.run('/class pause minutes:600');
    wait(2 * HOUR);
    await teacher.run('/class resume');
    wait(4 * MINUTE);
    expect((await ben.press(early, 'Accept')).title).toBe('Duel');
    expectRefusal(await ben.run('/mahjong restart'), 'Only Ada');
    wait(MINUTE);
    expect((await ada.press(late, 'Accept')).text).toBe('That challenge is over.');
  });

  it('mute one member, whom deleting their data does not free', async () => {
    const { teacher, ada, ben } = await openClass();
    await teacher.run('/class mute member:Ada minutes:30');
    await ada.press(await ada.run('/privacy delete'), 'Erase my data');
    expectRefusal(await ada.run('/war'), 'muted you');
    expect((await ada.run('/creatures')).isPrivate).toBe(true);
    expect((await ben.run('/war moves:1')).isPrivate).toBe(false);
    await teacher.run('/class mute member:Ada minutes:0');
    expect((await ada.run('/war moves:1')).isPrivate).toBe(false);
  });
});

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

it('tells the class of a pause where it says that it does', async () => {
  const { teacher, ada, postsIn } = await openClass();
  await teacher.run('/class settings add-channel:games');
  const reply = await teacher.in('lecture').run('/class pause minutes:5');
  expect(reply.text).toContain('in each channel on the list for games');
  expect((await reply.announcement()).text).toContain('All games are paused');
  await expect
    .poll(() => postsIn(ada.seat.channel.id).map(({ text }) => text))
    .toEqual([expect.stringContaining('All games are paused')]);
  expectRefusal(await ada.in('thread').run('/war'), 'paused all games');
});

it('tells a class with no list of channels of a pause where its daily post goes', async () => {
  const { teacher, ada, postsIn } = await openClass();
  await teacher.run('/class settings time-zone:UTC');
  await teacher.run('/class schedule channel:games time:23:00');
  await teacher.in('lecture').run('/class pause minutes:5');
  await expect
    .poll(() => postsIn(ada.seat.channel.id).map(({ text }) => text))
    .toEqual([expect.stringContaining('All games are paused')]);
});

it("shows a member's own profile in private, so in their language", async () => {
  const { teacher, ada } = await openClass();
  await teacher.run('/class settings language:en');
  const own = await ada.with({ locale: 'de' }).run('/profile');
  expect([own.isPrivate, own.text]).toEqual([true, expect.stringContaining('Punkte')]);
  const named = await ada.with({ locale: 'de' }).run('/profile member:Ada');
  expect([named.isPrivate, named.text]).toEqual([false, expect.stringContaining('Points')]);
});

it('lists the settings, and explains the one that is picked', async () => {
  const { teacher } = await openClass();
  const list = await teacher.run('/class settings');
  expect(list.text).toMatch(/Daily energy: \d+\nDaily points limit/);
  const energy = await teacher.choose(list, 'Daily energy');
  expect(energy.text).toMatch(/wild battles a day[^]*use \/class settings with its option/);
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

import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE, openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';
import { takeFirstPair } from '../../support/solitaire.js';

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

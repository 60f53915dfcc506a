import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openApp } from '../../../src/cli/open-app.js';
import { inviteLink } from '../../../src/platform/discord/registration.js';
import { Scheduler } from '../../../src/platform/discord/scheduler.js';
import { createLog } from '../../../src/platform/log.js';
import { ApiError } from '../../../src/playground/stand-in/api-error.js';
import { DAY, HOUR, MINUTE, openClass } from '../../support/class.js';
import { expectRefusal, makeGuild } from '../../support/people.js';

/** It is 09:00 on a Monday, and the post is set for 10:00 in the lecture channel. */
async function scheduled(options = {}) {
  const room = await openClass(options);
  const { guild } = room.teacher.seat;
  const channel = guild.channels[1];
  await room.teacher.run('/class settings time-zone:UTC');
  const reply = await room.teacher.run('/class schedule channel:lecture time:10');
  const posts = () => room.postsIn(channel.id);
  const countAfter = async (time) => {
    room.wait(time);
    await room.sendPosts();
    return posts().length;
  };
  // Discord's own guard against repeats must not hide one of ours.
  const tries = [];
  room.standIn.onCall = (call) => {
    if (call.path.endsWith(`/channels/${channel.id}/messages`)) tries.push(call);
  };
  const triesAfter = async (time) => (await countAfter(time), tries.length);
  return { ...room, guild, channel, reply, posts, tries, countAfter, triesAfter };
}

/** A second process on the same file, whose posts go to `post`. */
function otherProcess(path, post, isWithinReach = () => true) {
  const app = openApp(path, createLog('silent', 'token'));
  app.scheduledPosts.connect({ isWithinReach, obstacleIn: () => null, post });
  return app;
}

describe('/class schedule', () => {
  it('says when the next post is, keeps what is left out, and turns off', async () => {
    const { teacher, reply, countAfter } = await scheduled();
    expect(reply.isPrivate).toBe(true);
    expect(reply.text).toContain(`<t:${Date.parse('2027-01-11T10:00Z') / 1000}:f>`);
    expect(reply.text).not.toContain('⚠️');
    expect((await teacher.run('/class schedule')).text).toBe(reply.text);
    expect((await teacher.run('/class schedule time:9.45pm')).text).toMatch(
      /<#\d+1> every day at 21:45/,
    );
    expect((await teacher.run('/class schedule off:true')).text).toContain('is off');
    expect(await countAfter(DAY + 14 * HOUR)).toBe(0);
    expect((await teacher.run('/class log')).text).toContain('Turned the daily post off');
  });

  it('refuses bad input, and changes nothing', async () => {
    const { teacher, dump } = await openClass();
    await teacher.run('/class settings time-zone:UTC');
    await teacher.run('/class settings energy:4');
    const before = dump();
    expectRefusal(await teacher.run('/class schedule time:25'), 'not a time of day');
    expectRefusal(await teacher.run('/class schedule time:9 off:true'), 'Use off alone');
    expectRefusal(
      await teacher.in('thread').run('/class schedule time:9'),
      'cannot go in a thread',
    );
    expect(dump()).toEqual(before);
  });

  it('starts tomorrow if the time has passed', async () => {
    const { teacher, countAfter } = await scheduled();
    await teacher.run('/class schedule time:8');
    expect([await countAfter(14 * HOUR), await countAfter(9 * HOUR)]).toEqual([0, 1]);
  });
});

describe('the daily post', () => {
  it('comes once a day at its time, and Play opens a private card', async () => {
    const { ada, posts, triesAfter } = await scheduled();
    const counts = [];
    for (const time of [59 * MINUTE, MINUTE, MINUTE, 23 * HOUR, HOUR])
      counts.push(await triesAfter(time));
    expect(counts).toEqual([0, 1, 1, 1, 2]);
    const card = await ada.in('lecture').press(posts()[0], 'Play');
    expect([card.isPrivate, card.title]).toEqual([true, expect.stringContaining('Your day')]);
    expect(posts().map(({ buttons }) => buttons[0])).toEqual(['Play', 'Play']);
  });

  it('is not repeated by a restart, a new time or zone, or off and on', async () => {
    const { teacher, triesAfter, restart } = await scheduled();
    expect(await triesAfter(HOUR)).toBe(1);
    await restart();
    await teacher.run('/class schedule time:11');
    expect(await triesAfter(HOUR)).toBe(1);
    await teacher.run('/class settings time-zone:America/New_York');
    await teacher.run('/class schedule off:true');
    await teacher.run('/class schedule channel:lecture time:11');
    expect(await triesAfter(5 * HOUR)).toBe(1);
    expect(await triesAfter(DAY)).toBe(2);
  });

  it('follows a new zone', async () => {
    const { teacher, triesAfter } = await scheduled();
    await teacher.run('/class settings time-zone:America/New_York');
    expect([await triesAfter(5 * HOUR), await triesAfter(HOUR)]).toEqual([0, 1]);
  });

  it.each([
    [undefined, 'Spielen'],
    ['en-US', 'Play'],
    ['es-ES', 'Jugar'],
  ])('follows whoever set it, unless the server has a language (%s)', async (locale, play) => {
    const { teacher, countAfter, posts } = await scheduled({
      guilds: [{ ...makeGuild(), locale }],
    });
    await teacher.with({ locale: 'de' }).run('/class schedule time:10');
    await countAfter(HOUR);
    expect(posts()[0].buttons[0]).toBe(play);
  });

  it('sends no backlog after a week offline', async () => {
    const { triesAfter, restart, wait } = await scheduled();
    await restart({}, () => wait(7 * DAY));
    expect([await triesAfter(0), await triesAfter(HOUR)]).toEqual([0, 1]);
    await restart({}, () => wait(7 * DAY + HOUR));
    expect([await triesAfter(0), await triesAfter(HOUR)]).toEqual([2, 2]);
  });

  it('waits for the end of a pause', async () => {
    const { teacher, triesAfter } = await scheduled();
    await teacher.run(`/class pause minutes:${50 * 60}`);
    expect([await triesAfter(HOUR), await triesAfter(2 * DAY)]).toEqual([0, 0]);
    expect([await triesAfter(HOUR + MINUTE), await triesAfter(HOUR)]).toEqual([1, 1]);
  });

  it('is not repeated after a crash between posting and hearing back', async () => {
    const { path, clock, wait, triesAfter } = await scheduled();
    const post = vi.fn(() => new Promise(() => undefined));
    const crashed = otherProcess(path, post);
    const due = clock.now + HOUR;
    void crashed.scheduledPosts.sendDue(() => due);
    await vi.waitFor(() => expect(post).toHaveBeenCalledOnce());
    await crashed.close();
    wait(HOUR);
    expect([await triesAfter(0), await triesAfter(DAY)]).toEqual([0, 1]);
  });

  it('is sent by one of two processes, and never by another shard', async () => {
    const { path, clock, wait, sendPosts, tries } = await scheduled();
    const post = vi.fn(() => Promise.resolve(null));
    const stranger = otherProcess(path, post, () => false);
    const twin = otherProcess(path, post);
    await stranger.scheduledPosts.sendDue(() => clock.now + HOUR);
    expect(post).not.toHaveBeenCalled();
    wait(HOUR);
    await Promise.all([twin.scheduledPosts.sendDue(() => clock.now), sendPosts()]);
    expect(post.mock.calls.length + tries.length).toBe(1);
    await Promise.all([stranger.close(), twin.close()]);
  });

  it('reaches every server when more are due than one read holds', async () => {
    const { path, clock, teacher } = await openClass();
    const post = vi.fn(() => Promise.resolve(null));
    const app = otherProcess(path, post);
    const ids = Array.from({ length: 450 }, (_, index) => String(index + 1));
    await Promise.all(
      ids.map((guildId) => {
        const caller = {
          guildId,
          interactionId: guildId,
          userId: teacher.id,
          userName: 'T',
          channelId: '1',
          parentChannelId: null,
          roleIds: [],
          locale: 'en-US',
          now: clock.now,
        };
        return app.transactions.change(
          caller,
          () => {
            const { guilds } = app.classroom.store;
            guilds.save({ ...guilds.get(guildId), hasChosenZone: true });
            app.today.schedules.update(caller, { time: '10' });
          },
          Infinity,
        );
      }),
    );
    await app.scheduledPosts.sendDue(() => clock.now + HOUR);
    expect(post.mock.calls.map(([id]) => id).sort()).toEqual(ids.sort());
    await app.close();
  });

  it('waits until the day before is settled', async () => {
    const { app, countAfter, posts } = await scheduled();
    let stepsLeft = 3;
    const feature = {
      dayEnd: { isDue: () => stepsLeft > 0, settleSome: () => stepsLeft-- },
      dailyPost: (_parts, _guildId, day) => {
        const description = `${day} with ${stepsLeft} steps left`;
        return () => ({ lines: [description] });
      },
    };
    app().classroom.features.push({ feature, parts: null });
    await countAfter(HOUR);
    expect(posts()[0].text).toContain('2027-01-10 with 0 steps left');
  });

  it('shows the standings, and on Monday the winners, of those who want to be seen', async () => {
    const guild = { ...makeGuild(), roles: [{ id: '400000000000000001', name: 'Red_team' }] };
    guild.members[1].roleIds = [guild.roles[0].id];
    const { teacher, ada, cy, posts, countAfter } = await scheduled({ guilds: [guild] });
    await teacher.run('/class team role:Red_team');
    await ada.run('/pet adopt species:Ashkit');
    await cy.run('/privacy settings ranked:false');
    for (const [name, points] of [
      ['Ada', 30],
      ['Ben', 20],
      ['Cy', 99],
    ])
      await teacher.run(`/class award member:${name} points:${points} reason:Helped`);
    await countAfter(DAY + HOUR);
    await countAfter(6 * DAY);
    await teacher.run('/class award member:Ben points:5 reason:Helped');
    await teacher.run('/class settings leaderboards:false');
    await countAfter(DAY);
    const [tuesday, monday, hidden] = posts();
    expect(tuesday.text).toContain('Top teams: 🥇Red_team\nTop players: 🥇Ada, 🥈Ben\n');
    expect([tuesday.buttons, hidden.buttons]).toEqual([['Play', 'Leaderboard'], ['Play']]);
    expect(tuesday.text).not.toContain('🏆');
    expect(monday.text).toContain('Red_team is the winner of last week');
    expect(monday.text).toContain('The winner among players is Ada');
    expect(monday.text).not.toContain('Cy');
    await teacher.run('/class settings leaderboards:true');
    expect((await ada.press(monday, 'Leaderboard')).text).toMatch(/this season[^]*Ada · 30/);
    expect(hidden.text).not.toMatch(/Ben|Red/);
  });
});

describe('a post that cannot be made', () => {
  it('is told at once, tried once a day and logged once, and comes when it is put right', async () => {
    const guild = makeGuild();
    guild.channels[1].botCanPost = false;
    const { teacher, reply, triesAfter, countAfter } = await scheduled({
      guilds: [guild],
      expectsFaults: true,
    });
    expect(reply.text).toContain('The bot may not post in');
    expect([await triesAfter(HOUR), await triesAfter(HOUR), await triesAfter(DAY)]).toEqual([
      1, 1, 2,
    ]);
    expect((await teacher.run('/class log')).text.match(/no permission to post/g)).toHaveLength(1);
    expect((await teacher.run('/class settings')).text).toContain('Send Messages');
    guild.channels[1].botCanPost = true;
    await teacher.run('/class schedule channel:lecture');
    expect([await countAfter(0), await countAfter(HOUR)]).toEqual([1, 1]);
  });

  it('stops when its channel is deleted, until staff choose another', async () => {
    const { teacher, standIn, guild, channel, triesAfter, postsIn } = await scheduled();
    standIn.deleteChannel(guild.id, channel.id);
    await vi.waitFor(async () =>
      expect((await teacher.run('/class log')).text).toContain('its channel was deleted'),
    );
    expect((await teacher.run('/class settings')).text).toContain('The daily post has stopped');
    expect(await triesAfter(DAY + HOUR)).toBe(0);
    expect((await teacher.run('/class schedule channel:games')).text).not.toContain('⚠️');
    await triesAfter(0);
    expect(postsIn(guild.channels[0].id)).toHaveLength(1);
  });

  it('is told at once where only the commands are installed', async () => {
    const { reply, triesAfter } = await scheduled({ guilds: [{ ...makeGuild(), hasBot: false }] });
    expect(reply.text).toContain('has only its commands');
    expect(await triesAfter(HOUR)).toBe(0);
  });

  it('is not sent again when Discord may have taken it', async () => {
    const { teacher, standIn, countAfter } = await scheduled({ expectsFaults: true });
    standIn.onCall = ({ path }) => {
      if (path.includes('/channels/')) throw new ApiError(500, 0, 'Down');
    };
    await countAfter(HOUR);
    standIn.onCall = () => undefined;
    expect((await teacher.run('/class schedule')).text).toContain('did not confirm');
    await teacher.run('/class schedule time:11');
    expect([await countAfter(HOUR), await countAfter(DAY)]).toEqual([0, 1]);
  });
});

it('has an invite link that offers what posting needs', () => {
  expect(new URL(inviteLink('1')).searchParams.get('permissions')).toBe('274877959168');
});

it('looks for posts as each minute begins, until it is stopped', async () => {
  vi.useFakeTimers({ now: Date.parse('2027-01-11T09:00:40Z') });
  onTestFinished(() => void vi.useRealTimers());
  const times = [];
  const sendDue = async (clock) => void times.push(new Date(clock()).toISOString().slice(11, 19));
  const scheduler = new Scheduler(
    { sendDue },
    () => Date.now(),
    console,
    async () => undefined,
  );
  scheduler.start();
  await vi.advanceTimersByTimeAsync(2 * MINUTE);
  await scheduler.stop();
  await vi.advanceTimersByTimeAsync(2 * MINUTE);
  expect(times).toEqual(['09:00:40', '09:01:00', '09:02:00']);
});

// The bot keeps Discord's time, whatever the host's clock says.
import { describe, expect, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE, openClass, setHostClock } from '../support/class.js';
import { expectRefusal } from '../support/people.js';

/** A class with a mute, a board, a used allowance and a post that is due at 10:00. */
async function classUnderWay() {
  const room = await openClass({ isOnDiscordTime: true });
  const { teacher, ada, cy } = room;
  await teacher.run('/class settings war-moves:1 time-zone:Europe/London');
  await teacher.run('/class schedule channel:lecture time:10');
  await teacher.run('/class mute member:Ben minutes:60');
  await ada.run('/war moves:1');
  await cy.run('/mahjong start');
  return { ...room, posts: () => room.postsIn(teacher.seat.guild.channels[1].id) };
}

describe.each([30, -30])("with the host's clock %i days out", (days) => {
  it('deletes, refills and posts nothing, running or starting, and after it comes back', async () => {
    const { ada, ben, dump, restart, sendPosts, posts, wait } = await classUnderWay();
    await restart({}, () => wait(MINUTE));
    const before = dump();
    for (const offset of [days * DAY, 0]) {
      setHostClock(offset);
      await sendPosts();
      await restart();
      expectRefusal(await ben.run('/war moves:1'), 'muted');
      expect((await ada.run('/war moves:1')).isPrivate).toBe(true);
      expect([dump(), posts()]).toEqual([before, []]);
    }
  });

  it("ends a mute and a day by Discord's time", async () => {
    const { ada, ben, wait } = await classUnderWay();
    setHostClock(days * DAY);
    wait(HOUR + MINUTE);
    expect((await ben.run('/war moves:1')).isPrivate).toBe(false);
    wait(DAY);
    expect((await ada.run('/war moves:1')).isPrivate).toBe(false);
  });
});

it('posts on time after the host has slept, though nobody sends a command', async () => {
  const { wait, sendPosts, posts } = await classUnderWay();
  wait(2 * HOUR);
  setHostClock(2 * HOUR);
  await sendPosts();
  expect(posts()).toHaveLength(1);
});

it('gives a removed server its 30 days', async () => {
  const { teacher, standIn, wait, restart, dump } = await openClass({ isOnDiscordTime: true });
  await teacher.run('/class settings energy:5');
  standIn.removeGuild(teacher.seat.guild.id);
  await vi.waitFor(() => expect(dump().guilds[0].left_at).not.toBeNull());
  setHostClock(31 * DAY);
  await restart({}, () => wait(29 * DAY));
  expect(dump().guilds).toHaveLength(1);
  await restart({}, () => wait(DAY + MINUTE));
  expect(dump().guilds).toEqual([]);
});

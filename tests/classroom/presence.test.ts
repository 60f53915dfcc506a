import { GatewayCloseCodes } from 'discord-api-types/v10';
import { describe, expect, it, vi } from 'vitest';
import { DAY, openClass } from '../support/class.js';
import { expectRefusal, makeGuild } from '../support/people.js';

async function idleFor30Days({ wait, restart }) {
  await restart();
  wait(30 * DAY);
  await restart();
}

describe("a server's data", () => {
  it('goes 395 days after its last change where only the commands are installed', async () => {
    const room = await openClass({ guilds: [{ ...makeGuild(), hasBot: false }] });
    await room.ada.run('/pet adopt species:Ashkit');
    await room.restart({}, () => room.wait(365 * DAY));
    room.wait(29 * DAY);
    await room.ben.run('/pet adopt species:Ashkit');
    await room.restart({}, () => room.wait(364 * DAY));
    await idleFor30Days(room);
    expect(room.dump().pets).toHaveLength(2);
    await idleFor30Days(room);
    expect(room.dump().guilds).toEqual([]);
  });

  it('stays through years without play while the bot is in the server', async () => {
    const room = await openClass();
    await room.ada.run('/pet adopt species:Ashkit');
    await room.restart({}, () => room.wait(800 * DAY));
    await idleFor30Days(room);
    expect(room.dump().pets).toHaveLength(1);
  });

  it('stays where the bot is removed and the commands are still used', async () => {
    const guild = makeGuild();
    const room = await openClass({ guilds: [guild] });
    await room.ada.run('/pet adopt species:Ashkit');
    await room.restart({}, () => room.standIn.addGuild({ ...guild, hasBot: false }));
    await room.ben.run('/pet adopt species:Ashkit');
    await idleFor30Days(room);
    expect(room.dump().pets).toHaveLength(2);
  });

  it('goes 30 days after a removal while the bot was stopped', async () => {
    const room = await openClass();
    await room.ada.run('/pet adopt species:Ashkit');
    await room.restart({}, () => room.standIn.removeGuild(room.ada.seat.guild.id));
    await idleFor30Days(room);
    expect(room.dump().guilds).toEqual([]);
  });

  it('starts its 30 days after a removal that a lost session hid', async () => {
    const { ada, standIn, dump } = await openClass();
    await ada.run('/pet adopt species:Ashkit');
    standIn.gateway.disconnect(GatewayCloseCodes.SessionTimedOut);
    standIn.removeGuild(ada.seat.guild.id);
    await vi.waitFor(() => expect(dump().guilds[0].left_at).not.toBeNull(), 15_000);
  });
});

describe('channels for games', () => {
  it('are named in the log, where typed text names none', async () => {
    const { teacher } = await openClass();
    const [games, lecture] = teacher.seat.guild.channels.map(({ id }) => `<#${id}>`);
    for (const change of ['add-channel:games', 'add-channel:lecture', 'remove-channel:games'])
      await teacher.run(`/class settings ${change}`);
    await teacher.run('/class settings all-channels:true');
    await teacher.run(`/class award member:Ada points:1 reason:${games}`);
    const log = await teacher.run('/class log');
    expect(log.raw.match(/(?<=^<t:.*\n).*/gm)).toEqual([
      `Awarded 1 point. Reason: \\${games}`,
      'Allowed games in every channel.',
      `Turned games off in ${games}.`,
      `Allowed games in ${lecture}.`,
      `Allowed games only in ${games}.`,
    ]);
  });

  describe.each(['online', 'offline'])('when one is deleted with the bot %s', (state) => {
    async function deleteLecture({ standIn, teacher, restart, dump }) {
      const { guild, channel } = teacher.in('lecture').seat;
      const remove = () => standIn.deleteChannel(guild.id, channel.id);
      await (state === 'online' ? remove() : restart({}, remove));
      await vi.waitFor(() => expect(dump().guilds[0].has_lost_channel).toBe(1));
    }

    it('lock nobody out, and staff are told until they choose again', async () => {
      const room = await openClass();
      const { teacher, ada } = room;
      await teacher.run('/class settings add-channel:lecture');
      await deleteLecture(room);
      expect((await ada.run('/war moves:1')).title).toBe('War 1 · move 1');
      expect((await teacher.run('/class log')).text).toContain(
        'Menagerie\nThe last channel for games was deleted',
      );
      expect((await teacher.run('/class settings energy:3')).text).toContain('was deleted');
      await teacher.run('/class settings all-channels:true');
      expect((await teacher.run('/class settings')).text).not.toContain('was deleted');
    });

    it('send players only to those that are left', async () => {
      const guild = makeGuild();
      guild.channels.push({ id: '200000000000000009', name: 'arcade' });
      const room = await openClass({ guilds: [guild] });
      for (const name of ['lecture', 'arcade'])
        await room.teacher.run(`/class settings add-channel:${name}`);
      await deleteLecture(room);
      expectRefusal(await room.ada.run('/war'), 'Play in <#200000000000000009>.');
    });
  });

  it('stay on the list where the bot cannot see them', async () => {
    const room = await openClass({ guilds: [{ ...makeGuild(), hasBot: false }] });
    await room.teacher.run('/class settings add-channel:lecture');
    await room.restart();
    expectRefusal(await room.ada.run('/war'), 'Games are off in this channel');
  });
});

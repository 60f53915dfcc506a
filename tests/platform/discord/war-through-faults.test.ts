// Whatever the gateway, the line or the host's clock does, `/war moves:5` lists its survivors.
import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { DAY, HOUR, openClass, setHostClock, setRoster } from '../../support/class.js';
import { sharedFile } from '../../support/folders.js';

const HANDOUT = sharedFile('samples/class-handout-creatures.txt');

/** Changes each event of one kind, from the next login on. */
function changing(name, change) {
  return ({ standIn, restart }) => {
    standIn.gateway.onEvent = (event, data) => event === name && change(data);
    return restart();
  };
}

const FAULTS = {
  'events that discord.js cannot parse': async ({ standIn, teacher, logs }) => {
    const { id } = teacher.seat.guild;
    standIn.gateway.dispatch(id, 'GUILD_EMOJIS_UPDATE', { guild_id: id, emojis: 7 });
    standIn.gateway.dispatch(id, 'GUILD_CREATE', null);
    standIn.gateway.dispatch(id, 'INTERACTION_CREATE', null);
    standIn.gateway.dispatch(id, 'READY', null);
    await vi.waitFor(() => expect(logs).toHaveLength(4), 5000);
  },
  'a server that cannot be parsed': changing('GUILD_CREATE', (guild) =>
    guild.channels.unshift(null),
  ),
  'a server with no list of channels': changing('GUILD_CREATE', (guild) => delete guild.channels),
  'a server that does not say if it is available': changing('GUILD_CREATE', (guild) => {
    delete guild.unavailable;
    delete guild.preferred_locale;
  }),
  'interactions with no optional field': changing('INTERACTION_CREATE', (interaction) => {
    for (const field of ['locale', 'guild_locale', 'guild', 'channel'])
      interaction[field] = undefined;
    for (const field of ['permissions', 'roles', 'nick']) interaction.member[field] = undefined;
    delete interaction.data.type;
  }),
  'interactions with nulls': changing('INTERACTION_CREATE', (interaction) => {
    Object.assign(interaction, { locale: null, guild_locale: null, channel: null, message: null });
    interaction.data.resolved = null;
  }),
  'a login that fails, and shows its close code': async ({ standIn, restart }) => {
    standIn.gateway.loginCloseCode = 4002;
    await expect(restart({ loginDeadline: 1500 })).rejects.toThrow('closed with code 4002');
    standIn.gateway.loginCloseCode = undefined;
    await restart();
  },
  "a board's upload that would take over 3 s": async ({ standIn, cy }) => {
    standIn.uplink.bytesPerSecond = 15_000;
    const { exchange } = cy.send('/mahjong start layout:turtle');
    await vi.waitFor(() => expect(exchange.firstResponse?.type).toBe(5), 5000);
    // The line recovers once the war's reply has shared it, to keep the test short.
    standIn.onCall = () => void (standIn.uplink.bytesPerSecond = Infinity);
  },
  "a host's clock that jumps 30 days and back": async ({ restart }) => {
    setHostClock(30 * DAY);
    await restart();
    setHostClock(0);
  },
};

describe.each([
  ['the sample roster', 'data/creatures.txt'],
  ["the handout's roster", HANDOUT],
])('on %s', (_, path) => {
  async function warAfter(fault) {
    const room = await openClass({ isOnDiscordTime: true, expectsFaults: true });
    const { teacher, ada, wait, sendPosts, postsIn, dump } = room;
    await setRoster(teacher, readFileSync(path, 'utf8'));
    await teacher.run('/roster reset seed:3');
    await teacher.run('/class settings add-channel:games time-zone:Europe/London');
    await teacher.run('/class schedule channel:lecture time:10');
    await fault(room);
    wait(2 * HOUR);
    const survivors = (await ada.run('/war moves:5')).names();
    await sendPosts();
    const posts = postsIn(teacher.seat.guild.channels[1].id).length;
    return { survivors, posts, channels: dump().guilds[0].channels };
  }

  let untroubled;
  it.skipIf(!path).each(Object.keys(FAULTS))(
    'the war and the daily post go on through %s',
    async (name) => {
      untroubled ??= await warAfter(() => undefined);
      expect([untroubled.survivors.length > 1, untroubled.posts]).toEqual([true, 1]);
      expect(await warAfter(FAULTS[name])).toEqual(untroubled);
    },
  );
});

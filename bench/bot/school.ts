// The servers that the benchmark plays in.
import { range } from 'es-toolkit/math';
import type { Caller } from '../../src/classroom/caller.js';
import { itemAt } from '../../src/platform/lists.js';
import { snowflake, type Guild, type Seat } from '../../src/playground/stand-in/world.js';

export function makeGuild(members: number, channels: number): Guild {
  return {
    id: snowflake(),
    name: 'Class',
    channels: range(1, channels + 1).map((number) => ({
      id: snowflake(),
      name: `games-${number}`,
    })),
    members: range(members).map((number) => ({
      id: snowflake(),
      name: `Student ${number}`,
      isStaff: number === 0,
    })),
  };
}

export const BIG_SIZE = { members: 300, channels: 20 };
export const SMALL = range(999).map(() => makeGuild(10, 1));
export const BIG = makeGuild(BIG_SIZE.members, BIG_SIZE.channels);
export const GUILDS = [...SMALL, BIG];

/** Counting up through `turn` rotates a server's members. Member 0 is its teacher. */
export function seatIn(guild: Guild, turn: number, channel = 0): Seat {
  const user = itemAt(guild.members, turn % guild.members.length);
  return { guild, user, channel: itemAt(guild.channels, channel) };
}

export function callerAt({ guild, channel, user }: Seat, now = Date.now()): Caller {
  return {
    interactionId: snowflake(),
    guildId: guild.id,
    channelId: channel.id,
    parentChannelId: null,
    roleIds: [],
    userId: user.id,
    userName: user.name,
    isStaff: true,
    now,
  };
}

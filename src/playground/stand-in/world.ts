import { PermissionFlagsBits } from 'discord-api-types/v10';

export interface User {
  readonly id: string;
  readonly name: string;
  /** Has Manage Server. */
  readonly isStaff?: boolean;
  readonly isBot?: boolean;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  /** Makes it a thread of that channel. */
  readonly parentId?: string;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  readonly channels: readonly Channel[];
  readonly members: readonly User[];
}

/** Where somebody is typing. */
export interface Seat {
  readonly guild: Guild;
  readonly channel: Channel;
  readonly user: User;
}

/** The bot's user, whose id is its application's too. */
export const BOT: User = { id: '900000000000000001', name: 'Menagerie', isBot: true };

const DISCORD_EPOCH = 1_420_070_400_000n;
let sequence = 0n;

/** An id in Discord's format, which holds the time of its making. */
export function snowflake(): string {
  return String(((BigInt(Date.now()) - DISCORD_EPOCH) << 22n) | (sequence++ & 0x3fffffn));
}

export function permissionsOf({ isStaff }: User): bigint {
  const { ViewChannel, SendMessages, UseApplicationCommands, ManageGuild } = PermissionFlagsBits;
  return ViewChannel | SendMessages | UseApplicationCommands | (isStaff ? ManageGuild : 0n);
}

export function userPayload({ id, name, isBot = false }: User): object {
  return { id, username: name, global_name: name, discriminator: '0', avatar: null, bot: isBot };
}

export function memberPayload(user: User): object {
  const permissions = String(permissionsOf(user));
  return { roles: [], joined_at: '2020-01-01T00:00:00Z', flags: 0, nick: null, permissions };
}

export function channelPayload(guild: Guild, { id, name, parentId }: Channel): object {
  const thread = parentId && { type: 11, parent_id: parentId, thread_metadata: { locked: false } };
  return { id, name, guild_id: guild.id, type: 0, parent_id: null, ...thread };
}

export function guildPayload(guild: Guild): object {
  const channels = guild.channels.filter(({ parentId }) => !parentId);
  return {
    id: guild.id,
    name: guild.name,
    unavailable: false,
    member_count: guild.members.length,
    roles: [{ id: guild.id, name: '@everyone', permissions: '0' }],
    channels: channels.map((channel) => channelPayload(guild, channel)),
    members: [{ ...memberPayload(BOT), user: userPayload(BOT) }],
  };
}

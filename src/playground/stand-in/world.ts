import { PermissionFlagsBits } from 'discord-api-types/v10';

export interface User {
  readonly id: string;
  /** The name that they show in every server. */
  readonly name: string;
  /** Their nickname in this server. */
  readonly nick?: string;
  /** The name that they sign in with, if it is not `name`. */
  readonly username?: string;
  readonly roleIds?: readonly string[];
  readonly locale?: string;
  /** Has Manage Server. */
  readonly isStaff?: boolean;
  readonly isBot?: boolean;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  /** Makes it a thread of that channel. */
  readonly parentId?: string;
  /** It holds threads, and takes no message of its own. */
  readonly isForum?: boolean;
  /** False if the bot may only answer interactions here. A thread follows its channel. */
  readonly botCanPost?: boolean;
}

export interface Role {
  readonly id: string;
  readonly name: string;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  readonly channels: readonly Channel[];
  readonly members: readonly User[];
  readonly roles?: readonly Role[];
  /** Makes it a Community server, since no other has a language of its own. */
  readonly locale?: string;
  /** False if it installed only the commands. The gateway then never lists it. */
  readonly hasBot?: boolean;
  /** Discord refuses every message with a file here. */
  readonly uploadsRestricted?: boolean;
}

export interface Place {
  readonly guild: Guild;
  readonly channel: Channel;
}

/** Where somebody is typing. */
export interface Seat extends Place {
  readonly user: User;
}

/** The bot's user, whose id is its application's too. */
export const BOT: User = { id: '900000000000000001', name: 'Menagerie', isBot: true };

const DISCORD_EPOCH = 1_420_070_400_000n;
let sequence = 0n;

/** An id in Discord's format, which holds the time of its making. */
export function snowflake(madeAt = Date.now()): string {
  return String(((BigInt(Math.floor(madeAt)) - DISCORD_EPOCH) << 22n) | (sequence++ & 0x3fffffn));
}

export function permissionsOf({ isStaff }: User): bigint {
  const { ViewChannel, SendMessages, UseApplicationCommands, ManageGuild } = PermissionFlagsBits;
  return ViewChannel | SendMessages | UseApplicationCommands | (isStaff ? ManageGuild : 0n);
}

export function botCanPostIn({ guild, channel }: Place): boolean {
  const parent = channel.parentId ? guild.channels.find(({ id }) => id === channel.parentId) : null;
  return guild.hasBot !== false && (channel.botCanPost ?? parent?.botCanPost ?? true);
}

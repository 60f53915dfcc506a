// The world as Discord's JSON shows it.
import {
  ChannelType,
  GuildFeature,
  MessageFlags,
  OverwriteType,
  PermissionFlagsBits as Permission,
} from 'discord-api-types/v10';
import type { Exchange } from './exchange.js';
import type { StoredMessage } from './messages.js';
import {
  BOT,
  botCanPostIn,
  permissionsOf,
  type Channel,
  type Guild,
  type Place,
  type Role,
  type User,
} from './world.js';

const DEFAULT_LOCALE = 'en-US';

const POSTING_PERMISSIONS = String(
  Permission.ViewChannel |
    Permission.SendMessages |
    Permission.SendMessagesInThreads |
    Permission.EmbedLinks |
    Permission.AttachFiles,
);

export function userPayload({ id, name, username = name, isBot = false }: User): object {
  return { id, username, global_name: name, discriminator: '0', avatar: null, bot: isBot };
}

export function memberPayload(user: User): object {
  return {
    roles: user.roleIds ?? [],
    joined_at: '2020-01-01T00:00:00Z',
    flags: 0,
    nick: user.nick ?? null,
    permissions: String(permissionsOf(user)),
  };
}

export function rolePayload({ id, name }: Role): object {
  return { id, name, permissions: '0', position: 0, flags: 0 };
}

/** Keeps the bot from posting, as a channel's own permissions would. */
function denialPayload(): object {
  const deny = String(Permission.SendMessages);
  return { id: BOT.id, type: OverwriteType.Member, allow: '0', deny };
}

export function channelPayload(
  guild: Guild,
  { id, name, parentId, botCanPost, isForum }: Channel,
): object {
  const thread = parentId !== undefined && {
    type: ChannelType.PublicThread,
    parent_id: parentId,
    thread_metadata: { locked: false },
  };
  return {
    id,
    name,
    guild_id: guild.id,
    type: isForum ? ChannelType.GuildForum : ChannelType.GuildText,
    parent_id: null,
    ...(thread || { permission_overwrites: botCanPost === false ? [denialPayload()] : [] }),
  };
}

export function rolesOf({ id, roles = [] }: Guild): Role[] {
  return [{ id, name: '@everyone' }, ...roles];
}

function featuresOf({ locale }: Guild): GuildFeature[] {
  return locale ? [GuildFeature.Community] : [];
}

export function guildPayload(guild: Guild): object {
  const channels = guild.channels.filter(({ parentId }) => !parentId);
  return {
    id: guild.id,
    name: guild.name,
    unavailable: false,
    preferred_locale: guild.locale ?? DEFAULT_LOCALE,
    features: featuresOf(guild),
    member_count: guild.members.length,
    roles: rolesOf(guild).map((role) => ({
      ...rolePayload(role),
      ...(role.id === guild.id && { permissions: POSTING_PERMISSIONS }),
    })),
    channels: channels.map((channel) => channelPayload(guild, channel)),
    members: [{ ...memberPayload(BOT), user: userPayload(BOT) }],
  };
}

/** A picture that an embed shows is not among the attachments, and a name has no spaces. */
function attachmentsPayload({ attachments, embeds }: StoredMessage): object[] {
  const shown = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  return attachments
    .filter(({ filename }) => !shown.includes(`attachment://${filename}`))
    .map((file) => ({ ...file, filename: file.filename.replaceAll(' ', '_') }));
}

export function messagePayload(message: StoredMessage): object {
  return {
    id: message.id,
    channel_id: message.channelId,
    author: userPayload(BOT),
    flags: message.isPrivate ? MessageFlags.Ephemeral : 0,
    content: message.content,
    embeds: message.embeds,
    components: message.components,
    attachments: attachmentsPayload(message),
    ...(message.interactionId && { interaction_metadata: { id: message.interactionId } }),
  };
}

/** No field says that a server installed only the commands: it looks like any other. */
export function interactionPayload({ id, token, subject }: Exchange, parts: object): object {
  const { guild, channel, user } = subject.seat;
  const guildLocale = guild.locale ?? DEFAULT_LOCALE;
  return {
    id,
    token,
    type: subject.type,
    version: 1,
    application_id: BOT.id,
    guild_id: guild.id,
    guild: { id: guild.id, locale: guildLocale, features: featuresOf(guild) },
    channel_id: channel.id,
    channel: channelPayload(guild, channel),
    member: { ...memberPayload(user), user: userPayload(user) },
    app_permissions: appPermissions(subject.seat),
    attachment_size_limit: 10 * 2 ** 20,
    locale: user.locale ?? DEFAULT_LOCALE,
    guild_locale: guildLocale,
    context: 0,
    entitlements: [],
    authorizing_integration_owners: { 0: guild.id },
    ...parts,
  };
}

function appPermissions(place: Place): string {
  return botCanPostIn(place) ? POSTING_PERMISSIONS : '0';
}

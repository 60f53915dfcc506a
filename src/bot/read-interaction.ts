// Turns Discord's payloads into plain requests. The payload is used, not discord.js's cached
// objects, because only the payload always names a thread's parent.
import {
  ApplicationCommandOptionType as OptionType,
  MessageFlags,
  PermissionFlagsBits,
  type APIApplicationCommandAutocompleteGuildInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIChatInputApplicationCommandGuildInteraction,
  type APIGuildInteraction,
  type APIInteractionDataResolved,
  type APIMessageComponentGuildInteraction,
  type APIUser,
} from 'discord-api-types/v10';
import { tidy } from '../domain/text.js';
import { Options, type OptionValue, type Request } from '../interaction/request.js';

const STAFF = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

export type CommandInteraction =
  | APIChatInputApplicationCommandGuildInteraction
  | APIApplicationCommandAutocompleteGuildInteraction;

export interface CommandCall {
  readonly subcommand: string | undefined;
  readonly options: Options;
  /** The option being typed, in an autocomplete request. */
  readonly focused: string;
  readonly typed: string;
}

function displayName(user: APIUser, nick: string | null | undefined): string {
  return tidy(nick ?? user.global_name ?? '') || user.username;
}

export function readRequest(interaction: APIGuildInteraction, now: number): Request {
  const { member, channel } = interaction;
  const isThread = channel !== undefined && 'thread_metadata' in channel;
  return {
    interactionId: interaction.id,
    guildId: interaction.guild_id,
    channelId: channel?.id ?? interaction.channel_id ?? '',
    parentChannelId: (isThread ? channel.parent_id : null) ?? null,
    userId: member.user.id,
    userName: displayName(member.user, member.nick),
    isStaff: (BigInt(member.permissions) & STAFF) !== 0n,
    now,
  };
}

export function readCommand({ data }: CommandInteraction): CommandCall {
  const top: readonly APIApplicationCommandInteractionDataOption[] = data.options ?? [];
  const subcommand = top.find((option) => option.type === OptionType.Subcommand);
  const values = new Map<string, OptionValue>();
  let [focused, typed] = ['', ''];
  for (const option of subcommand ? (subcommand.options ?? []) : top) {
    if (!('value' in option)) continue;
    if ('focused' in option && option.focused) [focused, typed] = [option.name, `${option.value}`];
    values.set(option.name, resolve(option.type, option.value, data.resolved));
  }
  return { subcommand: subcommand?.name, options: new Options(values), focused, typed };
}

function resolve(
  type: OptionType,
  value: string | number | boolean,
  resolved: APIInteractionDataResolved = {},
): OptionValue {
  const id = String(value);
  if (type === OptionType.Attachment) return resolved.attachments?.[id] ?? value;
  if (type !== OptionType.User) return value;
  // Autocomplete sends a member's id alone.
  const user = resolved.users?.[id];
  const name = user ? displayName(user, resolved.members?.[id]?.nick) : '';
  return { id, name, isBot: user?.bot === true };
}

export function readClick({ data, message }: APIMessageComponentGuildInteraction): {
  values: readonly string[];
  isOnPrivateMessage: boolean;
} {
  return {
    values: 'values' in data ? data.values : [],
    isOnPrivateMessage: ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0,
  };
}

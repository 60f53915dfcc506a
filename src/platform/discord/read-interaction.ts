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
  type APIModalSubmitGuildInteraction,
  type APIUser,
} from 'discord-api-types/v10';
import { tidy } from '../text/names.js';
import { submittedFields } from './modal.js';
import type { ClickRequest, Person, Request, Role, Upload } from './request.js';
import { ownLocaleOf } from './server-language.js';

type OptionValue = string | number | boolean | Person | Role | Upload;

const STAFF = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

export type CommandInteraction =
  | APIChatInputApplicationCommandGuildInteraction
  | APIApplicationCommandAutocompleteGuildInteraction;

export type ClickInteraction = APIMessageComponentGuildInteraction | APIModalSubmitGuildInteraction;

export interface CommandCall {
  readonly subcommand: string | undefined;
  readonly options: Readonly<Record<string, OptionValue>>;
  /** The option being typed, in an autocomplete request. */
  readonly focused: string;
  readonly typed: string;
}

function displayName(user: APIUser, nick: string | null | undefined): string {
  return tidy(nick ?? '') || tidy(user.global_name ?? '') || user.username;
}

/** Discord allows a role a name that looks blank. */
export function roleName(name: string): string {
  return tidy(name) || '?';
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
    roleIds: member.roles,
    isStaff: (BigInt(member.permissions) & STAFF) !== 0n,
    now,
    locale: interaction.locale,
    guildLocale:
      ownLocaleOf(interaction.guild_locale, interaction.guild?.features) ?? interaction.locale,
  };
}

export function readCommand({ data }: CommandInteraction): CommandCall {
  const top: readonly APIApplicationCommandInteractionDataOption[] = data.options ?? [];
  const subcommand = top.find((option) => option.type === OptionType.Subcommand);
  const options: Record<string, OptionValue> = {};
  let [focused, typed] = ['', ''];
  for (const option of subcommand ? (subcommand.options ?? []) : top) {
    if (!('value' in option)) continue;
    if ('focused' in option && option.focused) [focused, typed] = [option.name, `${option.value}`];
    options[option.name] = resolve(option.type, option.value, data.resolved);
  }
  return { subcommand: subcommand?.name, options, focused, typed };
}

function resolve(
  type: OptionType,
  value: string | number | boolean,
  resolved: APIInteractionDataResolved = {},
): OptionValue {
  const id = String(value);
  if (type === OptionType.Attachment) return resolved.attachments?.[id] ?? value;
  if (type === OptionType.Role) return { id, name: roleName(resolved.roles?.[id]?.name ?? '') };
  if (type !== OptionType.User) return value;
  // Autocomplete sends a member's id alone.
  const user = resolved.users?.[id];
  const member = resolved.members?.[id];
  const name = user ? displayName(user, member?.nick) : '';
  return { id, name, isBot: user?.bot === true, roleIds: member?.roles };
}

export function readClick({
  data,
  message,
}: ClickInteraction): Omit<ClickRequest, keyof Request | 'args'> {
  return {
    values: 'values' in data ? data.values : [],
    fields: 'components' in data ? submittedFields(data) : {},
    isOnPrivateMessage: ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0,
    attachedFiles: message?.attachments.map(({ filename }) => filename) ?? [],
  };
}

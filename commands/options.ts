// Shorthand for the builders, and for the choices that autocomplete offers.
import {
  SlashCommandBuilder,
  SlashCommandSubcommandBuilder,
  SlashCommandAttachmentOption,
  SlashCommandBooleanOption,
  SlashCommandIntegerOption,
  SlashCommandStringOption,
  SlashCommandUserOption,
} from '@discordjs/builders';
import {
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { nameKey, withoutAccents } from '../src/domain/text.js';
import type { Choice } from '../src/interaction/handler.js';

/** Longer than any name, so that the refusal can be ours and name the real limit. */
const MAX_TEXT = 200;

/** A command for servers only. */
export function slash(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild);
}

/** Needs Manage Server, unless the server hands it to another role. */
export function staffSlash(name: string, description: string): SlashCommandBuilder {
  return slash(name, description).setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild);
}

export function sub(name: string, description: string): SlashCommandSubcommandBuilder {
  return new SlashCommandSubcommandBuilder().setName(name).setDescription(description);
}

export function text(name: string, description: string): SlashCommandStringOption {
  return new SlashCommandStringOption()
    .setName(name)
    .setDescription(description)
    .setMaxLength(MAX_TEXT);
}

/** Text that the command's `autocomplete` makes suggestions for. */
export function suggested(name: string, description: string): SlashCommandStringOption {
  return text(name, description).setAutocomplete(true);
}

export function oneOf(
  name: string,
  description: string,
  values: readonly string[],
): SlashCommandStringOption {
  return new SlashCommandStringOption()
    .setName(name)
    .setDescription(description)
    .addChoices(values.map((value) => ({ name: value, value })));
}

export function whole(
  name: string,
  description: string,
  low: number,
  high: number,
): SlashCommandIntegerOption {
  return new SlashCommandIntegerOption()
    .setName(name)
    .setDescription(description)
    .setMinValue(low)
    .setMaxValue(high);
}

export function flag(name: string, description: string): SlashCommandBooleanOption {
  return new SlashCommandBooleanOption().setName(name).setDescription(description);
}

export function member(name: string, description: string): SlashCommandUserOption {
  return new SlashCommandUserOption().setName(name).setDescription(description);
}

export function importSubcommand(description: string): SlashCommandSubcommandBuilder {
  const file = new SlashCommandAttachmentOption()
    .setName('file')
    .setDescription('A .txt, .csv, .tsv or .xlsx file of up to 1 MB')
    .setRequired(true);
  return sub('import', description)
    .addAttachmentOption(file)
    .addStringOption(
      oneOf('mode', 'Merge by name (the default), or replace everything', ['merge', 'replace']),
    );
}

/** The choices whose label holds what was typed, those that begin with it first. */
export function matching(typed: string, choices: readonly Choice[]): Choice[] {
  const fold = (words: string): string => withoutAccents(nameKey(words));
  const key = fold(typed);
  const found = choices.map((choice) => ({ choice, at: fold(choice.name).indexOf(key) }));
  return [...found.filter(({ at }) => at === 0), ...found.filter(({ at }) => at > 0)].map(
    ({ choice }) => choice,
  );
}

/** Names as their own labels. */
export function matchingNames(typed: string, items: readonly { name: string }[]): Choice[] {
  return matching(
    typed,
    items.map(({ name }) => ({ name, value: name })),
  );
}

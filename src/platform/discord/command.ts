import {
  SlashCommandBuilder,
  SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
  type ApplicationCommandOptionBase,
} from '@discordjs/builders';
import {
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import {
  inEnglish,
  Words,
  type CommandMentions,
  type Translator,
  type Writer,
} from '../text/words.js';
import type { Button } from './components.js';
import type { Handler } from './handler.js';
import { addTranslations, audiencesOf } from './localizations.js';
import type { Given, Options } from './options.js';
import type { CommandRequest } from './request.js';

/** What autocomplete offers. */
export interface Choice {
  readonly name: string;
  readonly value: string;
}

/** Half of a command: its required options may still be missing. */
export interface Typing<Defined extends Options = Record<never, never>> extends CommandRequest<
  Partial<Given<Defined>>
> {
  /** The text so far of the option that is being typed. */
  readonly typed: string;
  /** Writes in the member's language, for matching what they type against labels. */
  readonly t: Writer;
}

/** Something that a member can run: a command with no subcommands, or one subcommand. */
export type Runnable<App, Defined extends Options = Options> = {
  readonly options?: Defined;
  /** Stands for it in /help, and under a reply that names it and has no buttons of its own. */
  readonly button?: (t: Translator, readerId: string) => Button;
  /** The choices that fit, for each option that has autocomplete. The first 25 are shown. */
  readonly suggest?: {
    readonly [Name in keyof NoInfer<Defined>]?: (
      typing: Typing<NoInfer<Defined>>,
      app: App,
    ) => readonly Choice[];
  };
} & Handler<CommandRequest<Given<NoInfer<Defined>>>, App>;

/** Its description is the catalogues' `command-<name>`, and each option's is an attribute of that. */
export type SlashCommand<App> = {
  readonly name: string;
  /** It needs Manage Server, unless the server hands it to another role. */
  readonly isForStaff?: boolean;
} & (Runnable<App> | { readonly subcommands: Readonly<Record<string, Runnable<App>>> });

export type CommandDefinition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** A command as Discord registers it: for servers only. */
export function definitionOf(command: SlashCommand<never>, t: Writer): CommandDefinition {
  const key = `command-${command.name}`;
  const builder = new SlashCommandBuilder()
    .setName(command.name)
    .setDescription(t(key))
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild);
  if (command.isForStaff) builder.setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild);
  if (!('subcommands' in command)) builder.options.push(...buildOptions(command, key, t));
  else {
    for (const [name, runnable] of Object.entries(command.subcommands)) {
      const sub = new SlashCommandSubcommandBuilder()
        .setName(name)
        .setDescription(t(`${key}-${name}`));
      sub.options.push(...buildOptions(runnable, `${key}-${name}`, t));
      builder.addSubcommand(sub);
    }
  }
  return builder.toJSON();
}

function buildOptions(
  { options = {}, suggest }: Runnable<never>,
  key: string,
  t: Writer,
): ApplicationCommandOptionBase[] {
  return Object.entries(options).map(([name, { build, isRequired }]) => {
    const option = build(t)
      .setName(name)
      .setDescription(t(`${key}.${name}`))
      .setRequired(isRequired);
    if (suggest?.[name] && option instanceof SlashCommandStringOption) option.setAutocomplete(true);
    return option;
  });
}

/** The commands in English, with their translations. */
export function commandDefinitions(
  commands: readonly SlashCommand<never>[],
  words = new Words(),
): CommandDefinition[] {
  const audiences = audiencesOf(words);
  return commands.map((command) => {
    const definition = definitionOf(command, inEnglish());
    addTranslations(definition, command, audiences);
    return definition;
  });
}

/** The markup that makes each path clickable, from the ids that registering gave the commands. */
export function mentionsOf(
  commands: readonly SlashCommand<never>[],
  ids: ReadonlyMap<string, string>,
): CommandMentions {
  const mentions = new Map<string, string>();
  for (const command of commands) {
    const id = ids.get(command.name);
    for (const [path] of id ? runnablesOf(command) : []) mentions.set(path, `</${path}:${id}>`);
  }
  return mentions;
}

/** What a member can run of it, by path: itself, or else each of its subcommands. */
export function runnablesOf<App>(command: SlashCommand<App>): [string, Runnable<App>][] {
  if (!('subcommands' in command)) return [[command.name, command]];
  return Object.entries(command.subcommands).map(([name, each]) => [
    `${command.name} ${name}`,
    each,
  ]);
}

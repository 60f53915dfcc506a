// What Discord takes as a list of slash commands.
import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType as CommandType,
  Locale,
} from 'discord-api-types/v10';
import { sum } from 'es-toolkit/math';
import { z } from 'zod';
import type { CommandDefinition, Localizations, OptionDefinition } from '../command-line.js';
import { areDistinct, lengthOf, text } from './message-limits.js';

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((value) => value === value.toLowerCase(), 'must be in lower case');

function localized(schema: z.ZodType<string>): z.ZodType<Localizations | undefined> {
  return z.partialRecord(z.enum(Locale), schema.nullable()).nullish();
}

const described = {
  name,
  name_localizations: localized(name),
  description: text(1, 100),
  description_localizations: localized(text(1, 100)),
};

function namesAreDistinct(items: readonly { name: string }[]): boolean {
  return areDistinct(items.map((item) => item.name));
}

const option: z.ZodType<OptionDefinition> = z
  .looseObject({
    type: z.int().min(1).max(11),
    ...described,
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    max_length: z.int().min(1).max(6000).optional(),
    choices: z
      .array(
        z.object({
          name: text(1, 100),
          name_localizations: localized(text(1, 100)),
          value: text(1, 100).or(z.number()),
        }),
      )
      .max(25)
      .optional(),
    options: z.lazy(() => options).optional(),
  })
  .refine((each) => !(each.autocomplete && each.choices?.length), 'has choices and autocomplete');

const options: z.ZodType<OptionDefinition[]> = z
  .array(option)
  .max(25)
  .refine(namesAreDistinct, 'repeats a name')
  .refine(
    (list) =>
      list.every((each, index) => !each.required || index === 0 || list[index - 1]?.required),
    'required options must come first',
  )
  .refine(
    (list) => new Set(list.map(({ type }) => type <= OptionType.SubcommandGroup)).size <= 1,
    'mixes subcommands with options',
  );

/** Of a text and its translations, only the longest counts. */
function longest(original: string, translations?: Localizations): number {
  return Math.max(
    ...[original, ...Object.values(translations ?? {})].map((each) => lengthOf(each ?? '')),
  );
}

function totalLength(part: CommandDefinition | OptionDefinition): number {
  const choices = 'choices' in part ? (part.choices ?? []) : [];
  return sum([
    longest(part.name, part.name_localizations),
    longest(part.description, part.description_localizations),
    ...choices.map(
      (each) => longest(each.name, each.name_localizations) + lengthOf(`${each.value}`),
    ),
    ...(part.options ?? []).map(totalLength),
  ]);
}

const slashCommand = z
  .looseObject({
    type: z.literal(CommandType.ChatInput).optional(),
    ...described,
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    options: options.optional(),
  })
  .refine((command) => totalLength(command) <= 8000, 'must be 8000 or fewer in length');

const entryPoint = z.looseObject({
  type: z.literal(CommandType.PrimaryEntryPoint),
  name: text(1, 32),
  description: text(0, 100).default(''),
});

export const COMMAND_LIST: z.ZodType<CommandDefinition[]> = z
  .array(z.discriminatedUnion('type', [slashCommand, entryPoint]))
  .max(100)
  .refine(namesAreDistinct, 'repeats a name');

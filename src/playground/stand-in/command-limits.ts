// What Discord takes as a list of slash commands.
import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { z } from 'zod';
import { sum } from '../../domain/lists.js';
import type { CommandDefinition, OptionDefinition } from '../command-line.js';
import { areDistinct, lengthOf, text } from './message-limits.js';

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((value) => value === value.toLowerCase(), 'must be in lower case');

function namesAreDistinct(items: readonly { name: string }[]): boolean {
  return areDistinct(items.map((item) => item.name));
}

const option: z.ZodType<OptionDefinition> = z
  .looseObject({
    type: z.int().min(1).max(11),
    name,
    description: text(1, 100),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    max_length: z.int().min(1).max(6000).optional(),
    choices: z
      .array(z.object({ name: text(1, 100), value: text(1, 100).or(z.number()) }))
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

function totalLength(part: CommandDefinition | OptionDefinition): number {
  const choices = 'choices' in part ? (part.choices ?? []) : [];
  const texts = [
    part.name,
    part.description,
    ...choices.map((each) => `${each.name}${each.value}`),
  ];
  return sum(texts.map(lengthOf)) + sum((part.options ?? []).map(totalLength));
}

export const COMMAND_LIST: z.ZodType<CommandDefinition[]> = z
  .array(
    z
      .looseObject({
        name,
        description: text(1, 100),
        default_member_permissions: z.string().regex(/^\d+$/).nullish(),
        options: options.optional(),
      })
      .refine((command) => totalLength(command) <= 8000, 'must be 8000 or fewer in length'),
  )
  .max(100)
  .refine(namesAreDistinct, 'repeats a name');

// What Discord takes in a message. It counts code points, as these checks do.
import { RESTJSONErrorCodes } from 'discord-api-types/v10';
import { sum } from 'es-toolkit/math';
import { z } from 'zod';
import { ApiError, invalidForm } from './api-error.js';

export function lengthOf(text = ''): number {
  return Array.from(text).length;
}

export function text(min: number, max: number): z.ZodType<string> {
  return z
    .string()
    .refine((value) => !/\p{Cs}/u.test(value), 'must not hold half a character')
    .refine(
      (value) => lengthOf(value.trim()) >= min && (value.length <= max || lengthOf(value) <= max),
      `must be between ${min} and ${max} in length`,
    );
}

export function areDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

const picture = z.object({
  url: z.string().regex(/^(https?|attachment):\/\//),
  description: text(0, 1024).optional(),
});

const embed = z.object({
  title: text(0, 256).optional(),
  description: text(0, 4096).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  fields: z
    .array(z.object({ name: text(1, 256), value: text(1, 1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
  footer: z.object({ text: text(1, 2048) }).optional(),
  author: z.object({ name: text(1, 256) }).optional(),
  image: picture.optional(),
  thumbnail: picture.optional(),
});

const button = z.object({
  type: z.literal(2),
  style: z.int().min(1).max(4),
  label: text(1, 80),
  custom_id: text(1, 100),
  disabled: z.boolean().optional(),
});

const select = z
  .object({
    type: z.literal(3),
    custom_id: text(1, 100),
    placeholder: text(0, 150).optional(),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    disabled: z.boolean().optional(),
    options: z
      .array(
        z.object({
          label: text(1, 100),
          value: text(1, 100),
          description: text(0, 100).optional(),
        }),
      )
      .min(1)
      .max(25),
  })
  .refine(({ options }) => areDistinct(options.map(({ value }) => value)), 'repeats a value')
  .refine(
    (menu) => menu.min_values <= menu.max_values && menu.max_values <= menu.options.length,
    'asks for more values than it has',
  );

const row = z.object({
  type: z.literal(1),
  components: z
    .array(z.discriminatedUnion('type', [button, select]))
    .min(1)
    .max(5)
    .refine(
      (parts) => parts.length === 1 || parts.every(({ type }) => type === 2),
      'a select needs a row to itself',
    ),
});

function embedLength({ title, description, fields = [], footer, author }: Embed): number {
  const parts = [title, description, footer?.text, author?.name];
  return sum([...parts, ...fields.flatMap(({ name, value }) => [name, value])].map(lengthOf));
}

export const MESSAGE_BODY = z.object({
  content: text(0, 2000).optional(),
  flags: z.int().optional(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((embeds) => sum(embeds.map(embedLength)) <= 6000, 'must be 6000 or fewer in length')
    .optional(),
  components: z
    .array(row)
    .max(5)
    .refine(
      (rows) => areDistinct(rows.flatMap((each) => each.components.map((part) => part.custom_id))),
      'repeats a custom_id',
    )
    .optional(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), description: text(0, 1024).optional() }))
    .max(10)
    .optional(),
  allowed_mentions: z
    .object({
      parse: z.array(z.enum(['users', 'roles', 'everyone'])).default([]),
      users: z.array(z.string()).max(100).default([]),
    })
    .refine(
      ({ parse, users }) => !parse.includes('users') || users.length === 0,
      'names users twice',
    )
    .optional(),
});

/** What a post in a channel may have besides. */
export const NONCE_BODY = z.object({
  nonce: text(0, 25).or(z.int()).optional(),
  enforce_nonce: z.boolean().optional(),
});

export const CHOICES_BODY = z.object({
  choices: z.array(z.object({ name: text(1, 100), value: text(0, 100).or(z.number()) })).max(25),
});

export type Embed = z.infer<typeof embed>;
export type Row = z.infer<typeof row>;
export type MessageBody = z.infer<typeof MESSAGE_BODY>;
export type Choice = z.infer<typeof CHOICES_BODY>['choices'][number];

/** The checks that need a message as it would stand after an edit. */
export function checkWhole(message: {
  content: string;
  embeds: readonly Embed[];
  components: readonly Row[];
  attachments: readonly { filename: string }[];
}): void {
  const { content, embeds, components, attachments } = message;
  if (!content.trim() && embeds.length + components.length + attachments.length === 0) {
    const code = RESTJSONErrorCodes.CannotSendAnEmptyMessage;
    throw new ApiError(400, code, 'Cannot send an empty message');
  }
  for (const each of embeds) {
    const urls = [each.image?.url, each.thumbnail?.url].filter((url) => url !== undefined);
    if (embedLength(each) === 0 && urls.length === 0) throw invalidForm('embeds: one is empty');
    for (const url of urls.filter((url) => url.startsWith('attachment:'))) {
      if (attachments.some(({ filename }) => url === `attachment://${filename}`)) continue;
      throw invalidForm(`embeds: ${url} is not attached`);
    }
  }
}

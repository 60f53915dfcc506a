import { resolve } from 'node:path';
import { z } from 'zod/v3'; // It loads in a third of the time, and this is on every start.
import { OperatorError } from '../platform/operator-error.js';
import { envFilePath, loadEnvFile } from './env-file.js';

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;
const MAX_LINK = 1000;

function wholeNumber(low: number, high: number): z.ZodNumber {
  const message = `must be a whole number from ${low} to ${high}`;
  return z.coerce.number({ message }).int(message).min(low, message).max(high, message);
}

const shards = z
  .string()
  .regex(/^(auto|"auto"|\d+|\[\s*\d+(\s*,\s*\d+)*\s*\])$/, {
    message: 'must be auto, a shard id such as 0, or a list such as [0,1]',
  })
  .transform((text) => text.match(/\d+/g)?.map(Number) ?? ('auto' as const));

const SETTINGS = z
  .object({
    DISCORD_TOKEN: z
      .string()
      .transform((token) => token.replace(/^Bot\s+/i, ''))
      .refine((token) => /^[!-~]+$/.test(token), {
        message: 'must be the token alone, with no spaces',
      })
      .optional(),
    DISCORD_GUILD_ID: z
      .string()
      .regex(/^\d{17,20}$/, { message: "must be a server's id, of 17 to 20 digits" })
      .optional(),
    DISCORD_API_URL: z
      .string()
      .refine(
        (url) => /^https?:\/\//.test(url) && URL.canParse(url),
        'must be an address such as http://127.0.0.1:4000/api',
      )
      .transform((url) => url.replace(/\/+$/, ''))
      .optional(),
    PRIVACY_URL: z
      .string()
      .refine(
        (url) => /^https?:\/\//i.test(url) && URL.canParse(url),
        'must be an address such as https://example.org/privacy',
      )
      .transform((url) => new URL(url).href) // This encodes what would end a link in a message.
      .refine((url) => url.length <= MAX_LINK, `must have at most ${MAX_LINK} characters`)
      .optional(),
    DATABASE_PATH: z.string().default('data/menagerie.db').transform(absolute),
    PLAYGROUND_DATABASE_PATH: z.string().default('data/playground.db').transform(absolute),
    PLAYGROUND_PORT: wholeNumber(0, 65_535).default(3000),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(LOG_LEVELS, { message: `must be one of ${LOG_LEVELS.join(', ')}` }))
      .default('info'),
    SHARDS: shards.optional(),
    SHARD_COUNT: wholeNumber(1, 100_000).optional(),
  })
  .refine(
    ({ SHARDS, SHARD_COUNT = 1 }) =>
      !Array.isArray(SHARDS) || SHARDS.every((id) => id < SHARD_COUNT),
    { path: ['SHARDS'], message: 'must hold only ids below SHARD_COUNT' },
  );

export type Config = z.infer<typeof SETTINGS>;

export const SETTING_NAMES = Object.keys(SETTINGS.innerType().shape);

function absolute(path: string): string {
  return resolve(path);
}

/** An empty setting counts as unset. @throws OperatorError that names the first bad one. */
function parseConfig(env: NodeJS.ProcessEnv): Config {
  const given = SETTING_NAMES.map((name) => [name, env[name]?.trim() || undefined]);
  const result = SETTINGS.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new OperatorError(
    `${String(issue?.path[0])} ${issue?.message}. Correct it in .env or in the environment.`,
  );
}

/** The settings in the environment, and then those in the working folder's .env. */
export function loadConfig(): Config {
  loadEnvFile();
  const config = parseConfig(process.env);
  // discord.js reads these too, and would choke on an empty one.
  delete process.env.SHARDS;
  delete process.env.SHARD_COUNT;
  return config;
}

export function whereTokenWasSought(): string {
  return `DISCORD_TOKEN is not set, in the environment or in ${envFilePath()}.`;
}

export function requireToken({ DISCORD_TOKEN }: Config): string {
  if (DISCORD_TOKEN) return DISCORD_TOKEN;
  throw new OperatorError(
    `${whereTokenWasSought()} Write DISCORD_TOKEN= and the bot’s token on one line of that file. To try the bot without a token, run "menagerie playground".`,
  );
}

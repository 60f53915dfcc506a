import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse, populate } from 'dotenv';
import { messageOf, OperatorError } from '../platform/operator-error.js';
import { decodeText } from '../platform/text/decode.js';

export function envFilePath(): string {
  return resolve('.env');
}

/** Adds the working folder's .env to the environment, whose own settings win. */
export function loadEnvFile(): void {
  const file = envFilePath();
  try {
    // Python's environments are often a folder of the same name.
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return;
    populate(process.env, parse(tidied(decodeText(readFileSync(file)))));
  } catch (error) {
    // Under a supervisor the token is in the environment, and .env may be another user's.
    if (process.env.DISCORD_TOKEN) return;
    throw new OperatorError(`Cannot read ${file} (${messageOf(error)}). Let this user read it.`);
  }
}

/** Without invisible characters, curly quotes, or empty settings that would undo one above them. */
function tidied(text: string): string {
  return text
    .replace(/[\0\u200B\uFEFF]/g, '')
    .replace(/=[ \t]*[“”‘’„](.*)[“”‘’]/g, '="$1"')
    .replace(/^\w+[ \t]*=[ \t]*$/gm, '');
}

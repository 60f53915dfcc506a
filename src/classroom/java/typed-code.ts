// The two ways in for a member's Java: a file, and a modal.
import { LIMITS } from '../../java/limits.js';
import { undoPhoneTyping } from '../../java/parse/phone.js';
import type { Upload } from '../../platform/discord/request.js';
import { download } from '../../platform/tables/download.js';
import { decodeText } from '../../platform/text/decode.js';
import { Refusal } from '../../platform/text/refusal.js';

/** The fence that a chat puts around code. */
const FENCED = /^\s*```(?:java)?\s*?\n?([^]*?)\n?```\s*$/i;

/** @throws Refusal if the file is too big, does not arrive, or is no text. */
export async function codeInFile(upload: Upload): Promise<string> {
  // UTF-16 takes twice the room.
  if (upload.size > 2 * (LIMITS.source + 1)) throw tooBig();
  const text = decodeText(await download(upload)).replace(/\r\n?/g, '\n');
  if (text.includes('\0') || text.startsWith('{\\rtf')) throw new Refusal('code-not-text');
  if (Buffer.byteLength(text) > LIMITS.source) throw tooBig();
  return text;
}

function tooBig(): Refusal {
  return new Refusal('code-too-big', { kilobytes: LIMITS.source / 1024 });
}

/** What was typed or pasted into a modal, with what a phone's keyboard changed put back. */
export function codeInModal(typed = ''): string {
  return undoPhoneTyping(FENCED.exec(typed)?.[1] ?? typed);
}

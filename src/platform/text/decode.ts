import { isUtf8 } from 'node:buffer';
import { detect } from 'chardet';
import iconv from 'iconv-lite';

/** The text of a file that somebody saved. @throws Error if its encoding is a very rare one. */
export function decodeText(bytes: Uint8Array): string {
  // chardet takes a long English text in UTF-8 with few accents for Latin-1.
  return iconv.decode(bytes, isUtf8(bytes) ? 'utf8' : (detect(bytes) ?? 'utf8'));
}

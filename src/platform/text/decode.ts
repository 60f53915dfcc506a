import { detect } from 'chardet';
import iconv from 'iconv-lite';

/** The text of a file that somebody saved. @throws Error if its encoding is a very rare one. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, detect(bytes) ?? 'utf8');
}

// A message, as Discord's API takes it.
import type { RequestData } from 'discord.js';
import type { Message } from '../interaction/reply.js';

export interface LoadedFile {
  readonly name: string;
  readonly data: Buffer;
}

/** Every part is always given, so that an update leaves nothing of the old message behind. */
export function toBody({
  content = '',
  embeds = [],
  rows = [],
  files = [],
  ping,
}: Message): object {
  return {
    content,
    embeds,
    components: rows,
    attachments: files.map(({ name, description }, index) => ({
      id: String(index),
      filename: name,
      description,
    })),
    allowed_mentions: { parse: [], users: ping ? [ping] : [] },
  };
}

/**
 * A request that the interaction's own token authorises. The form is encoded here because discord.js
 * would copy each file into a Blob, whose memory the garbage collector does not count and frees late.
 */
export async function toRequest(body: object, files: readonly LoadedFile[]): Promise<RequestData> {
  if (files.length === 0) return { body, auth: false };
  const form = new (await import('form-data')).default();
  form.append('payload_json', JSON.stringify(body));
  files.forEach(({ name, data }, index) => form.append(`files[${index}]`, data, name));
  return { body: form.getBuffer(), headers: form.getHeaders(), passThroughBody: true, auth: false };
}

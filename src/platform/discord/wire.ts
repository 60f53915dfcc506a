// A message, as Discord's API takes it.
import { RESTJSONErrorCodes, type APIMessage } from 'discord-api-types/v10';
import type { Log } from '../log.js';
import { codeOf } from '../operator-error.js';
import type { Translator } from '../text/words.js';
import { withoutFiles, withoutPictures } from './delivery-views.js';
import type { Attachment, Message } from './reply.js';

interface LoadedFile {
  readonly name: string;
  readonly data: Buffer;
}

/** A message whose pictures have been drawn. */
export interface Payload {
  readonly message: Message;
  readonly files: LoadedFile[];
  /** The message that it updates keeps its own embeds and files. */
  readonly keepsEmbeds?: boolean;
}

const UPLOADS_RESTRICTED = 400001;
const FILES_REFUSED: readonly unknown[] = [
  UPLOADS_RESTRICTED,
  RESTJSONErrorCodes.RequestEntityTooLarge,
  RESTJSONErrorCodes.FileUploadedExceedsMaximumSize,
];

async function loadFile({ name, content }: Attachment, guildId?: string): Promise<LoadedFile> {
  return {
    name,
    data: typeof content === 'string' ? Buffer.from(content) : await content(guildId),
  };
}

export async function loadWhole(message: Message, guildId?: string): Promise<Payload> {
  const files = (message.files ?? []).map((file) => loadFile(file, guildId));
  return { message, files: await Promise.all(files) };
}

/** Draws the pictures. A message whose picture fails goes without it, since its text stands alone. */
export async function load(
  message: Message,
  guildId: string | undefined,
  log: Log,
): Promise<Payload> {
  try {
    return await loadWhole(message, guildId);
  } catch (error) {
    log.error({ err: error }, 'A picture could not be drawn');
    return load(withoutPictures(message), guildId, log);
  }
}

/** Sends a payload, and sends it again without its files if Discord will not take those. */
export async function sendEvenWithoutFiles(
  t: Translator,
  payload: Payload,
  send: (payload: Payload) => Promise<unknown>,
): Promise<void> {
  try {
    await send(payload);
  } catch (error) {
    if (payload.files.length === 0 || !FILES_REFUSED.includes(codeOf(error))) throw error;
    await send({ message: withoutFiles(t, payload.message), files: [] });
  }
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
    embeds: embeds.map((embed) => {
      const withAltText = (picture: typeof embed.image): object | undefined => {
        const file = files.find(({ name }) => picture?.url === `attachment://${name}`);
        return picture && { ...picture, description: file?.description };
      };
      return { ...embed, image: withAltText(embed.image), thumbnail: withAltText(embed.thumbnail) };
    }),
    components: rows,
    attachments: files.map(({ name, description }, index) => ({
      id: String(index),
      filename: name,
      description,
    })),
    allowed_mentions: { parse: [], users: ping ? [ping] : [] },
  };
}

/** Discord leaves alone the parts that an update does not give. */
export function bodyOf({ message, keepsEmbeds }: Payload): object {
  if (!keepsEmbeds) return toBody(message);
  const { content = '', rows = [] } = message;
  return { content, components: rows, allowed_mentions: { parse: [] } };
}

/** Whether a message on Discord shows each of this one's pictures. Their addresses end in their names. */
export function showsPicturesOf({ embeds }: APIMessage, { files = [] }: Message): boolean {
  const shown = embeds.map(({ image }) => image?.url.split('?')[0]?.split('/').at(-1));
  return files.length > 0 && files.every(({ name }) => shown.includes(name));
}

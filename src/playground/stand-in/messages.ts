import { EventEmitter } from 'node:events';
import { MessageFlags, RESTJSONErrorCodes } from 'discord-api-types/v10';
import { ApiError, checked, invalidForm } from './api-error.js';
import {
  checkWhole,
  MESSAGE_BODY,
  type Embed,
  type MessageBody,
  type Row,
} from './message-limits.js';
import { Recent } from './recent.js';
import { snowflake, type Seat } from './world.js';

const MAX_FILE_BYTES = 10 * 2 ** 20;

export interface SentFile {
  /** The n of `files[n]`. */
  readonly index: string;
  readonly filename: string;
  readonly bytes: Buffer;
}

export interface StoredFile {
  readonly id: string;
  readonly filename: string;
  readonly description?: string | undefined;
  readonly size: number;
}

/** One of the bot's messages, as it stands now. */
export interface StoredMessage {
  readonly id: string;
  readonly channelId: string;
  /** Whose interaction it answers, and what they ran. */
  readonly userId: string;
  readonly commandName: string | null;
  readonly isPrivate: boolean;
  readonly isLoading: boolean;
  readonly isEdited: boolean;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  readonly attachments: readonly StoredFile[];
  /** The ids of the users whom it notified, and `everyone` if it notified them all. */
  readonly pinged: readonly string[];
}

/** The bot's messages and their files. It emits `change` with each one that is posted or edited. */
export class Messages extends EventEmitter<{ change: [StoredMessage] }> {
  readonly #messages = new Recent<string, StoredMessage>(5000);
  readonly #files = new Recent<string, Buffer>(1000);

  /** Oldest first. */
  all(): StoredMessage[] {
    return [...this.#messages.values()].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  /** @throws ApiError if there is no such message. */
  get(id: string): StoredMessage {
    const message = this.#messages.get(id);
    if (!message) throw new ApiError(404, RESTJSONErrorCodes.UnknownMessage, 'Unknown Message');
    return message;
  }

  delete(id: string): void {
    this.#messages.delete(id);
  }

  file(id: string): Buffer | undefined {
    return this.#files.get(id);
  }

  keepFile(filename: string, bytes: Buffer, description?: string): StoredFile {
    const id = snowflake();
    this.#files.set(id, bytes);
    return { id, filename, description, size: bytes.length };
  }

  /** Posts the "thinking" message of a deferred reply. */
  postLoading(seat: Seat, commandName: string | null, flags = 0): StoredMessage {
    return this.#save({ ...blank(seat, commandName, flags), isLoading: true });
  }

  post(seat: Seat, commandName: string | null, raw: unknown, files: SentFile[]): StoredMessage {
    const body = checked(MESSAGE_BODY, raw);
    const message = this.#applied(blank(seat, commandName, body.flags), body, files);
    return this.#save({ ...message, pinged: pingsOf(body) });
  }

  /** What the body leaves out stays. Who can see a message never changes, and an edit pings nobody. */
  edit(id: string, raw: unknown, files: SentFile[]): StoredMessage {
    const old = this.get(id);
    const message = this.#applied(old, checked(MESSAGE_BODY, raw), files);
    return this.#save({ ...message, isEdited: !old.isLoading, isLoading: false });
  }

  #applied(old: StoredMessage, body: MessageBody, files: SentFile[]): StoredMessage {
    if (files.some(({ bytes }) => bytes.length > MAX_FILE_BYTES)) {
      throw new ApiError(413, RESTJSONErrorCodes.RequestEntityTooLarge, 'Request entity too large');
    }
    const listed = body.attachments;
    const kept = old.attachments.filter(({ id }) => listed?.some((each) => each.id === id) ?? true);
    const known = [...kept.map(({ id }) => id), ...files.map(({ index }) => index)];
    if (listed?.some(({ id }) => !known.includes(id))) throw invalidForm('attachments: unknown id');
    const added = files.map(({ index, filename, bytes }) =>
      this.keepFile(filename, bytes, listed?.find(({ id }) => id === index)?.description),
    );
    const message = {
      ...old,
      content: body.content ?? old.content,
      embeds: body.embeds ?? old.embeds,
      components: body.components ?? old.components,
      attachments: [...kept, ...added],
    };
    checkWhole(message);
    return message;
  }

  #save(message: StoredMessage): StoredMessage {
    this.#messages.set(message.id, message);
    this.emit('change', message);
    return message;
  }
}

function blank({ channel, user }: Seat, commandName: string | null, flags = 0): StoredMessage {
  return {
    id: snowflake(),
    channelId: channel.id,
    userId: user.id,
    commandName,
    isPrivate: (flags & MessageFlags.Ephemeral) !== 0,
    isLoading: false,
    isEdited: false,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    pinged: [],
  };
}

/** Only a message's content can ping, and by default it pings users only. */
function pingsOf({ content = '', allowed_mentions }: MessageBody): string[] {
  const { parse, users } = allowed_mentions ?? { parse: ['users'], users: [] as string[] };
  const mentioned = [...content.matchAll(/<@!?(\d+)>/g)].map(([, id = '']) => id);
  return [
    ...mentioned.filter((id) => parse.includes('users') || users.includes(id)),
    ...(parse.includes('everyone') && /@(everyone|here)/.test(content) ? ['everyone'] : []),
  ];
}

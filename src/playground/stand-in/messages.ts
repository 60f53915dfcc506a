import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { MessageFlags, RESTJSONErrorCodes } from 'discord-api-types/v10';
import { ApiError, checked, invalidForm } from './api-error.js';
import type { Commands } from './commands.js';
import {
  checkWhole,
  MESSAGE_BODY,
  NONCE_BODY,
  type Embed,
  type MessageBody,
  type Row,
} from './message-limits.js';
import { Picks } from './picks.js';
import { snowflake, type Guild, type Place, type Seat } from './world.js';

const MAX_FILE_BYTES = 10 * 2 ** 20;
const UPLOADS_RESTRICTED = 400001;
const NONCE_LIFE_MS = 3 * 60_000;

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
  readonly guildId: string;
  readonly channelId: string;
  /** Whose interaction it answers, and what they ran. An unprompted post has neither. */
  readonly userId: string | null;
  readonly commandName: string | null;
  /** The interaction whose first response it is. */
  readonly interactionId?: string;
  readonly isPrivate: boolean;
  /** It is in the inbox of `userId`, and in none of the server's channels. */
  readonly isDirect: boolean;
  readonly isLoading: boolean;
  readonly isEdited: boolean;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  readonly attachments: readonly StoredFile[];
  /** The ids of the users and roles that it notified, and `everyone` if it notified them all. */
  readonly pinged: readonly string[];
}

/** Oldest first. */
export function byAge(a: StoredMessage, b: StoredMessage): number {
  return Number(BigInt(a.id) - BigInt(b.id));
}

/**
 * The bot's messages and their files. It emits `change` with each one that is posted or edited,
 * and `delete` with each one that goes.
 */
export class Messages extends EventEmitter<{ change: [StoredMessage]; delete: [StoredMessage] }> {
  readonly picks = new Picks();
  readonly #messages = new LRUCache<string, StoredMessage>({ max: 5000 });
  readonly #files = new LRUCache<string, Buffer>({ max: 1000 });
  readonly #byNonce = new LRUCache<string, { message: StoredMessage; postedAt: number }>({
    max: 1000,
  });

  constructor(
    private readonly guilds: ReadonlyMap<string, Guild>,
    private readonly commands: Commands,
    private readonly now: () => number,
  ) {
    super();
  }

  /** Oldest first. */
  all(): StoredMessage[] {
    return [...this.#messages.values()].sort(byAge);
  }

  /** Oldest first. */
  inChannel(channelId: string): StoredMessage[] {
    return this.all().filter((message) => message.channelId === channelId);
  }

  find(id: string): StoredMessage | undefined {
    return this.#messages.get(id);
  }

  /** @throws ApiError if there is no such message. */
  get(id: string): StoredMessage {
    const message = this.#messages.get(id);
    if (!message) throw new ApiError(404, RESTJSONErrorCodes.UnknownMessage, 'Unknown Message');
    return message;
  }

  delete(id: string): void {
    const message = this.get(id);
    this.#messages.delete(id);
    this.emit('delete', message);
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
    return this.#save({ ...message, pinged: pingsOf(body, ['users']) });
  }

  /**
   * Posts in answer to nobody: in a channel, or in the inbox of the place's user. With
   * `enforce_nonce`, a repeat returns the earlier message.
   */
  postUnprompted(place: Place | Seat, raw: unknown, files: SentFile[]): StoredMessage {
    const body = checked(MESSAGE_BODY, raw);
    const { nonce, enforce_nonce } = checked(NONCE_BODY, raw);
    const earlier = nonce === undefined ? undefined : this.#byNonce.get(`${nonce}`);
    if (enforce_nonce && earlier && this.now() - earlier.postedAt <= NONCE_LIFE_MS) {
      return earlier.message;
    }
    const pinged = pingsOf(body, ['users', 'roles', 'everyone']);
    const empty = { ...blank(place, null), isDirect: 'user' in place };
    const message = { ...this.#applied(empty, body, files), pinged };
    if (nonce !== undefined) this.#byNonce.set(`${nonce}`, { message, postedAt: this.now() });
    return this.#save(message);
  }

  /** Notes which interaction a message first answered, as Discord does. */
  noteOrigin(id: string, interactionId: string): void {
    this.#messages.set(id, { ...this.get(id), interactionId });
  }

  /** What the body leaves out stays. Who can see a message never changes, and an edit pings nobody. */
  edit(id: string, raw: unknown, files: SentFile[]): StoredMessage {
    const old = this.get(id);
    const message = this.#applied(old, checked(MESSAGE_BODY, raw), files);
    this.picks.reset(id);
    return this.#save({ ...message, isEdited: !old.isLoading, isLoading: false });
  }

  #applied(old: StoredMessage, body: MessageBody, files: SentFile[]): StoredMessage {
    if (files.some(({ bytes }) => bytes.length > MAX_FILE_BYTES)) {
      throw new ApiError(413, RESTJSONErrorCodes.RequestEntityTooLarge, 'Request entity too large');
    }
    if (files.length > 0 && !old.isDirect && this.guilds.get(old.guildId)?.uploadsRestricted) {
      const problem = 'Access to file uploads has been limited for this guild';
      throw new ApiError(403, UPLOADS_RESTRICTED, problem);
    }
    for (const text of textsWithMentions(body)) this.commands.checkMentions(old.guildId, text);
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

function blank(
  { guild, channel, user }: Place & Partial<Seat>,
  commandName: string | null,
  flags = 0,
): StoredMessage {
  return {
    id: snowflake(),
    guildId: guild.id,
    channelId: channel.id,
    userId: user?.id ?? null,
    commandName,
    isPrivate: (flags & MessageFlags.Ephemeral) !== 0,
    isDirect: false,
    isLoading: false,
    isEdited: false,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    pinged: [],
  };
}

/** The parts of a message in which Discord shows a mention as one. */
function textsWithMentions({ content = '', embeds = [] }: MessageBody): string[] {
  return [
    content,
    ...embeds.flatMap(({ description = '', fields = [] }) => [
      description,
      ...fields.map(({ value }) => value),
    ]),
  ];
}

/** Only a message's content can ping. `byDefault` holds when the body does not say whom it may. */
function pingsOf({ content = '', allowed_mentions }: MessageBody, byDefault: string[]): string[] {
  const { parse, users } = allowed_mentions ?? { parse: byDefault, users: [] as string[] };
  const idsIn = (mention: RegExp): string[] =>
    [...content.matchAll(mention)].map(([, id = '']) => id);
  return [
    ...idsIn(/<@!?(\d+)>/g).filter((id) => parse.includes('users') || users.includes(id)),
    ...(parse.includes('roles') ? idsIn(/<@&(\d+)>/g) : []),
    ...(parse.includes('everyone') && /@(everyone|here)/.test(content) ? ['everyone'] : []),
  ];
}

import { randomUUID } from 'node:crypto';
import {
  InteractionResponseType as ResponseType,
  InteractionType,
  RESTJSONErrorCodes as Code,
} from 'discord-api-types/v10';
import { ApiError, checked, invalidForm } from './api-error.js';
import { CHOICES_BODY, type Choice } from './message-limits.js';
import type { Messages, SentFile, StoredMessage } from './messages.js';
import type { Modals, OpenModal } from './modals.js';
import { snowflake, type Seat } from './world.js';

const FIRST_RESPONSE_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;

const VISIBLE_PARTS = ['content', 'embeds', 'components', 'attachments'];

const POSTING = [
  ResponseType.ChannelMessageWithSource,
  ResponseType.DeferredChannelMessageWithSource,
];

const UPDATING = [ResponseType.DeferredMessageUpdate, ResponseType.UpdateMessage];

const ALLOWED_RESPONSES: Partial<Record<InteractionType, readonly ResponseType[]>> = {
  [InteractionType.ApplicationCommand]: [...POSTING, ResponseType.Modal],
  [InteractionType.MessageComponent]: [...POSTING, ...UPDATING, ResponseType.Modal],
  [InteractionType.ModalSubmit]: [...POSTING, ...UPDATING],
  [InteractionType.ApplicationCommandAutocomplete]: [
    ResponseType.ApplicationCommandAutocompleteResult,
  ],
};

/** What an interaction is about. */
export interface Subject {
  readonly type: InteractionType;
  readonly seat: Seat;
  readonly commandName?: string;
  readonly clickedId?: string;
  /** How long before its delivery it was made. */
  readonly lateByMs?: number;
}

/** What the bot answered with: a message, a modal or suggestions. */
export interface Answer {
  readonly message?: StoredMessage;
  readonly modal?: OpenModal;
  readonly choices?: readonly Choice[];
}

/** One interaction, and Discord's rules for answering it. */
export class Exchange {
  readonly id: string;
  readonly token = randomUUID();
  /** The messages that came after the answer. */
  readonly followUps: StoredMessage[] = [];
  /** Resolves once there is something to see, or with nothing if the deadline passes first. */
  readonly answered: Promise<Answer>;
  /** The kind of first response, and how many milliseconds it took. */
  firstResponse: { readonly type: ResponseType; readonly after: number } | undefined;
  readonly #createdAt: number;
  #originalId: string | undefined;
  #isAnswered = false;
  #resolve: (answer: Answer) => void = () => undefined;
  #deadline: NodeJS.Timeout | undefined;

  constructor(
    readonly subject: Subject,
    private readonly messages: Messages,
    private readonly modals: Modals,
    private readonly clock: () => number,
  ) {
    this.#createdAt = clock() - (subject.lateByMs ?? 0);
    this.id = snowflake(this.#createdAt);
    this.answered = new Promise((resolve) => (this.#resolve = resolve));
    this.#giveUpAtAge(FIRST_RESPONSE_MS);
  }

  /** The first response. */
  callback(body: unknown, files: SentFile[]): void {
    if (this.firstResponse) {
      const code = Code.InteractionHasAlreadyBeenAcknowledged;
      throw new ApiError(400, code, 'Interaction has already been acknowledged.');
    }
    const after = this.clock() - this.#createdAt;
    if (after > FIRST_RESPONSE_MS) {
      throw new ApiError(404, Code.UnknownInteraction, 'Unknown interaction');
    }
    const { type, data } = (body ?? {}) as { type: ResponseType; data?: { flags?: number } | null };
    if (!ALLOWED_RESPONSES[this.subject.type]?.includes(type)) {
      throw invalidForm(`type: ${type} does not answer this kind of interaction`);
    }
    this.#respond(type, data ?? {}, files);
    this.firstResponse = { type, after };
    if (!this.#isAnswered) this.#giveUpAtAge(TOKEN_LIFE_MS);
  }

  /** `messageId` may be `@original`. */
  edit(messageId: string, body: unknown, files: SentFile[]): StoredMessage {
    return this.#update(this.#idOf(messageId), body, files);
  }

  /** `messageId` may be `@original`. */
  delete(messageId: string): void {
    this.messages.delete(this.#idOf(messageId));
  }

  /** Straight after a deferral, a follow-up only fills the waiting message. */
  followUp(body: unknown, files: SentFile[]): StoredMessage {
    const originalId = this.#requireLiveToken();
    if (this.messages.find(originalId)?.isLoading) return this.#update(originalId, body, files);
    const message = this.messages.post(this.subject.seat, null, body, files);
    if (this.#isAnswered) this.followUps.push(message);
    return this.#shown(message);
  }

  #respond(type: ResponseType, data: { flags?: number }, files: SentFile[]): void {
    const { seat, commandName = null, clickedId } = this.subject;
    switch (type) {
      case ResponseType.ApplicationCommandAutocompleteResult:
        return this.#answer(checked(CHOICES_BODY, data));
      case ResponseType.Modal:
        return this.#answer({ modal: this.modals.open(seat.user.id, clickedId, data) });
      case ResponseType.ChannelMessageWithSource:
        this.#originalId = this.#shown(this.messages.post(seat, commandName, data, files)).id;
        return this.messages.noteOrigin(this.#originalId, this.id);
      case ResponseType.DeferredChannelMessageWithSource:
        this.#originalId = this.messages.postLoading(seat, commandName, data.flags).id;
        return this.messages.noteOrigin(this.#originalId, this.id);
      case ResponseType.UpdateMessage:
        this.#originalId = this.#update(clickedId ?? '', data, files).id;
        return;
      default:
        this.#originalId = clickedId;
    }
  }

  /** An update that says nothing resets the message's menus, but is nothing to see. */
  #update(id: string, body: unknown, files: SentFile[]): StoredMessage {
    const message = this.messages.edit(id, body, files);
    const saysSomething =
      files.length > 0 || VISIBLE_PARTS.some((part) => part in (body as object));
    return saysSomething ? this.#shown(message) : message;
  }

  #shown(message: StoredMessage): StoredMessage {
    this.#answer({ message });
    return message;
  }

  #answer(answer: Answer): void {
    this.#isAnswered = true;
    clearTimeout(this.#deadline);
    this.#resolve(answer);
  }

  #giveUpAtAge(ageMs: number): void {
    clearTimeout(this.#deadline);
    const left = Math.max(0, this.#createdAt + ageMs - this.clock());
    this.#deadline = setTimeout(() => this.#resolve({}), left).unref();
  }

  #idOf(messageId: string): string {
    const originalId = this.#requireLiveToken();
    return messageId === '@original' ? originalId : messageId;
  }

  #requireLiveToken(): string {
    if (!this.#originalId) throw new ApiError(404, Code.UnknownWebhook, 'Unknown Webhook');
    if (this.clock() - this.#createdAt > TOKEN_LIFE_MS) {
      throw new ApiError(401, Code.InvalidWebhookToken, 'Invalid Webhook Token');
    }
    return this.#originalId;
  }
}

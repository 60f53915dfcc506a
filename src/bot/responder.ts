import {
  InteractionResponseType as ResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
  type APIInteraction,
} from 'discord-api-types/v10';
import { SnowflakeUtil, type REST } from 'discord.js';
import { shorten } from '../domain/text.js';
import type { Choice } from '../interaction/handler.js';
import type { Message, Reply } from '../interaction/reply.js';
import { codeOf } from '../operator-error.js';
import { MAX_OPTIONS } from '../views/components.js';
import type { Log } from './log.js';
import { toBody, toRequest, type LoadedFile } from './wire.js';

/** Discord waits 3 s for a first response. This leaves the rest for the journey there. */
const DEFER_AFTER_MS = 1500;

const UNSHOWABLE: readonly unknown[] = [
  RESTJSONErrorCodes.InvalidFormBodyOrContentType,
  RESTJSONErrorCodes.RequestEntityTooLarge,
];
const FALLBACK: Message = {
  content: 'That went through, but its reply could not be shown. Your game is safe: play on.',
};

interface Payload {
  readonly data: object;
  readonly files: LoadedFile[];
}

/** Answers one interaction: as its first response where there is time, and by deferring if not. */
export class Responder {
  #isDeferred = false;
  readonly #deferAt: number;

  constructor(
    private readonly rest: REST,
    private readonly interaction: APIInteraction,
    private readonly log: Log,
  ) {
    const age = Date.now() - SnowflakeUtil.timestampFrom(interaction.id);
    this.#deferAt = performance.now() + DEFER_AFTER_MS - Math.max(0, age);
  }

  /** Waits for `work`, and defers if it runs late. Deferring settles who will see the reply. */
  async waitFor<Result>(work: Promise<Result>, to: Reply['to']): Promise<Result> {
    let deferring: Promise<void> | undefined;
    const timer = setTimeout(
      () => {
        deferring = this.#defer(to);
      },
      Math.max(0, this.#deferAt - performance.now()),
    );
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      await deferring;
    }
  }

  /** Sends a reply once `turn` has settled, and then its announcement. */
  async send(reply: Reply, turn?: Promise<unknown>): Promise<void> {
    const [payload] = await this.waitFor(Promise.all([this.#load(reply.message), turn]), reply.to);
    try {
      await this.#deliver(reply.to, payload);
    } catch (error) {
      this.log.warn({ err: error }, 'Discord refused a reply');
      if (UNSHOWABLE.includes(codeOf(error))) {
        // After a deferred update, the reply's place is the shared message, which must stay.
        if (this.#isDeferred && reply.to === 'clicked') await this.#followUp(FALLBACK, 'user');
        else await this.#deliver('user', await this.#load(FALLBACK));
      } else if (codeOf(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) {
        return; // No first response landed, so no follow-up can.
      }
    }
    if (reply.announcement) await this.#followUp(reply.announcement, 'channel');
  }

  async suggest(all: readonly Choice[]): Promise<void> {
    const choices = all
      .slice(0, MAX_OPTIONS)
      .map(({ name, value }) => ({ name: shorten(name, 100), value }));
    await this.#callback(ResponseType.ApplicationCommandAutocompleteResult, { choices });
  }

  async #defer(to: Reply['to']): Promise<void> {
    if (this.#isDeferred) return;
    this.#isDeferred = true;
    try {
      if (to === 'clicked') await this.#callback(ResponseType.DeferredMessageUpdate);
      else await this.#callback(ResponseType.DeferredChannelMessageWithSource, flagsFor(to));
    } catch (error) {
      this.log.warn({ err: error }, 'Discord refused a deferral');
    }
  }

  async #deliver(to: Reply['to'], { data, files }: Payload): Promise<void> {
    if (this.#isDeferred) {
      const route = Routes.webhookMessage(this.interaction.application_id, this.interaction.token);
      await this.rest.patch(route, await toRequest(data, files));
    } else {
      const type =
        to === 'clicked' ? ResponseType.UpdateMessage : ResponseType.ChannelMessageWithSource;
      await this.#callback(type, { ...data, ...flagsFor(to) }, files);
    }
  }

  async #followUp(message: Message, to: Reply['to']): Promise<void> {
    const { data, files } = await this.#load(message);
    const route = Routes.webhook(this.interaction.application_id, this.interaction.token);
    await this.rest.post(route, await toRequest({ ...data, ...flagsFor(to) }, files));
  }

  async #callback(type: ResponseType, data?: object, files: LoadedFile[] = []): Promise<void> {
    const route = Routes.interactionCallback(this.interaction.id, this.interaction.token);
    await this.rest.post(route, await toRequest({ type, data }, files));
  }

  /** Draws the pictures. A message whose picture fails goes without it, since its text stands alone. */
  async #load(message: Message): Promise<Payload> {
    const attached = message.files ?? [];
    try {
      const files = await Promise.all(
        attached.map(async ({ name, content }) => ({
          name,
          data: typeof content === 'string' ? Buffer.from(content) : await content(),
        })),
      );
      return { data: toBody(message), files };
    } catch (error) {
      this.log.error({ err: error }, 'A picture could not be drawn');
      const embeds = message.embeds?.map((each) => ({
        ...each,
        image: undefined,
        thumbnail: undefined,
      }));
      return { data: toBody({ ...message, embeds, files: [] }), files: [] };
    }
  }
}

function flagsFor(to: Reply['to']): { flags?: MessageFlags } {
  return to === 'user' ? { flags: MessageFlags.Ephemeral } : {};
}

import {
  ComponentType,
  InteractionResponseType as ResponseType,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
  type APIInteraction,
} from 'discord-api-types/v10';
import type { REST } from 'discord.js';
import { setDeadline } from '../deadline.js';
import type { Log } from '../log.js';
import { codeOf } from '../operator-error.js';
import { shorten } from '../text/names.js';
import type { Translator } from '../text/words.js';
import type { Choice } from './command.js';
import { MAX_OPTIONS } from './components.js';
import { postedBelowView, unshowableView } from './delivery-views.js';
import type { Destination, ModalBody, Written, WrittenReply } from './reply.js';
import type { Uplink } from './uplink.js';
import { bodyOf, load, sendEvenWithoutFiles, toBody, type Payload } from './wire.js';

/** Discord waits 3 s for a first response. This leaves the rest for the journey there. */
const DEFER_AFTER_MS = 1500;

const { InteractionHasAlreadyBeenAcknowledged, InvalidFormBodyOrContentType, UnknownInteraction } =
  RESTJSONErrorCodes;

/** Answers one interaction: as its first response where there is time, and by deferring if not. */
export class Responder {
  readonly #deferAt: number;
  /** The message that a deferral has reserved, and whether Discord accepted that. */
  #deferral: { readonly place: Destination; readonly isAccepted: Promise<boolean> } | undefined;

  /**
   * @param age How long ago the member sent the interaction.
   * @param t Writes in that member's language.
   */
  constructor(
    private readonly rest: REST,
    private readonly uplink: Uplink,
    private readonly interaction: APIInteraction,
    age: number,
    readonly t: Translator,
    private readonly log: Log,
  ) {
    this.#deferAt = performance.now() + DEFER_AFTER_MS - age;
  }

  /** For how many more milliseconds a first response is sure to arrive in time. */
  get timeLeft(): number {
    return this.#deferral ? 0 : Math.max(0, this.#deferAt - performance.now());
  }

  /**
   * Asks Discord for 15 more minutes, and returns whether it agreed. With no `place`, it reserves
   * one that shows the class nothing.
   */
  defer(place: Destination = this.interaction.message ? 'clicked' : 'user'): Promise<boolean> {
    // Only an update clears the picks of a select.
    const reserved = this.#isSelect() ? 'clicked' : place;
    this.#deferral ??= { place: reserved, isAccepted: this.#acknowledge(reserved) };
    return this.#deferral.isAccepted;
  }

  /** Waits for `work`, and defers if it runs late. */
  async waitFor<Result>(work: Promise<Result>, place?: Destination): Promise<Result> {
    const timer = setTimeout(() => void this.defer(place), this.timeLeft);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * Returns whether a follow-up can come after it.
   * @param keepsEmbeds The clicked message has the reply's embeds and pictures already.
   */
  async send({ message, to, t, modal }: WrittenReply, keepsEmbeds = false): Promise<boolean> {
    if (modal && (await this.#open(modal))) return false;
    const payload =
      message.files?.length && !keepsEmbeds
        ? await this.waitFor(load(message, this.interaction.guild_id, this.log), to)
        : { message, files: [], keepsEmbeds };
    try {
      await sendEvenWithoutFiles(t, payload, (each) =>
        this.uplink.carry(each, () => this.#deliver(to, each)),
      );
      return true;
    } catch (error) {
      this.log.warn({ err: error }, 'Discord refused a reply');
      if (codeOf(error) !== InvalidFormBodyOrContentType) {
        return codeOf(error) === InteractionHasAlreadyBeenAcknowledged;
      }
      await this.#deliver('user', { message: unshowableView(this.t), files: [] });
      return true;
    }
  }

  /** Adds a message after the reply. */
  async followUp({ message, t }: Written, to: Destination): Promise<void> {
    await sendEvenWithoutFiles(
      t,
      await load(message, this.interaction.guild_id, this.log),
      (each) => this.uplink.carry(each, () => this.#post(to, each)),
    );
  }

  async suggest(all: readonly Choice[]): Promise<void> {
    const choices = all
      .slice(0, MAX_OPTIONS)
      .map(({ name, value }) => ({ name: shorten(name, 100), value }));
    await this.#callback(ResponseType.ApplicationCommandAutocompleteResult, { choices });
  }

  #isSelect(): boolean {
    const { interaction } = this;
    return (
      interaction.type === InteractionType.MessageComponent &&
      interaction.data.component_type !== ComponentType.Button
    );
  }

  async #acknowledge(place: Destination): Promise<boolean> {
    try {
      if (this.#isSelect()) await this.#callback(ResponseType.UpdateMessage, {});
      else if (place === 'clicked') await this.#callback(ResponseType.DeferredMessageUpdate);
      else await this.#callback(ResponseType.DeferredChannelMessageWithSource, flagsFor(place));
      return true;
    } catch (error) {
      // An attempt that lost only its response has landed all the same.
      if (codeOf(error) === InteractionHasAlreadyBeenAcknowledged) return true;
      this.log.warn({ err: error }, 'Discord refused a deferral');
      return false;
    }
  }

  /** Returns false if the member still waits for an answer. Only a first response can be a modal. */
  async #open(modal: ModalBody): Promise<boolean> {
    if (this.#deferral) return false;
    try {
      await this.#callback(ResponseType.Modal, modal);
      return true;
    } catch (error) {
      this.log.warn({ err: error }, 'Discord refused a modal');
      // Either it is open already, or Discord takes no answer any more.
      const code = codeOf(error);
      return code === InteractionHasAlreadyBeenAcknowledged || code === UnknownInteraction;
    }
  }

  async #deliver(to: Destination, payload: Payload): Promise<void> {
    if (this.#isSelect() && to !== 'clicked') await this.defer();
    if (payload.files.length > 0 && this.uplink.backlogBeside(payload) > this.timeLeft) {
      // Filling a reserved message notifies nobody, and a follow-up does.
      await this.defer(payload.message.ping ? undefined : to);
    }
    if (!this.#deferral && (await this.#respondWith(to, payload))) return;
    await this.defer();
    const place = this.#deferral?.place;
    if (place === to) return this.#fillReserved(payload);
    // Until the waiting message is filled, a follow-up would land in it and be seen as it is.
    if (place !== 'clicked')
      await this.#fillReserved({ message: postedBelowView(this.t), files: [] });
    await this.#post(to, payload);
  }

  /** Sends the first response. Returns false if its upload was so slow that a deferral overtook it. */
  async #respondWith(to: Destination, payload: Payload): Promise<boolean> {
    const type =
      to === 'clicked' ? ResponseType.UpdateMessage : ResponseType.ChannelMessageWithSource;
    const upload = new AbortController();
    const overtake = async (): Promise<void> => {
      if (await this.defer(to)) upload.abort();
    };
    const { files } = payload;
    const cancel = files.length > 0 ? setDeadline(this.timeLeft, () => void overtake()) : undefined;
    try {
      await this.#callback(type, { ...bodyOf(payload), ...flagsFor(to) }, files, upload.signal);
      return true;
    } catch (error) {
      if (await this.#deferral?.isAccepted) return false;
      throw error;
    } finally {
      cancel?.();
    }
  }

  async #fillReserved(payload: Payload): Promise<void> {
    const route = Routes.webhookMessage(this.interaction.application_id, this.interaction.token);
    await this.rest.patch(route, { body: bodyOf(payload), files: payload.files, auth: false });
  }

  async #post(to: Destination, { message, files }: Payload): Promise<void> {
    const route = Routes.webhook(this.interaction.application_id, this.interaction.token);
    const body = { ...toBody(message), ...flagsFor(to) };
    await this.rest.post(route, { body, files, auth: false });
  }

  async #callback(
    type: ResponseType,
    data?: object,
    files?: Payload['files'],
    signal?: AbortSignal,
  ): Promise<void> {
    const route = Routes.interactionCallback(this.interaction.id, this.interaction.token);
    await this.rest.post(route, { body: { type, data }, files, auth: false, signal });
  }
}

function flagsFor(to: Destination): { flags?: MessageFlags } {
  return to === 'user' ? { flags: MessageFlags.Ephemeral } : {};
}

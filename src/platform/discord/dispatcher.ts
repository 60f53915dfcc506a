import { setTimeout as sleep } from 'node:timers/promises';
import {
  InteractionType,
  type APIGuildInteraction,
  type APIInteraction,
} from 'discord-api-types/v10';
import type { Client, REST } from 'discord.js';
import { OutOfTime } from '../database/write-queue.js';
import type { Log } from '../log.js';
import { FALLBACK_LANGUAGE } from '../text/catalogues.js';
import { Refusal } from '../text/refusal.js';
import type { Words } from '../text/words.js';
import { Announcer } from './announcer.js';
import { ServerBusy, type Application } from './application.js';
import type { Choice, SlashCommand } from './command.js';
import { completed } from './complete-interaction.js';
import { sendDirect } from './direct-message.js';
import type { DiscordClock } from './discord-clock.js';
import { FloodGuard } from './flood-guard.js';
import { readRequest } from './read-interaction.js';
import { apologyView, refusalView } from './refusal-views.js';
import { toUser, type Reply, type View, type WrittenReply } from './reply.js';
import type { Request } from './request.js';
import { Responder } from './responder.js';
import { Router, type Route } from './router.js';
import { restForReplies, superviseRequests } from './transport.js';
import { UpdateTurns } from './update-turns.js';
import { Uplink } from './uplink.js';
import { showsPicturesOf } from './wire.js';
import { writerFor, type Write } from './writer.js';

/** How long a change waits for another process to finish writing. */
const LONGEST_WAIT_MS = 30_000;

export interface DispatcherParts<App extends Application> {
  readonly app: App;
  readonly commands: readonly SlashCommand<App>[];
  readonly words: Words;
  readonly clock: () => number;
  readonly discordClock: DiscordClock;
  readonly log: Log;
}

/** The one path from an interaction to its reply. */
export class Dispatcher<App extends Application> {
  readonly #floodGuard = new FloodGuard();
  readonly #uplink = new Uplink();
  readonly #router: Router<App>;
  readonly #announcer: Announcer;
  readonly #inFlight = new Set<Promise<void>>();
  readonly #updateTurns = new UpdateTurns();
  /** For the calls that an interaction's own token authorises. */
  readonly #replies: REST;

  constructor(
    private readonly client: Client,
    private readonly parts: DispatcherParts<App>,
  ) {
    const { rest } = client;
    this.#router = new Router(parts.app, parts.commands);
    this.#announcer = new Announcer(client, parts.log);
    this.#replies = restForReplies(rest);
    for (const each of [rest, this.#replies]) superviseRequests(each, parts.discordClock);
  }

  /** Never throws: whatever Discord refuses is logged. */
  dispatch(interaction: APIInteraction): void {
    const job = this.#answer(interaction)
      .catch((err: unknown) => this.parts.log.warn({ err }, 'Could not answer an interaction'))
      .finally(() => this.#inFlight.delete(job));
    this.#inFlight.add(job);
  }

  /** Resolves once everything that has been dispatched is answered. */
  async drain(): Promise<void> {
    await Promise.all(this.#inFlight);
    this.#replies.clearHandlerSweeper();
  }

  async #answer(received: APIInteraction): Promise<void> {
    const interaction = completed(received);
    const { app, words, clock, discordClock, log } = this.parts;
    const t = words.in('locale' in interaction ? interaction.locale : FALLBACK_LANGUAGE);
    const age = discordClock.ageOf(interaction.id);
    const responder = new Responder(this.#replies, this.#uplink, interaction, age, t, log);
    if (!isFromServer(interaction)) {
      const message = refusalView(t, new Refusal('only-in-servers'));
      await responder.send({ to: 'user', message, t });
      return;
    }
    const request = readRequest(interaction, clock());
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      const suggest = (): readonly Choice[] =>
        app.transactions.read(request, () => this.#router.suggest(interaction, request, t.plain));
      // Autocomplete cannot be deferred, so it offers nothing if its server stays busy.
      const wait = (job: Promise<void>): Promise<boolean> =>
        Promise.race([job.then(() => true), sleep(responder.timeLeft, false, { ref: false })]);
      return responder.suggest((await whenServerIsFree(suggest, wait)) ?? []);
    }
    const reply = await this.#replyTo(interaction, request, responder);
    if (!reply) return;
    const canFollowUp = await this.#send(responder, interaction, reply);
    if (!canFollowUp) return;
    if (reply.aside) await responder.followUp(reply.aside, 'user');
    if (reply.announcement) {
      const channels = {
        forGames: app.gate.channelsForGames(request.guildId),
        forPosts: app.scheduledPosts.channelOf(request.guildId),
      };
      await this.#announcer.announce(reply.announcement, request, channels, responder);
    }
  }

  /** Null if there is nothing to say: it was answered before, or no longer can be. */
  async #replyTo(
    interaction: APIGuildInteraction,
    request: Request,
    responder: Responder,
  ): Promise<WrittenReply | null> {
    const write = writerFor(interaction, request, { ...this.parts, router: this.#router });
    try {
      this.#floodGuard.check(request);
      const route = this.#router.route(interaction, request);
      return await whenServerIsFree(
        () => this.#handle(route, responder, write),
        (job) => responder.waitFor(job).then(() => true),
      );
    } catch (error) {
      if (error instanceof Refusal) return write(toUser((t) => refusalView(t, error)));
      this.parts.log.error({ err: error, guild: request.guildId }, 'A handler failed');
      return write(toUser(apologyView));
    }
  }

  /** The reply is written inside the transaction, so one that cannot be written changes nothing. */
  async #handle(
    { handler, request, context }: Route,
    responder: Responder,
    write: Write,
  ): Promise<WrittenReply | null> {
    const { gate, transactions } = this.parts.app;
    const isPlay = handler.access === 'play';
    let run: () => Reply;
    if ('prepare' in handler) {
      const objection = isPlay && transactions.read(request, () => gate.objection(request));
      if (objection) throw objection;
      // The reply may be an update of the clicked message, if that is private too.
      const isUpdatable = 'isOnPrivateMessage' in request && request.isOnPrivateMessage === true;
      const send = (view: View): Promise<boolean> =>
        sendDirect(this.client.rest, request, view(responder.t), this.parts.log);
      const prepared = handler.prepare({ ...request, sendDirect: send }, context);
      run = await responder.waitFor(prepared, isUpdatable ? 'clicked' : 'user');
    } else run = () => handler.run(request, context);

    if (handler.access === 'read') {
      return transactions.read(request, () => {
        const reply = run();
        // Whoever may not play here can still look, but not in front of the class.
        const isHushed = reply.to === 'channel' && !reply.isLesson && gate.objection(request);
        return write(isHushed ? toUser(reply.view) : reply);
      });
    }
    const change = (): WrittenReply => {
      if (isPlay) gate.admit(request);
      return write(run());
    };
    try {
      return await transactions.change(request, change, responder.timeLeft);
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
    }
    // Only Discord knows whether a late interaction can still be answered, so it is asked first.
    if (!(await responder.defer())) return null;
    return await transactions.change(request, change, LONGEST_WAIT_MS);
  }

  /** Replies come here in the order of their commits, and updates to one message keep it. */
  async #send(
    responder: Responder,
    { message }: APIInteraction,
    reply: WrittenReply,
  ): Promise<boolean> {
    if (reply.to !== 'clicked' || !message) return responder.send(reply);
    // An update that is on its way may change the picture, so none is kept across one.
    const keepsEmbeds =
      reply.message.mayKeepEmbeds === true &&
      !this.#updateTurns.isBusy(message.id) &&
      showsPicturesOf(message, reply.message);
    const isItsTurn = await responder.waitFor(this.#updateTurns.wait(message.id), 'clicked');
    // A newer update shows this one's change too, so its picture is never even drawn.
    if (!isItsTurn) return responder.defer('clicked');
    try {
      return await responder.send(reply, keepsEmbeds);
    } finally {
      this.#updateTurns.end(message.id);
    }
  }
}

function isFromServer(interaction: APIInteraction): interaction is APIGuildInteraction {
  return interaction.guild_id !== undefined && interaction.member !== undefined;
}

/** Tries again after each long job of the server's own. It gives null once `wait` gives up. */
async function whenServerIsFree<Result>(
  attempt: () => Result | Promise<Result>,
  wait: (job: Promise<void>) => Promise<boolean>,
): Promise<Result | null> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ServerBusy)) throw error;
      if (!(await wait(error.whenFree()))) return null;
    }
  }
}

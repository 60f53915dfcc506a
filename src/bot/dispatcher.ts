import {
  ApplicationCommandType,
  InteractionType,
  type APIGuildInteraction,
  type APIInteraction,
  type APIMessageComponentGuildInteraction,
} from 'discord-api-types/v10';
import type { REST } from 'discord.js';
import { CLICKS, COMMANDS } from '../../commands/index.js';
import type { App } from '../app/app.js';
import { Refusal } from '../domain/refusal.js';
import { decodeId } from '../interaction/actions.js';
import type { Handler } from '../interaction/handler.js';
import { toUser, type Reply } from '../interaction/reply.js';
import type { ClickRequest, CommandRequest, Request } from '../interaction/request.js';
import { apologyView, refusalView } from '../views/refusal.js';
import { FloodGuard } from './flood-guard.js';
import type { Log } from './log.js';
import {
  readClick,
  readCommand,
  readRequest,
  type CommandInteraction,
} from './read-interaction.js';
import { Responder } from './responder.js';

const COMMANDS_BY_NAME = new Map(COMMANDS.map((command) => [command.definition.name, command]));

/** A handler, and the request to give it. */
type Route<Req> = readonly [Handler<Req, App>, Req];

/** The one path from an interaction to its reply. */
export class Dispatcher {
  readonly #floodGuard = new FloodGuard();
  readonly #inFlight = new Set<Promise<void>>();
  /** The latest update on its way to each message. The next one waits for it. */
  readonly #updates = new Map<string, Promise<void>>();

  constructor(
    private readonly app: App,
    private readonly rest: REST,
    private readonly clock: () => number,
    private readonly log: Log,
  ) {}

  /** Never throws: whatever Discord refuses is logged. */
  dispatch(interaction: APIInteraction): void {
    const job = this.#answer(interaction)
      .catch((error: unknown) => this.log.warn({ err: error }, 'Could not answer an interaction'))
      .finally(() => this.#inFlight.delete(job));
    this.#inFlight.add(job);
  }

  /** Resolves once everything that has been dispatched is answered. */
  async drain(): Promise<void> {
    await Promise.all(this.#inFlight);
  }

  async #answer(interaction: APIInteraction): Promise<void> {
    const responder = new Responder(this.rest, interaction, this.log);
    if (!isFromServer(interaction)) {
      return responder.send(toUser(refusalView(new Refusal('Menagerie is played in a server.'))));
    }
    const request = readRequest(interaction, this.clock());
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      const { autocomplete } = COMMANDS_BY_NAME.get(interaction.data.name) ?? {};
      const typing = { ...request, ...readCommand(interaction) };
      return responder.suggest(
        this.app.read(request, () => autocomplete?.(typing, this.app) ?? []),
      );
    }
    // The reply is queued in the same tick as its commit, which keeps updates in commit order.
    const send = (reply: Reply | null): Promise<void> => this.#send(responder, interaction, reply);
    try {
      this.#floodGuard.check(request);
      await (interaction.type === InteractionType.MessageComponent
        ? this.#handle(routeClick(interaction, request), responder, send)
        : this.#handle(routeCommand(interaction, request), responder, send));
    } catch (error) {
      if (error instanceof Refusal) return responder.send(toUser(refusalView(error)));
      this.log.error({ err: error, guild: request.guildId }, 'A handler failed');
      await responder.send(toUser(apologyView()));
    }
  }

  async #handle<Req extends Request>(
    [handler, request]: Route<Req>,
    responder: Responder,
    send: (reply: Reply | null) => Promise<void>,
  ): Promise<void> {
    const { app } = this;
    const { gate } = app.classroom;
    const isPlay = handler.access === 'play';
    let run: () => Reply;
    if ('prepare' in handler) {
      const objection = isPlay && app.read(request, () => gate.objection(request));
      if (objection) throw objection;
      run = await responder.waitFor(handler.prepare(request, app), 'user');
    } else run = () => handler.run(request, app);

    if (handler.access === 'read') {
      return send(
        app.read(request, () => {
          const reply = run();
          // Whoever may not play here can still look, but not in front of the class.
          return reply.to === 'channel' && gate.objection(request) ? toUser(reply.message) : reply;
        }),
      );
    }
    return send(
      app.change(request, () => {
        if (isPlay) gate.admit(request);
        return run();
      }),
    );
  }

  /** What is sent here is already committed, so a failure is logged and never apologised for. */
  async #send(
    responder: Responder,
    { message }: APIInteraction,
    reply: Reply | null,
  ): Promise<void> {
    if (!reply) return;
    const updated = reply.to === 'clicked' ? message?.id : undefined;
    const sent = responder
      .send(reply, updated === undefined ? undefined : this.#updates.get(updated))
      .catch((error: unknown) => this.log.warn({ err: error }, 'Discord refused a follow-up'));
    if (updated === undefined) return sent;
    this.#updates.set(updated, sent);
    await sent;
    if (this.#updates.get(updated) === sent) this.#updates.delete(updated);
  }
}

function isFromServer(interaction: APIInteraction): interaction is APIGuildInteraction {
  return interaction.guild_id !== undefined && interaction.member !== undefined;
}

function routeCommand(interaction: APIGuildInteraction, request: Request): Route<CommandRequest> {
  const unknown = (): Refusal => new Refusal('That command is out of date. See /help.');
  if (!isSlashCommand(interaction)) throw unknown();
  const command = COMMANDS_BY_NAME.get(interaction.data.name);
  const { subcommand = '', options } = readCommand(interaction);
  const handler = command && 'subcommands' in command ? command.subcommands[subcommand] : command;
  if (!handler) throw unknown();
  return [handler, { ...request, options }];
}

function isSlashCommand(
  interaction: APIGuildInteraction,
): interaction is APIGuildInteraction & CommandInteraction {
  return (
    interaction.type === InteractionType.ApplicationCommand &&
    interaction.data.type === ApplicationCommandType.ChatInput
  );
}

function routeClick(
  interaction: APIMessageComponentGuildInteraction,
  request: Request,
): Route<ClickRequest> {
  const id = decodeId(interaction.data.custom_id);
  const handler = id && CLICKS.get(id.action);
  if (!id || !handler) throw new Refusal('That button is out of date. See /help.');
  const isOwned = id.owner !== '' || handler.access === 'staff';
  if (isOwned && id.owner !== request.userId) {
    throw new Refusal('That button is for whoever ran the command. See /help to start your own.');
  }
  return [handler, { ...request, ...readClick(interaction), args: id.args }];
}

import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { InteractionType, MessageFlags } from 'discord-api-types/v10';
import { WebSocketServer } from 'ws';
import { Refusal } from '../../domain/refusal.js';
import { messageOf } from '../../operator-error.js';
import type { CommandDefinition } from '../command-line.js';
import { close, isOwn, listen, sendJson } from '../loopback.js';
import { ApiError } from './api-error.js';
import { autocompleteData, commandData, type Upload } from './command-data.js';
import { Exchange, type Subject } from './exchange.js';
import { Gateway } from './gateway.js';
import { Messages, type StoredMessage } from './messages.js';
import { Recent } from './recent.js';
import { answerCall, type ApiState } from './rest-api.js';
import { readCall, type RestCall } from './rest-call.js';
import * as world from './world.js';
import type { Guild, Seat } from './world.js';

/** An interaction that was sent to the bot. */
export interface Sent {
  readonly exchange: Exchange;
  /** Sends it again, as Discord sometimes does. */
  redeliver(): void;
}

/** A stand-in for Discord on loopback. It refuses what Discord refuses. */
export class StandIn implements ApiState {
  readonly token = `stand-in.${randomUUID()}`;
  readonly guilds = new Map<string, Guild>();
  readonly commands = new Map<string, CommandDefinition[]>();
  readonly exchanges = new Recent<string, Exchange>(5000);
  readonly messages = new Messages();
  readonly gateway = new Gateway(this.token, this.guilds);
  /** Sees every REST call first. It may delay the call, or throw an ApiError to refuse it. */
  onCall: (call: RestCall) => void | Promise<void> = () => undefined;
  /** Sees every refusal. */
  onRefusal: (error: ApiError) => void = () => undefined;
  readonly #server = createServer((request, response) => void this.#serve(request, response));
  readonly #sockets = new WebSocketServer({
    server: this.#server,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwn(req),
  });
  #origin = '';

  private constructor(private readonly clock: () => number) {
    this.#sockets.on('connection', (socket) => this.gateway.accept(socket, this.gatewayUrl));
  }

  static async start(guilds: readonly Guild[], clock = Date.now): Promise<StandIn> {
    const standIn = new StandIn(clock);
    for (const guild of guilds) standIn.guilds.set(guild.id, guild);
    standIn.#origin = await listen(standIn.#server);
    return standIn;
  }

  /** The value for DISCORD_API_URL. */
  get apiUrl(): string {
    return `${this.#origin}/api`;
  }

  get gatewayUrl(): string {
    return this.#origin.replace('http', 'ws');
  }

  async stop(): Promise<void> {
    for (const socket of this.#sockets.clients) socket.terminate();
    await close(this.#server);
  }

  /** The bot is invited to a server, or the server comes back from an outage. */
  addGuild(guild: Guild): void {
    this.guilds.set(guild.id, guild);
    this.gateway.dispatch(guild.id, 'GUILD_CREATE', world.guildPayload(guild));
  }

  /** The bot is removed from a server, or the server has an outage. */
  removeGuild(id: string, isOutage = false): void {
    if (!isOutage) this.guilds.delete(id);
    this.gateway.dispatch(id, 'GUILD_DELETE', isOutage ? { id, unavailable: true } : { id });
  }

  /** The commands that a member sees. */
  commandsFor({ guild, user }: Seat): CommandDefinition[] {
    const registered = ['', guild.id].flatMap((scope) => this.commands.get(scope) ?? []);
    return registered.filter(({ default_member_permissions: needed }) => {
      return !needed || (world.permissionsOf(user) & BigInt(needed)) === BigInt(needed);
    });
  }

  upload(filename: string, bytes: Buffer): Upload {
    const { id, size } = this.messages.keepFile(filename, bytes);
    return { filename, size, url: `${this.#origin}/attachments/${id}` };
  }

  /** Runs a line such as `/war moves:5`. @throws Refusal if Discord's client would not send it. */
  command(seat: Seat, line: string, upload?: Upload): Sent {
    const { path, data } = commandData(seat, line, this.commandsFor(seat), upload);
    return this.#send(
      { type: InteractionType.ApplicationCommand, seat, commandName: path },
      { data },
    );
  }

  autocomplete(seat: Seat, line: string): Sent {
    const { data } = autocompleteData(seat, line, this.commandsFor(seat));
    return this.#send({ type: InteractionType.ApplicationCommandAutocomplete, seat }, { data });
  }

  /** Uses a button or a select of `message`, which may be an old copy that a phone still shows. */
  click(
    seat: Seat,
    message: StoredMessage,
    customId: string,
    values: readonly string[] = [],
  ): Sent {
    const part = message.components
      .flatMap((row) => row.components)
      .find(({ custom_id }) => custom_id === customId);
    if (!part || part.disabled) throw new Refusal('That button is no longer there.');
    if ('options' in part) {
      const picked = part.options.filter(({ value }) => values.includes(value)).length;
      if (picked !== values.length || picked < part.min_values || picked > part.max_values) {
        throw new Refusal(`Choose ${part.min_values} from that list.`);
      }
    }
    return this.#send(
      { type: InteractionType.MessageComponent, seat, clickedId: message.id },
      {
        data: {
          custom_id: customId,
          component_type: part.type,
          ...('options' in part && { values }),
        },
        message: {
          id: message.id,
          channel_id: message.channelId,
          author: world.userPayload(world.BOT),
          flags: message.isPrivate ? MessageFlags.Ephemeral : 0,
          content: message.content,
          embeds: message.embeds,
          components: message.components,
        },
      },
    );
  }

  #send(subject: Subject, parts: object): Sent {
    const { guild, channel, user } = subject.seat;
    const exchange = new Exchange(subject, this.messages, this.clock);
    this.exchanges.set(exchange.token, exchange);
    const payload = {
      id: exchange.id,
      token: exchange.token,
      type: subject.type,
      version: 1,
      application_id: world.BOT.id,
      guild_id: guild.id,
      channel_id: channel.id,
      channel: world.channelPayload(guild, channel),
      member: { ...world.memberPayload(user), user: world.userPayload(user) },
      app_permissions: '0',
      attachment_size_limit: 10 * 2 ** 20,
      locale: 'en-US',
      context: 0,
      entitlements: [],
      authorizing_integration_owners: { 0: guild.id },
      ...parts,
    };
    const deliver = (): void => this.gateway.dispatch(guild.id, 'INTERACTION_CREATE', payload);
    deliver();
    return { exchange, redeliver: deliver };
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      if (!isOwn(request)) throw new ApiError(403, 0, '403: Forbidden');
      const file = this.messages.file(/^\/attachments\/(\d+)/.exec(request.url ?? '')?.[1] ?? '');
      if (file) return void response.end(file);
      const call = await readCall(request);
      await this.onCall(call);
      const body = answerCall(this, call);
      if (body === undefined) response.writeHead(204).end();
      else sendJson(response, 200, body);
    } catch (error) {
      const refusal = error instanceof ApiError ? error : new ApiError(500, 0, messageOf(error));
      this.onRefusal(refusal);
      if (refusal.status === 429) response.setHeader('retry-after', '0.1');
      sendJson(response, refusal.status, { code: refusal.code, message: refusal.message });
    }
  }
}

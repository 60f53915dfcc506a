import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { InteractionType } from 'discord-api-types/v10';
import { NotSent } from '../not-sent.js';
import type { ApiError } from './api-error.js';
import { autocompleteData, commandData, type Upload } from './command-data.js';
import { Commands, type RegisteredCommand } from './commands.js';
import { Exchange, type Subject } from './exchange.js';
import { FrontDoor, type Discord } from './front-door.js';
import { Gateway } from './gateway.js';
import { Inboxes } from './inboxes.js';
import { Messages, type StoredMessage } from './messages.js';
import { Modals, submitData } from './modals.js';
import {
  channelPayload,
  guildPayload,
  interactionPayload,
  messagePayload,
  rolePayload,
} from './payloads.js';
import { RateLimits } from './rate-limits.js';
import type { RestCall } from './rest-call.js';
import { Servers } from './servers.js';
import { Uplink } from './uplink.js';
import type { Guild, Seat } from './world.js';

/** An interaction that was sent to the bot. */
export interface Sent {
  readonly exchange: Exchange;
  /** Sends it again, as Discord sometimes does. */
  redeliver(): void;
}

export interface Delivery {
  /** The interaction was made this long ago: its id and its deadline are that much older. */
  readonly lateByMs?: number;
}

/** A stand-in for Discord on loopback. It refuses what Discord refuses. */
export class StandIn implements Discord {
  readonly token = `stand-in.${randomUUID()}`;
  readonly servers = new Servers();
  readonly guilds: ReadonlyMap<string, Guild> = this.servers.installed;
  readonly inboxes = new Inboxes(this.servers);
  readonly commands = new Commands();
  readonly exchanges = new LRUCache<string, Exchange>({ max: 5000 });
  readonly messages = new Messages(this.guilds, this.commands, () => this.now());
  readonly modals = new Modals();
  readonly rateLimits = new RateLimits(() => this.now());
  readonly uplink = new Uplink();
  readonly gateway: Gateway = new Gateway(this);
  /** Where bots are told to connect and to resume. */
  gatewayUrl = '';
  /** Discord's clock minus the host's. */
  skewMs = 0;
  /** Delays every REST call and gateway event by this much each way. */
  latencyMs = 0;
  /** Sees every REST call first. It may delay the call, or throw an ApiError or a Hangup. */
  onCall: (call: RestCall) => void | Promise<void> = () => undefined;
  /** The same for each connection to the gateway, before its HTTP upgrade. */
  onHandshake: () => void | Promise<void> = () => undefined;
  /** Sees every refusal of a REST call that the bot still waits for. */
  onRefusal: (error: ApiError) => void = () => undefined;
  readonly #door: FrontDoor = new FrontDoor(this);
  #origin = '';

  private constructor(private readonly hostClock: () => number) {}

  static async start(guilds: readonly Guild[], clock = Date.now): Promise<StandIn> {
    const standIn = new StandIn(clock);
    for (const guild of guilds) standIn.servers.install(guild);
    standIn.#origin = await standIn.#door.open();
    standIn.gatewayUrl = standIn.#origin.replace('http', 'ws');
    return standIn;
  }

  /** The value for DISCORD_API_URL. */
  get apiUrl(): string {
    return `${this.#origin}/api`;
  }

  /** The time by Discord's clock. */
  now(): number {
    return this.hostClock() + this.skewMs;
  }

  stop(): Promise<void> {
    return this.#door.close();
  }

  /** The app is installed in a server, or the server comes back from an outage. */
  addGuild(guild: Guild): void {
    this.servers.install(guild);
    this.#tellBot(guild.id, 'GUILD_CREATE', guildPayload(this.servers.current(guild)));
  }

  /** The app is removed from a server, or the server has an outage. */
  removeGuild(id: string, isOutage = false): void {
    this.#tellBot(id, 'GUILD_DELETE', isOutage ? { id, unavailable: true } : { id });
    if (!isOutage) this.servers.uninstall(id);
  }

  /** Deletes a channel or a thread, with all that is in it. */
  deleteChannel(guildId: string, channelId: string): void {
    const { guild, channel } = this.servers.deleteChannel(guildId, channelId);
    for (const gone of guild.channels.filter((each) => this.servers.isDeleted(each))) {
      for (const { id } of this.messages.inChannel(gone.id)) this.messages.delete(id);
    }
    const event = channel.parentId ? 'THREAD_DELETE' : 'CHANNEL_DELETE';
    this.#tellBot(guildId, event, channelPayload(guild, channel));
  }

  renameRole(guildId: string, roleId: string, name: string): void {
    this.servers.changeRole(guildId, roleId, name);
    const role = rolePayload({ id: roleId, name });
    this.#tellBot(guildId, 'GUILD_ROLE_UPDATE', { guild_id: guildId, role });
  }

  deleteRole(guildId: string, roleId: string): void {
    this.servers.changeRole(guildId, roleId, null);
    this.#tellBot(guildId, 'GUILD_ROLE_DELETE', { guild_id: guildId, role_id: roleId });
  }

  /** Gives the app the command that Discord makes when Activities are turned on. */
  addEntryPoint(): void {
    this.commands.addEntryPoint();
  }

  /** Lets a role use a command, as Server Settings > Integrations does. */
  allowRole(guildId: string, commandName: string, roleId: string): void {
    this.commands.allowRole(guildId, commandName, roleId);
  }

  /** The commands that a member sees. */
  commandsFor(seat: Seat): RegisteredCommand[] {
    return this.commands.seenFrom(seat);
  }

  /** The values that a user's client shows as ticked in a select menu. */
  picksOf(userId: string, messageId: string, customId: string): readonly string[] {
    return this.messages.picks.of(userId, messageId, customId);
  }

  upload(filename: string, bytes: Buffer): Upload {
    const { id, size } = this.messages.keepFile(filename, bytes);
    return { filename, size, url: `${this.#origin}/attachments/${id}` };
  }

  /** Runs a line such as `/war moves:5`. @throws NotSent if Discord's client would not send it. */
  command(seat: Seat, line: string, upload?: Upload, { lateByMs }: Delivery = {}): Sent {
    const { path, data } = commandData(this.#current(seat), line, this.commandsFor(seat), upload);
    const type = InteractionType.ApplicationCommand;
    return this.#send({ type, seat, commandName: path, lateByMs }, { data });
  }

  autocomplete(seat: Seat, line: string): Sent {
    const { data } = autocompleteData(this.#current(seat), line, this.commandsFor(seat));
    return this.#send({ type: InteractionType.ApplicationCommandAutocomplete, seat }, { data });
  }

  /** Uses a button or a select of `message`, which may be an old copy that a phone still shows. */
  click(
    seat: Seat,
    message: StoredMessage,
    customId: string,
    values: readonly string[] = [],
    { lateByMs }: Delivery = {},
  ): Sent {
    const { user } = this.#current(seat);
    const part = message.components
      .flatMap((row) => row.components)
      .find(({ custom_id }) => custom_id === customId);
    if (!part || part.disabled) throw new NotSent('That button is no longer there.');
    const isSelect = 'options' in part;
    if (isSelect) this.messages.picks.make(user.id, message.id, part, values);
    return this.#send(
      { type: InteractionType.MessageComponent, seat, clickedId: message.id, lateByMs },
      {
        data: { custom_id: customId, component_type: part.type, ...(isSelect && { values }) },
        message: messagePayload(message),
      },
    );
  }

  /** Submits a modal, with these fields changed. @throws NotSent if Discord's client would not. */
  submit(
    seat: Seat,
    modalId: string,
    typed: Readonly<Record<string, string>>,
    { lateByMs }: Delivery = {},
  ): Sent {
    const modal = this.modals.get(this.#current(seat).user.id, modalId);
    const { clickedId } = modal;
    const clicked = this.messages.find(clickedId ?? '');
    return this.#send(
      { type: InteractionType.ModalSubmit, seat, clickedId, lateByMs },
      { data: submitData(modal, typed), ...(clicked && { message: messagePayload(clicked) }) },
    );
  }

  /** @throws NotSent if the seat's channel is gone. */
  #current(seat: Seat): Seat {
    if (this.servers.isDeleted(seat.channel)) throw new NotSent('That channel was deleted.');
    return { ...seat, guild: this.servers.current(seat.guild) };
  }

  /** A server that has no bot member sends the gateway nothing but interactions. */
  #tellBot(guildId: string, event: string, data: object): void {
    if (this.guilds.get(guildId)?.hasBot !== false) this.gateway.dispatch(guildId, event, data);
  }

  #send(subject: Subject, parts: object): Sent {
    const exchange = new Exchange(subject, this.messages, this.modals, () => this.now());
    this.exchanges.set(exchange.token, exchange);
    const payload = interactionPayload(exchange, parts);
    const deliver = (): void =>
      this.gateway.dispatch(subject.seat.guild.id, 'INTERACTION_CREATE', payload);
    deliver();
    return { exchange, redeliver: deliver };
  }
}

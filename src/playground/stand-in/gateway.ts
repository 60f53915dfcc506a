import { randomUUID } from 'node:crypto';
import {
  GatewayCloseCodes as Close,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
  type GatewayIdentifyData,
  type GatewayResumeData,
  type GatewaySendPayload,
} from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { guildPayload, userPayload } from './payloads.js';
import type { Servers } from './servers.js';
import { BOT } from './world.js';

const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const EVENTS_KEPT = 200;

/** What the gateway reads. */
export interface GatewayState {
  readonly token: string;
  readonly gatewayUrl: string;
  readonly latencyMs: number;
  readonly servers: Servers;
}

interface Session {
  readonly id: string;
  readonly shard: readonly [id: number, count: number];
  socket: WebSocket;
  sequence: number;
  /** The latest events, to replay after a resume. */
  readonly sent: { sequence: number; frame: string }[];
}

function serves({ shard: [id, count] }: Session, guildId: string): boolean {
  return Number((BigInt(guildId) >> 22n) % BigInt(count)) === id;
}

/** Discord's gateway: sessions, shards, heartbeats and resuming. */
export class Gateway {
  /** How many times a bot has identified. Discord resets the token of one that does it too often. */
  identifyCount = 0;
  /** Sees each event before it is sent, and may change it as another server would. */
  onEvent: (event: string, data: object) => void = () => undefined;
  /** Closes each login's connection with this code. */
  loginCloseCode: number | undefined;
  /** One for each shard id: a newer login takes the place of the last. */
  readonly #sessions = new Map<number, Session>();
  readonly #onTheirWay: (() => void)[] = [];

  constructor(private readonly state: GatewayState) {}

  accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data: Buffer) => this.#afterLatency(() => this.#receive(socket, data)));
    this.#write(socket, JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  /** Sends an event to the shard that serves a server. */
  dispatch(guildId: string, event: string, data: object): void {
    for (const session of this.#sessions.values()) {
      if (serves(session, guildId)) this.#send(session, event, data);
    }
  }

  /** Closes every connection with this code or, with none, as a broken network would. */
  disconnect(code?: number): void {
    for (const { socket } of this.#sessions.values()) {
      if (code === undefined) socket.terminate();
      else socket.close(code);
    }
  }

  #receive(socket: WebSocket, data: Buffer): void {
    try {
      const payload = JSON.parse(data.toString()) as GatewaySendPayload;
      if (payload.op === Op.Heartbeat) this.#write(socket, JSON.stringify({ op: Op.HeartbeatAck }));
      else if (payload.op === Op.Identify) this.#identify(socket, payload.d);
      else if (payload.op === Op.Resume) this.#resume(socket, payload.d);
    } catch {
      socket.close(Close.DecodeError);
    }
  }

  #identify(socket: WebSocket, identity: GatewayIdentifyData): void {
    const { token, intents, shard = [0, 1] } = identity;
    this.identifyCount++;
    if (this.loginCloseCode) return socket.close(this.loginCloseCode);
    if (token !== this.state.token) return socket.close(Close.AuthenticationFailed);
    if (intents & PRIVILEGED) return socket.close(Close.DisallowedIntents);
    if (shard[0] >= shard[1]) return socket.close(Close.InvalidShard);
    const session: Session = { id: randomUUID(), shard, socket, sequence: 0, sent: [] };
    this.#sessions.set(shard[0], session);
    const guilds = this.state.servers.withBot().filter(({ id }) => serves(session, id));
    this.#send(session, 'READY', {
      v: 10,
      user: userPayload(BOT),
      application: { id: BOT.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.state.gatewayUrl,
      shard,
    });
    for (const guild of guilds) this.#send(session, 'GUILD_CREATE', guildPayload(guild));
  }

  #resume(socket: WebSocket, { token, session_id, seq }: GatewayResumeData): void {
    if (token !== this.state.token) return socket.close(Close.AuthenticationFailed);
    const session = [...this.#sessions.values()].find(({ id }) => id === session_id);
    if (!session) return this.#write(socket, JSON.stringify({ op: Op.InvalidSession, d: false }));
    session.socket = socket;
    for (const { sequence, frame } of session.sent) if (sequence > seq) this.#write(socket, frame);
    this.#send(session, 'RESUMED', {});
  }

  #send(session: Session, event: string, data: object): void {
    this.onEvent(event, data);
    const sequence = ++session.sequence;
    const frame = JSON.stringify({ op: Op.Dispatch, t: event, s: sequence, d: data });
    session.sent.push({ sequence, frame });
    if (session.sent.length > EVENTS_KEPT) session.sent.shift();
    this.#write(session.socket, frame);
  }

  #write(socket: WebSocket, frame: string): void {
    this.#afterLatency(() => {
      if (socket.readyState === socket.OPEN) socket.send(frame);
    });
  }

  /** Steps keep their order: if the latency is lowered, a new one hurries those before it. */
  #afterLatency(step: () => void): void {
    const { latencyMs } = this.state;
    if (latencyMs === 0 && this.#onTheirWay.length === 0) return step();
    this.#onTheirWay.push(step);
    setTimeout(() => {
      for (const due of this.#onTheirWay.splice(0, this.#onTheirWay.indexOf(step) + 1)) due();
    }, latencyMs).unref();
  }
}

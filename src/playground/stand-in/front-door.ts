import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketServer } from 'ws';
import { messageOf } from '../../platform/operator-error.js';
import { close, isOwn, listen, sendJson } from '../loopback.js';
import { ApiError, Hangup } from './api-error.js';
import type { Gateway } from './gateway.js';
import { RateLimited, type Headers } from './rate-limits.js';
import { answerCall, type ApiState } from './rest-api.js';
import { readCall, type RestCall } from './rest-call.js';
import type { Uplink } from './uplink.js';

/** What stands behind the door. */
export interface Discord extends ApiState {
  readonly gateway: Gateway;
  readonly uplink: Uplink;
  readonly latencyMs: number;
  now(): number;
  onCall(call: RestCall): void | Promise<void>;
  onHandshake(): void | Promise<void>;
  onRefusal(error: ApiError): void;
}

/** The stand-in's one port, for REST calls, uploaded files and the gateway's handshake. */
export class FrontDoor {
  readonly #server = createServer((request, response) => void this.#serve(request, response));
  readonly #sockets = new WebSocketServer({
    server: this.#server,
    verifyClient: ({ req }, decide) => void this.#admit(req, decide),
  });

  constructor(private readonly discord: Discord) {
    this.#sockets.on('connection', (socket) => discord.gateway.accept(socket));
  }

  /** Returns the origin. */
  open(): Promise<string> {
    return listen(this.#server);
  }

  async close(): Promise<void> {
    for (const socket of this.#sockets.clients) socket.terminate();
    // Turns away a handshake that is still waiting on its hook.
    this.#sockets.close();
    await close(this.#server);
  }

  async #admit(
    request: IncomingMessage,
    decide: (isAdmitted: boolean, status?: number, message?: string) => void,
  ): Promise<void> {
    if (!isOwn(request)) return decide(false);
    try {
      await this.discord.onHandshake();
      decide(true);
    } catch (error) {
      if (error instanceof Hangup) return void request.socket.end();
      const { status, message } = refusalOf(error);
      decide(false, status, message);
    }
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { discord } = this;
    const headers: Headers = {};
    let status = 200;
    let body: unknown;
    try {
      if (!isOwn(request)) throw new ApiError(403, 0, '403: Forbidden');
      const fileId = /^\/attachments\/(\d+)/.exec(request.url ?? '')?.[1];
      const file = fileId && discord.messages.file(fileId);
      if (file) return void response.end(file);
      const call = await readCall(request);
      const bytes = Number(request.headers['content-length'] ?? 0);
      if (!(await discord.uplink.carry(bytes, () => request.socket.destroyed))) return;
      if (discord.latencyMs > 0) await sleep(discord.latencyMs);
      await discord.onCall(call);
      body = answerCall(discord, call, headers);
    } catch (error) {
      if (error instanceof Hangup) return void request.socket.end();
      const refusal = refusalOf(error);
      if (!request.socket.destroyed) discord.onRefusal(refusal);
      status = refusal.status;
      body = describeRefusal(refusal, headers);
    }
    response.setHeader('date', new Date(discord.now()).toUTCString());
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (discord.latencyMs > 0) await sleep(discord.latencyMs);
    if (body === undefined) response.writeHead(204).end();
    else sendJson(response, status, body);
  }
}

function refusalOf(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(500, 0, messageOf(error));
}

/** Returns a refusal's body, and adds its headers to `headers`. */
function describeRefusal(refusal: ApiError, headers: Headers): object {
  const { status, code, message } = refusal;
  if (status !== 429) return { code, message };
  // A hook's plain 429 asks for a short wait.
  const limited =
    refusal instanceof RateLimited
      ? refusal
      : new RateLimited(0.1, false, { 'retry-after': '0.1' });
  Object.assign(headers, limited.headers);
  return { code, message, retry_after: limited.retryAfterSeconds, global: limited.isGlobal };
}

import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { z } from 'zod';
import { itemAt } from '../domain/lists.js';
import { Refusal } from '../domain/refusal.js';
import { messageOf } from '../operator-error.js';
import { packagePath } from '../package-root.js';
import { readCommandLine, runnablesOf } from './command-line.js';
import { CHANNEL, DEMO_CLASS, SUGGESTIONS } from './demo-class.js';
import { isOwn, readBody, sendJson } from './loopback.js';
import type { ActionResult, PageAction, PageEvent } from './protocol.js';
import type { StoredMessage } from './stand-in/messages.js';
import type { Sent, StandIn } from './stand-in/stand-in.js';
import type { Seat } from './stand-in/world.js';

const MAX_ACTION_BYTES = 15 * 2 ** 20;
const MESSAGES_SHOWN = 100;

const ASSETS: Partial<Record<string, string>> = {
  '/': 'index.html',
  '/main.js': 'main.js',
  '/style.css': 'style.css',
};

const PICTURE_TYPES: Partial<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
};
const ASSET_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
};

const POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

const ACTION: z.ZodType<PageAction> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('command'),
    line: z.string(),
    file: z.object({ name: z.string(), base64: z.string() }).optional(),
  }),
  z.object({ kind: z.literal('suggest'), line: z.string() }),
  z.object({
    kind: z.literal('click'),
    messageId: z.string(),
    customId: z.string(),
    values: z.array(z.string()),
  }),
  z.object({ kind: z.literal('reset') }),
]);

function canSee({ user }: Seat, message: StoredMessage): boolean {
  return !message.isPrivate || message.userId === user.id;
}

/** Serves the page, and plays the part of Discord's client between it and the stand-in. */
export class PageServer {
  readonly server: Server = createServer((request, response) => {
    this.#serve(request, response).catch((error: unknown) => {
      sendJson(response, error instanceof Refusal ? 200 : 400, { problem: messageOf(error) });
    });
  });
  readonly #viewers = new Map<ServerResponse, Seat>();

  constructor(
    private readonly standIn: StandIn,
    private readonly reset: () => Promise<void>,
  ) {
    standIn.messages.on('change', (message) => {
      for (const [viewer, seat] of this.#viewers) {
        if (canSee(seat, message)) push(viewer, { message });
      }
    });
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isOwn(request)) {
      return sendJson(response, 403, { problem: 'The playground answers only its own page.' });
    }
    response.setHeader('content-security-policy', POLICY);
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('cross-origin-resource-policy', 'same-origin');
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://127.0.0.1');
    const { members } = DEMO_CLASS;
    const user = members.find(({ name }) => name === searchParams.get('as')) ?? itemAt(members, 0);
    const seat = { guild: DEMO_CLASS, channel: CHANNEL, user };

    if (request.method === 'POST' && pathname === '/act') {
      const body = await readBody(request, MAX_ACTION_BYTES);
      if (!body) throw new Refusal('That file is too big to upload.');
      return sendJson(response, 200, await this.#act(seat, ACTION.parse(JSON.parse(String(body)))));
    }
    if (pathname === '/events') return this.#watch(response, seat);
    const asset = ASSETS[pathname];
    if (asset) {
      const content = await readFile(packagePath('dist', 'page', asset));
      return void response
        .writeHead(200, { 'content-type': ASSET_TYPES[extname(asset)] })
        .end(content);
    }
    const file = this.standIn.messages.file(/^\/files\/(\d+)\//.exec(pathname)?.[1] ?? '');
    if (!file) return sendJson(response, 404, { problem: 'There is no such page.' });
    const type = PICTURE_TYPES[extname(pathname)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type }).end(file);
  }

  #watch(viewer: ServerResponse, seat: Seat): void {
    viewer.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    this.#viewers.set(viewer, seat);
    viewer.on('close', () => this.#viewers.delete(viewer));
    this.#pushSnapshot(viewer, seat);
  }

  #pushSnapshot(viewer: ServerResponse, seat: Seat): void {
    const commands = this.standIn.commandsFor(seat);
    const messages = this.standIn.messages.all().filter((message) => canSee(seat, message));
    push(viewer, {
      snapshot: {
        me: seat.user,
        members: DEMO_CLASS.members,
        channel: CHANNEL,
        commands,
        suggestions: SUGGESTIONS.filter((line) => readCommandLine(line, runnablesOf(commands))),
        messages: messages.slice(-MESSAGES_SHOWN),
      },
    });
  }

  async #act(seat: Seat, action: PageAction): Promise<ActionResult> {
    const { standIn } = this;
    switch (action.kind) {
      case 'command': {
        const { line, file } = action;
        const upload = file && standIn.upload(file.name, Buffer.from(file.base64, 'base64'));
        return resultOf(standIn.command(seat, line, upload));
      }
      case 'suggest':
        return resultOf(standIn.autocomplete(seat, action.line));
      case 'click': {
        const message = standIn.messages.get(action.messageId);
        if (!canSee(seat, message)) throw new Refusal('That message is private to someone else.');
        return resultOf(standIn.click(seat, message, action.customId, action.values));
      }
      case 'reset':
        await this.reset();
        for (const { id } of standIn.messages.all()) standIn.messages.delete(id);
        for (const [viewer, each] of this.#viewers) this.#pushSnapshot(viewer, each);
        return {};
    }
  }
}

function push(viewer: ServerResponse, event: PageEvent): void {
  viewer.write(`data: ${JSON.stringify(event)}\n\n`);
}

async function resultOf({ exchange }: Sent): Promise<ActionResult> {
  const { message, choices } = await exchange.answered;
  return message || choices ? { choices } : { problem: 'The application did not respond.' };
}

import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { WebSocketServer } from 'ws';
import { z } from 'zod';
import { messageOf } from '../platform/operator-error.js';
import { packagePath } from '../platform/package-root.js';
import { seatAt } from './demo-class.js';
import { canSee, type Feed } from './feed.js';
import { close, isOwn, readBody, sendJson } from './loopback.js';
import { NotSent } from './not-sent.js';
import type { ActionResult, PageAction } from './protocol.js';
import type { Sent, StandIn } from './stand-in/stand-in.js';
import type { Seat } from './stand-in/world.js';

const MAX_ACTION_BYTES = 15 * 2 ** 20;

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
  z.object({
    kind: z.literal('submit'),
    modalId: z.string(),
    fields: z.record(z.string(), z.string()),
  }),
  z.object({ kind: z.literal('next-day') }),
  z.object({ kind: z.literal('reset') }),
]);

/** What the page can do to the bot. */
export interface Controls {
  /** Resolves once the bot is not restarting. */
  ready(): Promise<void>;
  nextDay(): Promise<void>;
  reset(): Promise<void>;
}

/** Serves the page, and plays the part of Discord's client between it and the stand-in. */
export class PageServer {
  readonly server: Server = createServer((request, response) => {
    this.#serve(request, response).catch((error: unknown) => {
      sendJson(response, error instanceof NotSent ? 200 : 400, { problem: messageOf(error) });
    });
  });
  // A browser allows a host six HTTP connections in all, so tabs listen on sockets instead.
  readonly #sockets = new WebSocketServer({
    noServer: true,
    path: '/events',
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwn(req),
  });

  constructor(
    private readonly standIn: StandIn,
    private readonly feed: Feed,
    private readonly controls: Controls,
  ) {
    this.server.on('upgrade', (request, socket, head) => {
      this.#sockets.handleUpgrade(request, socket, head, (viewer) => {
        feed.add(viewer, seatAt(addressOf(request).searchParams));
      });
    });
  }

  async stop(): Promise<void> {
    this.#sockets.close();
    for (const viewer of this.#sockets.clients) viewer.terminate();
    await close(this.server);
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isOwn(request)) {
      return sendJson(response, 403, { problem: 'The playground answers only its own page.' });
    }
    response.setHeader('content-security-policy', POLICY);
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('cross-origin-resource-policy', 'same-origin');
    const { pathname, searchParams } = addressOf(request);

    if (request.method === 'POST' && pathname === '/act') {
      const body = await readBody(request, MAX_ACTION_BYTES);
      if (!body) throw new NotSent('That file is too big to upload.');
      const action = ACTION.parse(JSON.parse(String(body)));
      return sendJson(response, 200, await this.#act(seatAt(searchParams), action));
    }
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

  async #act(seat: Seat, action: PageAction): Promise<ActionResult> {
    const { standIn, controls } = this;
    await controls.ready();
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
        if (!canSee(seat, message)) throw new NotSent('That message is private to someone else.');
        return resultOf(standIn.click(seat, message, action.customId, action.values));
      }
      case 'submit':
        return resultOf(standIn.submit(seat, action.modalId, action.fields));
      case 'next-day':
      case 'reset':
        try {
          await (action.kind === 'reset' ? controls.reset() : controls.nextDay());
          return {};
        } finally {
          this.feed.refresh();
        }
    }
  }
}

function addressOf(request: IncomingMessage): URL {
  return new URL(request.url ?? '/', 'http://127.0.0.1');
}

async function resultOf({ exchange }: Sent): Promise<ActionResult> {
  const { message, modal, choices } = await exchange.answered;
  return message || modal || choices
    ? { modal, choices }
    : { problem: 'The application did not respond.' };
}

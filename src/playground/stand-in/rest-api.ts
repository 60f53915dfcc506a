import { ChannelType, RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, checked } from './api-error.js';
import type { Commands } from './commands.js';
import type { Exchange } from './exchange.js';
import type { Inboxes } from './inboxes.js';
import type { Messages } from './messages.js';
import { messagePayload, userPayload } from './payloads.js';
import type { Bucket, Headers, RateLimits } from './rate-limits.js';
import type { RestCall } from './rest-call.js';
import type { Servers } from './servers.js';
import { BOT } from './world.js';

/** What the REST API reads and changes. */
export interface ApiState {
  readonly token: string;
  readonly gatewayUrl: string;
  readonly servers: Servers;
  /** By token. */
  readonly exchanges: { get(token: string): Exchange | undefined };
  readonly commands: Commands;
  readonly inboxes: Inboxes;
  readonly messages: Messages;
  readonly rateLimits: RateLimits;
}

interface Route {
  readonly pattern: RegExp;
  /** Each value of the pattern's first group has a bucket of this kind to itself. */
  readonly bucket?: Bucket;
  answer(state: ApiState, call: RestCall, ...parts: string[]): unknown;
}

/** The routes that an interaction's own token opens. The global limit does not count them. */
const INTERACTION_ROUTES: readonly Route[] = [
  {
    pattern: /^POST \/interactions\/(\d+)\/([^/]+)\/callback$/,
    answer({ exchanges }, { body, files }, id, token) {
      const exchange = exchanges.get(token);
      if (exchange?.id !== id) {
        throw new ApiError(404, Code.UnknownInteraction, 'Unknown interaction');
      }
      exchange.callback(body, files);
    },
  },
  {
    pattern: new RegExp(`^PATCH /webhooks/${BOT.id}/([^/]+)/messages/([^/]+)$`),
    bucket: 'webhook',
    answer: (state, { body, files }, token, id) =>
      messagePayload(webhook(state, token).edit(id, body, files)),
  },
  {
    pattern: new RegExp(`^DELETE /webhooks/${BOT.id}/([^/]+)/messages/([^/]+)$`),
    bucket: 'webhook',
    answer: (state, _, token, id) => webhook(state, token).delete(id),
  },
  {
    pattern: new RegExp(`^POST /webhooks/${BOT.id}/([^/]+)$`),
    bucket: 'webhook',
    answer: (state, { body, files }, token) =>
      messagePayload(webhook(state, token).followUp(body, files)),
  },
];

const COMMANDS_PATH = `/applications/${BOT.id}(?:/guilds/(\\d+))?/commands`;

/** The routes that need the bot's token. */
const BOT_ROUTES: readonly Route[] = [
  {
    pattern: /^GET \/gateway\/bot$/,
    answer: ({ gatewayUrl }) => ({
      url: gatewayUrl,
      shards: 1,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 },
    }),
  },
  { pattern: /^GET \/users\/@me$/, answer: () => userPayload(BOT) },
  {
    pattern: /^GET \/(?:oauth2\/)?applications\/@me$/,
    answer: () => ({ id: BOT.id, name: BOT.name }),
  },
  { pattern: new RegExp(`^GET ${COMMANDS_PATH}$`), answer: answerCommands },
  {
    pattern: new RegExp(`^GET ${COMMANDS_PATH}/permissions$`),
    answer: ({ commands }, _call, guildId) => commands.permissionsIn(guildId),
  },
  { pattern: new RegExp(`^PUT ${COMMANDS_PATH}$`), bucket: 'commands', answer: answerCommands },
  {
    pattern: /^POST \/channels\/(\d+)\/messages$/,
    bucket: 'channel',
    answer({ servers, inboxes, messages }, { body, files }, channelId) {
      const place = inboxes.placeToPost(channelId) ?? servers.placeToPost(channelId);
      return messagePayload(messages.postUnprompted(place, body, files));
    },
  },
  {
    pattern: /^POST \/users\/@me\/channels$/,
    answer: ({ inboxes }, { body }) => ({
      id: inboxes.channelOf(checked(z.object({ recipient_id: z.string() }), body).recipient_id),
      type: ChannelType.DM,
    }),
  },
];

const ROUTES = [...INTERACTION_ROUTES, ...BOT_ROUTES];

function answerCommands({ servers, commands }: ApiState, call: RestCall, scope = ''): unknown {
  if (scope && !servers.installed.has(scope)) {
    throw new ApiError(403, Code.MissingAccess, 'Missing Access');
  }
  if (call.method === 'PUT') commands.overwrite(scope, call.body);
  return commands.get(scope) ?? [];
}

function webhook({ exchanges }: ApiState, token: string): Exchange {
  const exchange = exchanges.get(token);
  if (!exchange) throw new ApiError(401, Code.InvalidWebhookToken, 'Invalid Webhook Token');
  return exchange;
}

/**
 * The body to answer with, or undefined for none. The state of the call's bucket is added to
 * `headers`, since a refusal carries it too.
 * @throws ApiError as Discord would refuse.
 */
export function answerCall(state: ApiState, call: RestCall, headers: Headers): unknown {
  for (const route of ROUTES) {
    const parts = route.pattern.exec(`${call.method} ${call.path}`)?.slice(1);
    if (!parts) continue;
    if (BOT_ROUTES.includes(route)) {
      if (call.authorization !== `Bot ${state.token}`) {
        throw new ApiError(401, 0, '401: Unauthorized');
      }
      state.rateLimits.take('global');
    }
    if (route.bucket) Object.assign(headers, state.rateLimits.take(route.bucket, parts[0]));
    return route.answer(state, call, ...parts);
  }
  throw new ApiError(404, 0, '404: Not Found');
}

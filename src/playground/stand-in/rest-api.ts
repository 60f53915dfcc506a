import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import type { CommandDefinition } from '../command-line.js';
import { ApiError, checked } from './api-error.js';
import { COMMAND_LIST } from './command-limits.js';
import type { Exchange } from './exchange.js';
import type { RestCall } from './rest-call.js';
import { BOT, userPayload, type Guild } from './world.js';

/** What the REST API reads and changes. */
export interface ApiState {
  readonly token: string;
  readonly gatewayUrl: string;
  readonly guilds: ReadonlyMap<string, Guild>;
  /** By token. */
  readonly exchanges: ReadonlyMap<string, Exchange>;
  /** By server id, and under '' for all servers. */
  readonly commands: Map<string, CommandDefinition[]>;
}

type Route = readonly [
  pattern: RegExp,
  answer: (state: ApiState, call: RestCall, ...parts: string[]) => unknown,
];

/** The routes that an interaction's own token opens. */
const INTERACTION_ROUTES: readonly Route[] = [
  [
    /^POST \/interactions\/(\d+)\/([^/]+)\/callback$/,
    ({ exchanges }, { body, files }, id, token) => {
      const exchange = exchanges.get(token);
      if (exchange?.id !== id)
        throw new ApiError(404, Code.UnknownInteraction, 'Unknown interaction');
      exchange.callback(body, files);
    },
  ],
  [
    new RegExp(`^PATCH /webhooks/${BOT.id}/([^/]+)/messages/([^/]+)$`),
    (state, { body, files }, token, id) => webhook(state, token).edit(id, body, files),
  ],
  [
    new RegExp(`^POST /webhooks/${BOT.id}/([^/]+)$`),
    (state, { body, files }, token) => webhook(state, token).followUp(body, files),
  ],
];

/** The routes that need the bot's token. */
const BOT_ROUTES: readonly Route[] = [
  [
    /^GET \/gateway\/bot$/,
    ({ gatewayUrl }) => ({
      url: gatewayUrl,
      shards: 1,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 },
    }),
  ],
  [/^GET \/users\/@me$/, () => userPayload(BOT)],
  [/^GET \/(?:oauth2\/)?applications\/@me$/, () => ({ id: BOT.id, name: BOT.name })],
  [
    new RegExp(`^(?:GET|PUT) /applications/${BOT.id}(?:/guilds/(\\d+))?/commands$`),
    ({ guilds, commands }, { method, body }, scope = '') => {
      if (scope && !guilds.has(scope))
        throw new ApiError(403, Code.MissingAccess, 'Missing Access');
      if (method === 'PUT') commands.set(scope, checked(COMMAND_LIST, body));
      return commands.get(scope) ?? [];
    },
  ],
];

function webhook({ exchanges }: ApiState, token: string): Exchange {
  const exchange = exchanges.get(token);
  if (!exchange) throw new ApiError(401, Code.InvalidWebhookToken, 'Invalid Webhook Token');
  return exchange;
}

/** The body to answer with, or undefined for none. @throws ApiError as Discord would refuse. */
export function answerCall(state: ApiState, call: RestCall): unknown {
  for (const route of [...INTERACTION_ROUTES, ...BOT_ROUTES]) {
    const [pattern, answer] = route;
    const match = pattern.exec(`${call.method} ${call.path}`);
    if (!match) continue;
    if (BOT_ROUTES.includes(route) && call.authorization !== `Bot ${state.token}`) {
      throw new ApiError(401, 0, '401: Unauthorized');
    }
    return answer(state, call, ...match.slice(1));
  }
  throw new ApiError(404, 0, '404: Not Found');
}

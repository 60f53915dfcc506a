import { GatewayCloseCodes, GatewayIntentBits } from 'discord-api-types/v10';
import { Client, DiscordjsErrorCodes, Options } from 'discord.js';
import type { Log } from '../log.js';
import { codeOf, messageOf, OperatorError, PassingFault } from '../operator-error.js';
import { guardEvents } from './gateway-events.js';
import { PersistentShards } from './gateway.js';

export interface Connection {
  readonly token: string;
  readonly apiUrl?: string | undefined;
  /** The shards that this process serves, of `shardCount` in all. */
  readonly shards?: readonly number[] | 'auto' | undefined;
  readonly shardCount?: number | undefined;
}

const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. Reset the token on the Bot page of the Developer Portal, and put the new one in .env.';

const FATAL_CLOSES: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord refused this shard. Check SHARDS and SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]:
    'The bot is in too many servers for its shards. Set SHARDS=auto, or raise SHARD_COUNT.',
};

/** A client that caches no more than it must: every request carries what the games need. */
export function createClient({ apiUrl, shards, shardCount }: Connection, log: Log): Client {
  const isSelf = ({ id }: { id: string }): boolean => id === client.user?.id;
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: apiUrl ? { api: apiUrl } : {},
    ws: { buildStrategy: (manager) => new PersistentShards(manager, client, log) },
    ...(shards !== undefined && { shards }),
    ...(shardCount !== undefined && { shardCount }),
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      ReactionManager: 0,
      PresenceManager: 0,
      GuildMemberManager: { maxSize: 1, keepOverLimit: isSelf },
      UserManager: { maxSize: 1, keepOverLimit: isSelf },
    }),
  });
  guardEvents(client, log);
  return client;
}

/** Explains a close after which discord.js does not reconnect. */
export function fatalClose(code: number): OperatorError {
  const remedy = FATAL_CLOSES[code] ?? 'Upgrade Menagerie, then start it again.';
  return new OperatorError(`Discord closed the connection for good (code ${code}). ${remedy}`);
}

/** A bad token needs the operator. Anything else may pass, so a supervisor can try again. */
export function explainLoginFailure(error: unknown): Error {
  const status = error instanceof Error && 'status' in error ? error.status : undefined;
  if (codeOf(error) === DiscordjsErrorCodes.TokenInvalid || status === 401)
    return new OperatorError(BAD_TOKEN);
  return new PassingFault(
    `Could not reach Discord (${messageOf(error)}). Check the network and DISCORD_API_URL.`,
  );
}

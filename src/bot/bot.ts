import { once } from 'node:events';
import { GatewayDispatchEvents, type APIInteraction } from 'discord-api-types/v10';
import { Events, ShardClientUtil, type Client } from 'discord.js';
import type { App } from '../app/app.js';
import { HOUR } from '../app/classroom/calendar.js';
import type { OperatorError } from '../operator-error.js';
import { createClient, explainLoginFailure, fatalClose, type Connection } from './client.js';
import { Dispatcher } from './dispatcher.js';
import type { Log } from './log.js';
import { inviteLink, registerCommands } from './registration.js';

export interface BotOptions extends Connection {
  readonly app: App;
  readonly log: Log;
  /** Registers the commands in this server only. */
  readonly guildId?: string | undefined;
  readonly clock?: () => number;
}

export interface RunningBot {
  readonly name: string;
  readonly inviteLink: string;
  /** Resolves if Discord closes the connection for good. */
  readonly failure: Promise<OperatorError>;
  /** Takes no more interactions, answers those in flight, and logs out. */
  stop(): Promise<void>;
}

/** Logs in, registers the commands and answers interactions until it is stopped. */
export async function startBot(options: BotOptions): Promise<RunningBot> {
  const { app, log, clock = Date.now } = options;
  const client = createClient(options);
  const dispatcher = new Dispatcher(app, client.rest, clock, log);
  const dispatch = (interaction: APIInteraction): void => dispatcher.dispatch(interaction);
  client.ws.on(GatewayDispatchEvents.InteractionCreate, dispatch);
  client.on(Events.Error, (error) => log.error({ err: error }, 'Client error'));
  client.on(Events.ShardError, (error) => log.warn({ err: error }, 'Gateway error'));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'Gateway resumed'));
  const failure = new Promise<OperatorError>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) => resolve(fatalClose(code)));
  });

  let ready: Client<true>;
  try {
    ready = await logIn(client, options.token, failure);
    await registerCommands(client.rest, ready.application.id, options.guildId, app.commandScopes);
  } catch (error) {
    await client.destroy();
    throw error;
  }
  const housekeeping = keepHouse(ready, app, clock, log);
  return {
    name: ready.user.username,
    inviteLink: inviteLink(ready.application.id),
    failure,
    stop: async () => {
      clearInterval(housekeeping);
      client.ws.off(GatewayDispatchEvents.InteractionCreate, dispatch);
      await dispatcher.drain();
      await client.destroy();
    },
  };
}

async function logIn(
  client: Client,
  token: string,
  failure: Promise<OperatorError>,
): Promise<Client<true>> {
  const fail = failure.then((error) => Promise.reject(error));
  try {
    await Promise.race([
      Promise.all([once(client, Events.ClientReady), client.login(token)]),
      fail,
    ]);
  } catch (error) {
    // A fatal close also fails the login, a moment before or after it says why.
    await Promise.race([fail, new Promise(setImmediate)]);
    throw explainLoginFailure(error);
  }
  return client as Client<true>;
}

/** Sweeps now, hourly, and whenever the bot joins or leaves a server. */
function keepHouse(client: Client<true>, app: App, clock: () => number, log: Log): NodeJS.Timeout {
  const sweep = (only?: string): void => {
    const { shardCount = 1 } = client.options;
    try {
      app.housekeeping.sweep(clock(), {
        serves: (guildId) =>
          (only === undefined || guildId === only) &&
          client.ws.shards.has(ShardClientUtil.shardIdForGuildId(guildId, shardCount)),
        // A server in an outage stays in the cache, marked unavailable.
        isMemberOf: (guildId) => client.guilds.cache.has(guildId),
      });
    } catch (error) {
      log.error({ err: error }, 'Housekeeping failed');
    }
  };
  client.on(Events.GuildCreate, ({ id }) => sweep(id));
  client.on(Events.GuildDelete, ({ id }) => sweep(id));
  sweep();
  return setInterval(sweep, HOUR);
}

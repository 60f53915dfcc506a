import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { GatewayDispatchEvents, type APIInteraction } from 'discord-api-types/v10';
import { Events, type Client } from 'discord.js';
import type { Log } from '../log.js';
import type { OperatorError } from '../operator-error.js';
import { Words } from '../text/words.js';
import type { Application, PassOptions } from './application.js';
import { GatewayChannels } from './channels.js';
import { createClient, explainLoginFailure, fatalClose, type Connection } from './client.js';
import { commandDefinitions, mentionsOf, type SlashCommand } from './command.js';
import { DiscordClock } from './discord-clock.js';
import { Dispatcher } from './dispatcher.js';
import { gatewayUnreachable, logOutages } from './gateway.js';
import { inviteLink, registerCommands, type CommandIds, type Placement } from './registration.js';
import { Registry } from './registry.js';
import { Scheduler } from './scheduler.js';
import { hostClockCheck } from './transport.js';
import { keepHouse } from './upkeep.js';

const LOGIN_DEADLINE = 30_000;
/** A dead network never confirms a logout. */
const LOGOUT_DEADLINE = 2000;
/** A stop waits this long for the scheduled posts that are on their way. */
const POSTS_DEADLINE = 3000;

export interface BotOptions<App extends Application = Application> extends Connection, Placement {
  readonly app: App;
  readonly commands: readonly SlashCommand<App>[];
  readonly words?: Words;
  readonly log: Log;
  /** Takes the place of Discord's time, for a simulation in which time stands still. */
  readonly clock?: () => number;
  /** Gives up a start that is still under way. */
  readonly signal?: AbortSignal;
  /** How many milliseconds each shard may take to log in. */
  readonly loginDeadline?: number;
  /** Told as soon as members can play. The first housekeeping then runs between their commands. */
  readonly onOnline?: (identity: Identity) => void;
}

interface Identity {
  readonly name: string;
  readonly inviteLink: string;
}

export interface RunningBot extends Identity {
  readonly commandIds: CommandIds;
  /** Resolves if Discord closes the connection for good. */
  readonly failure: Promise<OperatorError>;
  /** Sends the scheduled posts that are due, without waiting for the next minute. */
  sendPosts(when?: Pick<PassOptions, 'isEarly'>): Promise<void>;
  /** Takes no more interactions, answers those in flight, and logs out. */
  stop(): Promise<void>;
}

/** Logs in, registers the commands and answers interactions until it is stopped. */
export async function startBot<App extends Application>(
  options: BotOptions<App>,
): Promise<RunningBot> {
  const discordClock = new DiscordClock();
  const { app, commands, log, clock = discordClock.now, words = new Words() } = options;
  const client = createClient(options, log);
  const checkClock = hostClockCheck(client.rest);
  const dispatcher = new Dispatcher(client, { app, commands, words, clock, discordClock, log });
  const dispatch = (interaction: APIInteraction): void => dispatcher.dispatch(interaction);
  client.ws.on(GatewayDispatchEvents.InteractionCreate, dispatch);
  client.on(Events.Error, (error) => log.error({ err: error }, 'Client error'));
  const lastFault = logOutages(client, log);
  const failure = new Promise<OperatorError>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) => resolve(fatalClose(code)));
  });

  const disconnect = async (): Promise<void> => {
    client.ws.off(GatewayDispatchEvents.InteractionCreate, dispatch);
    await dispatcher.drain();
    client.removeAllListeners(Events.ShardReconnecting);
    await Promise.race([client.destroy(), sleep(LOGOUT_DEADLINE, undefined, { ref: false })]);
  };

  const interrupted = interruption(failure, options.signal);
  let ready: Client<true>;
  let commandIds: CommandIds;
  try {
    ready = await logIn(client, options, interrupted, lastFault);
    commandIds = await Promise.race([
      interrupted,
      registerCommands(
        new Registry(client.rest, ready.application.id),
        commandDefinitions(commands, words),
        options,
        app.commandScopes,
        log,
      ),
    ]);
  } catch (error) {
    await disconnect();
    throw error;
  }
  words.linkCommands(mentionsOf(commands, commandIds));
  app.scheduledPosts.connect(new GatewayChannels(ready, words, app.gate, log));
  const identity = { name: ready.user.username, inviteLink: inviteLink(ready.application.id) };
  options.onOnline?.(identity);
  const stopHousekeeping = await keepHouse(ready, app, clock, log);
  const scheduler = new Scheduler(app.scheduledPosts, clock, log, checkClock);
  scheduler.start();
  return {
    ...identity,
    commandIds,
    failure,
    sendPosts: (when) => scheduler.pass(when),
    stop: async () => {
      await Promise.race([scheduler.stop(), sleep(POSTS_DEADLINE, undefined, { ref: false })]);
      await stopHousekeeping();
      await disconnect();
    },
  };
}

/** Rejects when Discord closes the connection for good, or the start is given up. */
function interruption(failure: Promise<OperatorError>, signal?: AbortSignal): Promise<never> {
  return new Promise((_, reject) => {
    const giveUp = (): void => reject(new Error('The start was given up.'));
    if (signal?.aborted) giveUp();
    signal?.addEventListener('abort', giveUp);
    void failure.then(reject);
  });
}

/** Waits for every shard, which keep trying by themselves until the deadline. */
async function logIn(
  client: Client,
  { token, loginDeadline = LOGIN_DEADLINE }: Pick<BotOptions, 'token' | 'loginDeadline'>,
  interrupted: Promise<never>,
  lastFault: () => string[],
): Promise<Client<true>> {
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<never>((_, reject) => {
    const cause = (): string =>
      [`no login in ${loginDeadline / 1000} s`, ...lastFault()].join('; ');
    timer = setTimeout(() => reject(gatewayUnreachable(cause())), loginDeadline);
  });
  const extend = (): void => void timer?.refresh(); // Shards must log in one after another.
  client.on(Events.ShardReady, extend);
  const ready = once(client, Events.ClientReady);
  const login = client.login(token).catch((error: unknown) => {
    throw explainLoginFailure(error);
  });
  try {
    await Promise.race([Promise.all([ready, login]), overdue, interrupted]);
    return client as Client<true>;
  } finally {
    clearTimeout(timer);
    client.off(Events.ShardReady, extend);
  }
}

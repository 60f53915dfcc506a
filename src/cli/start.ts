import { setFlagsFromString } from 'node:v8';
import { COMMANDS } from '../../commands/index.js';
import { startBot } from '../platform/discord/bot.js';
import { createLog } from '../platform/log.js';
import { studio } from '../platform/pictures/studio.js';
import { requireToken, type Config } from './config.js';
import { openApp } from './open-app.js';
import { stopSignal } from './signals.js';

export interface StartOptions {
  readonly deleteGlobalCommands?: boolean;
}

/** Runs the bot until a signal, or until Discord closes the connection for good. */
export async function start(config: Config, options: StartOptions = {}): Promise<void> {
  // On a roomy machine V8 lets garbage pile up to four times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const token = requireToken(config);
  const log = createLog(config.LOG_LEVEL, token);
  const stopping = new AbortController();
  const stopped = stopSignal().finally(() => stopping.abort());
  const app = openApp(config.DATABASE_PATH, log, {
    privacyUrl: config.PRIVACY_URL,
    hasBackups: true,
  });
  try {
    const bot = await startBot({
      app,
      commands: COMMANDS,
      log,
      token,
      apiUrl: config.DISCORD_API_URL,
      guildId: config.DISCORD_GUILD_ID,
      shards: config.SHARDS,
      shardCount: config.SHARD_COUNT,
      deleteGlobalCommands: options.deleteGlobalCommands,
      signal: stopping.signal,
      onOnline: ({ name, inviteLink }) =>
        console.log(`Menagerie is online as ${name}. Invite it to a server: ${inviteLink}`),
    });
    // Every class soon needs it. If it fails, the first reply with a picture logs why.
    await Promise.allSettled([studio.start()]);
    const failure = await Promise.race([stopped, bot.failure]);
    await bot.stop();
    if (failure) throw failure;
  } catch (error) {
    if (!stopping.signal.aborted) throw error;
  } finally {
    await app.close();
  }
}

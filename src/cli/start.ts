import { setFlagsFromString } from 'node:v8';
import { startBot } from '../bot/bot.js';
import { createLog } from '../bot/log.js';
import { requireToken, type Config } from './config.js';
import { openApp } from './open-app.js';
import { stopSignal } from './signals.js';

/** Runs the bot until a signal, or until Discord closes the connection for good. */
export async function start(config: Config): Promise<void> {
  // On a roomy machine V8 lets garbage pile up to four times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const token = requireToken(config);
  const log = createLog(config.LOG_LEVEL, token);
  const app = openApp(config.DATABASE_PATH, log);
  try {
    const bot = await startBot({
      app,
      log,
      token,
      apiUrl: config.DISCORD_API_URL,
      guildId: config.DISCORD_GUILD_ID,
      shards: config.SHARDS,
      shardCount: config.SHARD_COUNT,
    });
    const stopped = stopSignal();
    console.log(`Menagerie is online as ${bot.name}. Invite it to a server: ${bot.inviteLink}`);
    const failure = await Promise.race([stopped, bot.failure]);
    await bot.stop();
    if (failure) throw failure;
  } finally {
    await app.close();
  }
}

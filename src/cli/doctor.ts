import { Diagnosis } from '../bot/diagnosis.js';
import { messageOf } from '../operator-error.js';
import { examine } from '../store/maintenance.js';
import { loadConfig, requireToken, type Config } from './config.js';

/** Prints one check's line, and returns whether it passed. */
async function report(subject: string, check: () => string | Promise<string>): Promise<boolean> {
  try {
    console.log(`ok    ${subject}: ${await check()}`);
    return true;
  } catch (error) {
    console.log(`FIX   ${subject}: ${messageOf(error)}`);
    return false;
  }
}

function checkDatabase(path: string): string {
  const health = examine(path);
  if (!health) return `${path} will be created at the first start`;
  if (health.format === health.latestFormat) return `${path} is whole and up to date`;
  return `${path} is whole, and will be backed up and upgraded at the next start`;
}

async function checkDiscord(config: Config): Promise<boolean> {
  let diagnosis: Diagnosis;
  const hasToken = await report('Token', () => {
    diagnosis = new Diagnosis({ token: requireToken(config), apiUrl: config.DISCORD_API_URL });
    return diagnosis.checkToken();
  });
  return hasToken && report('Commands', () => diagnosis.checkCommands(config.DISCORD_GUILD_ID));
}

/** Checks all that the bot needs, changes nothing, and returns whether all is well. */
export async function doctor(): Promise<boolean> {
  let config: Config | undefined;
  await report('Settings', () => {
    config = loadConfig();
    return 'all are valid';
  });
  if (!config) return false;
  const { DATABASE_PATH } = config;
  const hasDatabase = await report('Database', () => checkDatabase(DATABASE_PATH));
  return (await checkDiscord(config)) && hasDatabase;
}

import { COMMANDS } from '../../commands/index.js';
import { examine, type Health } from '../platform/database/maintenance.js';
import { commandDefinitions } from '../platform/discord/command.js';
import { Diagnosis } from '../platform/discord/diagnosis.js';
import { messageOf, OperatorError } from '../platform/operator-error.js';
import { loadConfig, requireToken, type Config } from './config.js';
import { checkBackups, checkDays } from './doctor-data.js';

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

function describeDatabase(path: string, health: Health | null): string {
  if (!health) return `${path} will be created at the first start`;
  if (health.format === health.latestFormat) return `${path} is whole and up to date`;
  return `${path} is whole, and will be backed up and upgraded at the next start`;
}

function checkPrivacyUrl({ PRIVACY_URL }: Config): string {
  if (PRIVACY_URL) return `/privacy and /help link to ${PRIVACY_URL}`;
  throw new OperatorError(
    'PRIVACY_URL is not set, and Discord requires a privacy statement that members can reach. Fill in docs/privacy.md, publish it, and put its address in .env.',
  );
}

async function checkDiscord(config: Config, commandScopes: readonly string[]): Promise<boolean> {
  let diagnosis: Diagnosis;
  const hasToken = await report('Token', () => {
    diagnosis = new Diagnosis({ token: requireToken(config), apiUrl: config.DISCORD_API_URL });
    return diagnosis.checkToken();
  });
  if (!hasToken) return false;
  const hasGateway = await report('Gateway', () => diagnosis.checkGateway());
  const hasCommands = await report('Commands', () =>
    diagnosis.checkCommands(commandDefinitions(COMMANDS), config.DISCORD_GUILD_ID, commandScopes),
  );
  return hasGateway && hasCommands;
}

/** Checks all that the bot needs, changes nothing, and returns whether all is well. */
export async function doctor(): Promise<boolean> {
  let config: Config | undefined;
  await report('Settings', () => {
    config = loadConfig();
    return 'all are valid';
  });
  if (!config) return false;
  const settings = config;
  const path = settings.DATABASE_PATH;
  const found: { health?: Health | null } = {};
  const results = [
    await report('Privacy', () => checkPrivacyUrl(settings)),
    await report('Database', () => describeDatabase(path, (found.health = examine(path)))),
  ];
  const { health } = found;
  const isCurrent = !!health && health.format === health.latestFormat;
  if (isCurrent) results.push(await report('Days', () => checkDays(path, Date.now())));
  // A damaged database is when its backups matter most.
  if (health !== null) results.push(await report('Backups', () => checkBackups(path, Date.now())));
  results.push(await checkDiscord(settings, health?.commandScopes ?? []));
  return results.every(Boolean);
}

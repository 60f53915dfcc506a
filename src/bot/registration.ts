import {
  RESTJSONErrorCodes,
  Routes,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import type { REST } from 'discord.js';
import { COMMANDS } from '../../commands/index.js';
import type { App } from '../app/app.js';
import { codeOf, OperatorError } from '../operator-error.js';

export function commandDefinitions(): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  return COMMANDS.map(({ definition }) => definition.toJSON());
}

/** The bot only answers interactions, so it asks for no permissions. */
export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot%20applications.commands&permissions=0`;
}

export function commandsRoute(applicationId: string, guildId?: string): `/${string}` {
  return guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
}

/** Registers the commands in one server or in all, and clears the copy in the other scope. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  guildId: string | undefined,
  memory: App['commandScopes'],
): Promise<void> {
  if (guildId) memory.remember(guildId);
  try {
    await rest.put(commandsRoute(applicationId, guildId), { body: commandDefinitions() });
  } catch (error) {
    throw explainGuildFailure(error, applicationId);
  }
  if (guildId) await rest.put(commandsRoute(applicationId), { body: [] });
  for (const earlier of memory.scopes().filter((scope) => scope !== guildId)) {
    await rest.put(commandsRoute(applicationId, earlier), { body: [] }).catch((error: unknown) => {
      if (!isNotInGuild(error)) throw error;
    });
    memory.forget(earlier);
  }
}

export function explainGuildFailure(error: unknown, applicationId: string): unknown {
  if (!isNotInGuild(error)) return error;
  return new OperatorError(
    `The bot is not in the server that DISCORD_GUILD_ID names. Check the id, or invite it first: ${inviteLink(applicationId)}`,
  );
}

function isNotInGuild(error: unknown): boolean {
  const code = codeOf(error);
  return code === RESTJSONErrorCodes.MissingAccess || code === RESTJSONErrorCodes.UnknownGuild;
}

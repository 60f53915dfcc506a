// Asks Discord about the bot's set-up. It only reads, and never opens the gateway.
import { Routes, type APIApplication } from 'discord-api-types/v10';
import { REST } from 'discord.js';
import { OperatorError } from '../operator-error.js';
import { explainLoginFailure, type Connection } from './client.js';
import {
  commandDefinitions,
  commandsRoute,
  explainGuildFailure,
  inviteLink,
} from './registration.js';

interface Shape {
  readonly name: string;
  readonly description: string;
  readonly required?: boolean | undefined;
  readonly options?: readonly Shape[] | undefined;
}

/** What a member sees of some commands. Discord adds ids and defaults, which are left out. */
function outline(list: readonly Shape[]): string {
  const parts = list.map(({ name, description, required = false, options = [] }) =>
    [name, description, required, outline(options)].join(),
  );
  return `[${parts.sort().join()}]`;
}

export class Diagnosis {
  readonly #rest: REST;
  #applicationId = '';

  constructor({ token, apiUrl }: Connection) {
    this.#rest = new REST({ retries: 0, ...(apiUrl && { api: apiUrl }) }).setToken(token);
  }

  /** @throws an error that says what to do. */
  async checkToken(): Promise<string> {
    const application = (await this.#rest
      .get(Routes.currentApplication())
      .catch((error: unknown) => {
        throw explainLoginFailure(error);
      })) as APIApplication;
    if (application.interactions_endpoint_url) {
      throw new OperatorError(
        'The application has an Interactions Endpoint URL, so no command reaches the bot. Clear it under General Information in the Developer Portal.',
      );
    }
    this.#applicationId = application.id;
    return `it belongs to ${application.name}. Invite link: ${inviteLink(application.id)}`;
  }

  /** Needs `checkToken` to have passed. @throws an error that says what to do. */
  async checkCommands(guildId: string | undefined): Promise<string> {
    const registered = (scope?: string): Promise<Shape[]> =>
      this.#rest.get(commandsRoute(this.#applicationId, scope)) as Promise<Shape[]>;
    const found = await registered(guildId).catch((error: unknown) => {
      throw explainGuildFailure(error, this.#applicationId);
    });
    const remedy = 'Start the bot, which registers them.';
    if (found.length === 0) throw new OperatorError(`None is registered. ${remedy}`);
    if (outline(found) !== outline(commandDefinitions())) {
      throw new OperatorError(`Those on Discord are not this release's. ${remedy}`);
    }
    if (guildId && (await registered()).length > 0) {
      throw new OperatorError('They are listed twice. Start the bot, which clears the extra copy.');
    }
    return `all ${found.length} are registered ${guildId ? 'in that one server' : 'for every server'}`;
  }
}

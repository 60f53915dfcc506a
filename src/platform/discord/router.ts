import {
  ApplicationCommandType,
  InteractionType,
  type APIGuildInteraction,
} from 'discord-api-types/v10';
import { Refusal } from '../text/refusal.js';
import type { Writer } from '../text/words.js';
import { readArgs, splitId } from './actions.js';
import type { Application } from './application.js';
import type { Choice, Runnable, SlashCommand } from './command.js';
import type { Handler } from './handler.js';
import { submittedId } from './modal.js';
import {
  readClick,
  readCommand,
  type ClickInteraction,
  type CommandInteraction,
} from './read-interaction.js';
import type { ClickRequest, CommandRequest, Request } from './request.js';

/** A handler, with all that it is to be given. */
export interface Route {
  readonly handler: Handler<Request, unknown>;
  readonly request: Request;
  readonly context: unknown;
}

/** Finds the handler that an interaction is for. */
export class Router<App extends Application> {
  readonly #commands: ReadonlyMap<string, SlashCommand<App>>;

  constructor(
    private readonly app: App,
    commands: readonly SlashCommand<App>[],
  ) {
    this.#commands = new Map(commands.map((command) => [command.name, command]));
  }

  /** @throws Refusal if this release does not know it, or it is somebody else's button. */
  route(interaction: APIGuildInteraction, request: Request): Route {
    if (interaction.type === InteractionType.MessageComponent) {
      return this.#routeClick(interaction.data.custom_id, interaction, request);
    }
    if (interaction.type === InteractionType.ModalSubmit) {
      return this.#routeClick(submittedId(interaction.data), interaction, request);
    }
    if (!isChatCommand(interaction)) throw new Refusal('outdated-command');
    const { subcommand, options } = readCommand(interaction);
    const runnable = this.#runnable(interaction.data.name, subcommand);
    const defined = Object.entries(runnable?.options ?? {});
    if (!runnable || defined.some(([name, { isRequired }]) => isRequired && !(name in options))) {
      throw new Refusal('outdated-command');
    }
    const command: CommandRequest = { ...request, options };
    return { handler: runnable as Route['handler'], request: command, context: this.app };
  }

  /** What autocomplete offers for the option that is being typed. */
  suggest(interaction: CommandInteraction, request: Request, t: Writer): readonly Choice[] {
    const { subcommand, options, focused, typed } = readCommand(interaction);
    const suggest = this.#runnable(interaction.data.name, subcommand)?.suggest?.[focused];
    return suggest?.({ ...request, options, typed, t }, this.app) ?? [];
  }

  #runnable(name: string, subcommand = ''): Runnable<App> | undefined {
    const command = this.#commands.get(name);
    return command && 'subcommands' in command ? command.subcommands[subcommand] : command;
  }

  #routeClick(customId: string, interaction: ClickInteraction, request: Request): Route {
    const id = splitId(customId);
    const bound = id && this.app.buttons.get(id.action);
    const args = id && bound && readArgs(bound.readers, id.values);
    if (!id || !bound || !args) throw new Refusal('outdated-button');
    const isOwned = id.owner !== '' || bound.handler.access === 'staff';
    if (isOwned && id.owner !== request.userId) throw new Refusal('button-not-yours');
    const click: ClickRequest = { ...request, ...readClick(interaction), args };
    return { handler: bound.handler as Route['handler'], request: click, context: bound.context };
  }
}

function isChatCommand(
  interaction: APIGuildInteraction,
): interaction is APIGuildInteraction & CommandInteraction {
  return (
    interaction.type === InteractionType.ApplicationCommand &&
    interaction.data.type === ApplicationCommandType.ChatInput
  );
}

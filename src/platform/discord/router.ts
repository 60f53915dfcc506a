import {
  ApplicationCommandType,
  InteractionType,
  type APIGuildInteraction,
} from 'discord-api-types/v10';
import { Refusal } from '../text/refusal.js';
import type { Translator, Writer } from '../text/words.js';
import { readArgs, splitId, type SplitId } from './actions.js';
import type { Application } from './application.js';
import type { Choice, Runnable, SlashCommand } from './command.js';
import type { Button } from './components.js';
import type { Handler } from './handler.js';
import { submittedId } from './modal.js';
import { RUN_ACTION } from './next-steps.js';
import type { Option } from './options.js';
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
    return this.#routeCommand(interaction.data.name, subcommand, { ...request, options });
  }

  /**
   * The button that stands for a command. Discord checks no command's permissions on a button,
   * so one of staff's is given only if it is the command that the reader just `ran`.
   */
  buttonFor(
    path: string,
    t: Translator,
    readerId: string,
    ran: string | undefined,
  ): Button | undefined {
    const [name = '', subcommand] = path.split(' ');
    if (this.#commands.get(name)?.isForStaff && name !== ran) return undefined;
    return this.#runnable(name, subcommand)?.button?.(t, readerId);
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

  #routeCommand(name: string, subcommand: string | undefined, request: CommandRequest): Route {
    const runnable = this.#runnable(name, subcommand);
    const isMissing = ([option, { isRequired }]: [string, Option]): boolean =>
      isRequired && !(option in request.options);
    if (!runnable || Object.entries(runnable.options ?? {}).some(isMissing)) {
      throw new Refusal('outdated-command');
    }
    return { handler: runnable as Route['handler'], request, context: this.app };
  }

  #routeCommandButton({ owner, values }: SplitId, click: Omit<ClickRequest, 'args'>): Route {
    const [path = '', query] = values;
    const [name = '', subcommand] = path.split(' ');
    checkOwner(owner, click, this.#commands.get(name)?.isForStaff);
    const options = Object.fromEntries(new URLSearchParams(query));
    return this.#routeCommand(name, subcommand, { ...click, options });
  }

  #routeClick(customId: string, interaction: ClickInteraction, request: Request): Route {
    const id = splitId(customId);
    const pressed = { ...request, ...readClick(interaction) };
    if (id?.action === RUN_ACTION) return this.#routeCommandButton(id, pressed);
    const bound = id && this.app.buttons.get(id.action);
    const args = id && bound && readArgs(bound.readers, id.values);
    if (!id || !bound || !args) throw new Refusal('outdated-button');
    checkOwner(id.owner, request, bound.handler.access === 'staff');
    const click: ClickRequest = { ...pressed, args };
    return { handler: bound.handler as Route['handler'], request: click, context: bound.context };
  }
}

/** The command that was typed or pressed, if it had no options. */
export function barePathOf(interaction: APIGuildInteraction): string | undefined {
  if (interaction.type === InteractionType.MessageComponent) {
    const id = splitId(interaction.data.custom_id);
    return id?.action === RUN_ACTION && !id.values[1] ? id.values[0] : undefined;
  }
  if (!isChatCommand(interaction)) return undefined;
  const { subcommand = '', options } = readCommand(interaction);
  const path = `${interaction.data.name} ${subcommand}`.trim();
  return Object.keys(options).length === 0 ? path : undefined;
}

function checkOwner(owner: string, { userId }: Request, isForStaff = false): void {
  if ((owner !== '' || isForStaff) && owner !== userId) throw new Refusal('button-not-yours');
}

function isChatCommand(
  interaction: APIGuildInteraction,
): interaction is APIGuildInteraction & CommandInteraction {
  return (
    interaction.type === InteractionType.ApplicationCommand &&
    interaction.data.type === ApplicationCommandType.ChatInput
  );
}

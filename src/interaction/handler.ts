import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord-api-types/v10';
import type { Action } from './actions.js';
import type { Reply } from './reply.js';
import type { AutocompleteRequest, ClickRequest, CommandRequest } from './request.js';

/**
 * - `read` changes nothing and is never blocked; where play is, its reply turns private.
 * - `play` obeys pauses, mutes and the allowed channels.
 * - `staff` is left to Discord's command permissions; its buttons obey only their owner.
 * - `personal` changes the caller's own data and is never blocked.
 */
export type Access = 'read' | 'play' | 'staff' | 'personal';

/** Runs whole inside one transaction, so it cannot wait for anything. */
export interface QuickHandler<Req, App> {
  readonly access: Access;
  readonly run: (request: Req, app: App) => Reply;
}

/** Does what is slow first, and returns the step to run in the transaction. Its reply is private. */
export interface SlowHandler<Req, App> {
  readonly access: Access;
  readonly prepare: (request: Req, app: App) => Promise<() => Reply>;
}

export type Handler<Req, App> = QuickHandler<Req, App> | SlowHandler<Req, App>;

export interface Choice {
  readonly name: string;
  readonly value: string;
}

interface CommandParts<App> {
  readonly definition: {
    readonly name: string;
    toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody;
  };
  /** Every choice that fits. The dispatcher keeps as many as Discord takes. */
  readonly autocomplete?: (request: AutocompleteRequest, app: App) => readonly Choice[];
  /** The buttons and selects that this command's messages carry. */
  readonly clicks?: { readonly [A in Action]?: Handler<ClickRequest<A>, App> };
  /** The button in /help that starts this command's game. */
  readonly starter?: { readonly label: string; readonly customId: string };
}

export type CommandFor<App> = CommandParts<App> &
  (
    | Handler<CommandRequest, App>
    | { readonly subcommands: Readonly<Record<string, Handler<CommandRequest, App>>> }
  );

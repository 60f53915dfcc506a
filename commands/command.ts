import type { App } from '../src/app/app.js';
import type { Action } from '../src/interaction/actions.js';
import type { CommandFor, Handler } from '../src/interaction/handler.js';
import type { ClickRequest, CommandRequest } from '../src/interaction/request.js';

export type Command = CommandFor<App>;
export type CommandHandler = Handler<CommandRequest, App>;
export type ClickHandler<A extends Action = Action> = Handler<ClickRequest<A>, App>;

import type { Actions, ArgsOf } from './actions.js';
import type { Reply, View } from './reply.js';
import type { ClickRequest } from './request.js';

/**
 * - `read` changes nothing and is never blocked; where play is, its reply turns private.
 * - `play` obeys pauses, mutes and the allowed channels.
 * - `staff` is left to Discord's command permissions; its buttons obey only their owner.
 * - `personal` changes the caller's own data and is never blocked.
 */
export type Access = 'read' | 'play' | 'staff' | 'personal';

/** The application merges a `name` into this: the type of its parts' names. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface PartNames {}

type PartName = PartNames[keyof PartNames];

interface Declared<Req> {
  readonly access: Access;
  /** The part of the application that it belongs to, which a server may have closed. */
  readonly part?: PartName | ((request: Req) => PartName | undefined);
}

/** Runs whole inside one transaction, so it cannot wait for anything. */
export interface QuickHandler<Req, App> extends Declared<Req> {
  readonly run: (request: Req, app: App) => Reply;
}

/** What a request can do while nothing waits for it. */
export interface Preparing {
  /** Sends the member a direct message in their language. True only if it arrived with every file. */
  readonly sendDirect: (view: View) => Promise<boolean>;
}

/** Does what is slow first, and returns the step to run in the transaction. Its reply is private. */
export interface SlowHandler<Req, App> extends Declared<Req> {
  readonly prepare: (request: Req & Preparing, app: App) => Promise<() => Reply>;
}

export type Handler<Req, App> = QuickHandler<Req, App> | SlowHandler<Req, App>;

/** A handler for each of these actions. */
export type Buttons<Defined extends Actions, App> = {
  readonly [Action in keyof Defined]: Handler<ClickRequest<ArgsOf<Defined[Action]>>, App>;
};

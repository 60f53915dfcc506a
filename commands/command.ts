import { mapValues } from 'es-toolkit/object';
import { guarded } from '../src/classroom/part-guard.js';
import type { App } from '../src/features/app.js';
import type { Runnable, SlashCommand } from '../src/platform/discord/command.js';
import type { Options } from '../src/platform/discord/options.js';

export type Command = SlashCommand<App>;

/** Ties a handler to its options: `request.options` has their names and types, and no others. */
export function runnable<Defined extends Options = Record<never, never>>(
  defined: Runnable<App, Defined>,
): Runnable<App> {
  return defined as Runnable<App>;
}

/** The same command, with each handler that names a part refused while that is closed. */
export function obeyingCourse(command: Command): Command {
  const guard = (handler: Runnable<App>): Runnable<App> =>
    guarded(handler, ({ classroom }) => classroom);
  return 'subcommands' in command
    ? { ...command, subcommands: mapValues(command.subcommands, guard) }
    : { ...command, ...guard(command) };
}

import { EXERCISE_PARTS, type Part } from '../src/classroom/course-parts.js';
import type { App } from '../src/features/app.js';
import { withPrivacyLink } from '../src/features/teacher/replies.js';
import { helpView, type HelpEntry } from '../src/features/teacher/views/help.js';
import { splitId } from '../src/platform/discord/actions.js';
import type { Runnable } from '../src/platform/discord/command.js';
import type { Button } from '../src/platform/discord/components.js';
import { runnable, type Command } from './command.js';

/** Made from the other commands' own definitions, so it stays true as they change. */
export function helpFor(others: readonly Command[]): Command {
  return {
    name: 'help',
    ...runnable({
      access: 'read',
      run: ({ guildId, now }, { classroom: { course, features }, teacher, buttons }) => {
        const isOpen = ({ part }: { readonly part?: unknown } = {}): boolean =>
          typeof part !== 'string' || course.isOpen({ guildId, now }, part as Part);
        const hasHomework = EXERCISE_PARTS.some((part) => isOpen({ part }));
        const entries = others
          .filter(({ name }) => name !== 'homework' || hasHomework)
          .flatMap((command) => entryOf(command, isOpen));
        const leadsOn = ({ custom_id: id }: Button): boolean =>
          isOpen(buttons.get(splitId(id)?.action ?? '')?.handler);
        return withPrivacyLink(teacher, (t) => {
          const starters = features.flatMap(({ feature }) => feature.starter?.(t) ?? []);
          return helpView(t, entries, starters.filter(leadsOn));
        });
      },
    }),
  };
}

/** The command with its first path that is open, or nothing if none is. */
function entryOf(command: Command, isOpen: (handler: Runnable<App>) => boolean): HelpEntry[] {
  const { name, isForStaff } = command;
  if (!('subcommands' in command)) return isOpen(command) ? [{ name, path: name, isForStaff }] : [];
  const first = Object.entries(command.subcommands).find(([, handler]) => isOpen(handler));
  return first ? [{ name, path: `${name} ${first[0]}`, isForStaff }] : [];
}

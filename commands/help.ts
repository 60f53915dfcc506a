import { EXERCISE_PARTS, type Part } from '../src/classroom/course-parts.js';
import { withPrivacyLink } from '../src/features/teacher/replies.js';
import {
  HELP_TOPICS,
  helpTopicView,
  helpView,
  type HelpEntry,
} from '../src/features/teacher/views/help.js';
import { runnablesOf } from '../src/platform/discord/command.js';
import { commandButton } from '../src/platform/discord/next-steps.js';
import { oneOf } from '../src/platform/discord/options.js';
import { toReader } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

/** A server may keep /class from a member with Manage Server, so no button here leads to grades. */
const SET_UP = ['settings', 'course', 'content', 'schedule'].map((name) => `class ${name}`);

/** Made from the other commands' own definitions, so it stays true as they change. */
export function helpFor(others: readonly Command[]): Command {
  return {
    name: 'help',
    ...runnable({
      options: { about: oneOf(HELP_TOPICS) },
      button: (t) => commandButton(t, 'help'),
      access: 'read',
      run: (request, { classroom: { course }, teacher }) => {
        const { guildId, now, userId, isStaff, options } = request;
        const isOpen = (part: unknown): boolean =>
          typeof part !== 'string' || course.isOpen({ guildId, now }, part as Part);
        const entries = others
          .filter(({ name }) => name !== 'homework' || EXERCISE_PARTS.some(isOpen))
          .flatMap((command) =>
            runnablesOf(command)
              .filter(([, { part }]) => isOpen(part))
              .map(([path, { button }]): HelpEntry => {
                const { name, isForStaff } = command;
                const mayPress = !isForStaff || (isStaff && SET_UP.includes(path));
                return { name, path, isForStaff, button: (t) => mayPress && button?.(t, userId) };
              }),
          );
        const { about } = options;
        if (about) return toReader(request, (t) => helpTopicView(t, about, entries));
        return toReader(
          request,
          withPrivacyLink(teacher, (t) => helpView(t, entries)),
        );
      },
    }),
  };
}

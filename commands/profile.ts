import { profileView } from '../src/features/teacher/views/standings.js';
import { commandButton } from '../src/platform/discord/next-steps.js';
import { member } from '../src/platform/discord/options.js';
import { toChannel, toUser } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

export const profileCommand: Command = {
  name: 'profile',
  ...runnable({
    options: { member: member() },
    button: (t) => commandButton(t, 'profile'),
    access: 'read',
    run: (request, { teacher }) => {
      const { member: named } = request.options;
      const found = teacher.profiles.of(request, named);
      // A member's own look at it is private, so it is in their language.
      return (named && !found.isPrivate ? toChannel : toUser)((t) => profileView(t, found));
    },
  }),
};

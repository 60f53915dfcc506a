import { creditCard, typedIdView } from '../src/features/teacher/credit/replies.js';
import { commandButton } from '../src/platform/discord/next-steps.js';
import { text } from '../src/platform/discord/options.js';
import { toUser } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

export const creditCommand: Command = {
  name: 'credit',
  ...runnable({
    options: { id: text() },
    button: (t) => commandButton(t, 'credit'),
    access: 'personal',
    run: (request, { teacher }) => {
      const { id } = request.options;
      return toUser(
        id === undefined ? creditCard(request, teacher) : typedIdView(request, teacher, id),
      );
    },
  }),
};

import { creditCard } from '../src/features/teacher/credit/replies.js';
import { idRecordView } from '../src/features/teacher/credit/views/links.js';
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
      if (id === undefined) return toUser(creditCard(request, teacher));
      if (!request.isStaff)
        return toUser(creditCard(request, teacher, teacher.links.link(request, id)));
      const record = teacher.links.lookUp(request.guildId, id);
      return toUser((t) => idRecordView(t, record, request.userId));
    },
  }),
};

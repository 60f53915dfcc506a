import { CREATURE_TYPES } from '../src/exercises/war/create-creature.js';
import { arenaButton, pickView } from '../src/features/war/arena/views/pick.js';
import { oneOf, text } from '../src/platform/discord/options.js';
import { toUser } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

export const arenaCommand: Command = {
  name: 'arena',
  ...runnable({
    options: { type: oneOf(CREATURE_TYPES), name: text() },
    button: arenaButton,
    access: 'play',
    part: 'arena',
    run: (request, { war: { arena } }) => {
      const { type, name } = request.options;
      if (name !== undefined) arena.picks.rename(request, name);
      if (type !== undefined) arena.picks.enter(request, type);
      const card = arena.picks.card(request);
      return toUser((t) => pickView(t, card));
    },
  }),
};

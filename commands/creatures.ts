import { cardView, creaturesButton, creaturesView } from '../src/features/war/views/creatures.js';
import { matchingNames } from '../src/platform/discord/choices.js';
import { text } from '../src/platform/discord/options.js';
import { toChannel } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

export const creaturesCommand: Command = {
  name: 'creatures',
  ...runnable({
    options: { name: text() },
    suggest: {
      name: ({ guildId, typed }, { war }) => matchingNames(typed, war.history.roster(guildId)),
    },
    button: creaturesButton,
    access: 'read',
    run: (request, { war }) => {
      const { name } = request.options;
      if (name === undefined) {
        const state = war.history.current(request.guildId);
        return toChannel((t) => creaturesView(t, state));
      }
      const card = war.history.card(request, name);
      return toChannel((t) => cardView(t, card));
    },
  }),
};

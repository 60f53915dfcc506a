import { AFTER_NAME } from '../src/features/war/predictions.js';
import { oddsText, predictionView } from '../src/features/war/views/predictions.js';
import { matching } from '../src/platform/discord/choices.js';
import { required, text } from '../src/platform/discord/options.js';
import { toUser } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

export const predictCommand: Command = {
  name: 'predict',
  ...runnable({
    options: { creature: required(text()) },
    suggest: {
      creature: ({ guildId, typed, t }, { war }) =>
        matching(typed, war.predictions.choices(guildId)).map((odds) => ({
          name: odds.name + AFTER_NAME + t.show(oddsText(odds.prospect)),
          value: odds.name,
        })),
    },
    access: 'play',
    run: (request, { war }) => {
      const placed = war.predictions.predictByName(request, request.options.creature);
      return toUser((t) => predictionView(t, placed));
    },
  }),
};

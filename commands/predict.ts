import { AFTER_NAME } from '../src/features/war/predictions.js';
import {
  oddsText,
  predictButton,
  predictionMenuView,
  predictionView,
} from '../src/features/war/views/predictions.js';
import { matching } from '../src/platform/discord/choices.js';
import { text } from '../src/platform/discord/options.js';
import { toUser } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

export const predictCommand: Command = {
  name: 'predict',
  ...runnable({
    options: { creature: text() },
    suggest: {
      creature: ({ guildId, typed, t }, { war }) =>
        matching(typed, war.predictions.choices(guildId)).map((odds) => ({
          name: odds.name + AFTER_NAME + t.show(oddsText(odds.prospect)),
          value: odds.name,
        })),
    },
    button: predictButton,
    access: 'play',
    run: (request, { war }) => {
      const { creature } = request.options;
      if (creature === undefined) {
        const odds = war.predictions.openOdds(request.guildId);
        return toUser((t) => predictionMenuView(t, odds));
      }
      const placed = war.predictions.predictByName(request, creature);
      return toUser((t) => predictionView(t, placed));
    },
  }),
};

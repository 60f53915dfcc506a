import { toUser } from '../src/interaction/reply.js';
import { oddsText, predictionView } from '../src/views/war/predictions.js';
import type { Command } from './command.js';
import { matching, slash, suggested } from './options.js';

export const predict = {
  definition: slash('predict', 'Guess who falls next').addStringOption(
    suggested('creature', 'The less likely its fall, the more you earn').setRequired(true),
  ),
  access: 'play',
  run: (request, app) => {
    const name = request.options.required('text', 'creature');
    return toUser(predictionView(app.predictions.predictByName(request, name)));
  },
  autocomplete: ({ guildId, typed }, app) =>
    matching(
      typed,
      app.predictions.choices(guildId).map((odds) => ({
        name: `${odds.creature.name} · ${oddsText(odds)}`,
        value: odds.creature.name,
      })),
    ),
  clicks: {
    'war.predict': {
      access: 'play',
      run: (click, app) => {
        const placed = app.predictions.predictById(click, click.args.war, Number(click.values[0]));
        return toUser(predictionView(placed));
      },
    },
  },
} satisfies Command;

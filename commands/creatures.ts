import { toChannel, toReader } from '../src/interaction/reply.js';
import { cardView, creaturesView, resultsView } from '../src/views/war/creatures.js';
import type { Command } from './command.js';
import { matchingNames, slash, suggested } from './options.js';

export const creatures = {
  definition: slash('creatures', 'See who still stands').addStringOption(
    suggested('name', 'One creature, for its card'),
  ),
  access: 'read',
  run: ({ guildId, options }, app) => {
    const name = options.optional('text', 'name');
    if (name === undefined) return toChannel(creaturesView(app.chronicle.current(guildId)));
    return toChannel(cardView(app.chronicle.card(guildId, name)));
  },
  autocomplete: ({ guildId, typed }, app) => matchingNames(typed, app.chronicle.roster(guildId)),
  clicks: {
    'war.creatures': {
      access: 'read',
      run: (click, app) => {
        const state = app.chronicle.war({ guildId: click.guildId, number: click.args.war });
        return toReader(click, creaturesView(state, click.args.page));
      },
    },
    'war.results': {
      access: 'read',
      run: (click, app) => toReader(click, resultsView(app.chronicle.results(click.guildId))),
    },
  },
} satisfies Command;

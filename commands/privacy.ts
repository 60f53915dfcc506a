import { overClicked, toUser } from '../src/interaction/reply.js';
import {
  erasedView,
  eraseQuestionView,
  exportView,
  preferencesView,
} from '../src/views/classroom/privacy.js';
import type { Command } from './command.js';
import { flag, slash, sub } from './options.js';

export const privacy = {
  definition: slash('privacy', 'Control your data')
    .addSubcommand(sub('export', 'Download all that this server’s data holds on you'))
    .addSubcommand(sub('delete', 'Erase your data in this server'))
    .addSubcommand(
      sub('settings', 'Leave the leaderboards, or turn challenges off')
        .addBooleanOption(flag('ranked', 'Whether you appear on leaderboards'))
        .addBooleanOption(flag('challenges', 'Whether others can challenge you to duels')),
    ),
  subcommands: {
    export: {
      access: 'read',
      run: (request, app) => toUser(exportView(app.privacy.export(request))),
    },
    delete: {
      access: 'personal',
      run: (request, app) =>
        toUser(eraseQuestionView(app.privacy.askToErase(request), request.userId)),
    },
    settings: {
      access: 'personal',
      run: (request, app) => {
        const preferences = app.privacy.setPreferences(request, {
          isRanked: request.options.optional('flag', 'ranked'),
          isChallengeable: request.options.optional('flag', 'challenges'),
        });
        return toUser(preferencesView(preferences));
      },
    },
  },
  clicks: {
    'privacy.erase': {
      access: 'personal',
      run: (click, app) => {
        app.privacy.erase(click, click.args.confirmation);
        return overClicked(erasedView());
      },
    },
  },
} satisfies Command;

import type { App } from '../src/app/app.js';
import { GAMES, PERIODS, type Leaderboard } from '../src/app/classroom/standings.js';
import { requireOneOf } from '../src/domain/checks.js';
import { toChannel, toReader } from '../src/interaction/reply.js';
import type { Request } from '../src/interaction/request.js';
import { leaderboardView } from '../src/views/classroom/standings.js';
import type { Command } from './command.js';
import { oneOf, slash } from './options.js';

function load(request: Request, app: App, period = 'week', game = ''): Leaderboard {
  return app.classroom.standings.leaderboard(
    request,
    requireOneOf('A period', period, PERIODS),
    game === '' ? null : requireOneOf('A game', game, GAMES),
  );
}

export const leaderboard = {
  definition: slash('leaderboard', 'See who leads')
    .addStringOption(oneOf('period', 'Left out: this week', PERIODS))
    .addStringOption(oneOf('game', 'Left out: all points', GAMES)),
  access: 'read',
  run: (request, app) => {
    const { options, userName } = request;
    const board = load(
      request,
      app,
      options.optional('text', 'period'),
      options.optional('text', 'game'),
    );
    return toChannel(leaderboardView(board, userName));
  },
  clicks: {
    leaderboard: {
      access: 'read',
      run: (click, app) => {
        const { period, game, page } = click.args;
        return toReader(
          click,
          leaderboardView(load(click, app, period, game), click.userName, page),
        );
      },
    },
  },
} satisfies Command;

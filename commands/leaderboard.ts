import { PERIODS } from '../src/classroom/standings.js';
import { GAMES } from '../src/features/index.js';
import { leaderboardPage, teamLeaderboardPage } from '../src/features/teacher/replies.js';
import { leaderboardButton } from '../src/features/teacher/views/standings.js';
import { oneOf } from '../src/platform/discord/options.js';
import { toChannel } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

export const leaderboardCommand: Command = {
  name: 'leaderboard',
  ...runnable({
    options: { period: oneOf(PERIODS), game: oneOf(GAMES), by: oneOf(['members', 'teams']) },
    button: (t) => leaderboardButton(t),
    access: 'read',
    run: (request, { teacher }) => {
      const { period = 'week', game = null, by } = request.options;
      if (by === 'teams') return toChannel(teamLeaderboardPage(request, teacher, period, game));
      return toChannel(leaderboardPage(request, teacher, { period, game, page: 1 }));
    },
  }),
};

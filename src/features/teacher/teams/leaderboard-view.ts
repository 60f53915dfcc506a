import type { Caller } from '../../../classroom/caller.js';
import { PERIODS } from '../../../classroom/standings.js';
import type { TeamLeaderboard } from '../../../classroom/team-standings.js';
import { lastWinnersLine, teamStandingLines } from '../../../classroom/views/teams.js';
import { button, buttonRow, disabledIf, notice } from '../../../platform/discord/components.js';
import { firstThatFits } from '../../../platform/discord/phone-fit.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';

function title(t: Translator, board: TeamLeaderboard): string {
  const period = phrase(`teacher-during-${board.period}`);
  if (!board.game) return t('teams-leaderboard-title', { period });
  return t('teams-leaderboard-title-game', { period, game: phrase(`game-${board.game}`) });
}

export function teamLeaderboardView(
  t: Translator,
  board: TeamLeaderboard,
  { userName: reader, isStaff }: Caller,
): Message {
  const { standings, own } = board;
  const game = board.game ?? '';
  const members = button(
    t.plain('teams-members-button'),
    encodeId('leaderboard', { period: board.period, game, page: 1 }),
  );
  if (standings.length === 0) return notice(t('teams-leaderboard-empty'), buttonRow(members));

  // With many teams the lines get shorter, and then last week's winner goes.
  const describe = (crowding: number): string =>
    lines(
      ...teamStandingLines(t, standings, crowding > 0),
      '',
      board.period === 'week' && crowding < 2 && lastWinnersLine(t, board.lastWeeksWinners),
      '',
      own
        ? t('teams-own', { reader, name: own.team.name })
        : !isStaff && t('teams-own-none', { reader }),
      t('teams-how-scored'),
    );
  const footer = { text: t.plain('teams-leaderboard-footer', { season: String(board.season) }) };
  const periods = PERIODS.map((period) =>
    disabledIf(
      period === board.period,
      button(t.plain(`teacher-period-${period}`), encodeId('leaderboard.teams', { period, game })),
    ),
  );
  return firstThatFits([0, 1, 2], (crowding) => ({
    embeds: [
      { color: COLORS.victory, title: title(t, board), description: describe(crowding), footer },
    ],
    rows: buttonRow(...periods, members),
  }));
}

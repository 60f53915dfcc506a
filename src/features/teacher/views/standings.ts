import type { Period } from '../../../classroom/ledger.js';
import { PERIODS, type Leaderboard, type Standing } from '../../../classroom/standings.js';
import { cardButton } from '../../../classroom/views/agenda.js';
import { briefStandingLine, placeMark } from '../../../classroom/views/teams.js';
import {
  button,
  buttonRow,
  disabledIf,
  listFields,
  pageLabel,
  pagerRow,
  type Button,
} from '../../../platform/discord/components.js';
import { firstThatFits } from '../../../platform/discord/phone-fit.js';
import type { Message } from '../../../platform/discord/reply.js';
import { pageOf } from '../../../platform/lists.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Profile } from '../profiles.js';

const PAGE_SIZE = 10;

export function standingLine(t: Translator, { place, name, points }: Standing): string {
  return t('teacher-standing', { place: placeMark(place, points), name, points });
}

function ownText(t: Translator, { own, standings }: Leaderboard, name: string): string {
  if (own === 'unranked') return t('teacher-own-unranked', { name });
  if (own === 'no-points') return t('teacher-own-no-points', { name });
  return t('teacher-own-place', {
    name,
    place: own.place,
    count: standings.length,
    points: own.points,
  });
}

function leaderboardTitle(t: Translator, board: Leaderboard): string {
  const period = phrase(`teacher-during-${board.period}`);
  if (!board.game) return t('teacher-leaderboard-title', { period });
  return t('teacher-leaderboard-title-game', { period, game: phrase(`game-${board.game}`) });
}

export function leaderboardView(
  t: Translator,
  board: Leaderboard,
  reader: string,
  pageNumber = 1,
): Message {
  const page = pageOf(board.standings, { number: pageNumber, size: PAGE_SIZE });
  const idOf = (period: Period, number: number): string =>
    encodeId('leaderboard', { period, game: board.game ?? '', page: number });
  const periods = PERIODS.map((period) =>
    disabledIf(
      period === board.period,
      button(t.plain(`teacher-period-${period}`), idOf(period, 1)),
    ),
  );
  const teams =
    board.hasTeams &&
    button(
      t.plain('teams-button'),
      encodeId('leaderboard.teams', { period: board.period, game: board.game ?? '' }),
    );
  // Long names would each take two lines.
  return firstThatFits([standingLine, briefStandingLine], (lineOf) => ({
    embeds: [
      {
        color: COLORS.victory,
        title: leaderboardTitle(t, board),
        description: lines(
          ...page.items.map((each) => lineOf(t, each)),
          '',
          ownText(t, board, reader),
        ),
        footer: {
          text: t.plain('teacher-leaderboard-footer', {
            page: pageLabel(page),
            season: String(board.season),
          }),
        },
      },
    ],
    rows: [
      ...pagerRow(t, page, (number) => idOf(board.period, number)),
      ...buttonRow(...periods, teams, board.own === 'no-points' && cardButton(t)),
    ],
  }));
}

export function leaderboardButton(t: Translator, period: Period = 'week'): Button {
  const id = encodeId('leaderboard', { period, game: '', page: 1 });
  return button(t.plain('teacher-leaderboard-button'), id);
}

export function profileView(t: Translator, profile: Profile): Message {
  const { name, games, totals, hasLeaderboards } = profile;
  const record = games.flatMap((game) => game.record).map((line) => t.show(line));
  const points =
    totals &&
    PERIODS.map((period) => t(`teacher-total-${period}`, { points: totals.points[period] }));
  return {
    embeds: [
      {
        color: COLORS.classroom,
        title: t.show(name),
        description: totals
          ? t('teacher-profile-days', { days: totals.daysPlayed })
          : t('teacher-profile-private'),
        fields: [
          ...games.flatMap(({ fields }) => fields?.(t) ?? []),
          ...listFields(t('teacher-profile-record'), record),
          ...listFields(t('teacher-profile-points'), points ?? []),
        ],
      },
    ],
    rows: buttonRow(hasLeaderboards && leaderboardButton(t)),
  };
}

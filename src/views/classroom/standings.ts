import type { Profile } from '../../app/admin/profiles.js';
import type { Leaderboard, Standing } from '../../app/classroom/standings.js';
import { pageOf } from '../../domain/lists.js';
import { count, formatNumber } from '../../domain/text.js';
import { encodeId } from '../../interaction/actions.js';
import type { Message, Row } from '../../interaction/reply.js';
import { button, buttonRow, disabledIf, listFields, pageLabel, pagerRow } from '../components.js';
import { bold, COLORS, escape, lines } from '../format.js';
import { petListLines } from '../pets/pets.js';

const PAGE_SIZE = 10;
const MEDALS = ['🥇', '🥈', '🥉'];
const GAME_NAMES = { war: 'war', pets: 'pets', mahjong: 'Mah Jong' };
const PERIOD_NAMES = { week: 'This week', season: 'This season', all: 'All time' };
const HOW_TO_EARN = 'Earn points with **/predict**, **/attack** and **/mahjong**.';

export function standingLine({ place, name, points }: Standing): string {
  return `${MEDALS[place - 1] ?? `\`${place}\``} ${bold(name)} · ${count(points, 'point')}`;
}

function ownText({ own, standings }: Leaderboard, reader: string): string {
  if (own === 'unranked')
    return `${escape(reader)} is not ranked. **/privacy settings** changes that.`;
  if (own === 'no-points') return `${escape(reader)} has no points here yet. ${HOW_TO_EARN}`;
  return `${escape(reader)} is **number ${own.place}** of ${formatNumber(standings.length)}, with ${count(own.points, 'point')}.`;
}

export function leaderboardView(board: Leaderboard, reader: string, pageNumber = 1): Message {
  const page = pageOf(board.standings, { number: pageNumber, size: PAGE_SIZE });
  const idOf = (period: string, number: number): string =>
    encodeId('leaderboard', { period, game: board.game ?? '', page: number });
  const periods = Object.entries(PERIOD_NAMES).map(([period, label]) =>
    disabledIf(period === board.period, button(label, idOf(period, 1))),
  );
  return {
    embeds: [
      {
        color: COLORS.victory,
        title: `Leaderboard · ${PERIOD_NAMES[board.period].toLowerCase()}${board.game ? ` · ${GAME_NAMES[board.game]}` : ''}`,
        description: lines(...page.items.map(standingLine), '', ownText(board, reader)),
        footer: { text: `${pageLabel(page)} · season ${board.season} · weeks begin on Monday` },
      },
    ],
    rows: [...pagerRow(page, (number) => idOf(board.period, number)), ...buttonRow(...periods)],
  };
}

function leaderboardRow(): Row[] {
  return buttonRow(
    button('Leaderboard', encodeId('leaderboard', { period: 'week', game: '', page: 1 })),
  );
}

export function profileView({ name, pets, daysPlayed, wins, points }: Profile): Message {
  const record = [
    `${count(wins.wild, 'wild battle')} won`,
    `${count(wins.duel, 'duel')} won`,
    count(wins.prediction, 'right prediction'),
    `${count(wins.board, 'board')} cleared`,
  ];
  const totals = points && [
    `${formatNumber(points.week)} this week`,
    `${formatNumber(points.season)} this season`,
    `${formatNumber(points.all)} in all`,
  ];
  return {
    embeds: [
      {
        color: COLORS.classroom,
        title: escape(name),
        description: `Has played on **${count(daysPlayed, 'day')}**.`,
        fields: [
          ...listFields(
            'Pets',
            pets.length > 0 ? petListLines(pets) : ['None yet. **/attack** offers one.'],
          ),
          ...listFields('Record', record),
          ...listFields('Points', totals ?? []),
        ],
      },
    ],
    rows: leaderboardRow(),
  };
}

import type { FinalStandings } from '../../app/admin/seasons.js';
import type { StaffLogEntry } from '../../app/classroom/staff-log.js';
import type { WeekOfPlay } from '../../app/classroom/standings.js';
import type { Page } from '../../domain/lists.js';
import { count } from '../../domain/text.js';
import { encodeId } from '../../interaction/actions.js';
import type { Message } from '../../interaction/reply.js';
import { confirmRow, joined, notice, pageLabel, pagerRow } from '../components.js';
import { bold, COLORS, escape, lines, timestamp } from '../format.js';
import { csvView } from '../imports.js';
import { standingLine } from './standings.js';

/** A page this size fits an embed even when every entry is as long as it can be. */
export const LOG_PAGE = 6;
const FINALISTS_SHOWN = 10;

export function reportView(weeks: readonly WeekOfPlay[]): Message {
  // The apostrophe keeps a spreadsheet from rounding the id.
  const rows = weeks.map((each) => [
    each.week,
    each.name,
    `'${each.memberId}`,
    each.daysActive,
    each.games,
    each.points,
  ]);
  const members = new Set(weeks.map(({ memberId }) => memberId)).size;
  return csvView(
    `The season’s participation is attached: ${count(members, 'member')}, with a row for each week. A game is one war, battle or board that the member took part in.`,
    'participation.csv',
    [['week', 'name', 'id', 'days_active', 'games', 'points'], ...rows],
  );
}

function finalStandingsView({ season, standings }: FinalStandings, footer?: string): Message {
  const rest = standings.length - FINALISTS_SHOWN;
  const description = lines(
    ...standings.slice(0, FINALISTS_SHOWN).map(standingLine),
    rest > 0 && `…and ${rest} more.`,
    standings.length === 0 && 'Nobody is ranked.',
    '',
    footer,
  );
  return {
    embeds: [{ color: COLORS.victory, title: `Season ${season}: final standings`, description }],
  };
}

export function seasonQuestionView(
  final: FinalStandings,
  confirmationId: string,
  owner: string,
): Message {
  const question = lines(
    `**End season ${final.season}?** Season points start again from zero. The roster, species and settings stay.`,
    final.erasesPeople
      ? '⚠️ **Every member’s pets, points and history will be erased for good.**'
      : 'Members keep their pets and all-time points.',
  );
  const label = final.erasesPeople ? 'End and erase' : 'End the season';
  return joined(
    finalStandingsView(final),
    reportView(final.participation),
    notice(question, confirmRow(label, 'class.season', confirmationId, owner)),
  );
}

/** The old season's report goes with it, since /class report covers only the running one. */
export function seasonEndedView(final: FinalStandings): Message {
  const erased = final.erasesPeople ? ', and last term’s people are erased' : '';
  const news = `Season ${final.season + 1} has begun${erased}. **Save the file below**: it is the last report of season ${final.season}.`;
  return joined(notice(news), reportView(final.participation));
}

export function seasonAnnouncement(final: FinalStandings): Message {
  const news = `Season ${final.season + 1} begins now. See **/help** to play.`;
  return final.arePublic ? finalStandingsView(final, news) : notice(news);
}

export function logView(page: Page<StaffLogEntry>, owner: string): Message {
  const entries = page.items.map(
    ({ loggedAt, actor, subject, action }) =>
      `${timestamp(loggedAt, 'f')} ${bold(actor ?? 'A former member')}${subject === null ? '' : ` → ${bold(subject)}`}\n${escape(action)}`,
  );
  return {
    embeds: [
      {
        color: COLORS.classroom,
        title: 'Staff log',
        description:
          entries.join('\n\n') ||
          'Nothing yet. Changes made with **/roster**, **/species** and **/class** appear here.',
        footer: { text: `${pageLabel(page)} · newest first` },
      },
    ],
    rows: pagerRow(page, (number) => encodeId('class.log', { page: number }, owner)),
  };
}

import { button, buttonRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, firstFew, lines } from '../../../platform/text/format.js';
import { calendarDate, markup, phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { encodeId as encodeCreditId } from '../credit/actions.js';
import type { CreditReport } from '../credit/credit-report.js';
import {
  REPORT_FORMATS,
  type ReportFormat,
  type ReportOrder,
  type RequestedReport,
} from '../reports.js';
import { hasScores, requestedFiles } from './report-files.js';

/** How many names, ids or weeks a line lists. */
const FEW = 6;

/** What /class report gives, with buttons for its other formats and for the season before. */
export function requestedReportView(
  t: Translator,
  report: RequestedReport,
  { format, team }: ReportOrder,
  owner: string,
): Message {
  const { season, isRunning, hasEarlier, credit, contestedIds } = report;
  const before = String(season - 1);
  const isEmpty = credit?.isEmptySeason ?? report.participation.members === 0;
  const isGraded = credit !== null && hasScores(report);
  const others = REPORT_FORMATS.filter((other) =>
    format === 'weeks' ? other !== 'weeks' && isGraded : other === 'weeks' && !isEmpty,
  );
  const description = lines(
    format === 'weeks'
      ? t('teacher-report', { members: report.participation.members })
      : gradebookText(t, format, report),
    isEmpty && hasEarlier && t('report-see-earlier', { season: before }),
    season > 1 && !hasEarlier && t('report-season-erased', { season: before }),
    '',
    team && teamText(t, team.id, report),
    '',
    ...(credit && (!isEmpty || credit.withoutId + credit.withheld > 0)
      ? gapLines(t, credit, format, isRunning)
      : []),
    contestedIds.length > 0 && t('report-contested', { ids: firstFew(contestedIds, FEW) }),
    credit && !report.hasChosenZone && t('report-no-zone'),
    '',
    ...(format === 'weeks'
      ? [credit && !isEmpty && t('report-links-file'), isGraded && t('report-other-formats')]
      : [isGraded && uploadText(t, format, credit, isRunning)]),
  );
  const title = t(isRunning ? 'report-title-running' : 'report-title-final', {
    season: String(season),
  });
  const rows = buttonRow(
    ...others.map((other) =>
      button(
        t.plain(`report-button-${other}`),
        encodeId('class.report', { format: other, season, role: team?.id }, owner),
      ),
    ),
    hasEarlier &&
      button(
        t.plain('report-season-button', { season: before }),
        encodeId('class.report', { format, season: season - 1, role: team?.id }, owner),
        isEmpty ? 'primary' : 'plain',
      ),
    contestedIds.length > 0 &&
      button(t.plain('credit-contested-button'), encodeCreditId('credit.contested', {}, owner)),
  );
  return {
    embeds: [{ color: COLORS.classroom, title, description }],
    rows,
    files: requestedFiles(report, format),
  };
}

function gradebookText(
  t: Translator,
  format: 'canvas' | 'moodle',
  report: RequestedReport,
): string {
  const { credit, isRunning } = report;
  if (credit?.isEmptySeason) return t('report-empty-season');
  if (!credit || !hasScores(report)) {
    if (credit?.withheld) return '';
    return t(credit?.hasClassList ? 'report-no-links' : 'report-no-ids');
  }
  const left = format === 'moodle' ? credit.notInMoodle : 0;
  return lines(
    isRunning && t(format === 'canvas' ? 'report-progress-canvas' : 'report-progress-moodle'),
    left > 0 && t('report-not-in-moodle', { count: left }),
    !credit.hasClassList && t('report-no-list'),
  );
}

/** What to do with the file, which stands right below. */
function uploadText(
  t: Translator,
  format: 'canvas' | 'moodle',
  credit: CreditReport,
  isRunning: boolean,
): string {
  const { title: item, points } = credit.item;
  const count = credit.graded - (format === 'moodle' ? credit.notInMoodle : 0);
  return lines(
    t('report-scores', { count, points }),
    t(format === 'canvas' ? 'report-how-canvas' : 'report-how-moodle', { item }),
    t(isRunning ? 'report-check-points' : 'report-check-final-points', { points }),
  );
}

function teamText(t: Translator, roleId: string, { credit, teamless }: RequestedReport): string {
  const inOthers = (credit?.outsiders.length ?? 0) - teamless.length;
  return lines(
    t('report-team', { team: markup(`<@&${roleId}>`) }),
    inOthers > 0 && t('report-team-others', { count: inOthers }),
    teamless.length > 0 && t('report-teamless', { names: firstFew(teamless, FEW) }),
  );
}

/** Who has no score, and which weeks were not like the others. */
export function gapLines(
  t: Translator,
  { unclaimed, withheld, withoutId, offlineWeeks, excusedWeeks, excusedMembers }: CreditReport,
  format: ReportFormat = 'weeks',
  isRunning = true,
): (string | false)[] {
  const offline = offlineWeeks.map(({ week, days }) =>
    phrase('report-offline-week', { week: calendarDate(week), days }),
  );
  // A default grade would also reach those whose row is withheld.
  const mayGetZero = unclaimed > 0 && withheld === 0;
  return [
    withheld > 0 && t(isRunning ? 'report-withheld' : 'report-ended-withheld', { count: withheld }),
    unclaimed > 0 && t('report-unclaimed', { count: unclaimed }),
    mayGetZero && format === 'canvas' && t('report-zeros-canvas'),
    mayGetZero && format === 'moodle' && t('report-zeros-moodle'),
    withoutId > 0 &&
      t(isRunning ? 'report-without-id' : 'report-ended-without-id', { count: withoutId }),
    offline.length > 0 && t('report-offline', { weeks: firstFew(offline, FEW) }),
    offline.length > 0 && isRunning && t('report-offline-next'),
    excusedWeeks.length > 0 &&
      t('report-excused-weeks', { weeks: firstFew(excusedWeeks.map(calendarDate), FEW) }),
    excusedMembers > 0 && t('report-excused-members', { count: excusedMembers }),
  ];
}

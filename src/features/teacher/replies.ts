// The replies that commands and buttons share.
import type { Period } from '../../classroom/ledger.js';
import type { Game } from '../../classroom/store/ledger-store.js';
import { toUser, type Reply, type View } from '../../platform/discord/reply.js';
import type { Request } from '../../platform/discord/request.js';
import type { TeacherParts } from './parts.js';
import type { ReportOrder } from './reports.js';
import { teamLeaderboardView } from './teams/leaderboard-view.js';
import { withStatementLink } from './views/privacy.js';
import { LOG_PAGE, logView } from './views/staff-log.js';
import { requestedReportView } from './views/reports.js';
import { leaderboardView } from './views/standings.js';

export function logPage(
  { guildId, userId }: Request,
  { classroom }: TeacherParts,
  number: number,
): View {
  const page = classroom.staffLog.page(guildId, { number, size: LOG_PAGE });
  return (t) => logView(t, page, userId);
}

export function leaderboardPage(
  request: Request,
  { classroom }: TeacherParts,
  { period, game, page }: { period: Period; game: Game | null; page: number },
): View {
  const board = classroom.standings.leaderboard(request, period, game);
  return (t) => leaderboardView(t, board, request.userName, page);
}

export function teamLeaderboardPage(
  request: Request,
  { classroom }: TeacherParts,
  period: Period,
  game: Game | null,
): View {
  const board = classroom.teamStandings.leaderboard(request, period, game);
  return (t) => teamLeaderboardView(t, board, request);
}

/** Reads a report, and returns the step that sends it. */
export async function prepareReport(
  request: Request,
  { reports }: TeacherParts,
  order: ReportOrder,
): Promise<() => Reply> {
  const report = await reports.requested(request, order);
  return () => toUser((t) => requestedReportView(t, report, order, request.userId));
}

/** Adds the link to the operator's privacy statement. */
export function withPrivacyLink({ privacy }: TeacherParts, view: View): View {
  return (t) => withStatementLink(t, view(t), privacy.statementUrl);
}

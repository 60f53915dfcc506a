import { confirmRow } from '../../../classroom/views/confirmation.js';
import { planButton } from '../../../classroom/views/course.js';
import { teamStandingLines } from '../../../classroom/views/teams.js';
import { buttonRow, joined, listFields, notice } from '../../../platform/discord/components.js';
import type { Attachment, Message, Row } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { channelMention, list } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Report } from '../reports.js';
import { finalFiles, hasScores } from '../views/report-files.js';
import { gapLines } from '../views/reports.js';
import { standingLine } from '../views/standings.js';
import type { FinalStandings, Plan, SeasonQuestion } from './seasons.js';

const FINALISTS_SHOWN = 10;

function finalStandingsView(
  t: Translator,
  { season, standings, teams }: FinalStandings,
  news?: string,
): Message {
  const rest = standings.length - FINALISTS_SHOWN;
  const description = lines(
    ...standings.slice(0, FINALISTS_SHOWN).map((each) => standingLine(t, each)),
    rest > 0 && t('teacher-final-more', { count: rest }),
    standings.length === 0 && t('teacher-final-empty'),
    '',
    news,
  );
  const title = t('teacher-final-title', { season: String(season) });
  const fields = listFields(t('teams-title'), teamStandingLines(t, teams));
  return { embeds: [{ color: COLORS.victory, title, description, fields }] };
}

function confirmation(t: Translator, label: string, id: string, owner: string): Row[] {
  return confirmRow(t, label, encodeId('class.season', { confirmation: id }, owner));
}

/** @param reports The running season's, and then any others that would be erased. */
export function seasonQuestionView(
  t: Translator,
  { final, confirmationId, contestedIds }: SeasonQuestion & { contestedIds: readonly string[] },
  reports: readonly Report[],
  files: readonly Attachment[],
  owner: string,
): Message {
  const seasons = reports
    .filter((report) => finalFiles(report).length > 0)
    .map(({ season }) => String(season))
    .reverse();
  const [running] = reports;
  const aboutFiles = lines(
    seasons.length === 0
      ? t('teacher-season-no-files')
      : t('teacher-season-files', { count: seasons.length, seasons: list(seasons) }),
    reports.some(hasScores) && t('report-final-credit'),
    '',
    ...(running?.credit && !running.credit.isEmptySeason ? gapLines(t, running.credit) : []),
    contestedIds.length > 0 && t('teacher-season-contested', { count: contestedIds.length }),
  );
  const question = lines(
    t('teacher-season-question', { season: String(final.season) }),
    ...final.losses.map((loss) => t.show(loss)),
    '',
    t(final.erasesPeople ? 'teacher-season-will-erase' : 'teacher-season-will-keep'),
    final.erasesPeople && seasons.length > 0 && t('teacher-season-will-send'),
  );
  const label = t.plain(
    final.erasesPeople ? 'teacher-season-erase-button' : 'teacher-season-end-button',
  );
  return joined(
    finalStandingsView(t, final),
    { ...notice(aboutFiles), files },
    notice(question, confirmation(t, label, confirmationId, owner)),
  );
}

export function directFilesView(
  t: Translator,
  { season }: Plan,
  channelId: string,
  files: readonly Attachment[],
): Message {
  const values = { season: String(season), channel: channelMention(channelId) };
  return { ...notice(t('teacher-season-direct', values)), files };
}

/** @param isOutdated The scores have changed since staff were last given the files. */
export function saveFilesView(
  t: Translator,
  { confirmationId }: SeasonQuestion,
  files: readonly Attachment[],
  isOutdated: boolean,
  owner: string,
): Message {
  const description = lines(
    t(isOutdated ? 'teacher-season-files-changed' : 'teacher-season-not-sent'),
    '',
    t('teacher-season-save-first'),
  );
  const rows = confirmation(t, t.plain('teacher-season-saved-button'), confirmationId, owner);
  return { embeds: [{ color: COLORS.warning, description }], rows, files };
}

/** @param place Where staff have the last files. */
export function seasonEndedView(
  t: Translator,
  { season, erasesPeople, hasPastDates }: FinalStandings,
  files: readonly Attachment[],
  place: 'attached' | 'sent' | 'saved',
  owner: string,
): Message {
  const news = lines(
    t('teacher-season-ended', { next: String(season + 1), season: String(season) }),
    erasesPeople && t('teacher-season-erased'),
    place === 'sent' && t('teacher-season-sent'),
    place === 'attached' && files.length > 0 && t('teacher-season-attached'),
    '',
    hasPastDates && t('course-stale'),
  );
  return { ...notice(news, buttonRow(hasPastDates && planButton(t, owner))), files };
}

export function seasonAnnouncement(t: Translator, final: FinalStandings): Message {
  const news = lines(
    ...final.losses.map((loss) => t.show(loss)),
    final.erasesPeople && t('teacher-season-erased-news'),
    t('teacher-season-news', { next: String(final.season + 1) }),
  );
  const message = final.arePublic ? finalStandingsView(t, final, news) : notice(news);
  return { ...message, isForEveryChannel: true };
}

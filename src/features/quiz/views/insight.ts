import { sortBy, uniq } from 'es-toolkit/array';
import { FEWEST_MEMBERS } from '../../../classroom/crowd.js';
import { beliefLesson, beliefName, type Belief } from '../../../classroom/java/beliefs/names.js';
import { contentListButton } from '../../../classroom/views/course.js';
import {
  button,
  buttonRow,
  listFields,
  notice,
  selectRow,
  type Button,
} from '../../../platform/discord/components.js';
import type { Attachment, Message, Row } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { percentage, phrase, type Percentage, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Figure, Findings, InsightReport } from '../insight.js';
import type { Subject } from '../questions/question.js';
import type { Tally } from '../store/count-store.js';
import { subjectName } from '../subjects.js';

/** So many fit a phone. */
const SHOWN = { inSummary: 2, beliefs: 5 };

function percentOf({ matching, answered }: Tally): Percentage {
  return percentage(Math.round((100 * matching) / answered));
}

function scoreLine(figure: Figure<Subject>): Phrase {
  const { subject, answered } = figure;
  const topic = subjectName(subject);
  return phrase('quiz-insight-score', { topic, percent: percentOf(figure), answered });
}

/** It takes one line of a phone. */
function briefScoreLine(figure: Figure<Subject>): Phrase {
  const { subject, answered } = figure;
  return phrase('quiz-insight-brief-score', {
    topic: subjectName(subject),
    percent: percentOf(figure),
    answered,
  });
}

function beliefLine(figure: Figure<Belief>): Phrase {
  const { subject, matching: made, answered: chances } = figure;
  return phrase('quiz-insight-belief', { belief: beliefName(subject), made, chances });
}

/** A team's number of answers is left out: taken from the topics', it would give those of the rest. */
function teamLine(team: Tally): Phrase {
  return phrase('quiz-insight-team', { name: team.subject, percent: percentOf(team) });
}

/** The weakest topics, and the commonest beliefs. */
function worstOf({ topics, beliefs }: Findings): Phrase[] {
  const weakest = sortBy(topics, [({ matching, answered }) => matching / answered]);
  return [
    ...weakest.slice(0, SHOWN.inSummary).map(scoreLine),
    ...beliefs.slice(0, SHOWN.inSummary).map(beliefLine),
  ];
}

/** A whole season's insight, to keep. There is no file where too few members answered. */
export function insightFiles(t: Translator, season: number, findings: Findings): Attachment[] {
  const { topics, teams, beliefs } = findings;
  if (topics.length === 0) return [];
  const show = (each: Phrase): string => t.plain.show(each);
  const paragraphs = [
    t.plain('quiz-insight-file-title', { season: String(season) }),
    lines(...topics.map(scoreLine).map(show)),
    lines(...teams.map(teamLine).map(show)),
    ...beliefs.map((each) => lines(show(beliefLine(each)), show(beliefLesson(each.subject)))),
    t.plain('quiz-insight-counted', { count: FEWEST_MEMBERS }),
  ].filter(Boolean);
  return [{ name: `insight-season-${season}.txt`, content: `${paragraphs.join('\n\n')}\n` }];
}

interface FiguresPage {
  readonly name: 'week-topics' | 'season-topics' | 'week-beliefs' | 'season-beliefs' | 'teams';
  readonly figures: readonly Phrase[];
  readonly note?: Phrase;
}

/** The pages that have figures. */
function pagesOf({ week, season }: InsightReport): FiguresPage[] {
  const note = phrase('quiz-insight-counted', { count: FEWEST_MEMBERS });
  const commonest = ({ beliefs }: Findings): Phrase[] =>
    beliefs.slice(0, SHOWN.beliefs).map(beliefLine);
  const pages: FiguresPage[] = [
    { name: 'season-topics', figures: season.topics.map(briefScoreLine) },
    { name: 'season-beliefs', figures: commonest(season), note },
    { name: 'week-topics', figures: week.topics.map(briefScoreLine) },
    { name: 'week-beliefs', figures: commonest(week), note },
    { name: 'teams', figures: season.teams.map(teamLine) },
  ];
  return pages.filter(({ figures }) => figures.length > 0);
}

function pagesRow(t: Translator, report: InsightReport, owner: string): Row[] {
  return selectRow(
    encodeId('insight.topics', {}, owner),
    t.plain('quiz-insight-more'),
    pagesOf(report).map(({ name }) => ({
      label: t.plain(`quiz-insight-page-${name}`),
      value: name,
    })),
  );
}

/** Posts a question in the channel. */
export function askRoomButton(t: Translator, owner: string): Button {
  return button(t.plain('quiz-button-ask-room'), encodeId('insight.ask', {}, owner), 'primary');
}

/**
 * This week's worst, or the season's until the week has figures.
 * @param reported How many questions have reports.
 * @param owner The member of staff who asked. Only they can use its buttons.
 */
export function insightView(
  t: Translator,
  report: InsightReport,
  reported: number,
  owner: string,
): Message {
  const { week, season, others } = report;
  const beliefs = uniq([...week.beliefs, ...season.beliefs].map(({ subject }) => subject));
  const period = week.topics.length > 0 ? 'week' : 'season';
  const worst = worstOf(report[period]).map((each) => t.show(each));
  const description =
    worst.length > 0 ? undefined : t('quiz-insight-too-few', { count: FEWEST_MEMBERS });
  const fields = [
    ...listFields(t(period === 'week' ? 'quiz-insight-week' : 'quiz-insight-season'), worst),
    ...others.map(({ title, line }) => ({ name: t.show(title), value: t.show(line) })),
  ];
  return {
    embeds: [{ color: COLORS.classroom, title: t('quiz-insight-title'), description, fields }],
    rows: [
      ...selectRow(
        encodeId('insight.ask', {}, owner),
        t.plain('quiz-insight-menu'),
        beliefs.map((value) => ({ label: t.plain.show(beliefName(value)), value })),
      ),
      ...pagesRow(t, report, owner),
      ...buttonRow(
        beliefs.length === 0 && askRoomButton(t, owner),
        reported > 0 &&
          contentListButton(t, owner, t.plain('quiz-button-reports', { count: reported })),
        ...others.map((part) => part.button(t)),
      ),
    ],
  };
}

/** @param wanted A page's name. Without it, or if that page has emptied, the first is shown. */
export function figuresView(
  t: Translator,
  report: InsightReport,
  wanted: string | undefined,
  owner: string,
): Message {
  const pages = pagesOf(report);
  const page = pages.find(({ name }) => name === wanted) ?? pages[0];
  const back = buttonRow(summaryButton(t, owner));
  if (!page) return notice(t('quiz-insight-too-few', { count: FEWEST_MEMBERS }), back);
  const { name, figures, note } = page;
  return {
    embeds: [
      {
        color: COLORS.classroom,
        title: t(`quiz-insight-page-${name}`),
        description: lines(...figures.map((each) => t.show(each))),
        footer: note && { text: t.plain.show(note) },
      },
    ],
    rows: [...pagesRow(t, report, owner), ...back],
  };
}

function summaryButton(t: Translator, owner: string): Button {
  return button(t.plain('quiz-button-summary'), encodeId('insight.show', {}, owner));
}

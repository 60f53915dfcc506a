import type { APIEmbedField } from 'discord-api-types/v10';
import { sortBy, uniq } from 'es-toolkit/array';
import { FEWEST_MEMBERS } from '../../../classroom/crowd.js';
import { beliefLesson, beliefName, type Belief } from '../../../classroom/java/beliefs/names.js';
import { contentListButton } from '../../../classroom/views/course.js';
import { button, buttonRow, listFields, selectRow } from '../../../platform/discord/components.js';
import type { Attachment, Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import {
  list,
  percentage,
  phrase,
  type Percentage,
  type Phrase,
} from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Figure, Findings, InsightReport } from '../insight.js';
import type { Subject } from '../questions/question.js';
import type { Tally } from '../store/count-store.js';
import { subjectName } from '../subjects.js';
import { browseButton } from './review.js';

/** The first page fits a phone. The second has every topic. */
const ON_FIRST_PAGE = 2;
const BELIEFS_ON_SECOND_PAGE = 5;

function percentOf({ matching, answered }: Tally): Percentage {
  return percentage(Math.round((100 * matching) / answered));
}

function scoreLine(figure: Figure<Subject>): Phrase {
  const { subject, answered } = figure;
  const topic = subjectName(subject);
  return phrase('quiz-insight-score', { topic, percent: percentOf(figure), answered });
}

function beliefLine(figure: Figure<Belief>): Phrase {
  const { subject, matching: made, answered: chances } = figure;
  return phrase('quiz-insight-belief', { belief: beliefName(subject), made, chances });
}

/** A team's number of answers is left out: taken from the topics', it would give those of the rest. */
function teamLine(team: Tally): Phrase {
  return phrase('quiz-insight-team', { name: team.subject, percent: percentOf(team) });
}

function findingsFields(t: Translator, name: string, figures: readonly Phrase[]): APIEmbedField[] {
  if (figures.length === 0)
    return listFields(name, [t('quiz-insight-too-few', { count: FEWEST_MEMBERS })]);
  return listFields(
    name,
    figures.map((each) => t.show(each)),
  );
}

/** The weakest topics, and the commonest beliefs. */
function worstOf({ topics, beliefs }: Findings): Phrase[] {
  const weakest = sortBy(topics, [({ matching, answered }) => matching / answered]);
  return [
    ...weakest.slice(0, ON_FIRST_PAGE).map(scoreLine),
    ...beliefs.slice(0, ON_FIRST_PAGE).map(beliefLine),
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

/**
 * @param reported How many questions have reports.
 * @param owner The member of staff who asked. Only they can use its buttons.
 */
export function insightView(
  t: Translator,
  { week, season, others }: InsightReport,
  reported: number,
  owner: string,
): Message {
  const beliefs = uniq([...week.beliefs, ...season.beliefs].map(({ subject }) => subject));
  const [first] = beliefs;
  const teams = season.teams.length > 0 ? [t.show(list(season.teams.map(teamLine), 'comma'))] : [];
  const fields = [
    ...findingsFields(t, t('quiz-insight-season'), worstOf(season)),
    ...listFields(t('quiz-insight-teams'), teams),
    ...others.flatMap((part) =>
      listFields(
        t.show(part.title),
        part.lines.map((each) => t.show(each)),
      ),
    ),
    ...findingsFields(t, t('quiz-insight-week'), worstOf(week)),
    ...listFields(t('quiz-insight-next-step'), [
      first ? t('quiz-insight-next', { belief: beliefName(first) }) : t('quiz-insight-begin'),
      ...(reported > 0 ? [t('quiz-reports-waiting', { count: reported })] : []),
    ]),
  ];
  return {
    embeds: [{ color: COLORS.classroom, title: t('quiz-insight-title'), fields }],
    rows: [
      ...selectRow(
        encodeId('insight.ask', {}, owner),
        t.plain('quiz-insight-menu'),
        beliefs.map((value) => ({ label: t.plain.show(beliefName(value)), value })),
      ),
      ...buttonRow(
        button(t.plain('quiz-button-all-topics'), encodeId('insight.topics', {}, owner)),
        reported > 0 ? contentListButton(t, owner) : browseButton(t, owner),
        ...others.map((part) => part.button(t)),
      ),
    ],
  };
}

export function allTopicsView(
  t: Translator,
  { week, season }: InsightReport,
  owner: string,
): Message {
  const allOf = ({ topics, beliefs }: Findings): Phrase[] => [
    ...topics.map(scoreLine),
    ...beliefs.slice(0, BELIEFS_ON_SECOND_PAGE).map(beliefLine),
  ];
  return {
    embeds: [
      {
        color: COLORS.classroom,
        title: t('quiz-insight-title'),
        description: t('quiz-insight-counted', { count: FEWEST_MEMBERS }),
        fields: [
          ...findingsFields(t, t('quiz-insight-week'), allOf(week)),
          ...findingsFields(t, t('quiz-insight-season'), allOf(season)),
        ],
      },
    ],
    rows: buttonRow(
      button(t.plain('quiz-button-summary'), encodeId('insight.show', {}, owner)),
      browseButton(t, owner),
    ),
  };
}

import type { APIEmbedField } from 'discord-api-types/v10';
import { listFields, selectRow } from '../../../../platform/discord/components.js';
import type { Attachment, Message } from '../../../../platform/discord/reply.js';
import { COLORS } from '../../../../platform/text/format.js';
import { percentage, type Percentage } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { EXERCISES, mistakeTitle, mistakeWhy } from '../../mistakes.js';
import { encodeId } from '../actions.js';
import { FEWEST_MEMBERS } from '../crowd.js';
import type { Findings, InsightReport } from '../insight.js';
import type { ExerciseCount } from '../store/count-store.js';
import { topicName } from './question.js';

function percentOf(part: number, whole: number): Percentage {
  return percentage(Math.round((100 * part) / whole));
}

function scoreLines(
  t: Translator | Translator['plain'],
  counts: readonly ExerciseCount[],
): string[] {
  return EXERCISES.flatMap((exercise) => counts.filter((each) => each.exercise === exercise)).map(
    ({ exercise, answered, correct }) =>
      t('quiz-insight-score', {
        topic: topicName(exercise),
        percent: percentOf(correct, answered),
        answered,
      }),
  );
}

function findingsFields(t: Translator, name: string, findings: Findings): APIEmbedField[] {
  const { exercises, mistakes } = findings;
  if (exercises.length + mistakes.length === 0)
    return listFields(name, [t('quiz-insight-too-few', { count: FEWEST_MEMBERS })]);
  const mistakeLines = mistakes.map(({ mistake, made, chances }, index) =>
    t('quiz-insight-mistake', {
      place: index + 1,
      mistake: mistakeTitle(mistake),
      made,
      chances,
      percent: percentOf(made, chances),
    }),
  );
  return listFields(name, [
    ...scoreLines(t, exercises),
    ...(mistakes.length > 0 ? mistakeLines : [t('quiz-insight-no-mistakes')]),
  ]);
}

/** A whole season's insight, to keep. There is no file where too few members answered. */
export function insightFiles(
  t: Translator,
  season: number,
  { exercises, mistakes }: Findings,
): Attachment[] {
  if (exercises.length === 0) return [];
  const paragraphs = [
    t.plain('quiz-insight-file-title', { season: String(season) }),
    scoreLines(t.plain, exercises).join('\n'),
    ...mistakes.map(({ mistake, made, chances }, index) =>
      t.plain('quiz-insight-file-mistake', {
        place: index + 1,
        mistake: mistakeTitle(mistake),
        made,
        chances,
        percent: percentOf(made, chances),
        why: mistakeWhy(mistake),
      }),
    ),
    t.plain('quiz-insight-counted', { count: FEWEST_MEMBERS }),
  ];
  return [{ name: `insight-season-${season}.txt`, content: `${paragraphs.join('\n\n')}\n` }];
}

/** @param owner The member of staff who asked. Only they can use its menu. */
export function insightView(
  t: Translator,
  { week, season }: InsightReport,
  owner: string,
): Message {
  const mistakes = [...new Set([...week.mistakes, ...season.mistakes].map((each) => each.mistake))];
  const [first] = mistakes;
  const nextStep = first
    ? t('quiz-insight-next', { mistake: mistakeTitle(first), why: mistakeWhy(first) })
    : t('quiz-insight-begin');
  return {
    embeds: [
      {
        color: COLORS.classroom,
        title: t('quiz-insight-title'),
        description: nextStep,
        fields: [
          ...findingsFields(t, t('quiz-insight-week'), week),
          ...findingsFields(t, t('quiz-insight-season'), season),
        ],
        footer: { text: t.plain('quiz-insight-counted', { count: FEWEST_MEMBERS }) },
      },
    ],
    rows: selectRow(
      encodeId('insight.ask', {}, owner),
      t.plain('quiz-insight-menu'),
      mistakes.map((mistake) => ({ label: t.plain.show(mistakeTitle(mistake)), value: mistake })),
    ),
  };
}

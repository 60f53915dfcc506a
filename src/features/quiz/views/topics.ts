// My topics: one member's progress, for them alone.
import { sortBy, uniq } from 'es-toolkit/array';
import { beliefName } from '../../../classroom/java/beliefs/names.js';
import { cardButton } from '../../../classroom/views/agenda.js';
import {
  button,
  buttonRow,
  listFields,
  selectRow,
  type Button,
} from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, firstFew } from '../../../platform/text/format.js';
import { markup, type Markup } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { isMastered, STEPS_TO_MASTER, type TopicProgress } from '../progress.js';
import type { Subject } from '../questions/question.js';
import type { Situation } from '../schedule.js';
import { subjectName, SUBJECTS } from '../subjects.js';

/** With these, the message fits a phone however far the member has come. Its menu has every topic. */
const MOST = { beliefs: 2, bars: 3, names: 2 };

export function topicsButton(t: Translator): Button {
  return button(t.plain('quiz-button-topics'), encodeId('quiz.topics', {}));
}

function nameLine(t: Translator, subjects: readonly Subject[]): string[] {
  return subjects.length > 0 ? [t.show(firstFew(subjects.map(subjectName), MOST.names))] : [];
}

function barOf(progress: TopicProgress | undefined): Markup {
  return markup('█'.repeat(progress?.steps ?? 0).padEnd(STEPS_TO_MASTER, '░'));
}

/** @param isWaiting The member has not answered all of today's questions. */
export function topicsView(
  t: Translator,
  { pool, progress }: Situation,
  isWaiting: boolean,
): Message {
  const { topics, beliefs } = progress;
  const inPool = uniq(pool.filter(({ isOwn }) => !isOwn).map(({ topic }) => topic));
  const open = SUBJECTS.filter((each) => inPool.includes(each));
  const mastered = open.filter((each) => isMastered(topics.get(each)));
  const learning = open.filter((each) => topics.has(each) && !mastered.includes(each));
  const [earlier, latest] = [learning.slice(0, -MOST.bars), learning.slice(-MOST.bars)];
  const unmet = open.filter((each) => !topics.has(each));
  const held = sortBy([...beliefs], [([, { misses }]) => -misses]).slice(0, MOST.beliefs);
  const fields = [
    ...listFields(
      t('quiz-topics-mastered', { mastered: mastered.length, count: open.length }),
      nameLine(t, mastered),
    ),
    ...listFields(t('quiz-topics-learning'), [
      ...latest.map((each) =>
        t('quiz-topics-bar', { bar: barOf(topics.get(each)), topic: subjectName(each) }),
      ),
      ...(earlier.length > 0 ? [t('quiz-topics-more', { count: earlier.length })] : []),
    ]),
    ...listFields(t('quiz-topics-new'), nameLine(t, unmet)),
    ...listFields(
      t('quiz-topics-beliefs'),
      held.map(([belief]) => t('quiz-topics-belief', { belief: beliefName(belief) })),
    ),
  ];
  const title = t('quiz-button-topics');
  // Whoever has mastered a topic knows the rule.
  const footer = mastered.length === 0 ? { text: t.plain('quiz-topics-how') } : undefined;
  const stateOf = (subject: Subject): string => {
    if (mastered.includes(subject)) return t.plain('quiz-topics-is-mastered');
    return topics.has(subject)
      ? t.plain.show(barOf(topics.get(subject)))
      : t.plain('quiz-topics-new');
  };
  return {
    embeds: [{ color: COLORS.classroom, title, fields, footer }],
    rows: [
      ...selectRow(
        encodeId('practice.topic', {}),
        t.plain('quiz-topics-menu'),
        open.map((value) => ({
          label: t.plain.show(subjectName(value)),
          description: stateOf(value),
          value,
        })),
      ),
      ...buttonRow(
        isWaiting && button(t.plain('quiz-button-today'), encodeId('quiz.next', {}), 'primary'),
        cardButton(t),
      ),
    ],
  };
}

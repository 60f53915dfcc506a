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
import { markup } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { isMastered, STEPS_TO_MASTER } from '../progress.js';
import type { Subject } from '../questions/question.js';
import type { Situation } from '../schedule.js';
import { subjectName, SUBJECTS } from '../subjects.js';

/** With these, the message fits a phone however far the member has come. */
const MOST = { beliefs: 2, bars: 4, names: 5 };

export function topicsButton(t: Translator): Button {
  return button(t.plain('quiz-button-topics'), encodeId('quiz.topics', {}));
}

function nameLine(t: Translator, subjects: readonly Subject[], most: number): string[] {
  return subjects.length > 0 ? [t.show(firstFew(subjects.map(subjectName), most))] : [];
}

function barLine(t: Translator, subject: Subject, steps = 0): string {
  const bar = markup('█'.repeat(steps).padEnd(STEPS_TO_MASTER, '░'));
  return t('quiz-topics-bar', { bar, topic: subjectName(subject) });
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
    ...listFields(t('quiz-topics-mastered'), nameLine(t, mastered, SUBJECTS.length)),
    ...listFields(t('quiz-topics-learning'), [
      ...latest.map((each) => barLine(t, each, topics.get(each)?.steps)),
      ...nameLine(t, earlier, SUBJECTS.length),
    ]),
    ...listFields(t('quiz-topics-new'), nameLine(t, unmet, MOST.names)),
    ...listFields(
      t('quiz-topics-beliefs'),
      held.map(([belief]) => t('quiz-topics-belief', { belief: beliefName(belief) })),
    ),
  ];
  const title = t('quiz-topics-title', { mastered: mastered.length, count: open.length });
  const footer = { text: t.plain('quiz-topics-how') };
  return {
    embeds: [{ color: COLORS.classroom, title, fields, footer }],
    rows: [
      ...selectRow(
        encodeId('practice.topic', {}),
        t.plain('quiz-topics-menu'),
        open.map((value) => ({ label: t.plain.show(subjectName(value)), value })),
      ),
      ...buttonRow(
        isWaiting && button(t.plain('quiz-button-today'), encodeId('quiz.next', {}), 'primary'),
        cardButton(t),
      ),
    ],
  };
}

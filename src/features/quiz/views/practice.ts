import { cardButton } from '../../../classroom/views/agenda.js';
import { button, buttonRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { itemAt } from '../../../platform/lists.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { PracticeQuestion } from '../practice.js';
import type { Question } from '../questions/question.js';
import { codeOf } from '../showing.js';
import { subjectName } from '../subjects.js';
import { answerRow, questionEmbed, reportButton, solvedEmbed, verdictEmbed } from './question.js';

function titleOf(t: Translator, { topic }: Question): string {
  return t('quiz-practice-title', { topic: subjectName(topic) });
}

export function practiceView(t: Translator, { question, seed, topic }: PracticeQuestion): Message {
  const code = codeOf(question.id);
  const footer = { text: t.plain('quiz-practice-footer') };
  return {
    embeds: [{ ...questionEmbed(t, titleOf(t, question), question), footer }],
    rows: answerRow(question, (letter) =>
      encodeId('practice.answer', { code, seed, letter, topic }),
    ),
  };
}

/** `isWaiting` means that the reader has not answered all of today's questions. */
export function practiceAnswerView(
  t: Translator,
  { question, topic }: PracticeQuestion,
  choice: number,
  { isWaiting, isStaff }: { readonly isWaiting: boolean; readonly isStaff: boolean },
): Message {
  const [belief] = itemAt(question.options, choice).beliefs;
  const today = button(t.plain('quiz-button-today'), encodeId('quiz.next', {}));
  return {
    embeds: [solvedEmbed(t, titleOf(t, question), question), verdictEmbed(t, question, choice)],
    rows: [
      ...buttonRow(
        button(t.plain('quiz-button-next'), encodeId('practice.more', { topic }), 'primary'),
        belief &&
          button(t.plain('quiz-button-similar'), encodeId('practice.like', { belief, topic })),
      ),
      ...buttonRow(isWaiting ? today : cardButton(t), reportButton(t, question, isStaff)),
    ],
  };
}

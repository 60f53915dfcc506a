import { button, buttonRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { itemAt } from '../../../platform/lists.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { PracticeQuestion } from '../practice.js';
import type { Question } from '../questions/question.js';
import { codeOf, type Side } from '../showing.js';
import { subjectName } from '../subjects.js';
import {
  answerRow,
  callsEmbed,
  letterOf,
  onwardButton,
  questionEmbed,
  reportButton,
  turnButton,
  verdictEmbed,
} from './question.js';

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
  { question, seed, topic }: PracticeQuestion,
  choice: number,
  { isWaiting, isStaff }: { readonly isWaiting: boolean; readonly isStaff: boolean },
  side: Side,
): Message {
  const [belief] = itemAt(question.options, choice).beliefs;
  const title = titleOf(t, question);
  const args = { code: codeOf(question.id), seed, letter: letterOf(choice), topic };
  const idOf = (to: Side): string =>
    encodeId(to === 'why' ? 'practice.answer' : 'practice.calls', args);
  // After a wrong belief, the next question is one that can show it again.
  const next = belief
    ? encodeId('practice.like', { belief, topic })
    : encodeId('practice.more', { topic });
  return {
    embeds: [
      side === 'why' ? verdictEmbed(t, title, question, choice) : callsEmbed(t, title, question),
    ],
    rows: buttonRow(
      button(t.plain(belief ? 'quiz-button-similar' : 'quiz-button-next'), next, 'primary'),
      turnButton(t, question, side, idOf),
      onwardButton(t, isWaiting),
      reportButton(t, question, isStaff),
    ),
  };
}

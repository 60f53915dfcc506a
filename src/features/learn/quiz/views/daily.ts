import type { APIEmbed } from 'discord-api-types/v10';
import type { AgendaItem } from '../../../../classroom/hooks.js';
import { nextButton } from '../../../../classroom/views/agenda.js';
import { paidText } from '../../../../classroom/views/points.js';
import { button, buttonRow, joined, notice } from '../../../../platform/discord/components.js';
import type { Message } from '../../../../platform/discord/reply.js';
import { moment } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { POINTS_FOR_RIGHT, type DailyAnswer, type DailyQuestion, type Today } from '../daily.js';
import { codeOf } from '../pools.js';
import { QUESTIONS_A_DAY } from '../schedule.js';
import { answerRow, questionEmbed, topicName, verdictEmbed } from './question.js';

function dailyEmbed(t: Translator, { number, question }: DailyQuestion): APIEmbed {
  const topic = topicName(question.exercise);
  return questionEmbed(t, t('quiz-title', { number, count: QUESTIONS_A_DAY, topic }), question);
}

export function dailyQuestionView(t: Translator, asked: DailyQuestion): Message {
  const code = codeOf(asked.question.id);
  const footer = { text: t.plain('quiz-footer', { points: POINTS_FOR_RIGHT }) };
  return {
    embeds: [{ ...dailyEmbed(t, asked), footer }],
    rows: answerRow((letter) => encodeId('quiz.answer', { day: asked.day, code, letter })),
  };
}

/** For a member who has no question left today. */
export function finishedText(t: Translator, { score, dayEndsAt }: Omit<Today, 'next'>): string {
  const when = moment(dayEndsAt);
  // Only an erasure leaves a member with no answers and no questions.
  if (score.answered === 0) return t('quiz-used-up', { when });
  const { correct } = score;
  const points = correct * POINTS_FOR_RIGHT;
  return t('quiz-finished', { correct, count: QUESTIONS_A_DAY, points, when });
}

function pointsText(t: Translator, { standing, choice, question }: DailyAnswer): string {
  if (standing === 'late') return t('quiz-late');
  if (standing === 'repeated') return t('quiz-repeated');
  return choice === question.right
    ? t.show(paidText({ points: POINTS_FOR_RIGHT, shortfall: null }))
    : t('quiz-comes-back');
}

function nextLabel(t: Translator, { standing, score }: DailyAnswer): string {
  if (score.answered === QUESTIONS_A_DAY) return t.plain('quiz-button-practise');
  return t.plain(standing === 'late' ? 'quiz-button-today' : 'quiz-button-next');
}

/** @param onward What the member's day holds after the last question. */
export function dailyAnswerView(
  t: Translator,
  answer: DailyAnswer,
  onward: AgendaItem | undefined,
): Message {
  const { question, choice, score } = answer;
  const verdict = verdictEmbed(t, question, choice, pointsText(t, answer));
  const isFinished = score.answered === QUESTIONS_A_DAY;
  const rows = buttonRow(
    isFinished && nextButton(t, onward),
    button(nextLabel(t, answer), encodeId('quiz.next', {}), isFinished ? 'plain' : 'primary'),
  );
  return joined(
    { embeds: [dailyEmbed(t, answer), verdict], rows },
    isFinished && notice(finishedText(t, answer)),
  );
}

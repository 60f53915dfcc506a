import type { AgendaItem } from '../../../classroom/hooks.js';
import { beliefLesson } from '../../../classroom/java/beliefs/names.js';
import { nextButton } from '../../../classroom/views/agenda.js';
import { paidText } from '../../../classroom/views/points.js';
import { button, buttonRow, joined, notice } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { itemAt } from '../../../platform/lists.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { moment } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { POINTS_FOR_RIGHT, type DailyAnswer, type DailyQuestion, type Today } from '../daily.js';
import type { Example } from '../example.js';
import type { PracticeQuestion } from '../practice.js';
import { codeOf } from '../showing.js';
import { subjectName } from '../subjects.js';
import { practiceView } from './practice.js';
import { answerRow, questionEmbed, reportButton, solvedEmbed, verdictEmbed } from './question.js';
import { topicsButton } from './topics.js';

function titleOf(t: Translator, { number, count, question }: DailyQuestion): string {
  return t('quiz-title', { number, count, topic: subjectName(question.topic) });
}

export function dailyQuestionView(t: Translator, asked: DailyQuestion): Message {
  const { day, question } = asked;
  const code = codeOf(question.id);
  const footer = { text: t.plain('quiz-footer', { points: POINTS_FOR_RIGHT }) };
  return {
    embeds: [{ ...questionEmbed(t, titleOf(t, asked), question), footer }],
    rows: answerRow(question, (letter) => encodeId('quiz.answer', { day, code, letter })),
  };
}

export function exampleView(t: Translator, { belief, question }: Example): Message {
  const title = t('quiz-example-title');
  const tempting = question?.options.find(({ beliefs }) => beliefs.includes(belief));
  const description = lines(
    question && t('quiz-example-answer', { text: itemAt(question.options, question.right).text }),
    tempting && t('quiz-example-not', { text: tempting.text, why: tempting.explanation }),
    '',
    t('quiz-example-lesson', { lesson: beliefLesson(belief) }),
  );
  const lesson = { color: COLORS.victory, description };
  return {
    embeds: question ? [solvedEmbed(t, title, question), lesson] : [{ ...lesson, title }],
    rows: buttonRow(button(t.plain('quiz-button-try'), encodeId('quiz.ask', {}), 'primary')),
  };
}

export function retiredView(t: Translator): Message {
  const next = button(t.plain('quiz-button-next'), encodeId('quiz.next', {}), 'primary');
  return notice(t('quiz-retired'), buttonRow(next));
}

function finishedText(t: Translator, { score, dayEndsAt }: Omit<Today, 'next'>): string {
  const when = moment(dayEndsAt);
  const { answered, correct, total: count } = score;
  if (count === 0) return t('quiz-none-open');
  // Only an erasure leaves a member with no answers and no questions.
  if (answered === 0) return t('quiz-used-up', { when });
  return t('quiz-finished', { correct, count, points: correct * POINTS_FOR_RIGHT, when });
}

/** For a member who has no question left today. */
export function finishedView(
  t: Translator,
  today: Today,
  practice: PracticeQuestion | undefined,
  onward: AgendaItem | undefined,
): Message {
  return joined(notice(finishedText(t, today)), practice && practiceView(t, practice), {
    rows: buttonRow(nextButton(t, onward), topicsButton(t)),
  });
}

function pointsText(t: Translator, { standing, choice, question }: DailyAnswer): string {
  if (standing === 'late') return t('quiz-late');
  if (standing === 'repeated') return t('quiz-repeated');
  return choice === question.right
    ? t.show(paidText({ points: POINTS_FOR_RIGHT, shortfall: null }))
    : t('quiz-comes-back');
}

/** @param onward What the member's day holds after the last question. */
export function dailyAnswerView(
  t: Translator,
  answer: DailyAnswer,
  isFinished: boolean,
  onward: AgendaItem | undefined,
  isStaff: boolean,
): Message {
  const { question, choice, standing } = answer;
  const news = [pointsText(t, answer), isFinished && finishedText(t, answer)];
  const report = reportButton(t, question, isStaff);
  const label = t.plain(standing === 'late' ? 'quiz-button-today' : 'quiz-button-next');
  const practise = button(
    t.plain('quiz-button-practise'),
    encodeId('practice.more', { topic: undefined }),
  );
  return {
    embeds: [
      solvedEmbed(t, titleOf(t, answer), question),
      verdictEmbed(t, question, choice, ...news),
    ],
    rows: isFinished
      ? [...buttonRow(nextButton(t, onward), practise), ...buttonRow(topicsButton(t), report)]
      : buttonRow(button(label, encodeId('quiz.next', {}), 'primary'), report),
  };
}

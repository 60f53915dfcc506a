import type { AgendaItem } from '../../../classroom/hooks.js';
import { beliefLesson } from '../../../classroom/java/beliefs/names.js';
import { nextButton } from '../../../classroom/views/agenda.js';
import { paidText } from '../../../classroom/views/points.js';
import { button, buttonRow, notice, type Button } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { itemAt } from '../../../platform/lists.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { moment } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { POINTS_FOR_RIGHT, type DailyAnswer, type DailyQuestion, type Today } from '../daily.js';
import { optionFrom, type Example } from '../example.js';
import { codeOf, type Side } from '../showing.js';
import { subjectName } from '../subjects.js';
import {
  answerRow,
  callsEmbed,
  explainedEmbed,
  letterOf,
  questionEmbed,
  reportButton,
  turnButton,
  verdictEmbed,
} from './question.js';
import { topicsButton } from './topics.js';

function titleOf(t: Translator, { number, count, question }: DailyQuestion): string {
  return t('quiz-title', { number, count, topic: subjectName(question.topic) });
}

/** @param isFirstEver The rule is told with a member's first question. */
export function dailyQuestionView(
  t: Translator,
  asked: DailyQuestion,
  isFirstEver: boolean,
): Message {
  const { day, question } = asked;
  const code = codeOf(question.id);
  const footer = isFirstEver
    ? { text: t.plain('quiz-footer', { points: POINTS_FOR_RIGHT }) }
    : undefined;
  return {
    embeds: [{ ...questionEmbed(t, titleOf(t, asked), question), footer }],
    rows: answerRow(question, (letter) => encodeId('quiz.answer', { day, code, letter })),
  };
}

export function exampleView(t: Translator, { belief, question }: Example, side: Side): Message {
  const title = t('quiz-example-title');
  const lesson = t('quiz-example-lesson', { lesson: beliefLesson(belief) });
  const onward = button(t.plain('quiz-button-try'), encodeId('quiz.ask', {}), 'primary');
  if (!question) {
    return {
      embeds: [{ color: COLORS.victory, title, description: lesson }],
      rows: buttonRow(onward),
    };
  }
  const tempting = optionFrom(question, belief);
  const words = lines(
    question.asks === 'output' && t('quiz-prompt', { prompt: question.prompt }),
    t('quiz-example-answer', { text: itemAt(question.options, question.right).text }),
    tempting && t('quiz-example-not', { text: tempting.text, why: tempting.explanation }),
    lesson,
  );
  const idOf = (to: Side): string =>
    encodeId(to === 'why' ? 'quiz.next' : 'quiz.example-calls', {});
  return {
    embeds: [
      side === 'why' ? explainedEmbed(t, title, question, words) : callsEmbed(t, title, question),
    ],
    rows: buttonRow(onward, turnButton(t, question, side, idOf)),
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

function practiseButton(t: Translator): Button {
  return button(t.plain('quiz-button-practise'), encodeId('practice.more', { topic: undefined }));
}

/** For a member who has no question left today. */
export function finishedView(t: Translator, today: Today, onward: AgendaItem | undefined): Message {
  const hasTopics = today.score.total > 0;
  return notice(finishedText(t, today), [
    ...buttonRow(nextButton(t, onward)),
    ...(hasTopics ? buttonRow(practiseButton(t), topicsButton(t)) : []),
  ]);
}

function newsText(t: Translator, answer: DailyAnswer, isFinished: boolean): string | undefined {
  const { standing, choice, question, score } = answer;
  if (standing === 'late') return t('quiz-late');
  if (standing === 'repeated') return t('quiz-repeated');
  if (isFinished) {
    const { correct, total: count } = score;
    return t('quiz-score', { correct, count, points: correct * POINTS_FOR_RIGHT });
  }
  return choice === question.right
    ? t.show(paidText({ points: POINTS_FOR_RIGHT, shortfall: null }))
    : undefined;
}

/** Who reads an answer, and where they are in their day. */
export interface Reader {
  readonly isStaff: boolean;
  readonly isFinished: boolean;
  /** What their day holds after the last question. */
  readonly onward: AgendaItem | undefined;
}

export function dailyAnswerView(
  t: Translator,
  answer: DailyAnswer,
  { isStaff, isFinished, onward }: Reader,
  side: Side,
): Message {
  const { day, question, choice, standing } = answer;
  const title = titleOf(t, answer);
  const args = { day, code: codeOf(question.id), letter: letterOf(choice) };
  const turn = turnButton(t, question, side, (to) => encodeId('quiz.turn', { ...args, side: to }));
  const report = reportButton(t, question, isStaff);
  const label = t.plain(standing === 'late' ? 'quiz-button-today' : 'quiz-button-next');
  return {
    embeds: [
      side === 'why'
        ? verdictEmbed(t, title, question, choice, newsText(t, answer, isFinished))
        : callsEmbed(t, title, question),
    ],
    rows: isFinished
      ? buttonRow(nextButton(t, onward), practiseButton(t), turn, report)
      : buttonRow(button(label, encodeId('quiz.next', {}), 'primary'), turn, report),
  };
}

// What the daily questions, practice and the room show alike.
import type { APIEmbed } from 'discord-api-types/v10';
import { codeBlock } from '../../../classroom/java/code-views.js';
import { traceFields } from '../../../classroom/java/trace-view.js';
import { cardButton } from '../../../classroom/views/agenda.js';
import { button, buttonRow, type Button } from '../../../platform/discord/components.js';
import type { Row } from '../../../platform/discord/reply.js';
import { itemAt } from '../../../platform/lists.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Question } from '../questions/question.js';
import { LETTERS, type Letter, type Side } from '../showing.js';

/** So many fit a phone, even where each takes two lines. */
const CALLS_SHOWN = { alone: 7, withRule: 4 };

export function letterOf(choice: number): Letter {
  return itemAt(LETTERS, choice);
}

/** The Java, and what is asked about it. */
export function askingText(t: Translator, { code, rule, prompt }: Question): string {
  return lines(codeBlock(code), rule && t.show(rule), t('quiz-prompt', { prompt }));
}

export function optionLine(t: Translator, { options }: Question, choice: number): string {
  return t('quiz-option', { letter: letterOf(choice), text: itemAt(options, choice).text });
}

export function explanationOf(t: Translator, { options }: Question, choice: number): string {
  return t.show(itemAt(options, choice).explanation);
}

export function questionEmbed(t: Translator, title: string, question: Question): APIEmbed {
  const options = question.options.map((_, choice) => optionLine(t, question, choice));
  return {
    color: COLORS.classroom,
    title,
    description: lines(askingText(t, question), ...options),
  };
}

/** Words about a question, under its Java. A phone rests at the bottom, so they are in sight. */
export function explainedEmbed(
  t: Translator,
  title: string,
  { code, asks, prompt }: Question,
  words: string,
): APIEmbed {
  // Without the ask, a right answer that quotes a line would read as the line that is right.
  const description = lines(
    codeBlock(code),
    asks === 'line' && t('quiz-prompt', { prompt }),
    words,
  );
  return { color: COLORS.victory, title, description };
}

/** A question's Java, its rule, and the calls that ran. */
export function callsEmbed(t: Translator, title: string, question: Question): APIEmbed {
  const { code, rule } = question;
  const description = lines(codeBlock(code), rule && t.show(rule));
  const fields = traceFields(t, question, rule ? CALLS_SHOWN.withRule : CALLS_SHOWN.alone);
  return { color: COLORS.classroom, title, description, fields };
}

/** Turns from an explanation to the calls, or back. There is none where that side would be empty. */
export function turnButton(
  t: Translator,
  question: Question,
  from: Side,
  idOf: (to: Side) => string,
): Button | undefined {
  if (from === 'calls') return button(t.plain('quiz-button-why'), idOf('why'));
  if (question.rule) return button(t.plain('quiz-button-details'), idOf('calls'));
  if (traceFields(t, question).length === 0) return undefined;
  return button(t.plain('quiz-button-calls'), idOf('calls'));
}

/** Leads to today's questions while some wait, and else to the member's day. */
export function onwardButton(t: Translator, isWaiting: boolean): Button {
  if (!isWaiting) return cardButton(t);
  return button(t.plain('quiz-button-today'), encodeId('quiz.next', {}));
}

export function answerRow({ options }: Question, idOf: (letter: Letter) => string): Row[] {
  const letters = LETTERS.slice(0, options.length);
  return buttonRow(...letters.map((letter) => button(letter, idOf(letter), 'primary')));
}

/** Staff who press it get the question's review, where they can hide it. */
export function reportButton(t: Translator, { id }: Question, isStaff = false): Button {
  const label = t.plain(isStaff ? 'quiz-button-review' : 'quiz-button-report');
  return button(label, encodeId('question.report', { id }));
}

/** Both answers, and why the member's is right or wrong. `news` is what the answer did for them. */
export function verdictEmbed(
  t: Translator,
  title: string,
  question: Question,
  choice: number,
  news?: string,
): APIEmbed {
  const { options, right } = question;
  const isRight = choice === right;
  const answer = (at: number): { letter: Letter; text: Question['prompt'] } => ({
    letter: letterOf(at),
    text: itemAt(options, at).text,
  });
  const words = lines(
    !isRight && t('quiz-wrong', answer(choice)),
    t(isRight ? 'quiz-right' : 'quiz-key', answer(right)),
    explanationOf(t, question, choice),
    news,
  );
  const color = isRight ? COLORS.victory : COLORS.warning;
  return { ...explainedEmbed(t, title, question, words), color };
}

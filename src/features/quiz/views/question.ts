// What the daily questions, practice and the room show alike.
import type { APIEmbed } from 'discord-api-types/v10';
import { codeBlock } from '../../../classroom/java/code-views.js';
import { traceFields } from '../../../classroom/java/trace-view.js';
import { button, buttonRow, type Button } from '../../../platform/discord/components.js';
import type { Row } from '../../../platform/discord/reply.js';
import { itemAt } from '../../../platform/lists.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Question } from '../questions/question.js';
import { LETTERS, type Letter } from '../showing.js';

/** The verdict stands under the calls, and both should fit a phone. */
const CALLS_SHOWN = 6;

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

/** A question that has been answered: its Java, and the calls that ran. */
export function solvedEmbed(t: Translator, title: string, question: Question): APIEmbed {
  const fields = traceFields(t, question, CALLS_SHOWN);
  return { color: COLORS.classroom, title, description: askingText(t, question), fields };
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
  question: Question,
  choice: number,
  ...news: (string | false)[]
): APIEmbed {
  const { options, right } = question;
  const isRight = choice === right;
  const answer = (at: number): { letter: Letter; text: Question['prompt'] } => ({
    letter: letterOf(at),
    text: itemAt(options, at).text,
  });
  return {
    color: isRight ? COLORS.victory : COLORS.warning,
    description: lines(
      !isRight && t('quiz-wrong', answer(choice)),
      t(isRight ? 'quiz-right' : 'quiz-key', answer(right)),
      '',
      explanationOf(t, question, choice),
      '',
      ...news,
    ),
  };
}

import type { APIEmbed } from 'discord-api-types/v10';
import { sum } from 'es-toolkit/math';
import { button, buttonRow, notice } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { itemAt } from '../../../platform/lists.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { markup, percentage, type Markup } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import type { Question } from '../questions/question.js';
import { encodeId } from '../actions.js';
import type { RoomAnswer, RoomState } from '../rooms.js';
import { subjectName } from '../subjects.js';
import {
  answerRow,
  explanationOf,
  letterOf,
  optionLine,
  questionEmbed,
  reportButton,
  solvedEmbed,
} from './question.js';

/** Short enough for a bar and its figures to fit one line of a phone. */
const BAR_LENGTH = 10;

/** A bar for a share from 0 to 1. Any share above 0 shows. */
function barOf(share: number): Markup {
  const filled = share > 0 ? Math.max(1, Math.round(share * BAR_LENGTH)) : 0;
  return markup('█'.repeat(filled).padEnd(BAR_LENGTH, '░'));
}

function histogram(t: Translator, question: Question, votes: readonly number[]): string[] {
  const total = sum(votes);
  if (total === 0) return [t('quiz-room-no-answers')];
  return votes.map((count, choice) =>
    t(choice === question.right ? 'quiz-room-bar-right' : 'quiz-room-bar', {
      letter: letterOf(choice),
      bar: barOf(count / total),
      count,
      percent: percentage(Math.round((100 * count) / total)),
    }),
  );
}

/** The votes, the key, and why the commonest wrong answer is wrong. */
function resultsEmbed(t: Translator, question: Question, votes: readonly number[]): APIEmbed {
  const { options, right } = question;
  const wrongVotes = votes.with(right, 0);
  const most = Math.max(...wrongVotes);
  const commonest = most > 0 ? wrongVotes.indexOf(most) : undefined;
  return {
    color: COLORS.victory,
    description: lines(
      ...histogram(t, question, votes),
      '',
      t('quiz-key', { letter: letterOf(right), text: itemAt(options, right).text }),
      '',
      commonest !== undefined && t('quiz-room-commonest'),
      commonest !== undefined && optionLine(t, question, commonest),
      explanationOf(t, question, commonest ?? right),
    ),
  };
}

/** Until the reveal it shows only how many have answered, so that nobody follows the crowd. */
export function roomView(t: Translator, { id, question, answerCount, votes }: RoomState): Message {
  const title = t('quiz-room-title', { topic: subjectName(question.topic) });
  if (votes) {
    return {
      embeds: [solvedEmbed(t, title, question), resultsEmbed(t, question, votes)],
      rows: buttonRow(
        button(t.plain('quiz-button-again'), encodeId('room.again', { room: id })),
        reportButton(t, question),
      ),
    };
  }
  const count = { name: t('quiz-room-count', { count: answerCount }), value: t('quiz-room-how') };
  return {
    embeds: [{ ...questionEmbed(t, title, question), fields: [count] }],
    rows: [
      ...answerRow(question, (letter) => encodeId('room.answer', { room: id, letter })),
      ...buttonRow(button(t.plain('quiz-button-reveal'), encodeId('room.reveal', { room: id }))),
    ],
  };
}

/** For the member alone. */
export function roomChoiceView(t: Translator, { standing, choice }: RoomAnswer): Message {
  return notice(t(`quiz-room-choice-${standing}`, { letter: letterOf(choice) }));
}

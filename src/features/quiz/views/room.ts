import { sum } from 'es-toolkit/math';
import { cardButton } from '../../../classroom/views/agenda.js';
import { button, buttonRow, notice } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { itemAt } from '../../../platform/lists.js';
import { lines } from '../../../platform/text/format.js';
import {
  markup,
  percentage,
  phrase,
  type Markup,
  type Values,
} from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import type { Question } from '../questions/question.js';
import { encodeId } from '../actions.js';
import type { RoomAnswer, RoomState } from '../rooms.js';
import { subjectName } from '../subjects.js';
import {
  answerRow,
  callsEmbed,
  explainedEmbed,
  explanationOf,
  letterOf,
  questionEmbed,
  reportButton,
  turnButton,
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
function resultsText(t: Translator, question: Question, votes: readonly number[]): string {
  const { options, right } = question;
  const wrongVotes = votes.with(right, 0);
  const most = Math.max(...wrongVotes);
  const commonest = most > 0 ? wrongVotes.indexOf(most) : undefined;
  const answer = (at: number): Values => ({ letter: letterOf(at), text: itemAt(options, at).text });
  return lines(
    ...histogram(t, question, votes),
    t('quiz-key', answer(right)),
    commonest !== undefined && t('quiz-room-commonest', answer(commonest)),
    explanationOf(t, question, commonest ?? right),
  );
}

function titleOf(t: Translator, { topic }: Question): string {
  return t('quiz-room-title', { topic: subjectName(topic) });
}

/** Until the reveal it shows only how many have answered, so that nobody follows the crowd. */
export function roomView(t: Translator, { id, question, answerCount, votes }: RoomState): Message {
  const title = titleOf(t, question);
  if (votes) {
    return {
      embeds: [explainedEmbed(t, title, question, resultsText(t, question, votes))],
      rows: buttonRow(
        turnButton(t, question, 'why', () => encodeId('room.calls', { room: id })),
        reportButton(t, question),
        button(t.plain('quiz-button-again'), encodeId('room.again', { room: id })),
      ),
    };
  }
  const footer = {
    text: t.plain('quiz-room-how', { answers: phrase('quiz-room-count', { count: answerCount }) }),
  };
  return {
    embeds: [{ ...questionEmbed(t, title, question), footer }],
    rows: [
      ...answerRow(question, (letter) => encodeId('room.answer', { room: id, letter })),
      ...buttonRow(button(t.plain('quiz-button-reveal'), encodeId('room.reveal', { room: id }))),
    ],
  };
}

/** Each reader gets their own, so that the votes stay on the room's screen. */
export function roomCallsView(t: Translator, question: Question): Message {
  return {
    embeds: [callsEmbed(t, titleOf(t, question), question)],
    rows: buttonRow(cardButton(t)),
  };
}

/** For the member alone. */
export function roomChoiceView(t: Translator, { standing, choice }: RoomAnswer): Message {
  return notice(t(`quiz-room-choice-${standing}`, { letter: letterOf(choice) }));
}

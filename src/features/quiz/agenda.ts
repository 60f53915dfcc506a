import { dayOf } from '../../classroom/calendar.js';
import type { MemberNow } from '../../classroom/caller.js';
import type { AgendaItem } from '../../classroom/hooks.js';
import { button } from '../../platform/discord/components.js';
import { phrase, type Phrase } from '../../platform/text/phrase.js';
import { encodeId } from './actions.js';
import { POINTS_FOR_RIGHT, type DayScore } from './daily.js';
import type { QuizParts } from './parts.js';
import { topicsButton } from './views/topics.js';

export const QUIZ_ITEM = 'quiz';

function lineOf({ answered, correct, total: count }: DayScore, isDone: boolean): Phrase {
  if (count === 0 && isDone) return phrase('quiz-today-none-done');
  if (count === 0) return phrase('quiz-today-none');
  if (answered === count) return phrase('quiz-today-done', { correct, count });
  if (isDone) return phrase('quiz-today-used-up');
  if (answered > 0) return phrase('quiz-today-begun', { answered, count });
  return phrase('quiz-today', { count, points: POINTS_FOR_RIGHT });
}

/** The daily questions' line on a member's card. */
export function quizItem({ daily, classroom }: QuizParts, member: MemberNow): AgendaItem {
  const day = dayOf(classroom.settings(member.guildId), member.now);
  const isDone = !daily.isWaiting(member);
  return {
    name: QUIZ_ITEM,
    part: 'quiz',
    order: 1,
    isDone,
    line: lineOf(daily.scoreOn(member, day), isDone),
    button: (t) => button(t.plain('game-quiz'), encodeId('quiz.next', {})),
    extraButton: topicsButton,
  };
}

// The replies that a command and a button share.
import type { Caller } from '../../classroom/caller.js';
import type { Belief } from '../../classroom/java/beliefs/names.js';
import { toChannel, type Reply, type View } from '../../platform/discord/reply.js';
import { Refusal } from '../../platform/text/refusal.js';
import { QUIZ_ITEM } from './agenda.js';
import type { QuizParts } from './parts.js';
import type { Subject } from './questions/question.js';
import type { RoomState } from './rooms.js';
import type { Side } from './showing.js';
import { dailyQuestionView, exampleView, finishedView } from './views/daily.js';
import { insightView } from './views/insight.js';
import { practiceView } from './views/practice.js';
import { roomView } from './views/room.js';

export function practise(caller: Caller, quiz: QuizParts, topic?: Subject, belief?: Belief): View {
  const practice = quiz.practice.next(caller, topic, belief);
  if (!practice) throw new Refusal('quiz-practice-none');
  return (t) => practiceView(t, practice);
}

/**
 * The member's next daily question, after its worked example if it has one.
 * @param step How far they have come in that example.
 */
export function nextQuestion(caller: Caller, quiz: QuizParts, step: Side | 'read' = 'why'): View {
  const today = quiz.daily.open(caller);
  const { next, example } = today;
  if (example && step !== 'read') return (t) => exampleView(t, example, step);
  if (next) {
    const isFirstEver = next.number === 1 && quiz.daily.total(caller).answered === 0;
    return (t) => dailyQuestionView(t, next, isFirstEver);
  }
  const onward = quiz.classroom.agenda.nextAfter(caller, QUIZ_ITEM);
  return (t) => finishedView(t, today, onward);
}

export function postRoom(room: RoomState): Reply {
  return toChannel((t) => roomView(t, room));
}

export function showInsight(caller: Caller, { insight, reviews }: QuizParts): View {
  const report = insight.report(caller);
  const reported = reviews.countReported(caller.guildId);
  return (t) => insightView(t, report, reported, caller.userId);
}

import type { Caller } from '../../classroom/caller.js';
import { inPart } from '../../classroom/part-guard.js';
import type { ArgsOf } from '../../platform/discord/actions.js';
import type { Buttons } from '../../platform/discord/handler.js';
import {
  overClicked,
  toModal,
  toReader,
  toUser,
  type Reply,
} from '../../platform/discord/reply.js';
import { tidy } from '../../platform/text/names.js';
import { phrase, type Phrase } from '../../platform/text/phrase.js';
import type { QUIZ_ACTIONS } from './actions.js';
import { QUIZ_ITEM } from './agenda.js';
import { POINTS_FOR_RIGHT, type DailyAnswer } from './daily.js';
import type { QuizParts } from './parts.js';
import { nextQuestion, postRoom, practise, showInsight } from './replies.js';
import { LETTERS, type Side } from './showing.js';
import { isSubject } from './subjects.js';
import { dailyAnswerView, retiredView } from './views/daily.js';
import { figuresView } from './views/insight.js';
import { practiceAnswerView } from './views/practice.js';
import {
  browseView,
  explanationsView,
  reportForm,
  reportSentView,
  reviewPage,
} from './views/review.js';
import { roomCallsView, roomChoiceView, roomView } from './views/room.js';
import { topicsView } from './views/topics.js';

type Handlers<Prefix extends string> = Pick<
  Buttons<typeof QUIZ_ACTIONS, QuizParts>,
  Extract<keyof typeof QUIZ_ACTIONS, `${Prefix}.${string}`>
>;

function showAnswer(
  caller: Caller,
  quiz: QuizParts,
  answer: DailyAnswer | undefined,
  side: Side,
): Reply {
  if (!answer) return overClicked(retiredView);
  const { daily, classroom } = quiz;
  const isFinished = !daily.isWaiting(caller);
  const onward = isFinished ? classroom.agenda.nextAfter(caller, QUIZ_ITEM) : undefined;
  const reader = { isStaff: caller.isStaff, isFinished, onward };
  return overClicked((t) => dailyAnswerView(t, answer, reader, side));
}

function showPractised(
  click: Caller & { readonly args: ArgsOf<(typeof QUIZ_ACTIONS)['practice.answer']> },
  { daily, practice }: QuizParts,
  side: Side,
): Reply {
  const { code, seed, letter, topic } = click.args;
  const shown = practice.shown(click, code, seed, topic);
  if (!shown) return overClicked(retiredView);
  const reader = { isWaiting: daily.isWaiting(click), isStaff: click.isStaff };
  return overClicked((t) => practiceAnswerView(t, shown, LETTERS.indexOf(letter), reader, side));
}

const FOR_MEMBERS: Handlers<'quiz' | 'practice'> = {
  'quiz.start': { access: 'play', run: (click, quiz) => toUser(nextQuestion(click, quiz)) },
  'quiz.next': { access: 'play', run: (click, quiz) => toReader(click, nextQuestion(click, quiz)) },
  'quiz.ask': {
    access: 'play',
    run: (click, quiz) => overClicked(nextQuestion(click, quiz, 'read')),
  },
  'quiz.example-calls': {
    access: 'play',
    run: (click, quiz) => overClicked(nextQuestion(click, quiz, 'calls')),
  },
  'quiz.answer': {
    access: 'play',
    run: (click, quiz) => {
      const { day, code, letter } = click.args;
      return showAnswer(
        click,
        quiz,
        quiz.daily.answer(click, day, code, LETTERS.indexOf(letter)),
        'why',
      );
    },
  },
  'quiz.turn': {
    access: 'read',
    run: (click, quiz) => {
      const { day, code, letter, side } = click.args;
      const answer = quiz.daily.answer(click, day, code, LETTERS.indexOf(letter));
      // Another look at an answer is no second try.
      const isStored = answer?.standing === 'repeated';
      return showAnswer(click, quiz, isStored ? { ...answer, standing: 'counted' } : answer, side);
    },
  },
  'quiz.topics': {
    access: 'read',
    run: (click, { learners, daily }) => {
      const [situation, isWaiting] = [learners.situationOf(click), daily.isWaiting(click)];
      return toReader(click, (t) => topicsView(t, situation, isWaiting));
    },
  },
  'practice.answer': { access: 'play', run: (click, quiz) => showPractised(click, quiz, 'why') },
  'practice.calls': { access: 'read', run: (click, quiz) => showPractised(click, quiz, 'calls') },
  'practice.topic': {
    access: 'play',
    run: (click, quiz) => overClicked(practise(click, quiz, click.values.find(isSubject))),
  },
  'practice.more': {
    access: 'play',
    run: (click, quiz) => overClicked(practise(click, quiz, click.args.topic)),
  },
  'practice.like': {
    access: 'play',
    run: (click, quiz) => overClicked(practise(click, quiz, click.args.topic, click.args.belief)),
  },
};

/** These are `personal`, because they must work during a pause and in any channel. */
const IN_THE_ROOM: Handlers<'room'> = {
  'room.answer': {
    access: 'personal',
    run: (click, { rooms }) => {
      const answer = rooms.answer(click, click.args.room, LETTERS.indexOf(click.args.letter));
      return {
        ...overClicked((t) => roomView(t, answer.room)),
        aside: (t) => roomChoiceView(t, answer),
      };
    },
  },
  'room.reveal': {
    access: 'personal',
    run: (click, { rooms }) => {
      const room = rooms.reveal(click, click.args.room);
      return overClicked((t) => roomView(t, room));
    },
  },
  'room.calls': {
    access: 'read',
    run: (click, { rooms }) => {
      const question = rooms.question(click, click.args.room);
      return toUser((t) => roomCallsView(t, question));
    },
  },
  'room.again': {
    access: 'personal',
    run: (click, { rooms }) => postRoom(rooms.askAgain(click, click.args.room)),
  },
};

const ON_THE_INSIGHT: Handlers<'insight'> = {
  'insight.ask': {
    access: 'staff',
    run: (click, { rooms }) => postRoom(rooms.ask(click, click.values[0] ?? null)),
  },
  'insight.show': { access: 'staff', run: (click, quiz) => overClicked(showInsight(click, quiz)) },
  'insight.topics': {
    access: 'staff',
    run: (click, { insight }) => {
      const report = insight.report(click);
      return overClicked((t) => figuresView(t, report, click.values[0], click.userId));
    },
  },
};

function showReview(caller: Caller, { reviews }: QuizParts, id: string, news?: Phrase): Reply {
  const review = reviews.of(caller.guildId, id);
  return overClicked((t) => reviewPage(t, review, caller.userId, news));
}

const FOR_REVIEW: Handlers<'question' | 'review'> = {
  'question.report': {
    access: 'read',
    run: (click, quiz) => {
      const { id } = click.args;
      if (click.isStaff) return { ...showReview(click, quiz, id), to: 'user' };
      return toModal((t) => reportForm(t, id));
    },
  },
  'question.send-report': {
    access: 'personal',
    run: (submit, { reviews, daily, classroom }) => {
      reviews.report(submit, submit.args.id, tidy(submit.fields.reason ?? ''));
      const isWaiting = classroom.course.isOpen(submit, 'quiz') && daily.isWaiting(submit);
      return toUser((t) => reportSentView(t, isWaiting));
    },
  },
  'review.browse': {
    access: 'staff',
    run: ({ guildId, userId, values }, { reviews }) => {
      const topic = values.find(isSubject);
      const questions = topic ? reviews.onTopic(guildId, topic) : [];
      return overClicked((t) => browseView(t, topic, questions, userId));
    },
  },
  'review.open': {
    access: 'staff',
    run: (click, quiz) => showReview(click, quiz, click.values[0] ?? ''),
  },
  'review.turn': {
    access: 'staff',
    run: (click, quiz) => {
      const { id, side } = click.args;
      if (side === 'key') return showReview(click, quiz, id);
      const { question } = quiz.reviews.of(click.guildId, id);
      return overClicked((t) => explanationsView(t, question, click.userId));
    },
  },
  'review.hide': {
    access: 'staff',
    run: (click, quiz) => {
      const count = quiz.reviews.hide(click, click.args.id);
      const news = phrase('quiz-review-refunded', { count, points: POINTS_FOR_RIGHT });
      return showReview(click, quiz, click.args.id, count > 0 ? news : undefined);
    },
  },
  'review.restore': {
    access: 'staff',
    run: (click, quiz) => {
      quiz.reviews.restore(click, click.args.id);
      return showReview(click, quiz, click.args.id, phrase('quiz-review-restored'));
    },
  },
  'review.dismiss': {
    access: 'staff',
    run: (click, quiz) => {
      quiz.reviews.dismissReports(click.guildId, click.args.id);
      return showReview(click, quiz, click.args.id, phrase('quiz-review-dismissed'));
    },
  },
};

/** A question that staff put to the room can be answered and reported while the quiz is closed. */
export const QUIZ_BUTTONS: Buttons<typeof QUIZ_ACTIONS, QuizParts> = {
  ...inPart('quiz', FOR_MEMBERS),
  ...IN_THE_ROOM,
  ...ON_THE_INSIGHT,
  ...FOR_REVIEW,
};

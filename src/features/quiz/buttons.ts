import type { Caller } from '../../classroom/caller.js';
import { inPart } from '../../classroom/part-guard.js';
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
import { POINTS_FOR_RIGHT } from './daily.js';
import type { QuizParts } from './parts.js';
import { nextQuestion, postRoom, practise, showInsight } from './replies.js';
import { LETTERS } from './showing.js';
import { isSubject } from './subjects.js';
import { dailyAnswerView, retiredView } from './views/daily.js';
import { allTopicsView } from './views/insight.js';
import { practiceAnswerView } from './views/practice.js';
import { browseView, reportForm, reportSentView, reviewPage } from './views/review.js';
import { roomChoiceView, roomView } from './views/room.js';
import { topicsView } from './views/topics.js';

type Handlers<Prefix extends string> = Pick<
  Buttons<typeof QUIZ_ACTIONS, QuizParts>,
  Extract<keyof typeof QUIZ_ACTIONS, `${Prefix}.${string}`>
>;

const FOR_MEMBERS: Handlers<'quiz' | 'practice'> = {
  'quiz.start': { access: 'play', run: (click, quiz) => toUser(nextQuestion(click, quiz)) },
  'quiz.next': { access: 'play', run: (click, quiz) => toReader(click, nextQuestion(click, quiz)) },
  'quiz.ask': {
    access: 'play',
    run: (click, quiz) => overClicked(nextQuestion(click, quiz, true)),
  },
  'quiz.answer': {
    access: 'play',
    run: (click, { daily, classroom }) => {
      const { day, code, letter } = click.args;
      const answer = daily.answer(click, day, code, LETTERS.indexOf(letter));
      if (!answer) return overClicked(retiredView);
      const isFinished = !daily.isWaiting(click);
      const onward = isFinished ? classroom.agenda.nextAfter(click, QUIZ_ITEM) : undefined;
      return overClicked((t) => dailyAnswerView(t, answer, isFinished, onward, click.isStaff));
    },
  },
  'quiz.topics': {
    access: 'read',
    run: (click, { learners, daily }) => {
      const [situation, isWaiting] = [learners.situationOf(click), daily.isWaiting(click)];
      return toReader(click, (t) => topicsView(t, situation, isWaiting));
    },
  },
  'practice.answer': {
    access: 'play',
    run: (click, { daily, practice }) => {
      const { code, seed, letter, topic } = click.args;
      const shown = practice.shown(click, code, seed, topic);
      if (!shown) return overClicked(retiredView);
      const reader = { isWaiting: daily.isWaiting(click), isStaff: click.isStaff };
      return overClicked((t) => practiceAnswerView(t, shown, LETTERS.indexOf(letter), reader));
    },
  },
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
      return overClicked((t) => allTopicsView(t, report, click.userId));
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
    run: (submit, { reviews }) => {
      reviews.report(submit, submit.args.id, tidy(submit.fields.reason ?? ''));
      return toUser(reportSentView);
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
      return showReview(click, quiz, click.args.id);
    },
  },
  'review.dismiss': {
    access: 'staff',
    run: (click, quiz) => {
      quiz.reviews.dismissReports(click.guildId, click.args.id);
      return showReview(click, quiz, click.args.id);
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

import type { Classroom } from '../../classroom/classroom.js';
import type { FeatureContext } from '../../classroom/feature.js';
import { DailyQuiz } from './daily.js';
import { Insight } from './insight.js';
import { Learners } from './learners.js';
import { OwnQuestions } from './own-questions.js';
import { Practice } from './practice.js';
import { Reviews } from './reviews.js';
import { Rooms } from './rooms.js';
import { Stock } from './stock.js';
import { CountStore } from './store/count-store.js';
import { QuizDayStore } from './store/day-store.js';
import { OwnQuestionStore } from './store/own-question-store.js';
import { PracticeStore } from './store/practice-store.js';
import { ReviewStore } from './store/review-store.js';
import { RoomStore } from './store/room-store.js';

export interface QuizParts {
  readonly classroom: Classroom;
  readonly learners: Learners;
  readonly daily: DailyQuiz;
  readonly practice: Practice;
  readonly rooms: Rooms;
  readonly insight: Insight;
  readonly own: OwnQuestions;
  readonly reviews: Reviews;
}

export function openQuiz({ db, classroom }: FeatureContext): QuizParts {
  const days = new QuizDayStore(db);
  const practised = new PracticeStore(db);
  const written = new OwnQuestionStore(db);
  const reviewed = new ReviewStore(db);
  const stock = new Stock(written, reviewed, classroom);
  const learners = new Learners(days, practised, stock, classroom);
  const insight = new Insight(new CountStore(db), classroom);
  const daily = new DailyQuiz(days, stock, learners, insight, classroom);
  const own = new OwnQuestions(written, reviewed);
  return {
    classroom,
    learners,
    daily,
    practice: new Practice(practised, stock, learners, daily, classroom),
    rooms: new Rooms(new RoomStore(db), stock, insight, classroom),
    insight,
    own,
    reviews: new Reviews(reviewed, days, stock, own, classroom),
  };
}

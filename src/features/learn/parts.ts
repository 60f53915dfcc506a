import type { Classroom } from '../../classroom/classroom.js';
import type { FeatureContext } from '../../classroom/feature.js';
import { DailyQuiz } from './quiz/daily.js';
import { Insight } from './quiz/insight.js';
import { Rooms } from './quiz/rooms.js';
import { CountStore } from './quiz/store/count-store.js';
import { QuizDayStore } from './quiz/store/day-store.js';
import { RoomStore } from './quiz/store/room-store.js';

/** The use cases of the questions. The lab and the homework check keep no state, and need none. */
export interface LearnParts {
  readonly classroom: Classroom;
  readonly daily: DailyQuiz;
  readonly rooms: Rooms;
  readonly insight: Insight;
}

export function openLearn({ db, classroom }: FeatureContext): LearnParts {
  const days = new QuizDayStore(db);
  const insight = new Insight(new CountStore(db), days, classroom);
  const daily = new DailyQuiz(days, insight, classroom);
  const rooms = new Rooms(new RoomStore(db), insight, classroom);
  return { classroom, daily, rooms, insight };
}

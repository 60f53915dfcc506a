import { BELIEFS } from '../../classroom/java/beliefs/names.js';
import { among, encoderOf, orAbsent, type Actions } from '../../platform/discord/actions.js';
import { LETTERS, SIDES } from './showing.js';
import { SUBJECTS } from './subjects.js';

const letter = among(LETTERS);
const topic = orAbsent(among(SUBJECTS));

/** The buttons under a question differ only in their letter, so no id shows which is right. */
export const QUIZ_ACTIONS = {
  'quiz.start': {},
  'quiz.next': {},
  'quiz.ask': {},
  'quiz.answer': { day: String, code: Number, letter },
  'quiz.turn': { day: String, code: Number, letter, side: among(SIDES) },
  'quiz.example-calls': {},
  'quiz.topics': {},
  'practice.topic': {},
  'practice.answer': { code: Number, seed: Number, letter, topic },
  'practice.calls': { code: Number, seed: Number, letter, topic },
  'practice.more': { topic },
  'practice.like': { belief: among(BELIEFS), topic },
  'room.answer': { room: String, letter },
  'room.reveal': { room: String },
  'room.calls': { room: String },
  'room.again': { room: String },
  'insight.ask': {},
  'insight.show': {},
  'insight.topics': {},
  'question.report': { id: String },
  'question.send-report': { id: String },
  'review.browse': {},
  'review.open': {},
  'review.turn': { id: String, side: among(['key', 'why']) },
  'review.hide': { id: String },
  'review.restore': { id: String },
  'review.dismiss': { id: String },
} as const satisfies Actions;

export const encodeId = encoderOf(QUIZ_ACTIONS);

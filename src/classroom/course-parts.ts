// The parts of a course, which staff open on dates of their choice.
import { phrase, type Phrase } from '../platform/text/phrase.js';

/** In teaching order. These names are stored, so they never change. */
export const TOPICS = [
  'objects',
  'references',
  'strings',
  'lists',
  'static',
  'inheritance',
  'constructors',
  'overriding',
  'polymorphism',
  'casts',
  'abstract',
  'interfaces',
  'overloading',
  'equality',
] as const;

export const EXERCISES = ['war', 'pets', 'tiles'] as const;

export const ACTIVITIES = ['quiz', 'workshop', 'arena', 'hunt', 'board'] as const;

export type Topic = (typeof TOPICS)[number];
export type Exercise = (typeof EXERCISES)[number];
export type Part = Topic | `${Exercise}-exercise` | (typeof ACTIVITIES)[number];

/** The part that a question on this topic or exercise belongs to. */
export function partOf(subject: Topic | Exercise): Part {
  return isExercise(subject) ? `${subject}-exercise` : subject;
}

function isExercise(subject: string): subject is Exercise {
  return EXERCISES.some((exercise) => exercise === subject);
}

export const EXERCISE_PARTS: readonly Part[] = EXERCISES.map(partOf);

export const PARTS: readonly Part[] = [...TOPICS, ...EXERCISE_PARTS, ...ACTIVITIES];

export function partName(part: Part): Phrase {
  return phrase(`part-${part}`);
}

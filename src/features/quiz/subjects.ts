import { EXERCISES, partName, partOf, TOPICS } from '../../classroom/course-parts.js';
import { looseKey } from '../../platform/text/names.js';
import type { Phrase } from '../../platform/text/phrase.js';
import { inEveryLanguage } from '../../platform/text/words.js';
import type { Subject } from './questions/question.js';

/** What a question can be about: the topics in teaching order, and then the exercises. */
export const SUBJECTS: readonly Subject[] = [...TOPICS, ...EXERCISES];

export function isSubject(name: string): name is Subject {
  return SUBJECTS.some((subject) => subject === name);
}

export function subjectName(subject: Subject): Phrase {
  return partName(partOf(subject));
}

/** The subject that has this name in any of the bot's languages. */
export function subjectCalled(name: string): Subject | undefined {
  const key = looseKey(name);
  return SUBJECTS.find((subject) =>
    inEveryLanguage().some((t) => looseKey(t.show(subjectName(subject))) === key),
  );
}

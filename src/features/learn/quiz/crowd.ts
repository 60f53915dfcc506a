// Whether enough members stand behind a figure of the insight that it tells nothing about one.
import type { MistakeId } from '../mistakes.js';
import { KINDS, questionWithId, type Kind, type Question } from '../questions/index.js';
import { mistakesIn } from './showing.js';
import type { ExerciseCount, MistakeCount } from './store/count-store.js';
import type { Answered } from './store/day-store.js';

export const FEWEST_MEMBERS = 5;

export type Figure = ExerciseCount | MistakeCount;

export function subjectOf(figure: Figure): string {
  return 'mistake' in figure ? figure.mistake : figure.exercise;
}

/** By question id. Making a question takes milliseconds, and there is a fixed number of them. */
const mistakesByQuestion = new Map<string, ReadonlySet<MistakeId>>();

/** The mistakes that a question can show. They are remembered for `hasCrowd`. */
export function noteMistakesIn(question: Question): ReadonlySet<MistakeId> {
  const mistakes = mistakesIn(question);
  mistakesByQuestion.set(question.id, mistakes);
  return mistakes;
}

function canShow(questionId: string, mistake: MistakeId): boolean {
  const known = mistakesByQuestion.get(questionId);
  if (known) return known.has(mistake);
  const question = questionWithId(questionId);
  return question !== undefined && noteMistakesIn(question).has(mistake);
}

function testFor(figure: Figure): (questionId: string) => boolean {
  const idsOf = (kinds: readonly Kind[]): Set<string> => new Set(kinds.flatMap(({ ids }) => ids));
  if (!('mistake' in figure)) {
    const ids = idsOf(KINDS.filter(({ exercise }) => exercise === figure.exercise));
    return (id) => ids.has(id);
  }
  const ids = idsOf(KINDS.filter(({ mistakes }) => mistakes.includes(figure.mistake)));
  return (id) => ids.has(id) && canShow(id, figure.mistake);
}

/** @param days The daily answers of the weeks that the figure adds up. */
export function hasCrowd(figure: Figure, days: readonly Answered[]): boolean {
  if (figure.largestRoom >= FEWEST_MEMBERS) return true;
  const counts = testFor(figure);
  const members = new Set<string>();
  for (const { memberId, questionIds } of days) {
    if (!members.has(memberId) && questionIds.some(counts)) members.add(memberId);
    if (members.size === FEWEST_MEMBERS) return true;
  }
  return false;
}

// The worked example that comes before a question on a belief that a member keeps showing.
import { sortBy } from 'es-toolkit/array';
import { EXERCISES } from '../../classroom/course-parts.js';
import type { Belief } from '../../classroom/java/beliefs/names.js';
import { needsExample } from './progress.js';
import { questionOf } from './questions/bank.js';
import type { Option, Question } from './questions/question.js';
import type { Situation } from './schedule.js';
import { beliefsIn, templateOf } from './showing.js';

/** The wrong option to which this belief leads with no other beside it. */
export function optionFrom({ options }: Question, belief: Belief): Option | undefined {
  return options.find(({ beliefs }) => beliefs.length === 1 && beliefs[0] === belief);
}

export interface Example {
  readonly belief: Belief;
  /** Undefined if no other open question shows it. The lesson then stands alone. */
  readonly question: Question | undefined;
}

/** @param todays The ids of the day's questions, whose answers it must not give away. */
export function exampleBefore(
  next: Question,
  { pool, progress, path }: Situation,
  todays: readonly string[],
): Example | undefined {
  const belief = beliefsIn(next).find((each) => needsExample(progress.beliefs.get(each)));
  if (!belief) return undefined;
  const taken = todays.map(templateOf);
  const fitting = pool.filter(
    ({ template, beliefs, isOwn }) =>
      beliefs.includes(belief) && !isOwn && !taken.includes(template),
  );
  const ranked = sortBy(fitting, [
    // An exercise's question rests on classes that it does not show.
    ({ topic }) => EXERCISES.some((each) => each === topic),
    ({ topic }) => !path.reached.includes(topic),
    ({ id }) => progress.lastAsked.has(id),
    'level',
  ]);
  // Where the belief matters only beside another, the answer would turn on a different rule.
  const best = ranked.find(({ id }) => {
    const question = questionOf(id);
    return question && optionFrom(question, belief);
  });
  return { belief, question: best && questionOf(best.id) };
}

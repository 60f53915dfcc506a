// The quiz's questions. Each is made from its id when it is asked for.
import type { Exercise, MistakeId } from '../mistakes.js';
import { CHOSEN_SEEDS } from './chosen.js';
import { RECIPES } from './kinds/index.js';
import { questionFrom, questionId, type Question } from './question.js';

export type { Answer, Question } from './question.js';
export { answerLines, questionLines } from './view.js';

export interface Kind {
  readonly id: string;
  readonly exercise: Exercise;
  /** Each of its questions can show some of these. */
  readonly mistakes: readonly MistakeId[];
  /** The ids of its questions. */
  readonly ids: readonly string[];
}

export const KINDS: readonly Kind[] = RECIPES.map(({ id, exercise, mistakes }) => ({
  id,
  exercise,
  mistakes,
  ids: (CHOSEN_SEEDS[id] ?? []).map((seed) => questionId(id, seed)),
}));

/** The same id gives the same question in every release. */
export function questionWithId(id: string): Question | undefined {
  const kind = id.slice(0, id.lastIndexOf('-'));
  const recipe = RECIPES.find((each) => each.id === kind);
  const seed = recipe && CHOSEN_SEEDS[kind]?.find((each) => questionId(kind, each) === id);
  return recipe && seed !== undefined ? questionFrom(recipe, seed) : undefined;
}

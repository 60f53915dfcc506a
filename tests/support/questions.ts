import { questionOf, templates } from '../../src/features/quiz/questions/bank.js';
import type { Question } from '../../src/features/quiz/questions/question.js';
import { templateFiles } from '../../src/features/quiz/questions/templates.js';

/** Every question that the build worked out, with the name of its file. */
export function wholeBank(): (Question & { name: string })[] {
  const names = new Map(templateFiles().map(({ id, name }) => [id, name]));
  return templates().flatMap(({ id, variants }) =>
    variants.map((variant) => ({ ...questionOf(variant.id), name: names.get(id) })),
  );
}

export const keyOf = ({ options, right }: Question) => options[right].answer;

export const wrongOptionsOf = ({ options, right }: Question) =>
  options.filter((_, index) => index !== right);

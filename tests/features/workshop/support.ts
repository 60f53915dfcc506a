// Each shipped task with the answers that test its tests.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tokensOf } from '../../../src/features/workshop/judge/trial.js';
import { shippedTasks } from '../../../src/features/workshop/tasks/shipped.js';
import { solutionOf } from '../../../src/features/workshop/tasks/task.js';

/** `rights` are solutions in other styles. `probe` tries far more cases than the task's tests. */
export const TASKS = shippedTasks().map((task) => {
  const text = readFileSync(join(import.meta.dirname, 'answers', `${task.name}.java`), 'utf8');
  const parts = text.split(/^\/\/ (?:right|probe)\n/m).slice(1);
  return {
    name: task.name,
    task,
    rights: [solutionOf(task), ...parts.slice(0, -1)],
    probe: { code: parts.at(-1), kind: 'plain' as const },
  };
});

/** A token can become any other of its family. */
const FAMILIES = [
  ['+', '-', '*', '/', '%'],
  ['<', '<=', '>', '>=', '==', '!='],
  ['=', '+=', '-='],
  ['++', '--'],
  ['&&', '||'],
  ['true', 'false'],
  ['this', 'super'],
  ['if', 'while'],
];

const DROPPED = new Set(['!', 'static', 'else']);

/** Every change of one token: an operator, a literal, a keyword, or a name for another of its kind. */
export function oneTokenChanges(code: string) {
  const tokens = tokensOf(code);
  const kindOf = (index: number) => {
    const { text, isKeyword } = tokens[index];
    if (!/^[a-z]/i.test(text) || isKeyword) return undefined;
    if (/^[A-Z]/.test(text)) return 'class';
    return tokens[index + 1]?.text === '(' ? 'method' : 'variable';
  };
  const othersFor = (index: number) => {
    const { text } = tokens[index];
    const before = tokens[index - 1]?.text ?? '';
    const after = tokens[index + 1]?.text ?? '';
    if (/^\d+$/.test(text)) return [Number(text) + 1, Number(text) - 1, 0].map(String);
    if (text.startsWith('"')) return ['""', `"x${text.slice(1)}`];
    if (DROPPED.has(text)) return [''];
    if (/^(int|boolean|void)$/.test(text) && /^[;{}]|^private$/.test(before))
      return [`static ${text}`];
    const kind = kindOf(index);
    if (!kind) return FAMILIES.find((family) => family.includes(text)) ?? [];
    // Renaming a class where it is declared only stops it compiling.
    if (before === 'class' || (kind === 'class' && after === '(' && before !== 'new')) return [];
    return tokens.filter((_, at) => kindOf(at) === kind).map((token) => token.text);
  };
  return tokens.flatMap(({ text, start }, index) =>
    [...new Set(othersFor(index))]
      .filter((other) => other !== text)
      .map((other) => code.slice(0, start) + other + code.slice(start + text.length)),
  );
}

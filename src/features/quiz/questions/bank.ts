// The questions that ship with the bot. The build works them out, so reading one runs no Java.
import { readFileSync } from 'node:fs';
import { memoize, once } from 'es-toolkit/function';
import type { Belief } from '../../../classroom/java/beliefs/names.js';
import { packagePath } from '../../../platform/package-root.js';
import type { Level, Question, Subject, Template } from './question.js';

export const BANK_FOLDER = packagePath('dist', 'questions');

function read(name: string): unknown {
  return JSON.parse(readFileSync(`${BANK_FOLDER}/${name}.json`, 'utf8'));
}

const index = once(() => read('index') as readonly Template[]);
const questionsOn = memoize((topic: Subject) => read(topic) as readonly Question[]);

interface Wanted {
  readonly topic?: Subject;
  readonly level?: Level;
  /** Keeps only the variants that have a wrong option for it. */
  readonly belief?: Belief;
}

export function templates({ topic, level, belief }: Wanted = {}): readonly Template[] {
  const fitting = index().filter(
    (each) => (topic ?? each.topic) === each.topic && (level ?? each.level) === each.level,
  );
  if (!belief) return fitting;
  return fitting
    .map((each) => ({
      ...each,
      variants: each.variants.filter(({ beliefs }) => beliefs.includes(belief)),
    }))
    .filter(({ variants }) => variants.length > 0);
}

/** Undefined if this release has no such question. */
export function questionOf(id: string): Question | undefined {
  const template = index().find((each) => id.startsWith(`${each.id}-`));
  return template && questionsOn(template.topic).find((each) => each.id === id);
}

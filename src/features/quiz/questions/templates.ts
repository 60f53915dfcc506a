// The bot's own question files. Unlike a teacher's they have slots, and name a rule of the catalogues.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { range } from 'es-toolkit/math';
import type { Java } from '../../../java/index.js';
import { packagePath } from '../../../platform/package-root.js';
import { phrase } from '../../../platform/text/phrase.js';
import { readDraft, type Draft } from './format.js';
import type { Question } from './question.js';
import { hashOf, workOut } from './work-out.js';

const FOLDER = packagePath('data', 'java', 'questions');

/** `[[Imp|Ogre]]`: the first variant takes the first choice of every slot, and so on. */
const SLOT = /\[\[(?!\[)(.*?)\]\]/g;

export interface TemplateFile {
  /** As in `casts/sibling`. */
  readonly name: string;
  readonly id: string;
  readonly drafts: readonly Draft[];
}

function variantsOf(text: string): Draft[] {
  const counts = [...text.matchAll(SLOT)].map(([slot]) => slot.split('|').length);
  if (new Set(counts).size > 1) throw new Error(`The slots differ in length:\n${text}`);
  return range(counts[0] ?? 1).map((index) => {
    const filled = text.replace(SLOT, (_, choices: string) => choices.split('|')[index] ?? '');
    const draft = readDraft(filled);
    const rule = draft.rule?.values.text;
    return typeof rule === 'string' ? { ...draft, rule: phrase(`asked-rule-${rule}`) } : draft;
  });
}

export function templateFiles(): TemplateFile[] {
  return readdirSync(FOLDER).flatMap((topic) =>
    readdirSync(join(FOLDER, topic)).map((file) => {
      const name = `${topic}/${basename(file, '.java')}`;
      const text = readFileSync(join(FOLDER, topic, file), 'utf8');
      return { name, id: hashOf(name, 8), drafts: variantsOf(text) };
    }),
  );
}

export function questionsOf(java: Java, { name, id, drafts }: TemplateFile): Question[] {
  try {
    return drafts.map((draft) => workOut(java, draft, id));
  } catch (cause) {
    throw new Error(`The question ${name} cannot be asked.`, { cause });
  }
}

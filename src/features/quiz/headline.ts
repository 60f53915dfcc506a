import { shorten } from '../../platform/text/names.js';
import { markup, phrase, type Phrase } from '../../platform/text/phrase.js';
import type { Question } from './questions/question.js';
import { subjectName } from './subjects.js';

const LONGEST_HEADLINE = 60;

/** The start of a question's code, which tells it from others. Its loose statements say most. */
export function headlineOf({ code }: Question): string {
  const lines = code.split('\n');
  const loose = lines.filter((line) => /^\S.*;\s*$/.test(line));
  const text = (loose.length > 0 ? loose : lines).join(' ').replaceAll('System.out.', '');
  const oneLine = text.replace(/[\s`\p{C}]+/gu, ' ').trim();
  return shorten(oneLine, LONGEST_HEADLINE).replace(/\w+…$/, '…');
}

export function questionTitle(topic: Question['topic'], headline: string): Phrase {
  return phrase('quiz-item-title', { topic: subjectName(topic), code: markup(`\`${headline}\``) });
}

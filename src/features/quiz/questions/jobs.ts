// What the engine's thread does for the quiz.
import type { Java } from '../../../java/index.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { readDraft } from './format.js';
import type { Question } from './question.js';
import { workOut } from './work-out.js';

/** The question, or why it is refused. */
export function judge(java: Java, text: string): Question | Phrase {
  try {
    return workOut(java, readDraft(text));
  } catch (error) {
    if (error instanceof Refusal) return phrase(error.key, error.values);
    throw error;
  }
}

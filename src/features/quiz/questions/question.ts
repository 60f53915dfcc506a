// A question that has been worked out. All of it is plain data, which JSON keeps whole.
import type { Exercise, Topic } from '../../../classroom/course-parts.js';
import type { Belief } from '../../../classroom/java/beliefs/names.js';
import type { Call } from '../../../java/index.js';
import type { Phrase } from '../../../platform/text/phrase.js';

export type Subject = Topic | Exercise;

export const LEVELS = [1, 2, 3] as const;

export type Level = (typeof LEVELS)[number];

/** What a program does, as far as a question asks. */
export type Answer =
  | { readonly kind: 'prints'; readonly output: string }
  | { readonly kind: 'line'; readonly line: number; readonly code: string }
  | { readonly kind: 'throws' | 'refused' | 'compiles' };

export interface Option {
  readonly answer: Answer;
  /** The answer on one line. */
  readonly text: Phrase;
  /** What leads to it: one belief, or two held together. None for the key and for a filler. */
  readonly beliefs: readonly Belief[];
  /** Why it is wrong, or right, in this code. */
  readonly explanation: Phrase;
}

export interface Question {
  /** The template's id, a dash, and a hash of the code and the answers in their order. */
  readonly id: string;
  /** It is a hash, so that a button's id tells nothing. */
  readonly template: string;
  readonly topic: Subject;
  readonly level: Level;
  readonly code: string;
  readonly asks: 'output' | 'line';
  /** What is asked, as a sentence. */
  readonly prompt: Phrase;
  /** What the reader must know about classes that are not shown. */
  readonly rule: Phrase | null;
  /** Three or four, in the order in which they are shown. */
  readonly options: readonly Option[];
  /** The index of the key. */
  readonly right: number;
  readonly calls: readonly Call[];
  readonly omittedCalls: number;
}

export interface Template {
  readonly id: string;
  readonly topic: Subject;
  readonly level: Level;
  /** Each question's id, and the beliefs behind its wrong options. */
  readonly variants: readonly { readonly id: string; readonly beliefs: readonly Belief[] }[];
}

import type { Result } from '../../../java/index.js';
import type { Phrase } from '../../../platform/text/phrase.js';
import type { LabCase, LabPet } from './case.js';

/** A case that differs in one thing, and its label in the menu. */
export interface Neighbour {
  readonly label: Phrase;
  readonly labCase: LabCase;
}

/** A case as a Java program, and what to say about its run. */
export interface Example {
  readonly setUp: readonly string[];
  /** The pets that the set-up makes. A reply names them in place of those long lines. */
  readonly pets?: Readonly<Record<string, LabPet>>;
  /** The one line whose calls are shown. */
  readonly action: string;
  /** Expressions whose values the action may change. */
  readonly watched: readonly string[];
  readonly neighbours: readonly Neighbour[];
  explain(result: Result): Explanation;
}

export interface Explanation {
  readonly title: Phrase;
  readonly sentences: readonly Phrase[];
}

/** The item after this one, and the first again after the last. */
export function nextOf<Item>(items: readonly Item[], item: Item | null): Item {
  return items[(items.findIndex((each) => each === item) + 1) % items.length] as Item;
}

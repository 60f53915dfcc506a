import type { Result } from '../../../java/index.js';
import type { Phrase } from '../../../platform/text/phrase.js';
import type { LabCase } from './case.js';

/** A case that differs in one thing, and the label of its button. */
export interface Neighbour {
  readonly label: Phrase;
  readonly labCase: LabCase;
}

/** A case as a Java program, and what to say about its run. */
export interface Example {
  readonly setUp: readonly string[];
  /** The one line whose calls are shown. */
  readonly action: string;
  /** What the last line prints, to show what the action changed. */
  readonly shown: string;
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

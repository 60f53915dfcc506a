// What a wrong belief is: the engine, with one decision overridden.
import { showCall, type Method } from '../../../java/check/model.js';
import type { CheckRules, Mistake, RunRules } from '../../../java/index.js';
import type { Belief } from './names.js';

export type Rules = CheckRules & RunRules;

/** Pieces of Java, such as a class's name, for the sentence that explains a belief. */
export type Names = Readonly<Record<string, string>>;

/**
 * An override calls this where it would differ from Java, and differs only if it gives true.
 * @param spot Tells apart the places that a student may judge one by one. Without it, the names do.
 */
export type Errs = (names: Names, spot?: unknown) => boolean;

export interface Override {
  /** @param java The decisions to fall back on, which may be another belief's. */
  readonly rules?: (java: Rules, errs: Errs) => Partial<Rules>;
  /** It is about what compiles, so it explains nothing unless it changes that. */
  readonly isOfCompiler?: true;
  /** Refusals that the believer does not expect, in code that could not run even for them. */
  readonly excuses?: readonly Mistake['key'][];
}

export type Overrides = Partial<Record<Belief, Override>>;

/** As in `Imp.feed(int)`. */
export function fullName({ owner, name, params, kind }: Method): string {
  return showCall(kind === 'constructor' ? owner.name : `${owner.name}.${name}`, params);
}

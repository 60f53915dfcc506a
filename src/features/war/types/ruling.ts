// What goes to the engine for one attack, and what comes back. All of it is plain data.
import type { Call } from '../../../java/index.js';
import type { Saved } from '../../../java/objects.js';
import type { RosterEntry } from '../rules/roster-entry.js';
import type { CreatureClass } from './creature-class.js';

/** The fields that a class adds to its parent's. Null until its constructor has run. */
export type Fields = readonly Saved[] | null;

export interface Fighter extends RosterEntry {
  readonly hasGear: boolean;
  /** Null for the four types. */
  readonly javaClass: CreatureClass | null;
  readonly fields: Fields;
}

export type Role = 'attacker' | 'victim';

export type SceneCall = Pick<Call, 'depth' | 'declaredIn' | 'method' | 'reached'>;

/** Why an attack was undone. */
export type Stumble =
  | { readonly cause: 'threw'; readonly exception: string }
  | { readonly cause: 'limit' | 'self' | 'meddling' | 'text' };

/** What an attack showed. It is stored, so that a changed class rewrites no record. */
export interface Scene {
  readonly speech: readonly { readonly by: Role; readonly words: string }[];
  readonly calls: readonly SceneCall[];
  /** The numbers of the lines that ran, by their class's id. */
  readonly lines: Readonly<Record<string, readonly number[]>>;
  readonly stumble?: Stumble;
}

/** The victim fell, or lived through its `die()`, or that was never called, or the attack was undone. */
export type JavaRule = 'fell' | 'resisted' | 'spared' | 'stumble';

export interface Ruling {
  readonly rule: JavaRule;
  readonly scene: Scene;
  readonly fields: Readonly<Record<Role, Fields>>;
  /** Whether the victim fell, or a field of either has a new value. */
  readonly isChange: boolean;
}

/** Runs the attacks in which a new type takes part. It changes nothing, and always answers alike. */
export interface Referee {
  rule(attacker: Fighter, victim: Fighter, goblinsHunt: boolean): Ruling;
  /** Its `toString()`, or null if that fails or may not be shown. */
  describe(creature: Fighter): string | null;
}

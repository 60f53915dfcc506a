import type { ClassInfo, Field, Member, Type } from './model.js';
import type { Expr, Local } from './tree.js';
import { isSubtype } from './types.js';

/**
 * The compiler's decisions that students get wrong. A wrong belief replaces one of them, and the
 * checker then accepts and refuses what a student with that belief expects it to.
 */
export interface CheckRules {
  /** Whether an object of one type can be assigned, passed or returned as another with no cast. */
  fits(from: Type, to: Type): boolean;
  /** The type whose fields and methods can follow `target.`. */
  typeSeen(target: Expr): Type;
  /** Whether code in `from` can use a private member, which it reaches through the class `site`. */
  seesPrivate(member: Member, site: ClassInfo, from: ClassInfo): boolean;
  /** Whether an assignment to a name that both have goes to the local variable. */
  hidesField(local: Local, field: Field): boolean;
  canMake(info: ClassInfo): boolean;
  /** The parameters of each constructor that a class gets unasked, and that passes them to `super`. */
  freeConstructors(info: ClassInfo): (readonly Type[])[];
  /** Whether a constructor that starts with neither `this(…)` nor `super(…)` calls `super()`. */
  impliesSuper(info: ClassInfo): boolean;
}

export const JAVA_CHECKS: CheckRules = {
  fits: isSubtype,
  typeSeen: (target) => target.type,
  seesPrivate: ({ owner }, site, from) => owner === from && owner === site,
  hidesField: () => true,
  canMake: (info) => !info.flags.has('abstract'),
  freeConstructors: (info) => (info.constructors.length === 0 ? [[]] : []),
  impliesSuper: () => true,
};

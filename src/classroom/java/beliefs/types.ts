// Wrong beliefs about types, casts and what the compiler allows.
import { show, type ClassInfo, type Type } from '../../../java/check/model.js';
import type { Expr } from '../../../java/check/tree.js';
import { isSubtype } from '../../../java/check/types.js';
import { defaultOf, JavaObject } from '../../../java/run/values.js';
import type { Names, Override, Overrides } from './override.js';

/** The class of a type, if it is the program's and not the library's. */
const ownClass = (type: Type): ClassInfo | null =>
  type.kind === 'class' && type.info.at ? type.info : null;

const between = (from: Type, to: Type): Names => ({ from: show(from), to: show(to) });

/** Whether one of the program's types is above another in a certain way. */
function isAbove(from: Type, to: Type, how: (from: ClassInfo, to: ClassInfo) => boolean): boolean {
  const [lower, upper] = [ownClass(from), ownClass(to)];
  return !!lower && !!upper && lower !== upper && lower.isA(upper) && how(lower, upper);
}

const isDistant = ({ parent, interfaces }: ClassInfo, upper: ClassInfo): boolean =>
  parent !== upper && !interfaces.includes(upper);

function refusesUpcast(how: (from: ClassInfo, to: ClassInfo) => boolean): Override {
  return {
    isOfCompiler: true,
    rules: (java, errs) => ({
      fits: (from, to) =>
        java.fits(from, to) && !(isAbove(from, to, how) && errs(between(from, to))),
    }),
  };
}

function opensPrivate(isForSubclass: boolean): Override {
  return {
    isOfCompiler: true,
    rules: (java, errs) => ({
      seesPrivate: (member, site, from) =>
        java.seesPrivate(member, site, from) ||
        (from.isA(member.owner) === isForSubclass &&
          errs({ member: member.name, class: member.owner.name })),
    }),
  };
}

/** The class of the object in a variable, where a reader can tell it at a glance. */
function evidentType(value: Expr): Type {
  if (value.kind !== 'local' || !value.local.initial || value.local.isReassigned) return value.type;
  const type = evidentType(value.local.initial);
  return type.kind === 'class' && !type.arg ? type : value.type;
}

/** The same object, as if it were of another class. Fields that it lacks have their defaults. */
function recast(object: JavaObject, info: ClassInfo): JavaObject {
  if (object.info.isA(info)) return new JavaObject(info.type, object.cells);
  const made = new JavaObject(info.type, []);
  for (const owner of info.ancestors.keys()) {
    for (const { flags, slot, type } of owner.fields.values()) {
      if (flags.has('static')) continue;
      made.cells[slot] = object.info.isA(owner) ? (object.cells[slot] ?? null) : defaultOf(type);
    }
  }
  return made;
}

export const TYPES = {
  'private-is-open': opensPrivate(false),
  'subclass-sees-private': opensPrivate(true),
  'upcast-needs-cast': refusesUpcast(() => true),
  // A student's own edition of a given class need not be abstract.
  'abstract-is-no-type': refusesUpcast((_, { flags, at }) => flags.has('abstract') && !at?.isGiven),
  'downcast-needs-none': {
    isOfCompiler: true,
    rules: (java, errs) => ({
      fits: (from, to) =>
        java.fits(from, to) ||
        (isSubtype(to, from) && !isSubtype(from, to) && errs(between(from, to))),
    }),
  },
  'compiler-sees-object': {
    isOfCompiler: true,
    rules: (java, errs) => ({
      typeSeen(target) {
        const type = evidentType(target);
        return type !== target.type && errs(between(type, target.type))
          ? type
          : java.typeSeen(target);
      },
    }),
  },
  'instanceof-exact-class': {
    rules: (java, errs) => ({
      isInstance: (object, type) =>
        java.isInstance(object, type) &&
        !(object.type !== type && errs(between(object.type, type))),
    }),
  },
  'one-level-only': {
    rules(java, errs) {
      const denies = (from: Type, to: Type): boolean =>
        isAbove(from, to, isDistant) && errs(between(from, to));
      return {
        fits: (from, to) => java.fits(from, to) && !denies(from, to),
        isInstance: (object, type) => java.isInstance(object, type) && !denies(object.type, type),
      };
    },
  },
  'cast-converts-object': {
    excuses: ['impossible-cast'],
    rules(java, errs) {
      const converts = (object: JavaObject, type: Type): boolean =>
        object.type !== type &&
        ownClass(object.type) !== null &&
        ownClass(type)?.flags.has('abstract') === false &&
        errs(between(object.type, type));
      return {
        mayCast: (object, type) => java.mayCast(object, type) || converts(object, type),
        afterCast: (object, type) =>
          type.kind === 'class' && converts(object, type)
            ? recast(object, type.info)
            : java.afterCast(object, type),
      };
    },
  },
  'override-is-free': { excuses: ['override-weaker', 'override-result', 'overrides-final'] },
  'abstract-is-optional': { excuses: ['not-implemented'] },
} satisfies Overrides;

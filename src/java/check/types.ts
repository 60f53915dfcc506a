// How types relate to each other (JLS 4.10 and 5).
import { libraryClass, OBJECT } from '../library/jdk.js';
import {
  arrayOf,
  asMemberOf,
  BOOLEAN,
  CHAR,
  ClassInfo,
  DOUBLE,
  FLOAT,
  INT,
  LONG,
  type ClassType,
  type Type,
} from './model.js';

/** Each widens to those after it. */
const NUMBERS: readonly Type[] = [CHAR, INT, LONG, FLOAT, DOUBLE];

const BOXES = new Map<Type, ClassType>([
  [INT, libraryClass('Integer').type],
  [LONG, libraryClass('Long').type],
  [DOUBLE, libraryClass('Double').type],
  [CHAR, libraryClass('Character').type],
  [BOOLEAN, libraryClass('Boolean').type],
]);
const CONTENTS = new Map<Type, Type>([...BOXES].map(([primitive, box]) => [box, primitive]));

export const boxed = (type: Type): Type => BOXES.get(type) ?? type;
export const unboxed = (type: Type): Type => CONTENTS.get(type) ?? type;
export const isNumber = (type: Type): boolean => NUMBERS.includes(type);
export const isWhole = (type: Type): boolean => type === INT || type === LONG || type === CHAR;
export const isReference = ({ kind }: Type): boolean => kind !== 'primitive' && kind !== 'void';

/** The type in which numbers are combined: the widest of them, and at least `int`. */
export function promoted(...types: Type[]): Type {
  return [DOUBLE, LONG].find((type) => types.includes(type)) ?? INT;
}

/** The type that is left at run time. Equal erased types are the same object. */
export function erased(type: Type): Type {
  if (type.kind === 'class') return type.info.type;
  if (type.kind === 'array') return arrayOf(erased(type.element));
  if (type.kind === 'wildcard') return erased(type.bound);
  return type.kind === 'variable' ? OBJECT : type;
}

export function isSame(a: Type | null, b: Type | null): boolean {
  if (a === b) return true;
  if (a?.kind === 'class' && b?.kind === 'class') return a.info === b.info && isSame(a.arg, b.arg);
  if (a?.kind === 'wildcard' && b?.kind === 'wildcard') return isSame(a.bound, b.bound);
  return a?.kind === 'array' && b?.kind === 'array' && isSame(a.element, b.element);
}

/** A type seen as one of its ancestors: an `ArrayList<String>` is an `Iterable<String>`. */
export function viewAs(type: Type, ancestor: ClassInfo): ClassType | null {
  if (ancestor === OBJECT.info && isReference(type)) return OBJECT;
  const view = type.kind === 'class' && type.info.ancestors.get(ancestor);
  return view ? (asMemberOf(type, view) as ClassType) : null;
}

export function upperBound(type: Type): Type {
  return type.kind === 'wildcard' ? upperBound(type.bound) : type;
}

function argumentFits(arg: Type, wanted: Type): boolean {
  if (arg.kind === 'open') return arg.holds.every((held) => isSubtype(held, upperBound(wanted)));
  if (wanted.kind !== 'wildcard') return isSame(arg, wanted);
  return isSubtype(upperBound(arg), upperBound(wanted));
}

/** A raw type fits any argument, as it does for `javac`, which only warns. */
export function isSubtype(type: Type, of: Type): boolean {
  if (type === of) return true;
  if (type.kind === 'null') return isReference(of);
  if (isNumber(type)) return NUMBERS.indexOf(of) > NUMBERS.indexOf(type);
  if (type.kind === 'array' && of.kind === 'array') {
    return isReference(type.element) && isSubtype(type.element, of.element);
  }
  if (of.kind !== 'class') return false;
  const view = viewAs(type, of.info);
  return view !== null && (!view.arg || !of.arg || argumentFits(view.arg, of.arg));
}

function mayBeSame(a: Type | null, b: Type | null): boolean {
  if (!a || !b) return true;
  if (a.kind === 'wildcard' && b.kind === 'wildcard') return isCastable(a.bound, b.bound);
  return argumentFits(a, b) || argumentFits(b, a);
}

/** Whether one object could have both of two reference types. */
export function isCastable(from: Type, to: Type): boolean {
  if (from.kind === 'array' && to.kind === 'array') {
    const holdObjects = isReference(from.element) && isReference(to.element);
    return holdObjects ? isCastable(from.element, to.element) : from.element === to.element;
  }
  if (from.kind !== 'class' || to.kind !== 'class')
    return isSubtype(from, to) || isSubtype(to, from);
  const mayMix = (a: ClassInfo, b: ClassInfo): boolean =>
    a.isA(b) || b === OBJECT.info || (a.isInterface && !b.flags.has('final'));
  if (!mayMix(from.info, to.info) && !mayMix(to.info, from.info)) return false;
  return [...to.info.ancestors.keys()]
    .filter(({ isGeneric }) => isGeneric)
    .every((shared) =>
      mayBeSame(viewAs(from, shared)?.arg ?? null, viewAs(to, shared)?.arg ?? null),
    );
}

/** The closest type that all these references have. It may be several types at once. */
export function commonType(types: readonly Type[]): Type {
  const objects = [...new Set(types)].filter(({ kind }) => kind !== 'null');
  const [first = types[0] ?? OBJECT] = objects;
  const widest = objects.reduce((a, b) => (isSubtype(a, b) ? b : a), first);
  if (objects.every((type) => isSubtype(type, widest))) return widest;
  const elements = objects.map((type) => (type.kind === 'array' ? type.element : INT));
  if (elements.every(isReference)) return arrayOf(commonType(elements));
  if (first.kind !== 'class') return OBJECT;

  const shared = [...first.info.ancestors.keys()].filter((info) =>
    objects.every((type) => viewAs(type, info)),
  );
  const closest = shared
    .filter(
      (info) => info !== OBJECT.info && !shared.some((other) => other !== info && other.isA(info)),
    )
    .map((info): ClassType => {
      const [arg = null, ...others] = objects.map((type) => viewAs(type, info)?.arg ?? null);
      const agree = others.every((other) => isSame(other, arg));
      return arg
        ? { ...info.type, arg: agree ? arg : { kind: 'wildcard', bound: OBJECT } }
        : info.type;
    });
  if (closest.length < 2) return closest[0] ?? OBJECT;
  const name = closest.map(({ info }) => info.name).join(' & ');
  const both = new ClassInfo(name, name, new Set(['abstract', 'intersection']), null);
  both.inherit([...closest, OBJECT]);
  return both.type;
}

/** Decides an open type argument, where nothing else will. */
export function settled(type: Type): Type {
  if (type.kind !== 'class' || type.arg?.kind !== 'open') return type;
  const arg = commonType(type.arg.holds.map(settled));
  return { ...type, arg: arg.kind === 'null' ? OBJECT : arg };
}

export function isChecked(exception: Type): boolean {
  return ['RuntimeException', 'Error'].every(
    (name) => !isSubtype(exception, libraryClass(name).type),
  );
}

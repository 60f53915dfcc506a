// Where a value changes its type (JLS 5), and the nodes that do it.
import { conversion, type Operation } from '../library/arithmetic.js';
import { STRING } from '../library/jdk.js';
import { refuse, unsupported, type Place } from '../problems.js';
import { CHAR, INT, show, type Type } from './model.js';
import type { CheckRules } from './rules.js';
import type { Constant, Expr } from './tree.js';
import { boxed, isCastable, isNumber, isReference, isSubtype, settled, unboxed } from './types.js';

/** A class file holds no longer string, and needs up to three bytes for a character. */
const MAX_CONSTANT_BYTES = 65_534;

export function constant(at: Place, type: Type, value: Constant): Expr {
  if (typeof value === 'string' && 3 * value.length > MAX_CONSTANT_BYTES) {
    if (value.replace(/[^ -~]/g, '???').length > MAX_CONSTANT_BYTES) unsupported(at, 'size', '"…"');
  }
  return { kind: 'constant', at, type, value };
}

/** An operation on primitives, or its value if all its operands are constants. */
export function operate(at: Place, type: Type, apply: Operation, operands: readonly Expr[]): Expr {
  const values = operands.flatMap((operand) => (operand.kind === 'constant' ? operand.value : []));
  const value =
    values.length === operands.length ? apply(...(values as [never, never])) : undefined;
  return value === undefined
    ? { kind: 'operation', at, type, apply, operands }
    : constant(at, type, value);
}

/** Boxes, unboxes, widens or narrows a value, which is known to allow it. */
export function convert(operand: Expr, to: Type): Expr {
  const { at, type: from } = operand;
  if (from === to || (isReference(from) && isReference(to))) return operand;
  if (isReference(to)) {
    const held = convert(operand, isReference(unboxed(to)) ? from : unboxed(to));
    return { kind: 'box', at, type: boxed(held.type), operand: held };
  }
  if (isReference(from)) return convert({ kind: 'unbox', at, type: unboxed(from), operand }, to);
  return operate(at, to, conversion(from, to), [operand]);
}

export function fitsChar(value: Expr): boolean {
  return (
    value.kind === 'constant' &&
    value.type === INT &&
    value.value === (Number(value.value) & 0xffff)
  );
}

/** Whether a value can be passed as a type. */
export function isPassable(rules: CheckRules, value: Expr, to: Type, mayBox: boolean): boolean {
  const { type: from, branches } = value;
  if (branches) return branches.every(({ written }) => isPassable(rules, written, to, mayBox));
  if (isReference(from) && isReference(to)) return rules.fits(from, to);
  if (!isReference(from) && !isReference(to)) return isSubtype(from, to);
  return mayBox && isSubtype(isReference(to) ? boxed(from) : unboxed(from), to);
}

function canCast(from: Type, to: Type): boolean {
  if (isReference(to)) return isReference(from) ? isCastable(from, to) : isSubtype(boxed(from), to);
  if (!isReference(from)) return from === to || (isNumber(from) && isNumber(to));
  return isSubtype(unboxed(from), to) || isSubtype(boxed(to), from);
}

/** A value as it is assigned, passed or returned. */
export function assignable(rules: CheckRules, value: Expr, to: Type): Expr {
  const { at, type: from, branches } = value;
  if (branches) {
    for (const branch of branches) branch.value = assignable(rules, branch.written, to);
    return { ...value, type: to, branches: undefined };
  }
  if (!isPassable(rules, value, to, true) && !(fitsChar(value) && unboxed(to) === CHAR)) {
    const types = { from: show(from), to: show(to) };
    const isRelated = isReference(from)
      ? isSubtype(boxed(to), from)
      : isNumber(from) && isNumber(to);
    refuse(at, isRelated ? 'needs-cast' : 'mismatch', types);
  }
  // Only a wrong belief lets an object through that may not have the type.
  const isUnsure = isReference(from) && isReference(to) && !isSubtype(from, to);
  return isUnsure
    ? { kind: 'cast', at, type: to, operand: value, isHidden: false }
    : convert(value, to);
}

export function cast(at: Place, operand: Expr, to: Type): Expr {
  const from = isSubtype(operand.type, to) ? operand.type : settled(operand.type);
  if (!canCast(from, to)) refuse(operand.at, 'impossible-cast', { from: show(from), to: show(to) });
  if (operand.kind === 'constant' && from === STRING && to === STRING) return { ...operand, at };
  if (isReference(to))
    return { kind: 'cast', at, type: to, operand: convert(operand, to), isHidden: false };
  const isWide = isReference(unboxed(from));
  const value = convert(isWide ? cast(at, operand, boxed(to)) : operand, to);
  return { ...value, at, binds: undefined, branches: undefined };
}

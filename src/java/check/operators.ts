// Unary, binary and assignment operators (JLS 15.14 to 15.26).
import { isComparison, operation } from '../library/arithmetic.js';
import { primitiveText } from '../library/decimals.js';
import { STRING } from '../library/jdk.js';
import type { Expression, Of } from '../parse/syntax.js';
import { refuse, type Place } from '../problems.js';
import { cast, constant, convert, operate } from './conversions.js';
import { BOOLEAN, INT, show, type Type } from './model.js';
import type { Scope } from './scope.js';
import type { Expr, Local } from './tree.js';
import { isCastable, isNumber, isReference, isWhole, promoted, unboxed } from './types.js';
import { checkVariable } from './variables.js';

export function negation(at: Place, operand: Expr): Expr {
  if (operand.kind === 'constant') return constant(at, BOOLEAN, !operand.value);
  const binds = operand.binds && { ifTrue: operand.binds.ifFalse, ifFalse: operand.binds.ifTrue };
  return { kind: 'not', at, type: BOOLEAN, operand, binds };
}

export function checkUnary(scope: Scope, node: Of<Expression, 'unary'>): Expr {
  const { at, operator } = node;
  const operand = scope.value(node.operand);
  const type = unboxed(operand.type);
  const fits =
    operator === '!' ? type === BOOLEAN : operator === '~' ? isWhole(type) : isNumber(type);
  if (!fits) refuse(at, 'bad-operand', { operator, type: show(operand.type) });
  if (operator === '!') return negation(at, convert(operand, BOOLEAN));
  const result = promoted(type);
  return operate(at, result, operation(`unary${operator}`, result), [convert(operand, result)]);
}

function concatenation(scope: Scope, at: Place, left: Expr, right: Expr): Expr {
  if (left.kind === 'constant' && right.kind === 'constant') {
    const text = primitiveText(left.value, left.type) + primitiveText(right.value, right.type);

    scope.checker.spend(text.length >> 4, at);
    return constant(left.type === right.type ? left.at : at, STRING, text);
  }
  return {
    kind: 'concat',
    at,
    type: STRING,
    parts: left.kind === 'concat' ? [...left.parts, right] : [left, right],
  };
}

/** The type to which both operands are converted, or null if the operator does not take them. */
function operandType(operator: string, left: Type, right: Type): Type | null {
  if (left === BOOLEAN && right === BOOLEAN)
    return /^([&|^]|[!=]=)$/.test(operator) ? BOOLEAN : null;
  const isShift = /<<|>>/.test(operator);
  const fits = isShift || /^[&|^]$/.test(operator) ? isWhole : isNumber;
  if (!fits(left) || !fits(right)) return null;
  return isShift ? promoted(left) : promoted(left, right);
}

function refuseOperands(at: Place, operator: string, left: Expr, right: Expr): never {
  refuse(at, 'bad-operands', { operator, left: show(left.type), right: show(right.type) });
}

export function binary(scope: Scope, at: Place, operator: string, left: Expr, right: Expr): Expr {
  if (operator === '+' && (left.type === STRING || right.type === STRING))
    return concatenation(scope, at, left, right);
  if (/^[!=]=$/.test(operator) && isReference(left.type) && isReference(right.type)) {
    if (!isCastable(left.type, right.type)) refuseOperands(at, operator, left, right);
    const same: Expr =
      left.kind === 'constant' && right.kind === 'constant'
        ? constant(at, BOOLEAN, left.value === right.value)
        : { kind: 'same', at, type: BOOLEAN, left, right };
    return operator === '==' ? same : negation(at, same);
  }
  const type =
    operandType(operator, unboxed(left.type), unboxed(right.type)) ??
    refuseOperands(at, operator, left, right);
  const operands = [convert(left, type), convert(right, type)];
  return operate(at, isComparison(operator) ? BOOLEAN : type, operation(operator, type), operands);
}

/** The right side of `&&` sees the pattern variables that the left side binds when it is true. */
function logical(scope: Scope, node: Of<Expression, 'binary'>): Expr {
  const { at, operator } = node;
  const isAnd = operator === '&&';
  const [carried, dropped] = isAnd
    ? (['ifTrue', 'ifFalse'] as const)
    : (['ifFalse', 'ifTrue'] as const);
  const first = scope.value(node.left);
  const second = scope.showing(first.binds?.[carried], at, () => scope.value(node.right));
  if ([first, second].some(({ type }) => unboxed(type) !== BOOLEAN))
    refuseOperands(at, operator, first, second);
  const [left, right] = [convert(first, BOOLEAN), convert(second, BOOLEAN)];
  if (left.kind === 'constant' && right.kind === 'constant')
    return { ...(left.value === isAnd ? right : left), at };
  const both = (side: 'ifTrue' | 'ifFalse'): Local[] =>
    [left, right].flatMap(({ binds }) => binds?.[side] ?? []);
  // Showing the dropped ones together refuses two of one name.
  scope.showing(both(dropped), at, () => null);
  const binds = { ifTrue: [], ifFalse: [], [carried]: both(carried) };
  return { kind: 'logical', at, type: BOOLEAN, isAnd, left, right, binds };
}

export function checkBinary(scope: Scope, node: Of<Expression, 'binary'>): Expr {
  if (node.operator === '&&' || node.operator === '||') return logical(scope, node);
  return binary(scope, node.at, node.operator, scope.value(node.left), scope.value(node.right));
}

export function checkStep(scope: Scope, node: Of<Expression, 'step'>): Expr {
  const { at, operator, isPostfix } = node;
  const target = checkVariable(scope, node.target, true);
  const { type } = target;
  if (!isNumber(unboxed(type))) refuse(at, 'bad-operand', { operator, type: show(type) });
  const sum = binary(
    scope,
    at,
    operator.charAt(0),
    { kind: 'current', at, type },
    constant(at, INT, 1),
  );
  return { kind: 'update', at, type, target, value: convert(sum, type), isPostfix };
}

export function checkAssign(scope: Scope, node: Of<Expression, 'assign'>): Expr {
  const { at, operator } = node;
  const target = checkVariable(scope, node.target, operator !== '=');
  const { type } = target;
  if (operator === '=')
    return { kind: 'assign', at, type, target, value: scope.valueAs(node.value, type) };
  const operand = scope.value(node.value);
  const result = binary(scope, at, operator.slice(0, -1), { kind: 'current', at, type }, operand);
  return {
    kind: 'update',
    at,
    type,
    target,
    value: cast(at, { ...result, at: operand.at }, type),
    isPostfix: false,
  };
}

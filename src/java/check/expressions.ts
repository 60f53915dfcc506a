import { libraryClass, STRING } from '../library/jdk.js';
import type { Expression, Of } from '../parse/syntax.js';
import { refuse, unsupported, type Place } from '../problems.js';
import { checkCall, checkNew } from './calls.js';
import { checkConditional, checkSwitchValue } from './choices.js';
import { cast, constant } from './conversions.js';
import { BOOLEAN, INT, NULL, PRIMITIVES, show, type Type } from './model.js';
import { checkAssign, checkBinary, checkStep, checkUnary } from './operators.js';
import type { Scope } from './scope.js';
import type { Expr } from './tree.js';
import { erased, isCastable, isReference, isSubtype } from './types.js';
import { checkName, checkSelect } from './variables.js';

/** Whether a type has an argument, which no object remembers. */
function hasArgument(type: Type): boolean {
  if (type.kind === 'array') return hasArgument(type.element);
  return type.kind === 'class' && type.arg !== null && type.arg.kind !== 'wildcard';
}

function arrayOf(scope: Scope, at: Place, type: Type, items: readonly Expression[]): Expr {
  if (type.kind !== 'array') refuse(at, 'not-an-array', { type: show(type) });
  const values = items.map((item) => checkInitializer(scope, item, type.element));
  scope.grow(6 * items.length, at);
  if (hasArgument(type)) refuse(at, 'generic-array');
  return { kind: 'arrayOf', at, type, items: values };
}

/** The value in a declaration, where `{1, 2}` needs no `new`. */
export function checkInitializer(scope: Scope, node: Expression, type: Type): Expr {
  if (node.kind === 'arrayOf' && !node.type) return arrayOf(scope, node.at, type, node.items);
  return scope.valueAs(node, type);
}

function checkInstanceof(scope: Scope, node: Of<Expression, 'instanceof'>): Expr {
  const { at, binding: variable } = node;
  const operand = scope.value(node.value);
  const from = operand.type;
  if (!isReference(from)) refuse(operand.at, 'not-an-object', { type: show(from) });
  const of = scope.typeOf(node.type);
  if (variable && scope.find(variable.name))
    refuse(variable.at, 'duplicate', { name: variable.name });
  if (!isReference(of)) refuse(node.type.at, 'not-an-object', { type: show(of) });
  if (variable && isSubtype(from, of)) refuse(at, 'needless-pattern', { type: show(of) });
  const isUncheckable = hasArgument(of) && !hasArgument(from);
  if (isUncheckable && from.kind === 'class' && from.info.at) unsupported(at, 'generics', show(of));
  if (isUncheckable || !isCastable(from, of))
    refuse(operand.at, 'impossible-cast', { from: show(from), to: show(of) });
  const binding = variable && scope.newLocal(of, variable.name, variable.modifiers);
  const binds = { ifTrue: binding ? [binding] : [], ifFalse: [] };
  return { kind: 'instanceof', at, type: BOOLEAN, operand, of: erased(of), binding, binds };
}

export function checkExpression(scope: Scope, node: Expression): Expr {
  const { at } = node;
  switch (node.kind) {
    case 'literal':
      return constant(at, PRIMITIVES.get(node.literal.type) ?? STRING, node.literal.value);
    case 'null':
      return { kind: 'null', at, type: NULL };
    case 'this':
      return scope.self(at, 'this');
    case 'super':
      return refuse(at, 'expected', { token: '.' });
    case 'name':
      return checkName(scope, node);
    case 'select':
      return checkSelect(scope, node);
    case 'group':
      return { ...scope.expression(node.inner), bracket: at };
    case 'index': {
      const array = scope.value(node.array);
      const index = scope.valueAs(node.index, INT);
      if (array.type.kind !== 'array') refuse(at, 'not-an-array', { type: show(array.type) });
      return { kind: 'element', at, type: array.type.element, array, index };
    }
    case 'call':
      return checkCall(scope, node);
    case 'new':
      return checkNew(scope, node);
    case 'newArray': {
      const type = scope.typeOf(node.type);
      if (hasArgument(type)) refuse(at, 'generic-array');
      return {
        kind: 'newArray',
        at,
        type,
        sizes: node.sizes.map((size) => scope.valueAs(size, INT)),
      };
    }
    case 'arrayOf':
      return node.type
        ? arrayOf(scope, at, scope.typeOf(node.type), node.items)
        : refuse(at, 'bad-var');
    case 'class': {
      const of = scope.typeOf(node.type);
      if (!isReference(of)) unsupported(at, 'syntax', `${show(of)}.class`);
      return { kind: 'class', at, type: { ...libraryClass('Class').type, arg: of }, of };
    }
    case 'cast': {
      const type = scope.typeOf(node.type);
      return cast(at, scope.value(node.value), type);
    }
    case 'instanceof':
      return checkInstanceof(scope, node);
    case 'unary':
      return checkUnary(scope, node);
    case 'step':
      return checkStep(scope, node);
    case 'binary':
      return checkBinary(scope, node);
    case 'assign':
      return checkAssign(scope, node);
    case 'conditional':
      return checkConditional(scope, node);
    case 'switch':
      return checkSwitchValue(scope, node);
  }
}

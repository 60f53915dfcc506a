import { THROWABLE } from '../library/jdk.js';
import { isNamed } from '../parse/parts.js';
import type { Catch as CatchSyntax, Of, Statement, TypeName, Variable } from '../parse/syntax.js';
import { certain, refuse } from '../problems.js';
import { branchOf, checkSwitch } from './choices.js';
import { checkInitializer } from './expressions.js';
import { canComplete } from './flow.js';
import { checkDo, checkForEach, checkLoop } from './loops.js';
import { show, VOID, type Type } from './model.js';
import type { Names } from './names.js';
import type { Scope } from './scope.js';
import type { Catch, Stmt } from './tree.js';
import { commonType, isSubtype } from './types.js';

const isLoop = ({ kind }: Statement): boolean =>
  kind === 'loop' || kind === 'do' || kind === 'forEach';

function checkDeclaration(
  scope: Scope,
  { at, name, modifiers, type: written, value: node }: Variable,
): Stmt {
  if (!isNamed(written, 'var')) {
    const local = scope.newLocal(scope.typeOf(written), name, modifiers);
    scope.show([local], at);
    local.initial = node && checkInitializer(scope, node, local.type);
    return { kind: 'declare', at, local, value: local.initial };
  }
  // Until its value is checked a `var` has no type, and its value cannot use it.
  const isBareArray = node?.kind === 'arrayOf' && !node.type;
  const value =
    node &&
    !isBareArray &&
    scope.showing([scope.newLocal(VOID, name)], at, () => scope.value(node));
  if (!value || value.type.kind === 'null') refuse(at, 'bad-var');
  const local = { ...scope.newLocal(value.type, name, modifiers), initial: value };
  scope.show([local], at);
  return { kind: 'declare', at, local, value };
}

function checkIf(scope: Scope, node: Of<Statement, 'if'>): Stmt {
  const { at, otherwise: other } = node;
  const test = scope.condition(node.test);
  const { ifTrue = [], ifFalse = [] } = test.binds ?? {};
  const then = scope.showing(ifTrue, at, () => scope.statement(node.then));
  const otherwise = other && scope.showing(ifFalse, at, () => scope.statement(other));
  // After `if (!(x instanceof Elf elf)) return;` the rest of the block can use `elf`.
  if (ifFalse.length > 0 || (otherwise && ifTrue.length > 0)) {
    const [afterThen, afterElse] = [then, otherwise].map(
      (side) => !side || canComplete(scope.checker, side),
    );
    if (afterThen !== afterElse) scope.show(afterThen ? ifTrue : ifFalse, at);
  }
  return { kind: 'if', at, test, then, otherwise };
}

function checkJump(scope: Scope, { kind, at, label }: Of<Statement, 'break' | 'continue'>): Stmt {
  for (const { node, results } of scope.enclosing.toReversed()) {
    if (results) break;
    if (label === null) {
      if (isLoop(node) || (kind === 'break' && node.kind === 'switch'))
        return { kind, at, target: node };
    } else if (node.kind === 'labeled' && node.label === label) {
      if (kind === 'continue' && !isLoop(node.body)) refuse(at, 'stray-jump', { word: kind });
      return { kind, at, target: kind === 'break' ? node : node.body };
    }
  }
  return label
    ? refuse(at, 'unknown-label', { name: label })
    : refuse(at, 'stray-jump', { word: kind });
}

function checkReturn(scope: Scope, { at, value }: Of<Statement, 'return'>): Stmt {
  const { kind, result } = scope.method;
  if (kind === 'initializer' || scope.enclosing.some(({ results }) => results)) {
    refuse(at, 'stray-jump', { word: 'return' });
  }
  if (value && result === VOID) refuse(value.at, 'return-has-value');
  if (!value && result !== VOID) refuse(at, 'return-needs-value', { type: show(result) });
  return { kind: 'return', at, value: value && scope.valueAs(value, result) };
}

export function exceptionType(names: Names, written: TypeName): Type {
  const type = names.typeOf(written);
  return isSubtype(type, THROWABLE)
    ? type
    : refuse(written.at, 'mismatch', { from: show(type), to: 'Throwable' });
}

function checkCatch(scope: Scope, { at, types: written, variable, body }: CatchSyntax): Catch {
  const types = written.map((each) => exceptionType(scope.names, each));
  scope.checker.spend(types.length ** 2, at);
  const places = written.map((each) => (written.length > 1 ? each.at : at));
  for (const [index, type] of types.entries()) {
    const kin = types
      .slice(0, index)
      .find((other) => isSubtype(type, other) || isSubtype(other, type));
    if (kin)
      refuse(certain(places[index]), 'already-caught', {
        type: show(isSubtype(type, kin) ? type : kin),
      });
  }
  return scope.block(at, () => {
    const declared = scope.newLocal(commonType(types), variable.name, variable.modifiers);
    const local = { ...declared, isFinal: declared.isFinal || types.length > 1 };
    scope.show([local], variable.at);
    return { at, types, places, local, body: scope.statement(body) };
  });
}

export function checkStatement(scope: Scope, node: Statement): Stmt {
  const { at } = node;
  switch (node.kind) {
    case 'block':
      return {
        ...node,
        body: scope.block(at, () => node.body.map((each) => scope.statement(each))),
      };
    case 'declare':
      return checkDeclaration(scope, node.variable);
    case 'expression':
      return { kind: 'expression', at, value: scope.expression(node.value) };
    case 'construct':
      return refuse(node.bracket, 'misplaced-constructor-call');
    case 'if':
      return checkIf(scope, node);
    case 'loop':
      return checkLoop(scope, node);
    case 'do':
      return checkDo(scope, node);
    case 'forEach':
      return checkForEach(scope, node);
    case 'switch':
      return { kind: 'switch', at, ...checkSwitch(scope, node) };
    case 'labeled': {
      const { label: name } = node;
      const isTaken = scope.enclosing.some(
        (outer) => outer.node.kind === 'labeled' && outer.node.label === name,
      );
      if (isTaken) refuse(at, 'duplicate', { name });
      return {
        kind: 'labeled',
        at,
        id: node,
        body: scope.inside({ node }, () => scope.statement(node.body)),
      };
    }
    case 'break':
    case 'continue':
      return checkJump(scope, node);
    case 'yield': {
      const outer =
        scope.enclosing.findLast(({ results }) => results) ??
        refuse(at, 'stray-jump', { word: 'yield' });
      const result = branchOf(scope, node.value);
      certain(outer.results).push(result);
      return { kind: 'yield', at, target: outer.node, result };
    }
    case 'return':
      return checkReturn(scope, node);
    case 'throw': {
      const value = scope.value(node.value);
      if (!isSubtype(value.type, THROWABLE))
        refuse(at, 'mismatch', { from: show(value.type), to: 'Throwable' });
      return { kind: 'throw', at, value };
    }
    case 'try': {
      const body = scope.statement(node.body);
      const catches = node.catches.map((each) => checkCatch(scope, each));
      return { kind: 'try', at, body, catches, last: node.last && scope.statement(node.last) };
    }
  }
}

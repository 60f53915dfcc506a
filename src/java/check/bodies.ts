// The second phase: the bodies of one class, in the order in which they are written.
import type { Block, Member, Of, Statement } from '../parse/syntax.js';
import { certain, refuse, stopOf, type Place } from '../problems.js';
import { constructorCall } from './calls.js';
import { syntheticMethod, type Declaration } from './declarations.js';
import { checkInitializer } from './expressions.js';
import { showCall, VOID, type Method } from './model.js';
import { checkInherited, checkOverrides } from './overriding.js';
import { Scope, type Checker } from './scope.js';
import { exceptionType } from './statements.js';
import type { Body, Expr, Local, Stmt } from './tree.js';

function impliedSuper(scope: Scope, at: Place, args: readonly Expr[]): Body['first'] {
  const parent = certain(scope.owner.parent);
  if (args.length === 0 && !scope.rules.impliesSuper(scope.owner)) return null;
  const stop = stopOf(() => constructorCall(scope, at, parent, args));
  if (stop?.end.kind === 'compile-error')
    refuse(at, 'no-parent-constructor', { parent: parent.name });
  return constructorCall(scope, at, parent, args);
}

function writtenFirst(
  scope: Scope,
  { at, target, args }: Of<Statement, 'construct'>,
): Body['first'] {
  scope.isBeforeSuper = true;
  const given = args.map((arg) => scope.argument(arg));
  scope.isBeforeSuper = false;
  return constructorCall(
    scope,
    at,
    target === 'this' ? scope.owner : certain(scope.owner.parent),
    given,
  );
}

export function checkBody(scope: Scope, params: readonly Local[], { at, end, body }: Block): Body {
  const isConstructor = scope.method.kind === 'constructor';
  const written = isConstructor && body[0]?.kind === 'construct' ? body[0] : null;
  scope.show(params, at);
  const first = written
    ? writtenFirst(scope, written)
    : isConstructor && !body.some(({ kind }) => kind === 'construct')
      ? impliedSuper(scope, at, [])
      : null;
  const statements = body.slice(written ? 1 : 0).map((statement) => scope.statement(statement));
  return { params, first, statements, end, slots: scope.slots };
}

function checkMethod(scope: Scope, node: Of<Member, 'method'>): Body | null {
  const { method } = scope;
  if (method.kind === 'method') checkOverrides(scope.checker, method, node);
  const empty = node.params[method.params.indexOf(VOID)];
  if (empty) refuse(empty.at, 'unexpected', { token: 'void' });
  const params = node.params.map(({ name, modifiers }, index) =>
    scope.newLocal(certain(method.params[index]), name, modifiers),
  );
  for (const written of node.throws) exceptionType(scope.names, written);
  if (method.flags.has('abstract') === (node.body !== null)) {
    refuse(
      (method.owner.isInterface && node.body?.at) || node.at,
      node.body ? 'has-body' : 'needs-body',
      {
        method: showCall(method.name, method.params),
      },
    );
  }
  return node.body && checkBody(scope, params, node.body);
}

function freeConstructorBody(scope: Scope, at: Place): Body {
  const params = scope.method.params.map((type) => scope.newLocal(type));
  const args = params.map((local): Expr => ({ kind: 'local', at, type: local.type, local }));
  return {
    params,
    first: impliedSuper(scope, at, args),
    statements: [],
    end: at,
    slots: scope.slots,
  };
}

function initializerStatement(scope: Scope, node: Of<Member, 'field' | 'initializer'>): Stmt[] {
  if (node.kind === 'initializer') return [scope.statement(node.body)];
  const { at, name, value: written } = node.variable;
  if (!written) return [];
  const field = certain(scope.owner.fields.get(name));
  const { type } = field;
  const value = checkInitializer(scope, written, type);
  // Every use of a constant is its value, so there is nothing to store.
  if (field.constant() !== undefined) return [];
  const object = scope.isStatic ? null : scope.self(at, name);
  const target: Expr = { kind: 'field', at, type, field, target: object, isOwn: true };
  return [{ kind: 'expression', at, value: { kind: 'assign', at, type, target, value } }];
}

function refuseCycles(constructors: readonly Method[]): void {
  const cleared = new Set<Method>();
  for (const start of constructors.toReversed()) {
    const chain = new Set<Method>();
    let next: Method | undefined = start;
    for (; next && !cleared.has(next) && !chain.has(next); next = next.body?.first?.method)
      chain.add(next);
    if (next && chain.has(next)) {
      // `javac` points at wherever that constructor is first mentioned.
      const first = certain(
        constructors.find((each) => each === next || each.body?.first?.method === next),
      );
      refuse(certain(first === next ? first.at : first.body?.first?.at), 'recursive-constructor');
    }
    for (const method of chain) cleared.add(method);
  }
}

export function checkBodies(checker: Checker, declaration: Declaration): void {
  const { info, syntax, names, methods } = declaration;
  const scopeOf = (method: Method): Scope => new Scope(checker, names, method);
  checkInherited(checker, declaration);
  const written = new Map<Member | null, Method>();
  for (const [method, node] of methods) {
    if (node) written.set(node, method);
    else method.body = freeConstructorBody(scopeOf(method), syntax.at);
  }

  const initializer = (...flags: string[]): { scope: Scope; statements: Stmt[] } => ({
    scope: scopeOf(syntheticMethod(info, syntax.at, 'initializer', ...flags)),
    statements: [],
  });
  const [ofClass, ofObject] = [initializer('static'), initializer()];
  for (const [position, node] of syntax.members.entries()) {
    if (node.kind === 'method') {
      const method = certain(written.get(node));
      method.body = checkMethod(scopeOf(method), node);
      continue;
    }
    const isStatic =
      node.kind === 'field'
        ? info.fields.get(node.variable.name)?.flags.has('static')
        : node.isStatic;
    const { scope, statements } = isStatic ? ofClass : ofObject;
    scope.position = position;
    statements.push(...initializerStatement(scope, node));
  }
  const finish = ({ scope: { method, slots }, statements }: typeof ofClass): Method | null =>
    statements.length > 0
      ? { ...method, body: { params: [], first: null, statements, end: syntax.at, slots } }
      : null;
  info.staticInitializer = finish(ofClass);
  info.instanceInitializer = finish(ofObject);
  refuseCycles(info.constructors);
}

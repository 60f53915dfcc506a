// Every loop becomes one kind of statement (JLS 14.12 to 14.14).
import { libraryClass } from '../library/jdk.js';
import { isNamed } from '../parse/parts.js';
import type { Of, Statement } from '../parse/syntax.js';
import { refuse } from '../problems.js';
import { callOn } from './calls.js';
import { assignable, constant } from './conversions.js';
import { breaksOut } from './flow.js';
import { BOOLEAN, INT, show } from './model.js';
import { binary } from './operators.js';
import type { Scope } from './scope.js';
import type { Expr, Stmt, Variable } from './tree.js';
import { viewAs } from './types.js';

/** After a loop that only its test can end, the test's pattern variables stay visible. */
function showAfter(scope: Scope, { at, test, body }: Of<Stmt, 'loop'>): void {
  if (test.binds?.ifFalse.length && !breaksOut(scope.checker, body))
    scope.show(test.binds.ifFalse, at);
}

export function checkLoop(scope: Scope, node: Of<Statement, 'loop'>): Stmt {
  const { at } = node;
  const { setup, loop } = scope.showing([], at, () => {
    const setup = node.setup.map((each) => scope.statement(each));
    const test = node.test ? scope.condition(node.test) : constant(at, BOOLEAN, true);
    const whileTrue = <T>(check: () => T): T => scope.showing(test.binds?.ifTrue, at, check);
    const body = whileTrue(() => scope.inside({ node }, () => scope.statement(node.body)));
    const updates = whileTrue(() => node.updates.map((each) => scope.statement(each)));
    return {
      setup,
      loop: { kind: 'loop', at, id: node, test, testsFirst: true, body, updates } as const,
    };
  });
  showAfter(scope, loop);
  return { kind: 'block', at, end: at, body: [...setup, loop] };
}

export function checkDo(scope: Scope, node: Of<Statement, 'do'>): Stmt {
  const { at } = node;
  const body = scope.showing([], at, () =>
    scope.inside({ node }, () => scope.statement(node.body)),
  );
  const test = scope.condition(node.test);
  const loop = { kind: 'loop', at, id: node, test, testsFirst: false, body, updates: [] } as const;
  showAfter(scope, loop);
  return loop;
}

/** How a for-each walks: by an index through an array, or by an iterator, as `javac` has it. */
function walkOf(scope: Scope, items: Expr): { setup: Stmt[]; test: Expr; item: Expr } {
  const { at, type } = items;
  const setup: Stmt[] = [];
  const keep = (value: Expr): Variable => {
    const local = scope.newLocal(value.type);
    setup.push({ kind: 'declare', at, local, value });
    return { kind: 'local', at, type: local.type, local };
  };
  if (type.kind !== 'array') {
    if (!viewAs(type, libraryClass('Iterable'))) refuse(at, 'not-iterable', { type: show(type) });
    const iterator = keep(callOn(scope, items, 'iterator'));
    return {
      setup,
      test: callOn(scope, iterator, 'hasNext'),
      item: callOn(scope, iterator, 'next'),
    };
  }
  const [array, target] = [keep(items), keep(constant(at, INT, 0))];
  const value = binary(scope, at, '+', { kind: 'current', at, type: INT }, constant(at, INT, 1));
  const index: Expr = { kind: 'update', at, type: INT, target, value, isPostfix: true };
  const test = binary(scope, at, '<', target, { kind: 'length', at, type: INT, array });
  return { setup, test, item: { kind: 'element', at, type: type.element, array, index } };
}

export function checkForEach(scope: Scope, node: Of<Statement, 'forEach'>): Stmt {
  const { at, variable } = node;
  return scope.block(at, () => {
    const { setup, test, item } = walkOf(scope, scope.value(node.items));
    const type = isNamed(variable.type, 'var') ? item.type : scope.typeOf(variable.type);
    const local = scope.newLocal(type, variable.name, variable.modifiers);
    scope.show([local], variable.at);
    const take: Stmt = { kind: 'declare', at, local, value: assignable(scope.rules, item, type) };
    const rest = scope.inside({ node }, () => scope.statement(node.body));
    const body: Stmt = { kind: 'block', at, end: at, body: [take, rest] };
    const loop: Stmt = { kind: 'loop', at, id: node, test, testsFirst: true, body, updates: [] };
    return { kind: 'block', at, end: at, body: [...setup, loop] };
  });
}

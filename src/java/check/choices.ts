// `?:` and `switch` (JLS 15.25, 15.28 and 14.11).
import { STRING } from '../library/jdk.js';
import type { Expression, Of, Switch as SwitchSyntax } from '../parse/syntax.js';
import { refuse, type Place } from '../problems.js';
import { assignable, convert, fitsChar } from './conversions.js';
import { BOOLEAN, CHAR, INT, show, type Type } from './model.js';
import type { Scope } from './scope.js';
import type { Branch, Constant, Expr, Switch } from './tree.js';
import { boxed, commonType, isNumber, isReference, promoted, settled, unboxed } from './types.js';

/** The type of several results that are all numbers or all booleans. Otherwise null. */
function primitiveType(results: readonly Expr[]): Type | null {
  const types = results.map(({ type }) => unboxed(type));
  if (!types.every(isNumber) && !types.every((type) => type === BOOLEAN)) return null;
  if (new Set(results.map(({ type }) => type)).size === 1) return results[0]?.type ?? null;
  if (types.includes(BOOLEAN)) return BOOLEAN;
  const areChars = results.every((result) => unboxed(result.type) === CHAR || fitsChar(result));
  return areChars ? CHAR : promoted(...types);
}

/** Converts the branches to the type that they have together, where no other is expected. */
function unite(branches: readonly Branch[]): Type {
  const results = branches.map(({ written }) => written);
  const type =
    primitiveType(results) ?? commonType(results.map((result) => boxed(settled(result.type))));
  for (const branch of branches) branch.value = convert(branch.written, type);
  return type;
}

export function branchOf(scope: Scope, node: Expression): Branch {
  const written = scope.argument(node);
  return { written, value: written };
}

export function checkConditional(scope: Scope, node: Of<Expression, 'conditional'>): Expr {
  const { at } = node;
  const test = scope.condition(node.test);
  const then = scope.showing(test.binds?.ifTrue, at, () => branchOf(scope, node.then));
  const otherwise = scope.showing(test.binds?.ifFalse, at, () => branchOf(scope, node.otherwise));
  const type = unite([then, otherwise]);
  if (
    test.kind === 'constant' &&
    then.value.kind === 'constant' &&
    otherwise.value.kind === 'constant'
  ) {
    return { ...(test.value ? then : otherwise).value, at };
  }
  const standsAlone = [then, otherwise].every(
    ({ written }) =>
      written.kind === 'null' ||
      !isReference(unboxed(written.type)) ||
      (written.kind === 'conditional' && !written.branches),
  );
  return {
    kind: 'conditional',
    at,
    type,
    test,
    then,
    otherwise,
    branches: standsAlone ? undefined : [then, otherwise],
  };
}

/** @param results Where its `yield`s go, if it has a value. */
export function checkSwitch(scope: Scope, node: SwitchSyntax, results?: Branch[]): Switch {
  const selector = scope.value(node.selector);
  const type = unboxed(selector.type);
  if (type !== INT && type !== CHAR && type !== STRING)
    refuse(node.selector.at, 'bad-switch', { type: show(type) });
  const seen = new Set<Constant | null>();

  function labelOf(written: Expression, at: Place): Constant {
    const label = scope.value(written);
    assignable(scope.rules, label, selector.type);
    if (label.kind !== 'constant') refuse(label.at, 'case-not-constant');
    if (seen.has(label.value)) refuse(at, 'duplicate-case');
    seen.add(label.value);
    return label.value;
  }

  function caseOf({
    at,
    labels,
    isArrow,
    body,
  }: SwitchSyntax['cases'][number]): Switch['cases'][number] {
    if (isArrow !== node.cases[0]?.isArrow) refuse(at, 'mixed-cases');
    if (labels.length === 0 && seen.has(null)) refuse(at, 'duplicate-case');
    if (labels.length === 0) seen.add(null);
    const values = labels.map((label) => labelOf(label, at));
    // A declared variable lasts to the end of the switch, and a pattern's only to the next case.
    const statements = scope.showing([], at, () =>
      body.map((statement) => scope.statement(statement)),
    );
    const declared = statements.flatMap((each) => (each.kind === 'declare' ? each.local : []));
    // A later case skips their values, so there they are no constants.
    for (const local of declared) local.initial &&= { kind: 'null', at, type: local.type };
    scope.show(declared, at);
    return { labels: values, isArrow, body: statements };
  }

  const cases = scope.block(node.at, () =>
    scope.inside({ node, results }, () => node.cases.map(caseOf)),
  );
  return { id: node, end: node.end, selector: convert(selector, type), cases };
}

export function checkSwitchValue(scope: Scope, node: SwitchSyntax): Expr {
  const branches: Branch[] = [];
  const checked = checkSwitch(scope, node, branches);
  if (branches.length === 0) refuse(node.at, 'switch-needs-value');
  return { kind: 'switch', at: node.at, type: unite(branches), branches, ...checked };
}

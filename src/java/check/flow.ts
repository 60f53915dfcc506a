// Follows the paths through statements: which can be reached, and what is assigned by then.
import { libraryClass } from '../library/jdk.js';
import type { Of } from '../parse/syntax.js';
import { refuse, type Place } from '../problems.js';
import { followCondition, followValue } from './flow-values.js';
import { show, type Type } from './model.js';
import { DEAD, join, Paths, type State } from './paths.js';
import type { Checker } from './scope.js';
import type { Catch, Expr, Stmt, Switch } from './tree.js';
import { isChecked, isSubtype } from './types.js';

const isConstant = (test: Expr, value: boolean): boolean =>
  test.kind === 'constant' && test.value === value;

/** Goes round once, and gives the state in which the test ends the loop. */
function followRound(
  paths: Paths,
  { id, test, testsFirst, body, updates }: Of<Stmt, 'loop'>,
): State {
  const count = paths.exits.length;
  const followTest = (): State => {
    const [ifTrue, ifFalse] = followCondition(paths, test);
    paths.state = testsFirst && isConstant(test, false) ? DEAD : ifTrue;
    return isConstant(test, true) ? DEAD : ifFalse;
  };
  const skipped = testsFirst ? followTest() : null;
  follow(paths, body);
  paths.land('continue', id, count);
  paths.state = { ...paths.state, isAlive: paths.state.isAlive || testsFirst };
  for (const update of updates) follow(paths, update);
  return skipped ?? followTest();
}

function followLoop(paths: Paths, node: Of<Stmt, 'loop'>): void {
  const { state: entry, touched } = paths;
  const count = paths.exits.length;
  paths.touched = 0n;
  let after = followRound(paths, node);
  // A final variable that one round assigns is not free to be assigned in the next.
  if (entry.unassigned & paths.touched & ~paths.state.unassigned) {
    paths.state = { ...entry, unassigned: entry.unassigned & paths.state.unassigned };
    after = followRound(paths, node);
  }
  paths.touched |= touched;
  paths.state = after;
  paths.land('break', node.id, count);
}

function followSwitch(paths: Paths, node: Switch & { at: Place }, hasValue: boolean): void {
  const count = paths.exits.length;
  followValue(paths, node.selector);
  let entry = paths.state;
  paths.state = DEAD;
  for (const each of node.cases) {
    paths.state = { ...join(entry, paths.state), isAlive: true };
    for (const statement of each.body) {
      follow(paths, statement);
      if (statement.kind !== 'declare') continue;
      const bit = paths.bitOf(statement.local);
      entry = { ...entry, assigned: entry.assigned & ~bit, unassigned: entry.unassigned | bit };
    }
    if (!paths.state.isAlive || !(each.isArrow || (hasValue && each === node.cases.at(-1))))
      continue;
    const [only] = each.body;
    const end = each.isArrow && only?.kind === 'block' ? only.end : node.end;
    if (hasValue) paths.note('reach', () => refuse(end, 'switch-needs-value'));
    paths.jump('break', end, node.id);
  }
  if (!node.cases.some(({ labels }) => labels.length === 0)) {
    if (hasValue) paths.note('reach', () => refuse(node.at, 'switch-needs-default'));
    paths.state = join(entry, paths.state);
  }
  paths.land('break', node.id, count);
}

/** The states after a switch with a value, when that is true and when it is false. */
function followSwitchValue(paths: Paths, node: Of<Expr, 'switch'>): [State, State] {
  const count = paths.exits.length;
  const { isAlive } = paths.state;
  followSwitch(paths, node, true);
  const after = (kind: 'yield-true' | 'yield-false'): State => {
    paths.state = { ...DEAD, isAlive };
    paths.land(kind, node.id, count);
    return paths.state;
  };
  return [after('yield-true'), after('yield-false')];
}

/** Checks a `catch` against what its `try` throws and what the clauses before it have caught. */
function checkCatch(
  paths: Paths,
  { at, types, places, local }: Catch,
  thrown: readonly Type[],
  caught: Type[],
): void {
  const isCaught = (type: Type): boolean => caught.some((earlier) => isSubtype(type, earlier));
  const held = thrown.filter((type) => !isCaught(type));
  paths.checker.spend(types.length * (thrown.length + 1) * (caught.length + 1), at);
  for (const [index, type] of types.entries()) {
    const mayArrive =
      !isChecked(type) ||
      isSubtype(libraryClass('Exception').type, type) ||
      thrown.some((each) => isSubtype(each, type) || isSubtype(type, each));
    const key = isCaught(type) ? 'already-caught' : mayArrive ? null : 'never-thrown';
    if (key) paths.note('exceptions', () => refuse(places[index] ?? at, key, { type: show(type) }));
    caught.push(type);
  }
  const narrower = (a: Type, b: Type): Type[] =>
    isSubtype(a, b) ? [a] : isSubtype(b, a) ? [b] : [];
  paths.caught.set(
    local,
    types.flatMap((type) => held.flatMap((each) => narrower(each, type))),
  );
}

function followTry(paths: Paths, { body, catches, last }: Of<Stmt, 'try'>): void {
  const { state: entry, touched, exits, thrown } = paths;
  Object.assign(paths, { touched: 0n, exits: [], thrown: [] });
  const interrupted = (): State => ({ ...entry, unassigned: entry.unassigned & ~paths.touched });
  follow(paths, body);

  let after = paths.state;
  const [atCatch, raised, caught] = [interrupted(), paths.thrown.splice(0), [] as Type[]];
  for (const clause of catches) {
    checkCatch(paths, clause, [...new Set(raised.map(({ type }) => type))], caught);
    paths.state = atCatch;
    paths.declare(clause.local, true);
    follow(paths, clause.body);
    after = join(after, paths.state);
  }
  const escaping = raised
    .filter(({ type }) => !caught.some((each) => isSubtype(type, each)))
    .concat(paths.thrown);
  const leaving = paths.exits;
  Object.assign(paths, { exits, thrown });

  paths.state = last ? interrupted() : { ...DEAD, isAlive: true, assigned: 0n };
  if (last) follow(paths, last);
  paths.touched |= touched;
  // A `finally` that cannot complete swallows every other way out.
  const end = paths.state;
  if (!end.isAlive) return;
  const through = ({ isAlive, assigned, unassigned }: State): State => ({
    isAlive,
    assigned: assigned | end.assigned,
    unassigned: unassigned & end.unassigned,
  });
  for (const exit of leaving) exits.push({ ...exit, state: through(exit.state) });
  for (const each of escaping) thrown.push(each);
  paths.state = through(after);
}

export function follow(paths: Paths, node: Stmt): void {
  const { at } = node;
  const count = paths.exits.length;
  paths.checker.spend(1, at);
  if (!paths.state.isAlive) paths.note('reach', () => refuse(at, 'unreachable'));
  switch (node.kind) {
    case 'block':
      for (const statement of node.body) follow(paths, statement);
      return;
    case 'declare':
      paths.declare(node.local, false);
      if (!node.value) return;
      followValue(paths, node.value);
      return paths.declare(node.local, true);
    case 'expression':
      return followValue(paths, node.value);
    case 'if': {
      const [ifTrue, ifFalse] = followCondition(paths, node.test);
      paths.state = ifTrue;
      follow(paths, node.then);
      const afterThen = paths.state;
      paths.state = ifFalse;
      if (node.otherwise) follow(paths, node.otherwise);
      paths.state = join(afterThen, paths.state);
      return;
    }
    case 'loop':
      return followLoop(paths, node);
    case 'switch':
      return followSwitch(paths, node, false);
    case 'labeled':
      follow(paths, node.body);
      return paths.land('break', node.id, count);
    case 'yield': {
      const [ifTrue, ifFalse] = followCondition(paths, node.result.value);
      paths.state = ifTrue;
      paths.jump('yield-true', at, node.target);
      paths.state = ifFalse;
      return paths.jump('yield-false', at, node.target);
    }
    case 'break':
    case 'continue':
      return paths.jump(node.kind, at, node.target);
    case 'return':
      if (node.value) followValue(paths, node.value);
      return paths.jump('return', at, null);
    case 'throw': {
      const { value } = node;
      followValue(paths, value);
      const again =
        value.kind === 'local' && !value.local.isReassigned ? paths.caught.get(value.local) : null;
      paths.raise(at, again ?? [value.type]);
      paths.state = DEAD;
      return;
    }
    case 'try':
      return followTry(paths, node);
  }
}

export function newPaths(checker: Checker, fieldCount: number): Paths {
  return new Paths(checker, fieldCount, followSwitchValue);
}

function pathsThrough(checker: Checker, node: Stmt): Paths {
  const paths = newPaths(checker, 0);
  follow(paths, node);
  return paths;
}

export function canComplete(checker: Checker, node: Stmt): boolean {
  return pathsThrough(checker, node).state.isAlive;
}

export function breaksOut(checker: Checker, body: Stmt): boolean {
  return pathsThrough(checker, body).exits.some(({ kind }) => kind === 'break');
}

// The flow of a whole class: its initialisers, then its constructors and methods.
import { certain, refuse, type Place } from '../problems.js';
import { followValue } from './flow-values.js';
import { follow, newPaths } from './flow.js';
import {
  show,
  showCall,
  VOID,
  type ClassInfo,
  type Field,
  type Method,
  type Type,
} from './model.js';
import { START, type Paths, type State } from './paths.js';
import type { Checker } from './scope.js';
import { isSubtype } from './types.js';

function requireFinals(paths: Paths, { assigned }: State, at: (field: Field) => Place): void {
  for (const [field, bit] of paths.finals) {
    paths.checker.spend(1, at(field));
    if (!(assigned & bit))
      paths.note('assignment', () => refuse(at(field), 'unassigned', { name: field.name }));
  }
}

/** @param declarers The `throws` clauses that must each allow whatever was thrown. */
function requireDeclared(paths: Paths, declarers: readonly (readonly Type[])[]): void {
  for (const { at, type } of paths.thrown.splice(0)) {
    paths.checker.spend(declarers.flat().length, at);
    if (declarers.every((throws) => throws.some((declared) => isSubtype(type, declared)))) continue;
    paths.note('exceptions', () => refuse(at, 'unreported', { type: show(type) }));
  }
}

function followInitializer(paths: Paths, initializer: Method | null): State {
  for (const statement of initializer?.body?.statements ?? []) {
    follow(paths, statement);
    if (!paths.state.isAlive)
      paths.note('reach', () => refuse(statement.at, 'initializer-never-ends'));
    paths.state = { ...paths.state, isAlive: true };
  }
  return paths.state;
}

function followMethod(paths: Paths, method: Method, entry: State): void {
  const { name, params, result, body } = method;
  if (!body) return;
  paths.state = entry;
  for (const param of body.params) paths.declare(param, true);
  if (body.first) followValue(paths, body.first);
  for (const statement of body.statements) follow(paths, statement);
  if (paths.state.isAlive && result !== VOID) {
    paths.note('reach', () =>
      refuse(body.end, 'missing-return', { method: showCall(name, params) }),
    );
  }
  const isFree = method.flags.has('free');
  requireFinals(paths, paths.state, (field) => (isFree ? certain(field.at) : body.end));
  for (const { state, at } of paths.exits.splice(0)) requireFinals(paths, state, () => at);
  requireDeclared(paths, [method.throws]);
}

/** @param methods Its methods and constructors, in the order in which they are written. */
export function checkFlow(checker: Checker, info: ClassInfo, methods: readonly Method[]): void {
  const blank = [...info.fields.values()].filter(
    (field) => field.flags.has('final') && !field.hasInitializer,
  );
  const finals = new Map(blank.map((field, index) => [field, 1n << BigInt(index)]));
  const paths = newPaths(checker, finals.size);
  paths.finals = finals;
  followInitializer(paths, info.staticInitializer);
  requireDeclared(paths, [[]]);
  const initialized = followInitializer(paths, info.instanceInitializer);
  requireDeclared(
    paths,
    info.constructors.map(({ throws }) => throws),
  );

  // Even a static final field without a value is only missed at the end of a constructor.
  const isFree = ({ flags }: Method): number => Number(flags.has('free'));
  for (const method of methods.toSorted((a, b) => isFree(b) - isFree(a))) {
    paths.finals = method.kind === 'constructor' ? finals : new Map<Field, bigint>();
    const delegates = method.body?.first?.via === 'this';
    followMethod(
      paths,
      method,
      delegates ? { ...START, assigned: -1n, unassigned: 0n } : initialized,
    );
  }
  if (paths.firstFault) throw paths.firstFault;
}

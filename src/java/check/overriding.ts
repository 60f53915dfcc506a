// What a class owes to the methods that it inherits (JLS 8.1.1.1, 8.4.8 and 9.4.1).
import { OBJECT, THROWABLE } from '../library/jdk.js';
import type { Member, Of } from '../parse/syntax.js';
import { refuse, unsupported, type Place } from '../problems.js';
import type { Declaration } from './declarations.js';
import { declarationsOf, keyOf, type Signature } from './members.js';
import { show, showCall, type ClassInfo, type Method } from './model.js';
import { openness } from './modifiers.js';
import type { Checker } from './scope.js';
import { erased, isChecked, isReference, isSame, isSubtype } from './types.js';

const isAbstract = ({ method }: Signature): boolean => method.flags.has('abstract');
const describe = ({ method, params }: Signature): string => showCall(method.name, params);

function resultFits(mine: Signature, theirs: Signature): boolean {
  return isReference(mine.result)
    ? isSubtype(mine.result, theirs.result)
    : mine.result === theirs.result;
}

function checkOverride(at: Place, mine: Signature, theirs: Signature): void {
  const [own, other] = [mine.method.flags, theirs.method.flags];
  const values = { method: describe(mine), parent: theirs.method.owner.name };
  if (own.has('static') !== other.has('static')) refuse(at, 'override-static', values);
  if (other.has('final')) refuse(at, 'overrides-final', values);
  if (openness(own) < openness(other)) refuse(at, 'override-weaker', values);
  if (!resultFits(mine, theirs))
    refuse(at, 'override-result', { ...values, type: show(theirs.result) });
  const extra = mine.method.throws.find(
    (type) => isChecked(type) && !theirs.method.throws.some((allowed) => isSubtype(type, allowed)),
  );
  if (extra) refuse(at, 'override-throws', { ...values, type: show(extra) });
}

/** The declarations of a name that a class has or inherits, grouped by their parameters. */
function groupsOf(checker: Checker, at: Place, info: ClassInfo, name: string): Signature[][] {
  const groups = new Map<string, Signature[]>();
  const all = declarationsOf(info.type, name);
  checker.spend(4 * all.length + info.ancestors.size, at);
  for (const signature of all) {
    const { flags, owner } = signature.method;
    if (flags.has('private') && owner !== info) continue;
    const key = keyOf(signature);
    groups.set(key, [...(groups.get(key) ?? []), signature]);
  }
  return [...groups.values()];
}

/** Those of a group that no other of it overrides. */
function nearestOf(group: readonly Signature[]): Signature[] {
  return group.filter(
    ({ method }) =>
      !group.some((other) => other.method !== method && other.method.owner.isA(method.owner)),
  );
}

/** A class and the ancestors whose abstract methods no concrete parent has answered for. */
function debtors(info: ClassInfo, found = new Set<ClassInfo>()): Set<ClassInfo> {
  found.add(info);
  for (const parent of [info.parent, ...info.interfaces]) {
    if (parent?.flags.has('abstract') && !found.has(parent)) debtors(parent, found);
  }
  return found;
}

/** An inherited abstract method answers only for the ancestors of its own class. */
function answers(info: ClassInfo, mine: Signature, theirs: Signature): boolean {
  const { owner } = mine.method;
  return (
    (owner === info || !owner.isInterface) && (!isAbstract(mine) || owner.isA(theirs.method.owner))
  );
}

function isImplemented(owed: Signature, group: readonly Signature[]): boolean {
  const inClass = group.find((each) => !each.method.owner.isInterface && resultFits(each, owed));
  if (inClass) return inClass !== owed;
  return nearestOf(group.filter(({ method }) => method.owner.isInterface)).some(
    (each) =>
      !isAbstract(each) && each.method.owner.isA(owed.method.owner) && resultFits(each, owed),
  );
}

/** Checks the abstract and default methods that a class inherits, before any of its bodies. */
export function checkInherited(checker: Checker, { info, syntax }: Declaration): void {
  const { at } = syntax;
  const ancestors = [...info.ancestors.keys()].filter(
    (owner) => owner === info || owner.flags.has('abstract'),
  );
  const names = new Set(ancestors.flatMap(({ methods }) => [...methods.keys()]));
  const groups = [...names].flatMap((name) => groupsOf(checker, at, info, name));
  const owing = info.flags.has('abstract') ? new Set() : debtors(info);
  for (const group of groups) {
    const owed = group.find(
      (each) => isAbstract(each) && owing.has(each.method.owner) && !isImplemented(each, group),
    );
    if (owed)
      refuse(at, 'not-implemented', {
        type: info.name,
        method: describe(owed),
        parent: owed.method.owner.name,
      });
  }

  const pairs = new Map<Method, readonly [mine: Signature, theirs: Signature]>();
  for (const group of groups) {
    const [first, ...rest] = group;
    if (!first) continue;
    const { owner } = first.method;
    if (owner !== info && (owner.isInterface || isAbstract(first)))
      checkCompatible(at, info, first, nearestOf(group));

    if (owner !== info && owner.isInterface) continue;
    for (const theirs of rest.filter(
      (each) => isAbstract(each) || each.method.flags.has('default'),
    )) {
      const mine = group.find((each) => answers(info, each, theirs));
      if (mine && mine !== theirs) pairs.set(theirs.method, [mine, theirs]);
    }
  }
  // `javac` goes through the methods of each ancestor from the last to the first.
  const lineOf = ({ at }: Method): number => at?.line ?? 0;
  const order = (a: Method, b: Method): number =>
    ancestors.indexOf(a.owner) - ancestors.indexOf(b.owner) || lineOf(b) - lineOf(a);
  for (const [, [mine, theirs]] of [...pairs].sort(([a], [b]) => order(a, b))) {
    checkOverride((mine.method.owner === info && mine.method.at) || at, mine, theirs);
  }
}

/** Methods from several parents, none of which overrides the others. */
function checkCompatible(
  at: Place,
  info: ClassInfo,
  first: Signature,
  nearest: readonly Signature[],
): void {
  const rivals = nearest.filter(({ method }) => method.owner.isInterface || !info.isInterface);
  const hasRivalBody =
    first.method.owner.isInterface && rivals.length > 1 && !rivals.every(isAbstract);
  if (hasRivalBody || !rivals.some((one) => rivals.every((other) => resultFits(one, other)))) {
    refuse(at, 'conflicting-methods', { type: info.name, method: describe(first) });
  }
}

/** Checks one method against those that it overrides or hides. */
export function checkOverrides(checker: Checker, method: Method, node: Of<Member, 'method'>): void {
  const { at } = node;
  const { owner, name, params, flags } = method;
  const mine = { method, params, result: method.result };
  const all = declarationsOf(owner.type, name);
  checker.spend(all.length + owner.ancestors.size, at);
  if (node.body && !flags.has('static')) owner.hasInstanceCode = true;
  const key = keyOf(mine);
  const inherited = all.filter(
    (each) => each.method.owner !== owner && !each.method.flags.has('private'),
  );
  const overridden = inherited.filter((each) => keyOf(each) === key || keyOf(each.method) === key);
  for (const theirs of overridden) {
    const isRaw = params.every((type) => type === erased(type)) && keyOf(theirs) === key;
    if (!isRaw && !params.every((type, index) => isSame(type, theirs.params[index] ?? null))) {
      refuse(at, 'conflicting-methods', { type: owner.name, method: describe(mine) });
    }
    if (theirs.method.owner === OBJECT.info && flags.has('default'))
      refuse(at, 'bad-modifier', { modifier: 'default' });
    checkOverride(at, mine, theirs);
    // Where the erased types differ, `javac` writes a method that bridges the two.
    if (erased(method.result) !== erased(theirs.method.result) || keyOf(theirs.method) !== key)
      owner.hasInstanceCode = true;
    // The library would call these, and its model does not.
    if (theirs.method.owner === THROWABLE.info && /StackTrace|initCause/.test(name))
      unsupported(at, 'library', name);
  }
  const mark = node.modifiers.annotations.find(({ text }) => text === 'Override');
  if (mark && (overridden.length === 0 || flags.has('static'))) {
    refuse(mark.at, 'overrides-nothing', { method: describe(mine) });
  }
}

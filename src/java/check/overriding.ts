// What a class owes to the methods that it inherits (JLS 8.1.1.1, 8.4.8 and 9.4.1).
import { THROWABLE } from '../library/jdk.js';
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

/** Checks the abstract and default methods that a class inherits, before any of its bodies. */
export function checkInherited(checker: Checker, { info, syntax }: Declaration): void {
  const { at } = syntax;
  const names = new Set<string>();
  for (const owner of info.ancestors.keys()) {
    if (!owner.flags.has('abstract') && owner !== info) continue;
    for (const name of owner.methods.keys()) names.add(name);
  }
  const groups = [...names].flatMap((name) => groupsOf(checker, at, info, name));
  for (const group of info.flags.has('abstract') ? [] : groups) {
    const [first] = group;
    const owed = first && (isAbstract(first) ? first : group.find(isAbstract));
    if (!owed || (!isAbstract(first) && resultFits(first, owed))) continue;
    refuse(at, 'not-implemented', {
      type: info.name,
      method: describe(owed),
      parent: owed.method.owner.name,
    });
  }
  for (const group of groups) {
    const [first, ...rest] = group;
    if (!first || rest.length === 0) continue;
    const { owner } = first.method;
    if (owner !== info && (owner.isInterface || isAbstract(first)))
      checkCompatible(at, info, first, nearestOf(group));
    else if (!info.isInterface) {
      const place = (owner === info && first.method.at) || at;
      for (const theirs of rest.filter(isAbstract)) checkOverride(place, first, theirs);
    }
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
    checkOverride(at, mine, theirs);
    // The library would call these, and its model does not.
    if (theirs.method.owner === THROWABLE.info && /StackTrace|initCause/.test(name))
      unsupported(at, 'library', name);
  }
  const mark = node.modifiers.annotations.find(({ text }) => text === 'Override');
  if (mark && (overridden.length === 0 || flags.has('static'))) {
    refuse(mark.at, 'overrides-nothing', { method: describe(mine) });
  }
}

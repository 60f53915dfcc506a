// The rules of the war that can be read from a class, so that it is refused with its line.
import { isObscene } from '../../../../classroom/obscene-names.js';
import { NULL, type ClassInfo, type Method, type Type } from '../../../../java/check/model.js';
import type { Expr } from '../../../../java/check/tree.js';
import { classesOfPackage, STRING } from '../../../../java/library/jdk.js';
import { BUILT_IN_TYPES, PARENTS, TYPE_LIMITS } from '../creature-class.js';
import { usualConstructorOf } from './ring.js';

/** The catalogues explain each as `war-class-rule-<rule>`. */
export type ClassRule =
  | 'one-class'
  | 'name'
  | 'name-taken'
  | 'parent'
  | 'constructor'
  | 'field'
  | 'static'
  | 'chance'
  | 'accessor'
  | 'setter'
  | 'protected'
  | 'other'
  | 'new'
  | 'identity';

export interface Breach {
  readonly rule: ClassRule;
  readonly line: number;
}

const NAME = new RegExp(`^[A-Z][A-Za-z0-9]{1,${TYPE_LIMITS.name - 1}}$`);
const ACCESSOR = /^[gs]et(Name|Type|Color|Age|Alive|Shield|Wand)$/;
/** The links of the checked tree that lead out of a method's body, or to a part of it twice. */
const NOT_INSIDE = new Set([
  ...['at', 'end', 'type', 'types', 'of', 'method', 'field', 'from'],
  ...['local', 'binding', 'binds', 'params', 'branches', 'written'],
]);

function* expressionsIn(node: unknown): Generator<Expr> {
  if (typeof node !== 'object' || node === null) return;
  if ('kind' in node && 'type' in node) yield node as Expr;
  for (const [key, part] of Object.entries(node)) {
    if (!NOT_INSIDE.has(key)) yield* expressionsIn(part);
  }
}

/** Apart from the library's, only creatures' classes are in the program. */
function isCreature(type: Type): boolean {
  return type.kind === 'class' && type.info.at !== null;
}

function isSelf(target: Expr | null): boolean {
  return target === null || target.kind === 'this';
}

function ruleOfCall(
  { method, target }: Extract<Expr, { kind: 'call' }>,
  own: ClassInfo,
): ClassRule | null {
  const { name, owner, params, flags } = method;
  if (!owner.at) {
    const isChance = name === 'random' || (name === 'hashCode' && owner !== STRING.info);
    return isChance ? 'chance' : null;
  }
  if (!isSelf(target) && !flags.has('static')) {
    const isLook = params.length === 0 && (name === 'toString' || ACCESSOR.test(name));
    return isLook || (name === 'die' && params.length === 0) || name === 'equals' ? null : 'other';
  }
  if (owner === own || !name.startsWith('set')) return null;
  if (name !== 'setAlive') return 'setter';
  // Without this, their `alive` can be reached only through the `die` that guards it.
  return ['Dragon', 'Elf'].includes(own.parent?.name ?? '') ? 'protected' : null;
}

function ruleOf(node: Expr, own: ClassInfo): ClassRule | null {
  switch (node.kind) {
    case 'call':
      return ruleOfCall(node, own);
    case 'new':
      if (node.method.owner.name === 'Random') return 'chance';
      return isCreature(node.type) ? 'new' : null;
    case 'assign':
    case 'update':
      return node.target.kind === 'field' && !isSelf(node.target.target) ? 'other' : null;
    case 'same': {
      // A field keeps its text from move to move, but not its object.
      const types = [node.left.type, node.right.type];
      return types.some((type) => type === NULL || isCreature(type)) ? null : 'identity';
    }
    default:
      return null;
  }
}

/** Why a class may not have this name, if it may not. */
export function ruleOfName(name: string): ClassRule | null {
  if (!NAME.test(name) || isObscene(name)) return 'name';
  const ours = [...PARENTS, ...BUILT_IN_TYPES].map((each) => each.toLowerCase());
  const isJavas = ['java.lang', 'java.util'].some((each) => classesOfPackage(each)?.has(name));
  return isJavas || ours.includes(name.toLowerCase()) ? 'name-taken' : null;
}

function* breachesOf(info: ClassInfo): Generator<Breach> {
  const lineOf = ({ at }: Pick<Method, 'at'>): number => at?.line ?? 1;
  const isParent = PARENTS.some((name) => name === info.parent?.name);
  if (!isParent || info.flags.has('abstract')) yield { rule: 'parent', line: lineOf(info) };
  else if (!usualConstructorOf(info)) yield { rule: 'constructor', line: lineOf(info) };
  for (const field of info.fields.values()) {
    const line = lineOf(field);
    if (field.flags.has('static') && field.constant() === undefined) yield { rule: 'static', line };
    if (field.type.kind !== 'primitive' && field.type !== STRING) yield { rule: 'field', line };
  }
  const methods = [...info.methods.values()].flat();
  for (const method of methods) {
    if (ACCESSOR.test(method.name)) yield { rule: 'accessor', line: lineOf(method) };
  }
  const { constructors, instanceInitializer, staticInitializer } = info;
  for (const method of [...methods, ...constructors, instanceInitializer, staticInitializer]) {
    for (const node of expressionsIn(method?.body)) {
      const rule = ruleOf(node, info);
      if (rule) yield { rule, line: node.at.line };
    }
  }
}

/** A method that looks like `kill` or `die`, but that the war will never call. */
export interface NearMiss {
  readonly meant: 'kill' | 'die';
  readonly line: number;
}

export function nearMissOf(info: ClassInfo): NearMiss | undefined {
  const methods = [...info.methods.values()].flat();
  const takes = ({ params }: Method): string =>
    params.map((type) => (type.kind === 'class' ? type.info.name : type.kind)).join();
  for (const [meant, params] of [
    ['kill', 'MagicalCreature'],
    ['die', ''],
  ] as const) {
    const alike = methods.filter(({ name }) => name.toLowerCase() === meant);
    const isOverridden = alike.some((each) => each.name === meant && takes(each) === params);
    if (alike[0] && !isOverridden) return { meant, line: alike[0].at?.line ?? 1 };
  }
  return undefined;
}

export function firstBreach(info: ClassInfo): Breach | undefined {
  return [...breachesOf(info)].sort((a, b) => a.line - b.line)[0];
}

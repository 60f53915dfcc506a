// Which fields and methods a type has, its own and inherited (JLS 8.3 and 8.4.8).
import { OBJECT } from '../library/jdk.js';
import {
  asMemberOf,
  type ClassInfo,
  type ClassType,
  type Field,
  type Method,
  type Type,
} from './model.js';
import { erased, isSubtype, viewAs } from './types.js';

/** A method as one type has it: the `add` of a `List<String>` takes a `String`. */
export interface Signature {
  readonly method: Method;
  readonly params: readonly Type[];
  readonly result: Type;
}

export function signatureIn(site: Type, method: Method): Signature {
  const view = method.owner.isGeneric && !method.flags.has('static') && viewAs(site, method.owner);
  if (!view) return { method, params: method.params, result: method.result };
  const seen = (type: Type): Type => (view.arg && asMemberOf(view, type)) ?? erased(type);
  return { method, params: method.params.map(seen), result: seen(method.result) };
}

function nameOf(type: Type): string {
  if (type.kind === 'array') return `${nameOf(type.element)}[]`;
  return type.kind === 'class' ? type.info.fullName : type.kind === 'primitive' ? type.name : '';
}

/** The same for two methods of one name exactly when one could override the other. */
export function keyOf({ params }: Pick<Signature, 'params'>): string {
  return params.map((type) => nameOf(erased(type))).join();
}

/** Every method of a name in a class and its ancestors, nearest first, overridden ones included. */
export function declarationsOf(site: ClassType, name: string): Signature[] {
  const owners = [...site.info.ancestors.keys(), ...(site.info.isInterface ? [OBJECT.info] : [])];
  const found: Signature[] = [];
  for (const owner of owners) {
    for (const method of owner.methods.get(name) ?? []) {
      const { flags } = method;
      const staysHome = owner.isInterface && (flags.has('static') || flags.has('private'));
      if (staysHome && owner !== site.info) continue;
      if (site.info.isInterface && flags.has('protected')) continue;
      found.push(signatureIn(site, method));
    }
  }
  return found;
}

/** The methods of a name that no other overrides. A parent's private ones are among them. */
export function methodsOf(site: ClassType, name: string): Signature[] {
  const byKey = new Map<string, Signature>();
  for (const signature of declarationsOf(site, name)) {
    const key = keyOf(signature);
    const nearer = byKey.get(key);
    byKey.set(key, nearer ? merged(nearer, signature, site.info) : signature);
  }
  return [...byKey.values()];
}

/** The one method that two with the same parameters amount to. */
function merged(nearer: Signature, other: Signature, site: ClassInfo): Signature {
  const [a, b] = [nearer.method, other.method];
  if (a.flags.has('private')) return a.owner === site || b.flags.has('private') ? nearer : other;
  if (!a.flags.has('abstract') || !b.flags.has('abstract') || a.owner.isA(b.owner)) return nearer;
  // Two abstract methods have the narrower result, and throw only what both allow.
  const chosen = isSubtype(nearer.result, other.result) ? nearer : other;
  const allowedBy = ({ throws }: Method, type: Type): boolean =>
    throws.some((each) => isSubtype(type, each));
  const throws = [...new Set([...a.throws, ...b.throws])].filter(
    (type) => allowedBy(a, type) && allowedBy(b, type),
  );
  return a.throws.length + b.throws.length === 0
    ? chosen
    : { ...chosen, method: { ...chosen.method, throws } };
}

/** The body that an object of a class runs for a method: this is dynamic dispatch. */
export function overrideOf(method: Method, info: ClassInfo): Method {
  const key = keyOf(signatureIn(info.type, method));
  return methodsOf(info.type, method.name).find((each) => keyOf(each) === key)?.method ?? method;
}

/** The fields of a name that a class declares, or else inherits by any path. Two are ambiguous. */
export function fieldsOf(info: ClassInfo, name: string): Field[] {
  const owners = new Set([info]);
  const found: Field[] = [];
  for (const owner of owners) {
    const field = owner.fields.get(name);
    if (field) found.push(field);
    else for (const parent of [owner.parent ?? [], owner.interfaces].flat()) owners.add(parent);
  }
  const inherited = found.filter(({ flags }) => !flags.has('private'));
  return inherited.length > 0 ? inherited : found.slice(0, 1);
}

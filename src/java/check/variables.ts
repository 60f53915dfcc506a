// What a name, or a chain such as `a.b.c`, stands for (JLS 6.5).
import { lacksMember, STRING } from '../library/jdk.js';
import type { Expression, Of } from '../parse/syntax.js';
import { certain, refuse, unsupported, type Place } from '../problems.js';
import { constant } from './conversions.js';
import { fieldsOf } from './members.js';
import { INT, show, type ClassInfo, type ClassType, type Field, type Type } from './model.js';
import { isVisible } from './overloads.js';
import type { Scope } from './scope.js';
import type { Expr, Variable } from './tree.js';

/** What stands before a dot: an object, a class, or the start of a package's name. */
type Qualifier =
  | { readonly kind: 'object'; readonly type: Type; readonly value: Expr }
  | { readonly kind: 'class'; readonly type: ClassType }
  | { readonly kind: 'package'; readonly path: string; readonly at: Place };

export type Target = Exclude<Qualifier, { kind: 'package' }>;

function findField(scope: Scope, at: Place, site: ClassInfo, name: string): Field | undefined {
  scope.checker.spend(site.ancestors.size, at);
  const [field, rival] = fieldsOf(site, name);
  if (rival) refuse(at, 'ambiguous', { name });
  if (field && !isVisible(scope, field, site))
    refuse(at, 'not-visible', { name, type: field.owner.name });
  if (lacksMember(site, name)) unsupported(at, 'library', `${site.name}.${name}`);
  return field;
}

/** The variable with a simple name, if there is one. */
function named(scope: Scope, at: Place, name: string, isWritten: boolean): Variable | undefined {
  const local = scope.find(name);
  if (local?.type.kind === 'void') refuse(at, 'bad-var');
  const hidden = isWritten && !scope.isStatic ? scope.owner.fields.get(name) : undefined;
  if (local && (!hidden || scope.rules.hidesField(local, hidden)))
    return { kind: 'local', at, type: local.type, local };
  const field = findField(scope, at, scope.owner, name);
  if (!field) return undefined;
  const isStatic = field.flags.has('static');
  const isLater = field.owner === scope.owner && field.position >= scope.position;
  if (isLater && !isWritten && isStatic === scope.isStatic)
    refuse(at, 'forward-reference', { name });
  const hasObject = !isStatic || !(scope.isStatic || scope.isBeforeSuper);
  return {
    kind: 'field',
    at,
    type: field.type,
    field,
    target: hasObject ? scope.self(at, name) : null,
    isOwn: true,
  };
}

function isThis(node: Expression): boolean {
  return node.kind === 'group' ? isThis(node.inner) : node.kind === 'this';
}

function selected(scope: Scope, node: Of<Expression, 'select'>, from: Target): Expr {
  const { at, name } = node;
  const { type } = from;
  const target = from.kind === 'object' ? from.value : null;
  if (node.target.kind === 'super' && type.kind === 'class' && type.info.isInterface)
    refuse(at, 'unexpected', { token: 'super' });
  if (target && type.kind === 'array' && name === 'length')
    return { kind: 'length', at, type: INT, array: target };
  const field =
    (type.kind === 'class' ? findField(scope, at, type.info, name) : undefined) ??
    refuse(at, 'unknown-field', { type: show(type), name });
  if (!target && !field.flags.has('static')) refuse(at, 'needs-object', { name });
  return { kind: 'field', at, type: field.type, field, target, isOwn: isThis(node.target) };
}

/** A constant variable is its value, unless it is reached through an object. */
function read(variable: Expr, isThroughObject = false): Expr {
  const { at, type } = variable;
  if (isThroughObject || (type.kind !== 'primitive' && type !== STRING)) return variable;
  const initial =
    variable.kind === 'local' && variable.local.isFinal ? variable.local.initial : null;
  if (initial?.kind === 'constant') return { ...initial, at };
  const value = variable.kind === 'field' ? variable.field.constant() : undefined;
  return value === undefined ? variable : constant(at, type, value);
}

function parentOf(scope: Scope, { at, parent }: Of<Expression, 'super'>): Expr {
  const self = scope.self(at, 'super');
  const { owner } = scope;
  const info = parent
    ? (scope.names.findClass(parent.text, at) ?? refuse(at, 'unknown-class', { name: parent.text }))
    : owner;
  if (info === owner && owner.parent) return { ...self, type: owner.parent.type };
  const isIndirect = [...owner.ancestors.keys()].some(
    (other) => other !== owner && other !== info && other.isA(info),
  );
  if (info === owner || !info.isInterface || !owner.isA(info) || isIndirect) {
    refuse(at, 'unexpected', { token: 'super' });
  }
  return { ...self, type: certain(owner.ancestors.get(info)) };
}

/** @param dot The line of the dot after it. */
function qualifierOf(scope: Scope, node: Expression, dot: Place): Qualifier {
  const { at } = node;
  const object = (value: Expr): Qualifier => {
    const type = scope.rules.typeSeen(value);
    if (type.kind !== 'class' && type.kind !== 'array')
      refuse(dot, 'not-an-object', { type: show(type) });
    const isSure = type === value.type;
    return {
      kind: 'object',
      type,
      value: isSure ? value : { kind: 'cast', at, type, operand: value, isHidden: false },
    };
  };
  const classOrPackage = (path: string): Qualifier => {
    const info = scope.names.findClass(path, at);
    return info ? { kind: 'class', type: info.type } : { kind: 'package', path, at };
  };
  if (node.kind === 'super') return object(parentOf(scope, node));
  if (node.kind === 'name') {
    const variable = named(scope, at, node.name, false);
    return variable ? object(read(variable)) : classOrPackage(node.name);
  }
  if (node.kind !== 'select') return object(scope.value(node));
  const from = qualifierOf(scope, node.target, at);
  if (from.kind === 'package') return classOrPackage(`${from.path}.${node.name}`);
  return object(read(selected(scope, node, from), from.kind === 'object'));
}

/** The object or the class before a dot. */
export function targetOf(scope: Scope, node: Expression, dot: Place): Target {
  const found = qualifierOf(scope, node, dot);
  if (found.kind !== 'package') return found;
  const [name = ''] = found.path.split('.');
  const isClassLike = /^(java|[A-Z])/.test(name);
  if (isClassLike)
    refuse(found.at, 'unknown-class', { name: name.startsWith('java') ? found.path : name });
  refuse(found.at, 'unknown-variable', { name });
}

export function checkName(scope: Scope, { at, name }: Of<Expression, 'name'>): Expr {
  return read(named(scope, at, name, false) ?? refuse(at, 'unknown-variable', { name }));
}

export function checkSelect(scope: Scope, node: Of<Expression, 'select'>): Expr {
  const from = targetOf(scope, node.target, node.at);
  return read(selected(scope, node, from), from.kind === 'object');
}

/** A final field without a value gets one in a constructor or an initialiser of its own class. */
function mayInitialize(scope: Scope, { field, isOwn }: Of<Expr, 'field'>): boolean {
  const isAtHome = field.owner === scope.owner && field.flags.has('static') === scope.isStatic;
  return isOwn && isAtHome && !field.hasInitializer && scope.method.kind !== 'method';
}

/** The left side of an assignment. `x += 1` and `x++` also read it. */
export function checkVariable(scope: Scope, node: Expression, isRead: boolean): Variable {
  const { at } = node;
  if (node.kind === 'group') return checkVariable(scope, node.inner, isRead);
  let target: Expr;
  if (node.kind === 'name') {
    target =
      named(scope, at, node.name, !isRead) ?? refuse(at, 'unknown-variable', { name: node.name });
  } else if (node.kind === 'select')
    target = selected(scope, node, targetOf(scope, node.target, node.at));
  else target = scope.expression(node);

  if (target.kind === 'length') refuse(at, 'final-assigned', { name: 'length' });
  if (target.kind === 'local' && node.kind === 'name') {
    if (target.local.isFinal && target.local.initial)
      refuse(at, 'final-assigned', { name: node.name });
    target.local.isReassigned = true;
    return target;
  }
  if (target.kind === 'field' && node.kind !== 'cast') {
    const { flags, name } = target.field;
    if (flags.has('final') && !mayInitialize(scope, target)) refuse(at, 'final-assigned', { name });
    return target;
  }
  return target.kind === 'element' && node.kind === 'index' ? target : refuse(at, 'not-a-variable');
}

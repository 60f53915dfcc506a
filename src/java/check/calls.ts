// Calls of methods and of constructors (JLS 15.9, 15.12 and 8.8.7).
import { libraryClass, OBJECT } from '../library/jdk.js';
import { isSupported } from '../library/natives.js';
import type { Expression, Name, Of } from '../parse/syntax.js';
import { certain, refuse, unsupported, type Place } from '../problems.js';
import { declarationsOf, keyOf, methodsOf, signatureIn, type Signature } from './members.js';
import {
  show,
  showCall,
  VOID,
  type ClassInfo,
  type ClassType,
  type Method,
  type Type,
} from './model.js';
import { choose, type Choice } from './overloads.js';
import type { Scope } from './scope.js';
import type { CallSite, Expr } from './tree.js';
import { erased, upperBound } from './types.js';
import { targetOf } from './variables.js';

function requireSupport(at: Place, method: Method): void {
  if (method.at || isSupported(method)) return;
  const name =
    method.kind === 'constructor' ? `new ${method.name}` : `${method.owner.name}.${method.name}`;
  unsupported(at, 'library', showCall(name, method.params));
}

function chooseMethod(
  scope: Scope,
  type: Type,
  { text: name, at }: Name,
  args: readonly Expr[],
): Choice {
  const site = type.kind === 'class' ? type : OBJECT;
  scope.checker.spend(site.info.ancestors.size, at);
  const all = methodsOf(site, name);
  if (all.length === 0) refuse(at, 'unknown-method', { type: show(type), name });
  return choose(scope, at, site.info, all, args);
}

/** The JVM finds a parent class's private method before an interface's, and fails to call it. */
function isMaskedByPrivate(site: Type, chosen: Signature): boolean {
  const { owner, name } = chosen.method;
  if (!owner.isInterface || site.kind !== 'class' || site.info.isInterface) return false;
  return declarationsOf(site, name).some(
    (each) => each.method.flags.has('private') && keyOf(each) === keyOf(chosen),
  );
}

function finish(
  scope: Scope,
  at: Place,
  site: Type,
  choice: Choice,
  how: Pick<CallSite, 'via' | 'target'>,
): Expr {
  const { method } = choice.signature;
  requireSupport(at, method);
  const isGetClass = method.owner === OBJECT.info && method.name === 'getClass';
  const type: Type = isGetClass
    ? { ...libraryClass('Class').type, arg: { kind: 'wildcard', bound: erased(site) } }
    : upperBound(choice.result);
  const isMasked = isMaskedByPrivate(site, choice.signature);
  const call: Expr = {
    kind: 'call',
    at,
    type,
    method,
    isMasked,
    from: scope.owner,
    args: choice.args,
    ...how,
  };
  const isUnsure = method.result.kind === 'variable' && type !== OBJECT;
  return isUnsure ? { kind: 'cast', at, type, operand: call, isHidden: true } : call;
}

/** A call of a method on an object that is already checked. */
export function callOn(scope: Scope, target: Expr, name: string): Expr {
  const { at, type } = target;
  return finish(scope, at, type, chooseMethod(scope, type, { text: name, at }, []), {
    via: 'other',
    target,
  });
}

/** `Flier.super.f()` cannot reach past an override that another parent of the class has. */
function isOverriddenBeside(info: ClassInfo, site: Type, chosen: Signature): boolean {
  const { name, owner } = chosen.method;
  const overrides = (each: Signature): boolean =>
    each.method.owner !== owner && each.method.owner.isA(owner) && keyOf(each) === keyOf(chosen);
  return (
    site.kind === 'class' &&
    site.info.isInterface &&
    declarationsOf(info.type, name).some((each) => each.method.owner !== info && overrides(each))
  );
}

export function checkCall(scope: Scope, node: Of<Expression, 'call'>): Expr {
  const { text: name, at } = node.name;
  if (name === 'this' || name === 'super') refuse(node.at, 'misplaced-constructor-call');
  const args = node.args.map((arg) => scope.argument(arg));
  const from = node.target && targetOf(scope, node.target, at);
  const site = from?.type ?? scope.owner.type;
  let target = from?.kind === 'object' ? from.value : null;
  if (target && site.kind === 'array' && name === 'clone' && args.length === 0) {
    return { kind: 'copyArray', at, type: site, array: target };
  }
  const choice = chooseMethod(scope, site, node.name, args);

  const { flags, owner, params } = choice.signature.method;
  const via =
    node.target?.kind === 'super'
      ? 'super'
      : !node.target || node.target.kind === 'this'
        ? 'this'
        : 'other';
  if (flags.has('static')) {
    if (target && owner.isInterface) refuse(at, 'interface-static', { name, type: owner.name });
  } else if (!from) target = scope.self(at, `${name}()`);
  else if (!target) refuse(at, 'needs-object', { name: `${name}()` });
  if (via === 'super' && flags.has('abstract'))
    refuse(at, 'abstract-super', { method: showCall(name, params) });
  if (
    via === 'super' &&
    owner.isInterface &&
    isOverriddenBeside(scope.owner, site, choice.signature)
  )
    refuse(node.at, 'ambiguous', { name });
  return finish(scope, node.at, site, choice, { via, target });
}

function chooseConstructor(
  scope: Scope,
  at: Place,
  type: ClassType,
  args: readonly Expr[],
): Choice {
  const { info } = type;
  // With `<>` the class's type variable is decided from the arguments, as a method's own would be.
  const site = type.arg?.kind === 'open' ? certain(info.ancestors.get(info)) : type;
  const all = info.constructors.map((method) => ({ ...signatureIn(site, method), result: site }));
  if (all.length === 0) refuse(at, 'not-visible', { name: `${info.name}()`, type: info.name });
  const choice = choose(scope, at, info, all, args);
  requireSupport(at, choice.signature.method);
  return choice;
}

export function checkNew(scope: Scope, node: Of<Expression, 'new'>): Expr {
  const { at } = node;
  const type = scope.typeOf(node.type) as ClassType;
  const given = node.args.map((arg) => scope.argument(arg));
  if (!scope.rules.canMake(type.info) || type.info.isInterface)
    refuse(at, 'abstract-new', { type: type.info.name });
  const { signature, args, result } = chooseConstructor(scope, at, type, given);
  return { kind: 'new', at, type: result, method: signature.method, args };
}

/** `this(…)` or `super(…)`. */
export function constructorCall(
  scope: Scope,
  at: Place,
  info: ClassInfo,
  given: readonly Expr[],
): Of<Expr, 'call'> {
  const { owner } = scope;
  const { signature, args } = chooseConstructor(scope, at, info.type, given);
  const target: Expr = { kind: 'this', at, type: owner.type };
  const via = info === owner ? 'this' : 'super';
  return { kind: 'call', at, type: VOID, method: signature.method, via, from: owner, target, args };
}

// Choosing among the methods of one name (JLS 15.12.2).
import { OBJECT } from '../library/jdk.js';
import { certain, refuse, type Place } from '../problems.js';
import { assignable, isPassable } from './conversions.js';
import type { Signature } from './members.js';
import {
  showCall,
  substitute,
  type ArrayType,
  type ClassInfo,
  type Member,
  type Type,
} from './model.js';
import type { Scope } from './scope.js';
import type { Expr } from './tree.js';
import { boxed, commonType, erased, isSubtype, settled, upperBound, viewAs } from './types.js';

/** Java looks for a method in three rounds, and the first round that finds any decides. */
const ROUNDS = [
  { mayBox: false, spreads: false },
  { mayBox: true, spreads: false },
  { mayBox: true, spreads: true },
] as const;

export interface Choice {
  readonly signature: Signature;
  /** Converted to the parameters' types, with any spread ones gathered in an array. */
  readonly args: Expr[];
  /** With the method's own type variable decided from the arguments. */
  readonly result: Type;
}

export function isVisible(scope: Scope, member: Member, site: ClassInfo): boolean {
  if (member.flags.has('private')) return scope.rules.seesPrivate(member, site, scope.owner);
  // The program is one package, so `protected` only hides the library's members.
  return (
    member.at !== null ||
    !member.flags.has('protected') ||
    site.isA(scope.owner) ||
    (member.name === site.name && scope.owner.isA(site))
  );
}

/** The parameter that takes the argument at an index. */
function parameterAt({ params }: Signature, index: number, spreads: boolean): Type {
  if (spreads && index >= params.length - 1) return (params.at(-1) as ArrayType).element;
  return certain(params[index]);
}

const loosened = (type: Type): Type => substitute(type, () => OBJECT) ?? type;

function accepts(
  scope: Scope,
  signature: Signature,
  args: readonly Expr[],
  round: (typeof ROUNDS)[number],
): boolean {
  const { params, method } = signature;
  const countFits = round.spreads
    ? method.flags.has('varargs') && args.length >= params.length - 1
    : args.length === params.length;
  return (
    countFits &&
    args.every((arg, index) =>
      isPassable(
        scope.rules,
        arg,
        loosened(parameterAt(signature, index, round.spreads)),
        round.mayBox,
      ),
    )
  );
}

function isAsSpecific(one: Signature, other: Signature, spreads: boolean): boolean {
  const typeAt = (signature: Signature, index: number): Type =>
    loosened(parameterAt(signature, index, spreads));
  const longer = one.params.length > other.params.length ? one.params : other.params;
  return longer.every((_, index) => isSubtype(typeAt(one, index), typeAt(other, index)));
}

/** The types that an argument puts into the type variable of its parameter. Null for a raw type. */
function heldBy(param: Type, arg: Type): readonly (Type | null)[] {
  if (param.kind === 'variable') return [boxed(arg)];
  if (param.kind === 'array') return arg.kind === 'array' ? heldBy(param.element, arg.element) : [];
  if (param.kind !== 'class' || !param.arg || upperBound(param.arg).kind !== 'variable') return [];
  const inner = arg.kind === 'null' ? arg : viewAs(arg, param.info)?.arg;
  if (!inner) return [null];
  return inner.kind === 'open' ? inner.holds : [upperBound(inner)];
}

function resultOf(result: Type, held: readonly (Type | null)[]): Type {
  const holds = held.filter((type) => type !== null);
  if (holds.length < held.length) return erased(result);
  const isOpen = result.kind === 'class';
  return certain(
    substitute(result, () => (isOpen ? { kind: 'open', holds } : commonType(holds.map(settled)))),
  );
}

function apply(
  scope: Scope,
  at: Place,
  signature: Signature,
  given: readonly Expr[],
  spreads: boolean,
): Choice {
  const held = given.flatMap(({ type }, index) =>
    heldBy(parameterAt(signature, index, spreads), type),
  );
  const args = given.map((arg, index) =>
    assignable(scope.rules, arg, loosened(parameterAt(signature, index, spreads))),
  );
  if (spreads) {
    const type = erased(certain(signature.params.at(-1)));
    args.push({ kind: 'arrayOf', at, type, items: args.splice(signature.params.length - 1) });
  }
  return { signature, args, result: resultOf(signature.result, held) };
}

/** The one to call, of at least one method or constructor, which are reached through `site`. */
export function choose(
  scope: Scope,
  at: Place,
  site: ClassInfo,
  all: readonly Signature[],
  args: readonly Expr[],
): Choice {
  const { name } = certain(all[0]).method;
  scope.checker.spend(all.length * (args.length + 1), at);
  const visible = all.filter(({ method }) => isVisible(scope, method, site));
  for (const round of ROUNDS) {
    const fitting = visible.filter((signature) => accepts(scope, signature, args, round));
    if (fitting.length === 0) continue;
    scope.checker.spend(fitting.length ** 2, at);
    const [best, rival] = fitting.filter((one) =>
      fitting.every((other) => isAsSpecific(one, other, round.spreads)),
    );
    if (!best || rival) refuse(at, 'ambiguous', { name });
    return apply(scope, at, best, args, round.spreads);
  }
  const hidden = all.find((signature) =>
    ROUNDS.some((round) => accepts(scope, signature, args, round)),
  );
  if (hidden) refuse(at, 'not-visible', { name, type: hidden.method.owner.name });
  refuseArguments(scope, at, all, args);
}

/** If only one method has the right number of parameters, `javac` points at the wrong argument. */
function refuseArguments(
  scope: Scope,
  at: Place,
  all: readonly Signature[],
  args: readonly Expr[],
): never {
  const rightCount = all.filter(({ method, params }) =>
    method.flags.has('varargs') ? args.length >= params.length - 1 : args.length === params.length,
  );
  const nearest = certain(rightCount[0] ?? all[0]);
  const { name, flags } = nearest.method;
  const wrong =
    rightCount.length === 1 &&
    args.find(
      (arg, index) =>
        !isPassable(
          scope.rules,
          arg,
          loosened(parameterAt(nearest, index, flags.has('varargs'))),
          true,
        ),
    );
  refuse(wrong ? wrong.at : at, 'wrong-arguments', {
    given: showCall(
      name,
      args.map(({ type }) => type),
    ),
    method: showCall(name, nearest.params),
  });
}

// The first phase: each class with its parents, fields and signatures, and no bodies yet.
import { libraryClass, OBJECT, STRING, THROWABLE } from '../library/jdk.js';
import { LIMITS } from '../limits.js';
import type { ClassSyntax, Member, Of, TypeName } from '../parse/syntax.js';
import { exceed, refuse, stopOf, unsupported, type Place } from '../problems.js';
import { checkInitializer } from './expressions.js';
import { keyOf } from './members.js';
import {
  show,
  showCall,
  VOID,
  type ClassInfo,
  type ClassType,
  type Field,
  type Method,
} from './model.js';
import { flagsOf } from './modifiers.js';
import type { Names } from './names.js';
import { Scope, type Checker } from './scope.js';
import type { Constant } from './tree.js';

/** A class file has room for this many, even if all are `long`. */
const MAX_PARAMETERS = 127;

/** A class of the program, with the syntax that its bodies are checked from. */
export interface Declaration {
  readonly info: ClassInfo;
  readonly syntax: ClassSyntax;
  readonly names: Names;
  /** In their order. A constructor that the class gets unasked has no syntax. */
  readonly methods: Map<Method, Of<Member, 'method'> | null>;
}

function parentOf({ names }: Declaration, written: TypeName, wantsInterface: boolean): ClassType {
  const { at } = written;
  const parent = names.typeOf(written);
  const type = show(parent);
  if (parent.kind !== 'class') refuse(at, 'cannot-extend', { type });
  const { info } = parent;
  if (info.isInterface !== wantsInterface)
    refuse(at, wantsInterface ? 'not-an-interface' : 'extends-interface', { type });
  if (info.flags.has('final')) refuse(at, 'cannot-extend', { type });
  const isOpen =
    info.at ??
    (info === OBJECT.info || info === libraryClass('Comparable') || info.isA(THROWABLE.info));
  return isOpen ? parent : unsupported(at, 'library-parent', info.name);
}

export function parentsOf(declaration: Declaration): ClassType[] {
  const { syntax } = declaration;
  const parents = syntax.isInterface
    ? []
    : [syntax.parent ? parentOf(declaration, syntax.parent, false) : OBJECT];
  for (const written of syntax.interfaces) {
    const parent = parentOf(declaration, written, true);
    if (parents.some((other) => other.info === parent.info))
      refuse(written.at, 'duplicate', { name: parent.info.name });
    if (parents.push(parent) > LIMITS.nesting) exceed(written.at, 'nesting');
  }
  return parents;
}

export function syntheticMethod(
  owner: ClassInfo,
  at: Place,
  kind: Method['kind'],
  ...flags: string[]
): Method {
  const name = kind === 'method' ? 'main' : flags.includes('static') ? 'static' : owner.name;
  return {
    kind,
    owner,
    name,
    at,
    flags: new Set(flags),
    params: [],
    result: VOID,
    throws: [],
    body: null,
  };
}

function declareField(
  checker: Checker,
  { info, names }: Declaration,
  node: Of<Member, 'field'>,
  position: number,
): void {
  const { at, name, modifiers, value } = node.variable;
  const type = names.typeOf(node.variable.type);
  const flags = flagsOf(at, modifiers, info.isInterface ? 'constant' : 'field');
  if (info.fields.has(name)) refuse(at, 'duplicate', { name });

  let isKnown = !flags.has('final') || (type.kind !== 'primitive' && type !== STRING);
  let known: Constant | undefined;
  /** Worked out on first use, since it may need a constant of any class. */
  function constant(): Constant | undefined {
    if (isKnown || !value) return known;
    isKnown = true;
    const scope = new Scope(checker, names, syntheticMethod(info, at, 'initializer', ...flags));
    // A mistake in the value is reported when its own class is checked.
    const stop = stopOf(() => {
      const checked = checkInitializer(scope, value, type);
      if (checked.kind === 'constant') known = checked.value;
    });
    if (stop?.end.kind === 'limit') throw stop;
    return known;
  }
  const field: Field = {
    owner: info,
    name,
    flags,
    at,
    type,
    slot: -1,
    position,
    hasInitializer: value !== null,
    constant,
  };
  info.fields.set(name, field);
}

function methodOf({ info, names }: Declaration, node: Of<Member, 'method'>): Method {
  const { at, name } = node;
  const kind = node.result ? 'method' : 'constructor';
  const flags = flagsOf(at, node.modifiers, info.isInterface ? 'interfaceMethod' : kind);
  if (node.params.length > MAX_PARAMETERS) unsupported(at, 'size', name);
  if (node.isVarargs) flags.add('varargs');
  const seen = new Set<string>();
  const params = node.params.map((param) => {
    const type = names.typeOf(param.type);
    if (seen.has(param.name)) refuse(param.at, 'duplicate', { name: param.name });
    seen.add(param.name);
    return type;
  });
  const result = node.result ? names.typeOf(node.result) : VOID;
  return {
    kind,
    owner: info,
    name,
    at,
    flags,
    params,
    result,
    throws: node.throws.map((each) => names.typeOf(each)),
    body: null,
  };
}

export function declareMembers(checker: Checker, declaration: Declaration): void {
  const seen = new Set<string>();
  for (const [position, node] of declaration.syntax.members.entries()) {
    if (node.kind === 'field') declareField(checker, declaration, node, position);
    if (node.kind !== 'method') continue;
    const method = methodOf(declaration, node);
    const key = `${method.kind} ${method.name} ${keyOf(method)}`;
    if (seen.has(key)) refuse(node.at, 'duplicate', { name: showCall(method.name, method.params) });
    seen.add(key);
    declaration.info.add(method);
    declaration.methods.set(method, node);
  }
}

export function checkAnnotations({ names, syntax }: Declaration): void {
  names.checkAnnotations(syntax.modifiers.annotations, false);
  for (const node of syntax.members) {
    if (node.kind === 'field') names.checkAnnotations(node.variable.modifiers.annotations, false);
    if (node.kind === 'method')
      names.checkAnnotations(node.modifiers.annotations, node.result !== null);
  }
}

/** Gives each field its slot, and the class its default constructor. Its parent has had its turn. */
export function complete(
  checker: Checker,
  { info, syntax, methods }: Declaration,
  statics: Field[],
): void {
  info.fieldCount = info.parent?.fieldCount ?? 0;
  for (const field of info.fields.values()) {
    field.slot = field.flags.has('static') ? statics.push(field) - 1 : info.fieldCount++;
  }
  for (const params of info.isInterface ? [] : checker.rules.freeConstructors(info)) {
    const method = { ...syntheticMethod(info, syntax.at, 'constructor', 'public', 'free'), params };
    info.add(method);
    methods.set(method, null);
  }
}

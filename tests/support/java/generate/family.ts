// Plans a family of classes and interfaces: who extends whom, and who declares what.
import type { Chance } from './chance.js';

export interface Signature {
  name: string;
  parameters: string[];
  result: string;
  isStatic: boolean;
}

export interface Method {
  signature: Signature;
  /** A place in ACCESS. */
  access: number;
  result: string;
  kind: 'plain' | 'abstract' | 'final';
}

export interface Type {
  name: string;
  kind: 'class' | 'abstract class' | 'interface';
  parent?: Type;
  interfaces: Type[];
  methods: Method[];
  fields: { name: string; type: string; modifiers: string }[];
  /** The parameters of each. Empty if it has only the default constructor. */
  constructors: string[][];
}

export const ACCESS = ['private ', '', 'protected ', 'public '];
/** A body calls only later names, so that every call ends. */
export const METHOD_NAMES = ['f', 'g', 'h'];
const PLAIN_TYPES = ['int', 'long', 'double', 'char', 'Integer', 'String', 'Object'];

/** A class, then its parent, and so on. */
export const chainOf = (type?: Type): Type[] => (type ? [type, ...chainOf(type.parent)] : []);

/** A type and all that it extends or implements, classes first. */
export function ancestorsOf(type: Type): Type[] {
  const chain = chainOf(type);
  return [...new Set([...chain, ...chain.flatMap((each) => each.interfaces.flatMap(ancestorsOf))])];
}

export const declared = (types: Type[], signature: Signature) =>
  types.flatMap(({ methods }) => methods.filter((method) => method.signature === signature));

/** `slip` says when to ignore one of Java's rules. */
export function planFamily(chance: Chance, slip: () => boolean) {
  const { between, percent, pick, times } = chance;
  const interfaceNames = ['I', 'J', 'K'].slice(0, between(0, 3));
  const classNames = ['A', 'B', 'C', 'D', 'E'].slice(0, between(2, 5));
  const parameterTypes = [...PLAIN_TYPES, ...classNames, ...classNames, ...interfaceNames];

  const distinct = (lists: string[][]) => [...new Map(lists.map((l) => [`${l}`, l])).values()];
  const signatures = METHOD_NAMES.flatMap((name) => {
    const arity = pick([0, 1, 1, 1, 2]);
    const isStatic = percent(15);
    const overloads = times(1, 3, () => times(arity, arity, () => pick(parameterTypes)));
    return distinct(overloads).map((parameters) => ({
      name,
      parameters,
      result: pick(['void', 'int', 'String', 'Object']),
      isStatic: isStatic !== percent(5),
    }));
  });

  function planMethod(type: Type, signature: Signature): Method[] {
    const above = ancestorsOf(type).slice(1);
    const visible = (types: Type[]) =>
      declared(types, signature).filter(({ access }) => access > 0);
    const [fromClass] = visible(chainOf(type.parent));
    const promised = signature.isStatic ? [] : visible(above.filter((t) => t.kind === 'interface'));
    const inherited = [...(fromClass ? [fromClass] : []), ...promised];
    const narrow = inherited.some(({ result }) => result === 'String');

    const open = (fromClass ?? promised[0])?.kind === 'abstract' && type.kind === 'class';
    const clash = fromClass
      ? promised.length > 0 && (fromClass.access < 3 || (narrow && fromClass.result !== 'String'))
      : promised.length > 1;
    const wanted = open || clash || (fromClass?.kind !== 'final' && percent(45));
    if (wanted === slip()) return [];

    const least = Math.max(percent(8) ? 0 : 1, ...inherited.map(({ access }) => access));
    const access = type.kind === 'interface' ? 3 : slip() ? between(0, 3) : pick([least, least, 3]);
    const covariant = signature.result === 'Object' && (narrow || percent(30));
    const result = slip() ? pick(PLAIN_TYPES) : covariant ? 'String' : signature.result;
    const mayBeAbstract = (type.kind !== 'class' && access > 0 && !signature.isStatic) || slip();
    const mayBeFinal = type.kind !== 'interface' && access === 3;
    const kind =
      mayBeAbstract && percent(40) ? 'abstract' : mayBeFinal && percent(8) ? 'final' : 'plain';
    return [{ signature, access, result, kind }];
  }

  function planFields(type: Type) {
    const choices = ['', '', '', 'protected ', 'static ', 'static ', 'final ', 'static final '];
    const isInterface = type.kind === 'interface';
    return (isInterface ? [`${type.name}N`] : ['x', 'y'])
      .filter(() => percent(55))
      .map((name) => ({
        name,
        type: pick(['int', 'int', 'String', 'double']),
        modifiers: isInterface ? '' : percent(6) ? 'private ' : pick(choices),
      }));
  }

  const types: Type[] = [];
  for (const name of [...interfaceNames, ...classNames]) {
    const isInterface = interfaceNames.includes(name);
    const classes = types.filter(({ kind }) => kind !== 'interface');
    const concrete = name === classNames.at(-1) || percent(75);
    const type: Type = {
      name,
      kind: isInterface ? 'interface' : concrete ? 'class' : 'abstract class',
      parent: percent(90) && classes.length > 0 ? pick([...classes, classes.at(-1)]) : undefined,
      interfaces: types.filter(({ kind }) => kind === 'interface' && percent(35)),
      methods: [],
      fields: [],
      constructors: isInterface
        ? []
        : distinct(times(0, 2, () => times(0, 1, () => pick(PLAIN_TYPES)))),
    };
    const needsArguments = type.parent?.constructors.every(({ length }) => length > 0);
    if (
      needsArguments &&
      type.parent.constructors.length > 0 &&
      type.constructors.length === 0 &&
      !slip()
    ) {
      type.constructors.push([]);
    }
    type.methods = signatures.flatMap((signature) => planMethod(type, signature));
    type.fields = planFields(type);
    types.push(type);
  }
  return types;
}

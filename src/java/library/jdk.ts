// The real JDK's names and signatures, from data/java/jdk.txt. A call is resolved against all of
// them, so the engine can tell what Java refuses from what the engine only lacks.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import {
  arrayOf,
  ClassInfo,
  FLOAT,
  PRIMITIVES,
  VOID,
  type ClassType,
  type Type,
} from '../check/model.js';
import type { Constant } from '../check/tree.js';
import { certain } from '../problems.js';

const CONSTANTS = new Map<string, Constant>(
  Object.entries({
    'Integer.MAX_VALUE': 2 ** 31 - 1,
    'Integer.MIN_VALUE': -(2 ** 31),
    'Long.MAX_VALUE': 2n ** 63n - 1n,
    'Long.MIN_VALUE': -(2n ** 63n),
    'Double.MAX_VALUE': Number.MAX_VALUE,
    'Double.MIN_VALUE': Number.MIN_VALUE,
    'Double.POSITIVE_INFINITY': Infinity,
    'Double.NEGATIVE_INFINITY': -Infinity,
    'Double.NaN': NaN,
    'Character.MAX_VALUE': 0xffff,
    'Character.MIN_VALUE': 0,
    'Math.PI': Math.PI,
    'Math.E': Math.E,
  }),
);

const packages = new Map<string, ReadonlySet<string>>();
const classes = new Map<string, ClassInfo>();
/** The names of fields and nested classes, as in `System.in`, that have no model. */
const lacking = new Set<string>();

/** A class that the engine models, by its simple name. */
export function libraryClass(name: string): ClassInfo {
  return certain(classes.get(name));
}

export function modelledClass(fullName: string): ClassInfo | undefined {
  const info = classes.get(fullName.slice(fullName.lastIndexOf('.') + 1));
  // `AbstractList` only stands for the hidden classes behind `List.of` and `Arrays.asList`.
  return info?.fullName === fullName && info.name !== 'AbstractList' ? info : undefined;
}

/** The names of the public classes of a real package. */
export function classesOfPackage(name: string): ReadonlySet<string> | undefined {
  return packages.get(name);
}

export function lacksMember(info: ClassInfo, name: string): boolean {
  return lacking.has(`${info.fullName}.${name}`);
}

function typeOf(text: string, variable: string | null): Type {
  if (text.startsWith('?')) return { kind: 'wildcard', bound: typeOf(text.slice(1), variable) };
  if (text.endsWith('[]')) return arrayOf(typeOf(text.slice(0, -2), variable));
  if (text.length === 1) return { kind: 'variable', ofClass: text === variable };
  if (text === 'void') return VOID;
  if (text === 'float') return FLOAT;
  if (/^[a-z]/.test(text)) return PRIMITIVES.get(text) ?? { kind: 'primitive', name: text };
  const [, name = '', arg] = certain(/^(\w+)(?:<(.*)>)?$/.exec(text));
  const info = classes.get(name) ?? standIn(name);
  return arg ? { ...info.type, arg: typeOf(arg, variable) } : info.type;
}

/** A class that only appears in signatures, and so fits no argument but `null`. */
function standIn(name: string): ClassInfo {
  const info = new ClassInfo(name, name, new Set(), null);
  info.inherit([libraryClass('Object').type]);
  classes.set(name, info);
  return info;
}

function addMember(owner: ClassInfo, classVariable: string, line: string): void {
  const [kind, modifiers = '', result = '', name = '', params, throws] = line.split(' ');
  const flags = new Set(modifiers.split(','));
  const read = (text: string): Type => typeOf(text, flags.has('static') ? null : classVariable);
  const readAll = (list = ''): Type[] => list.split(';').filter(Boolean).map(read);
  const member = { owner, name, flags, at: null };
  const value = CONSTANTS.get(`${owner.name}.${name}`);
  if (kind === 'method') {
    owner.add({
      ...member,
      ...(name === 'new' ? { kind: 'constructor', name: owner.name } : { kind }),
      params: readAll(params),
      result: read(result),
      throws: readAll(throws),
      body: null,
    });
  } else if (value !== undefined || /^(out|TRUE|FALSE)$/.test(name)) {
    const unplaced = { slot: -1, position: -1, hasInitializer: true };
    owner.fields.set(name, { ...member, ...unplaced, type: read(result), constant: () => value });
  } else lacking.add(`${owner.fullName}.${name}`);
}

function load(table: string): void {
  const entries = table.split(/\r?\n(?! )/).map((entry) => {
    const [head = '', ...members] = entry.split(/\r?\n +/);
    return { words: head.split(' '), members };
  });
  const declared = entries.flatMap(({ words: [kind = '', ...words], members }) => {
    if (kind === 'package') packages.set(certain(words[0]), new Set(words.slice(1)));
    if (kind !== 'class' && kind !== 'interface') return [];
    const [flags = '', fullName = '', variable = '', ...parents] = words;
    const name = certain(fullName.split('.').at(-1));
    const info = new ClassInfo(name, fullName, new Set([kind, ...flags.split(',')]), null);
    info.isGeneric = variable !== '-';
    classes.set(name, info);
    return { info, variable, parents, members };
  });
  // The table lists every class after its parents.
  for (const { info, variable, parents, members } of declared) {
    info.inherit(parents.map((parent) => typeOf(parent, variable) as ClassType));
    for (const member of members) addMember(info, variable, member);
  }
}

load(readFileSync(createRequire(import.meta.url).resolve('#jdk'), 'utf8'));

export const OBJECT = libraryClass('Object').type;
export const STRING = libraryClass('String').type;
export const THROWABLE = libraryClass('Throwable').type;

// What the name of a class means in one file (JLS 6.5 and 7.5).
import { classesOfPackage, modelledClass, OBJECT } from '../library/jdk.js';
import type { Name, TypeName, Unit } from '../parse/syntax.js';
import { refuse, unsupported, type Place } from '../problems.js';
import { arrayOf, PRIMITIVES, show, VOID, type ClassInfo, type Type } from './model.js';
import { boxed, isReference } from './types.js';

/** The JDK's packages that do not start with `java`, and whose classes are not listed. */
const OTHER_PACKAGES = /^(jdk|sun|com\.sun|netscape|org\.(w3c|xml|ietf))\./;

function split(path: string): [prefix: string, last: string] {
  const dot = path.lastIndexOf('.');
  return [path.slice(0, Math.max(dot, 0)), path.slice(dot + 1)];
}

function isReal(path: string): boolean {
  const [prefix, name] = split(path);
  return classesOfPackage(prefix)?.has(name) ?? false;
}

export class Names {
  private readonly imported = new Map<string, string>();
  private readonly packages = new Set(['java.lang']);
  private readonly unread: Name[];

  /** @param own Finds a class of the program. They all share one package. */
  constructor(
    private readonly unit: Unit,
    private readonly own: (name: string) => ClassInfo | undefined,
  ) {
    this.unread = [...unit.imports];
  }

  /** Does nothing the second time. */
  readImports(): void {
    for (const path of this.unread.splice(0)) this.readImport(path);
  }

  private readImport({ text, at }: Name): void {
    const [prefix, name] = split(text);
    if (isReal(prefix) || OTHER_PACKAGES.test(text)) unsupported(at, 'library', text);
    if (prefix === this.unit.package?.text && (name === '*' || this.own(name))) return;
    if (name === '*' && classesOfPackage(prefix)) this.packages.add(prefix);
    else if (!isReal(text)) refuse(at, 'unknown-class', { name: text });
    else if (this.unit.classes.some((declared) => declared.name === name))
      refuse(at, 'duplicate', { name });
    else if ((this.imported.get(name) ?? text) !== text) refuse(at, 'ambiguous', { name });
    else this.imported.set(name, text);
  }

  /** The class with a simple or a full name, if Java would find one. */
  findClass(path: string, at: Place): ClassInfo | undefined {
    const [prefix, name] = split(path);
    const fullName = prefix ? path : this.imported.get(name);
    const own = (!fullName || prefix === this.unit.package?.text) && this.own(name);
    if (own) return own;
    if (prefix && (OTHER_PACKAGES.test(path) || this.findClass(prefix, at)?.at === null)) {
      unsupported(at, 'library', path);
    }
    const paths = fullName ? [fullName] : [...this.packages].map((each) => `${each}.${name}`);
    const [found = `java.util.${path}`, rival] = paths.filter(isReal);
    if (rival) refuse(at, 'ambiguous', { name });
    return isReal(found) ? (modelledClass(found) ?? unsupported(at, 'library', name)) : undefined;
  }

  /** For `<>` the argument is left open. */
  typeOf(written: TypeName): Type {
    const { at } = written;
    if (written.kind === 'array') return arrayOf(this.typeOf(written.element));
    if (written.kind === 'wildcard') return { kind: 'wildcard', bound: OBJECT };
    const { name, args } = written;
    if (/^(float|short|byte)$/.test(name)) unsupported(at, 'number-type', name);
    const primitive = name === 'void' ? VOID : PRIMITIVES.get(name);
    if (primitive) return primitive;
    const info = this.findClass(name, at) ?? refuse(at, 'unknown-class', { name });
    if (!args) return info.type;
    const [arg = { kind: 'open', holds: [] }] = args.map((each) => this.typeOf(each));
    if (!info.isGeneric || args.length > 1) refuse(at, 'bad-type-arguments', { type: info.name });
    if (!isReference(arg))
      refuse(args[0]?.at ?? at, 'primitive-type-argument', {
        type: show(arg),
        box: show(boxed(arg)),
      });
    if (arg.kind === 'wildcard' && info.name !== 'Class') unsupported(at, 'generics', `${name}<?>`);
    return { ...info.type, arg };
  }

  /** Checks that each annotation exists, and may stand where it does. */
  checkAnnotations(annotations: readonly Name[], isOnMethod: boolean): void {
    const seen = new Set<string>();
    for (const { text: name, at } of annotations) {
      if (seen.has(name)) refuse(at, 'duplicate', { name: `@${name}` });
      seen.add(name);
      if (this.own(name)) refuse(at, 'bad-modifier', { modifier: `@${name}` });
      if (name === 'Deprecated' || name === 'SuppressWarnings()') continue;
      if (name === 'Override' && isOnMethod) continue;
      if (name !== 'Override' && !this.findClass(name, at)) refuse(at, 'unknown-class', { name });
      refuse(at, 'bad-modifier', { modifier: `@${name}` });
    }
  }
}

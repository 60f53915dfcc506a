// The classes of a program. Each is declared when its name is first met, as in `javac`, which
// decides the order of their errors.
import { LIMITS } from '../limits.js';
import type { Unit } from '../parse/syntax.js';
import { certain, exceed, refuse, unsupported } from '../problems.js';
import { declareMembers, declareParents, type Declaration } from './declarations.js';
import { ClassInfo } from './model.js';
import { flagsOf } from './modifiers.js';
import { Names } from './names.js';
import type { Checker } from './scope.js';

export class Classes {
  readonly declarations = new Map<string, Declaration>();
  private readonly names: Names[] = [];
  private readonly started = new Set<Declaration>();
  /** Those whose parents are being declared. */
  private readonly inHeader = new Set<Declaration>();
  private readonly awaitingMembers: Declaration[] = [];

  constructor(private readonly checker: Checker) {}

  /** Notes the classes of a file. Of a given file, those that typed code has declared are left out. */
  add(unit: Unit): Names {
    const names = new Names(unit, (name) => this.find(name));
    this.names.push(names);
    for (const syntax of unit.classes) {
      const { at, name, modifiers } = syntax;
      if (at.isGiven && this.declarations.has(name)) continue;
      const isMisfiled =
        at.file.endsWith('.java') && at.file.split(/[\\/]/).at(-1) !== `${name}.java`;
      if (isMisfiled && modifiers.words.has('public') && unit.loose.length === 0)
        refuse(at, 'wrong-file-name', { name });
      if (this.declarations.has(name)) refuse(at, 'duplicate', { name });
      if (unit.package && /^javax?(\.|$)/.test(unit.package.text))
        unsupported(at, 'packages', unit.package.text);
      const flags = flagsOf(at, modifiers, syntax.isInterface ? 'interface' : 'class');
      const info = new ClassInfo(
        name,
        unit.package ? `${unit.package.text}.${name}` : name,
        flags,
        at,
      );
      this.declarations.set(name, { info, syntax, names, methods: new Map() });
    }
    return names;
  }

  declareAll(): void {
    for (const declaration of this.declarations.values()) {
      this.start(declaration);
      // This list grows while it is walked, as members name more classes.
      for (const next of this.awaitingMembers) declareMembers(this.checker, next);
      this.awaitingMembers.length = 0;
    }
    for (const names of this.names) names.readImports();
  }

  private find(name: string): ClassInfo | undefined {
    const declaration = this.declarations.get(name);
    // A header needs the classes that it extends, and never those that it only mentions.
    if (declaration && this.inHeader.size === 0) this.start(declaration);
    return declaration?.info;
  }

  private start(declaration: Declaration): void {
    const { at, name, parent, interfaces } = declaration.syntax;
    if (this.inHeader.has(declaration)) refuse(at, 'cyclic-inheritance', { type: name });
    if (this.started.has(declaration)) return;
    this.started.add(declaration);
    this.awaitingMembers.push(declaration);
    if (this.inHeader.add(declaration).size > LIMITS.nesting) exceed(at, 'nesting');
    declaration.names.readImports();
    for (const written of [parent, ...interfaces]) {
      const info =
        written?.kind === 'named' && declaration.names.findClass(written.name, written.at);
      if (written?.kind === 'named' && !info)
        refuse(written.at, 'unknown-class', { name: written.name });
      if (info && info.at) this.start(certain(this.declarations.get(info.name)));
    }
    declareParents(declaration);
    this.inHeader.delete(declaration);
  }
}

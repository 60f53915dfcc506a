// The classes of a program. Each is declared when its name is first met, as in `javac`, which
// decides the order of their errors.
import { libraryClass } from '../library/jdk.js';
import { LIMITS } from '../limits.js';
import type { Unit } from '../parse/syntax.js';
import { certain, exceed, refuse, unsupported, type Place } from '../problems.js';
import { declareMembers, parentsOf, type Declaration } from './declarations.js';
import { ClassInfo, type ClassType } from './model.js';
import { flagsOf } from './modifiers.js';
import { Names } from './names.js';
import type { Checker } from './scope.js';
import { isSame, viewAs } from './types.js';

export function isNamedFor({ file }: Place, className: string): boolean {
  return file.split(/[\\/]/).at(-1) === `${className}.java`;
}

export class Classes {
  readonly declarations = new Map<string, Declaration>();
  private readonly names: Names[] = [];
  private readonly started = new Set<Declaration>();
  private readonly unlinked = new Map<ClassInfo, ClassType[]>();
  /** How many headers are being read, each for the one before. */
  private depth = 0;
  private readonly awaitingMembers: Declaration[] = [];

  constructor(private readonly checker: Checker) {}

  /** Notes the classes of a file. Of a given file, those that typed code has declared are left out. */
  add(unit: Unit): Names {
    const names = new Names(unit, (name) => this.find(name));
    this.names.push(names);
    for (const syntax of unit.classes) {
      const { at, name, modifiers } = syntax;
      if (at.isGiven && this.declarations.has(name)) continue;
      const isMisfiled = at.file.endsWith('.java') && !isNamedFor(at, name);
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

  /** Gives them in the order in which they were first needed, and in which `javac` goes on. */
  declareAll(): Declaration[] {
    for (const declaration of this.declarations.values()) {
      this.start(declaration);
      // This list grows while it is walked, as members name more classes.
      for (const next of this.awaitingMembers) declareMembers(this.checker, next);
      this.awaitingMembers.length = 0;
    }
    for (const names of this.names) names.readImports();
    return [...this.started];
  }

  private find(name: string): ClassInfo | undefined {
    const declaration = this.declarations.get(name);
    if (declaration) this.start(declaration);
    return declaration?.info;
  }

  private start(declaration: Declaration): void {
    if (this.started.has(declaration)) return;
    this.started.add(declaration);
    this.awaitingMembers.push(declaration);
    if (++this.depth > LIMITS.nesting) exceed(declaration.syntax.at, 'nesting');
    declaration.names.readImports();
    this.unlinked.set(declaration.info, parentsOf(declaration));
    // A header may name a class whose own header is still being read, so linking waits for all.
    if (--this.depth > 0) return;
    for (const info of [declaration.info, ...this.unlinked.keys()]) link(info, this.unlinked, []);
  }
}

/** Records the parents of a class that is still in `pending`, after theirs. */
function link(
  info: ClassInfo,
  pending: Map<ClassInfo, ClassType[]>,
  children: readonly ClassInfo[],
): void {
  const parents = pending.get(info);
  if (!parents) return;
  const at = certain(info.at);
  if (children.includes(info)) refuse(at, 'cyclic-inheritance', { type: info.name });
  if (children.length > LIMITS.nesting) exceed(at, 'nesting');
  for (const parent of parents) link(parent.info, pending, [...children, info]);
  pending.delete(info);
  info.inherit(parents);
  if (info.ancestors.size > LIMITS.nesting + 1) exceed(at, 'nesting');
  const comparables = parents.flatMap((parent) => viewAs(parent, libraryClass('Comparable')) ?? []);
  if (comparables.some((each) => !isSame(each, comparables[0] ?? null))) {
    refuse(at, 'conflicting-methods', { type: info.name, method: 'compareTo' });
  }
}

// From syntax to a checked program, in the phases of `javac`, so that the first error is the same.
import { OBJECT, STRING, THROWABLE } from '../library/jdk.js';
import type { Statement, Unit } from '../parse/syntax.js';
import { certain, lineOf, refuse, Stop, unsupported, type Place } from '../problems.js';
import { checkBodies, checkBody } from './bodies.js';
import { Classes, isNamedFor } from './classes.js';
import { checkAnnotations, complete, syntheticMethod, type Declaration } from './declarations.js';
import { checkExpression } from './expressions.js';
import { checkFlow } from './flow-class.js';
import { arrayOf, ClassInfo, VOID, type Field, type Method } from './model.js';
import type { Names } from './names.js';
import type { CheckRules } from './rules.js';
import { Checker, Scope } from './scope.js';
import { checkStatement } from './statements.js';
import type { Program } from './tree.js';

/** The given files that typed code leads to, each with the typed line that first does. */
function givenInUse(typed: readonly Unit[], given: readonly Unit[]): Map<Unit, Place> {
  const replaced = new Set(typed.flatMap(({ classes }) => classes.map(({ name }) => name)));
  const reached = new Map<Unit, Place | null>(typed.map((unit) => [unit, null]));
  const inUse = new Map<Unit, Place>();
  for (const [{ words }, origin] of reached) {
    for (const unit of given) {
      const [mention] = unit.classes.flatMap(({ name }) =>
        replaced.has(name) ? [] : (words.get(name) ?? []),
      );
      if (!mention || reached.has(unit)) continue;
      reached.set(unit, origin ?? mention);
      inUse.set(unit, origin ?? mention);
    }
  }
  return inUse;
}

function requireOnePackage(units: readonly Unit[]): void {
  const names = units.flatMap((unit) => unit.package ?? []);
  const odd =
    names.length < units.length ? names[0] : names.find(({ text }) => text !== names[0]?.text);
  if (odd) unsupported(odd.at, 'packages', odd.text);
}

function isMain({ flags, params, result }: Method): boolean {
  const takesStrings = params.length === 1 && params[0] === arrayOf(STRING);
  return flags.has('public') && flags.has('static') && result === VOID && takesStrings;
}

/** Loose statements are the body of a `main` that may throw anything, in a class with no name. */
function looseMain(checker: Checker, names: Names, body: readonly Statement[]): Method {
  const { at } = certain(body[0]);
  const info = new ClassInfo('Main', 'Main', new Set(), at);
  info.inherit([OBJECT]);
  const main: Method = { ...syntheticMethod(info, at, 'method', 'static'), throws: [THROWABLE] };
  main.body = checkBody(new Scope(checker, names, main), [], { kind: 'block', at, end: at, body });
  checkFlow(checker, info, [main]);
  return main;
}

function checkAll(typed: readonly Unit[], given: readonly Unit[], rules: CheckRules): Program {
  const checker = new Checker(rules, checkExpression, checkStatement);
  const classes = new Classes(checker);
  const files = [...typed, ...given].map((unit) => ({
    loose: unit.loose,
    names: classes.add(unit),
  }));
  const all = classes.declareAll();
  all.forEach(checkAnnotations);

  /** A phase that a class goes through once, after its parent class. */
  function phase(run: (declaration: Declaration) => void): (declaration: Declaration) => void {
    const done = new Set<Declaration>();
    return function visit(declaration) {
      if (done.has(declaration)) return;
      done.add(declaration);
      const { parent } = declaration.info;
      if (parent?.at) visit(certain(classes.declarations.get(parent.name)));
      run(declaration);
    };
  }
  const statics: Field[] = [];
  all.forEach(phase((declaration) => complete(checker, declaration, statics)));
  const attribute = phase((declaration) => checkBodies(checker, declaration));
  const followed = new Set<ClassInfo>();
  for (const declaration of all) {
    attribute(declaration);
    for (
      let info: ClassInfo | null = declaration.info;
      info?.at && !followed.has(info);
      info = info.parent
    ) {
      followed.add(info);
      checkFlow(checker, info, [...certain(classes.declarations.get(info.name)).methods.keys()]);
    }
  }

  const [script, second] = files.filter(({ loose }) => loose.length > 0);
  if (second) refuse(certain(second.loose[0]).at, 'outside-class');
  const declared = { statics, classes: new Map(all.map(({ info }) => [info.name, info])) };
  if (script) return { main: looseMain(checker, script.names, script.loose), ...declared };
  const mains = [...classes.declarations.values()]
    .flatMap(({ info }) => (info.at?.isGiven ? [] : (info.methods.get('main') ?? [])))
    .filter(isMain);
  const named = mains.find(({ owner, at }) => at && isNamedFor(at, owner.name));
  return { main: named ?? mains[0] ?? null, ...declared };
}

/** @throws Stop at a typed line, if the program does not compile or is not supported. */
export function check(typed: readonly Unit[], given: readonly Unit[], rules: CheckRules): Program {
  requireOnePackage(typed.filter(({ words }) => words.size > 0));
  const inUse = givenInUse(typed, given);
  try {
    return checkAll(typed, [...inUse.keys()], rules);
  } catch (error) {
    if (!(error instanceof Stop) || !error.at.isGiven) throw error;
    // A typed class has replaced one that a given class needs, and does not do the same job.
    const { file, line } = error.at;
    const [unit, at] = certain([...inUse].find(([{ classes }]) => classes[0]?.at.file === file));
    if (error.end.kind === 'limit') throw new Stop(at, { ...error.end, ...lineOf(at) });
    const { name } = certain(
      unit.classes.findLast((each) => each.at.line <= line) ?? unit.classes[0],
    );
    refuse(at, 'given-misfit', { name });
  }
}

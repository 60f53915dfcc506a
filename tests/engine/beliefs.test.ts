// A wrong belief replaces one decision, and the right semantics knows nothing of it.
import { expect, it } from 'vitest';
import { methodsOf, overrideOf } from '../../src/java/check/members.js';
import { isSubtype } from '../../src/java/check/types.js';
import { JAVA_CHECKS, JAVA_RUNS } from '../../src/java/index.js';
import { JavaObject, JavaString } from '../../src/java/run/values.js';
import { outcome } from './run.js';

const CLASSES = `
class Out { static void say(Object o) { System.out.println(o); } }
class Imp {
  int hp = 1; static int count; private int secret = 7;
  Imp() {} Imp(int hp) { this.hp = hp; }
  void cry() { Out.say("eek"); } void twice() { cry(); } static String kind() { return "imp"; }
}
class Ogre extends Imp { int hp = 2; void cry() { Out.say("roar"); } static String kind() { return "ogre"; } void club() {} }
class Giant extends Ogre { void cry() { super.cry(); } }
class Egg { Egg() { Out.say("egg"); } }
class Hen extends Egg { Hen() { Out.say("hen"); } }
abstract class Shape {}
class Use {
  static String of(Imp i) { return "Imp"; } static String of(Ogre o) { return "Ogre"; }
  static void heal(Imp i) { i.hp = 9; } static void reset(int n) { n = 0; }
}`.replaceAll('\n', ' ');

const right = JAVA_RUNS;
const copy = (object) => (object.info.at ? new JavaObject(object.type, [...object.cells]) : object);
/** A belief about the calls of the program's own methods. `pick` gives nothing where Java is right. */
const calls = (pick) => ({
  runs: {
    bodiesFor: (site, receiver, args) =>
      (site.method.at && site.method.kind === 'method' && pick(site, receiver, args)) ||
      right.bodiesFor(site, receiver, args),
  },
});
const versionsOf = ({ name }, info) =>
  [...info.ancestors.keys()].flatMap((owner) => owner.methods.get(name) ?? []).reverse();
const ownStatics = new WeakMap();

it.each([
  [
    'the variable’s type picks the method',
    'Imp a = new Ogre(); a.cry();',
    'roar',
    'eek',
    calls(({ method }) => [method]),
  ],
  [
    'an override also runs its parent’s body',
    'new Ogre().cry();',
    'roar',
    'eek roar',
    calls(({ method }, self) => self && versionsOf(method, self.info)),
  ],
  [
    'a call in a parent stays there',
    'new Ogre().twice();',
    'roar',
    'eek',
    calls(({ method, via }) => via === 'this' && [method]),
  ],
  [
    'super goes to the top',
    'new Giant().cry();',
    'roar',
    'eek',
    calls(({ method, via }) => via === 'super' && versionsOf(method, method.owner).slice(0, 1)),
  ],
  [
    'the object’s class picks the overload',
    'Imp a = new Ogre(); Out.say(Use.of(a));',
    'Imp',
    'Ogre',
    calls(({ method: { owner, name } }, _, [arg]) => {
      const exact = methodsOf(owner.type, name).find(({ params }) => params[0] === arg.type);
      return exact && [exact.method];
    }),
  ],
  [
    'static methods are overridden',
    'Imp a = new Ogre(); Out.say(a.kind());',
    'imp',
    'ogre',
    calls(({ method }, self) => self && [overrideOf(method, self.info)]),
  ],
  [
    'fields are overridden',
    'Imp a = new Ogre(); Out.say(a.hp);',
    '1',
    '2',
    { runs: { fieldFor: (field, object) => object?.info.fields.get(field.name) ?? field } },
  ],
  [
    'the parent’s constructor does not run',
    'new Hen();',
    'egg hen',
    'hen',
    { runs: { buildSteps: () => ['fields', 'body'] } },
  ],
  [
    'the parent’s constructor runs last',
    'new Hen();',
    'egg hen',
    'hen egg',
    { runs: { buildSteps: () => ['fields', 'body', 'parent'] } },
  ],
  [
    'constructors are inherited',
    'Imp a = new Ogre(5); Out.say(a.hp);',
    'wrong-arguments@2',
    '5',
    {
      checks: {
        freeConstructors: (info) =>
          info.constructors.length > 0 ? [] : info.parent.constructors.map(({ params }) => params),
      },
    },
  ],
  [
    'an abstract class can be made',
    'new Shape(); Out.say("made");',
    'abstract-new@2',
    'made',
    { checks: { canMake: () => true } },
  ],
  [
    'assignment copies',
    'Imp a = new Imp(); Imp b = a; b.hp = 5; Out.say(a.hp);',
    '5',
    '1',
    { runs: { assigned: copy } },
  ],
  [
    'passing copies',
    'Imp a = new Imp(); Use.heal(a); Out.say(a.hp);',
    '9',
    '1',
    { runs: { passed: copy } },
  ],
  [
    'a parameter is the caller’s variable',
    'int n = 3; Use.reset(n); Out.say(n);',
    '3',
    '0',
    { runs: { afterPassing: (_, parameter) => parameter } },
  ],
  [
    'each object has its own static field',
    'Imp a = new Imp(), b = new Imp(); a.count = 1; b.count = 2; Out.say(a.count);',
    '2',
    '1',
    {
      runs: {
        cellOf(field, object, statics) {
          if (object && !ownStatics.has(object)) ownStatics.set(object, [...statics]);
          return right.cellOf(field, object, object ? ownStatics.get(object) : statics);
        },
      },
    },
  ],
  [
    '== compares contents',
    'Out.say(new String("a") == "a");',
    'false',
    'true',
    { runs: { isSame: (a, b) => a === b || (a instanceof JavaString && a.text === b.text) } },
  ],
  [
    'the inherited equals compares fields',
    'Out.say(new Imp().equals(new Imp()));',
    'false',
    'true',
    {
      runs: { inheritedEquals: (a, b) => a.cells.every((cell, index) => cell === b.cells[index]) },
    },
  ],
  [
    'instanceof means the exact class',
    'Out.say(new Ogre() instanceof Imp);',
    'true',
    'false',
    { runs: { isInstance: (object, type) => object.type === type } },
  ],
  [
    'toUpperCase changes the string',
    'String s = "a"; s.toUpperCase(); Out.say(s);',
    'a',
    'A',
    {
      runs: {
        libraryResult: ({ name }, self, result) =>
          name === 'toUpperCase' ? Object.assign(self, result) : result,
      },
    },
  ],
  [
    'removing leaves a gap',
    'var l = new ArrayList<>(List.of("a", "b")); l.remove(0); Out.say(l);',
    '[b]',
    '[null, b]',
    { runs: { removeAt: (items, index) => (items[index] = null) } },
  ],
  [
    'a cast changes the object',
    '((Imp) new Ogre()).cry();',
    'roar',
    'eek',
    { runs: { afterCast: (object, type) => new JavaObject(type, object.cells) } },
  ],
  [
    'the compiler sees the object’s class',
    'Imp a = new Ogre(); a.club(); Out.say("hit");',
    'unknown-method@2',
    'hit',
    { checks: { typeSeen: (target) => target.local?.initial?.type ?? target.type } },
  ],
  [
    'an upcast needs a cast',
    'Imp a = new Ogre(); a.cry();',
    'roar',
    'mismatch@2',
    { checks: { fits: (from, to) => (to.info?.at ? from === to : JAVA_CHECKS.fits(from, to)) } },
  ],
  [
    'a downcast needs none',
    'Imp a = new Ogre(); Ogre b = a; b.cry();',
    'needs-cast@2',
    'roar',
    { checks: { fits: (from, to) => isSubtype(from, to) || (to.info?.at && isSubtype(to, from)) } },
  ],
  [
    'a subclass sees private members',
    'class Spy extends Imp { int peek() { return secret; } } Out.say(new Spy().peek());',
    'not-visible@2',
    '7',
    { checks: { seesPrivate: ({ owner }, _, from) => from.isA(owner) } },
  ],
])('can believe that %s', (_, code, inJava, believed, belief) => {
  const text = `${CLASSES}\n${code}`;
  expect([outcome(text), outcome(text, belief)]).toEqual([inJava, believed]);
});

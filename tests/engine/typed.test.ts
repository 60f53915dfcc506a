// What the engine adds to Java: loose statements, given classes, a phone's quotes, and the trace.
import { describe, expect, it } from 'vitest';
import { endPhrase } from '../../src/classroom/java/words.js';
import { undoPhoneTyping } from '../../src/java/index.js';
import { signatureOf, NATIVES } from '../../src/java/library/natives.js';
import { libraryClass } from '../../src/java/library/jdk.js';
import { CONSTRUCTS, MISTAKES } from '../../src/java/problems.js';
import { inEnglish } from '../../src/platform/text/words.js';
import { readCatalogue } from '../support/catalogues.js';
import { outcome, run } from './run.js';

it.each([
  ['public class A {}\nList<A> all = new ArrayList<>();\nSystem.out.println(all);', '[]'],
  ['throw new Exception();', 'java.lang.Exception@1'],
  ['int n;\nn++;', 'unassigned@2'],
  ['int n = 1;\nclass A {}', 'class-after-statements@1'],
  ['void f() {}', 'outside-class@1'],
  ['class A { public static void main(String[] a) {} }\nint n;', 'outside-class@2'],
  ['Scanner in;', 'library@1'],
  ['Scaner in;', 'unknown-class@1'],
  ['"a".chars();', 'library@1'],
  ['"a".size();', 'unknown-method@1'],
  ['String s = null;\ntry { s.length(); } catch (Exception e) { e.getMessage(); }', 'message@2'],
  ['\uFEFFint n = 1;\r\nint m = 2\rn++;', 'expected@2'],
])('reads %j', (text, expected) => expect(outcome(text)).toBe(expected));

it('says when there was nothing to run', () => {
  expect(run('class A {}').end).toEqual({ kind: 'finished', idle: true });
  expect(run('').end).toEqual({ kind: 'finished', idle: true });
});

it.each([
  ['say(“it’s” + ‘a’); n—;', `say("it's" + 'a'); n--;`],
  ['say(„Hallo“, "hi”);', 'say("Hallo", "hi");'],
  ['say("“it’s” — so"); // don’t', 'say("“it’s” — so"); // don’t'],
  [`say('"', “a”, '—');`, `say('"', "a", '—');`],
])('puts back what a phone changed in %s', (typed, meant) =>
  expect(undoPhoneTyping(typed)).toBe(meant),
);

describe('given classes', () => {
  const given = [
    {
      name: 'Imp.java',
      text: 'public class Imp {\n int share(int n) { return split(n); }\n int split(int n) { return 6 / n; }\n void spin() { for (;;); } }',
    },
    {
      name: 'Ogre.java',
      text: 'public class Ogre extends Imp {\n int half() { return share(2); } }',
    },
  ];

  it.each([
    ['System.out.println(new Ogre().half());', '3'],
    ['package school;\nSystem.out.println(new Ogre().half());', '3'],
    ['\n\n\n\nnew Imp().share(0);', 'java.lang.ArithmeticException@5'],
    ['\n\n\n\nnew Imp().spin();', 'steps@5'],
    ['class Imp { int share(int n) { return -n; } }\nSystem.out.println(new Ogre().half());', '-2'],
    ['class Imp {}\nSystem.out.println(1);', '1'],
    ['class Imp {}\n\nnew Ogre();', 'given-misfit@3'],
  ])('serve %j', (text, expected) => expect(outcome(text, { given })).toBe(expected));

  it('have names in the trace, and no lines', () => {
    const result = run('new Imp().share(0);', { given });
    expect(
      result.calls.map(({ method, calledAt, threw }) => [method, calledAt?.line, threw]),
    ).toEqual([
      ['Imp', 1, null],
      ['share', 1, 'ArithmeticException'],
      ['split', undefined, 'ArithmeticException'],
    ]);
    expect(JSON.stringify(result)).not.toContain('Imp.java');
  });
});

describe('the trace', () => {
  it('tells which body ran, on what, and what came of it', () => {
    const result = run(`class Imp { static int n = 1; int hp = start(); int start() { return 4; }
        String cry(char c) { System.out.print("eek"); return "" + c; } }
      class Ogre extends Imp { String cry(char c) { return super.cry(c) + "!"; } }
      new Ogre().cry('a');`);
    const rows = result.calls.map((call) => [
      call.depth,
      `${call.declaredIn}.${call.method}`,
      call.receiver,
      call.reached,
      call.returned?.text,
    ]);
    expect(rows).toEqual([
      [0, 'Imp.static', null, 'own', undefined],
      [0, 'Ogre.Ogre', 'Ogre', 'own', undefined],
      [1, 'Imp.Imp', 'Ogre', 'super', undefined],
      [2, 'Imp.start', 'Ogre', 'inherited', '4'],
      [0, 'Ogre.cry', 'Ogre', 'own', 'a!'],
      [1, 'Imp.cry', 'Ogre', 'super', 'a'],
    ]);
    expect(result.calls.at(-1)).toMatchObject({
      args: [{ type: 'char', text: 'a' }],
      printed: 'eek',
      calledAt: { line: 3 },
      declaredAt: { line: 2 },
    });
    expect(structuredClone(result)).toStrictEqual(result);
  });

  it('is bounded', () => {
    const { calls, omittedCalls } = run(`class A { static String f(String s) { return s; } }
      String s = "a".repeat(5000); for (int i = 0; i < 1000; i++) A.f(s);`);
    expect([calls.length, omittedCalls, calls[0].returned.text.length]).toEqual([300, 700, 301]);
  });
});

it('has a sentence for every end, with exactly its values', () => {
  const english = readCatalogue('data/locales/en');
  const wordsFor = (prefix) =>
    Object.fromEntries(
      [...english]
        .filter(([key]) => key.startsWith(prefix))
        .map(([key, names]) => [key.slice(prefix.length), names]),
    );
  const asSets = (entries) =>
    Object.fromEntries(entries.map(([key, names]) => [key, new Set(names)]));
  expect(wordsFor('java-mistake-')).toEqual(asSets(Object.entries(MISTAKES)));
  expect(wordsFor('java-lacks-')).toEqual(asSets(CONSTRUCTS.map((key) => [key, ['code']])));
  expect(inEnglish().show(endPhrase(run('int n = 1').end))).toContain('expects ; here');
});

it('has no body for a method that the JDK lacks', () => {
  const real = new Map();
  for (const [name, table] of Object.entries(NATIVES)) {
    const owners = [name, ...(name === 'Throwable' ? ['AssertionError'] : [])].map(libraryClass);
    const methods = owners.flatMap(({ methods, constructors }) =>
      [...methods.values(), constructors].flat(),
    );
    real.set(table, [...(real.get(table) ?? []), ...methods.map(signatureOf)]);
  }
  expect(
    [...real].flatMap(([table, keys]) => Object.keys(table).filter((key) => !keys.includes(key))),
  ).toEqual([]);
});

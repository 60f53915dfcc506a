import { expect, it } from 'vitest';
import { runBelieving } from '../../../../src/classroom/java/beliefs/believe.js';
import { BELIEFS, type Belief } from '../../../../src/classroom/java/beliefs/names.js';
import { exerciseClasses } from '../../../../src/classroom/java/exercises.js';
import { judge } from '../../../../src/features/quiz/questions/jobs.js';
import type { Question } from '../../../../src/features/quiz/questions/question.js';
import { outputAnswer } from '../../../../src/features/quiz/questions/wrong-outputs.js';
import { loadJava } from '../../../../src/java/index.js';
import { inEnglish } from '../../../../src/platform/text/words.js';
import { keyOf, wholeBank, wrongOptionsOf } from '../../../support/questions.js';

const java = await loadJava();
const t = inEnglish();

const CLASSES = `
class A {
  static int all; int n = 1; private int secret = 7; String made = "";
  A() { made += "A" + early(); n = 2; }
  A(int n) { n = n; }
  int early() { return 0; }
  public String f() { return "A"; }
  String viaF() { return f(); }
  private String p() { return "A"; }
  String viaP() { return p(); }
  static String s() { return "A"; }
  void say() { System.out.print("A"); }
  String g(Object x) { return "any"; }
  String g(String x) { return "text"; }
  String h(int x) { return "A"; }
  void change(A x) { x.n = 9; }
  void replace(String x) { x = "new"; }
  A self() { return this; }
}
class B extends A {
  int n = 3;
  B() { made += "B"; }
  int early() { return n; }
  public String f() { return "B"; }
  String p() { return "B"; }
  static String s() { return "B"; }
  void say() { System.out.print("B"); }
  String h(double x) { return "B"; }
}
class C extends B { public String f() { return super.f(); } }
class P { P(int n) {} }
abstract class Shape {}
class Dot extends Shape {}
interface I { default String f() { return "I"; } }
class D extends A implements I {}
`;
const LIST = 'var l = new ArrayList<>(List.of(1, 0)); ';

/** More classes and statements, what is then printed, Java's answer, and the believer's. */
const CASES: Partial<Record<Belief, [string, string, string, string]>> = {
  'fields-shared': ['A a = new A(), b = new A(); a.n = 5;', 'b.n', '2', '5'],
  'name-means-field': ['', 'new A(5).n', '1', '5'],
  'initializer-runs-last': ['', 'new A().n', '2', '1'],
  'free-constructor-stays': ['new P();', '1', 'refused', '1'],
  'private-is-open': ['', 'new A().secret', 'refused', '7'],
  'assignment-copies': ['A a = new A(), b = a; b.n = 5;', 'a.n', '5', '2'],
  'passing-copies': ['A a = new A(); a.change(a);', 'a.n', '9', '2'],
  'returning-copies': ['A a = new A(), b = a.self(); b.n = 5;', 'a.n', '5', '2'],
  'parameter-changes-caller': ['String s = "old"; new A().replace(s);', 's', 'old', 'new'],
  'same-compares-contents': ['', 'new String("a") == "a"', 'false', 'true'],
  'strings-change': ['String s = "a"; s.toUpperCase();', 's', 'a', 'A'],
  'removal-leaves-gap': [`${LIST}l.remove(0);`, 'l', '[0]', '[null, 0]'],
  'add-replaces': [`${LIST}l.add(0, 5);`, 'l', '[5, 1, 0]', '[5, 0]'],
  'remove-by-value': [`${LIST}l.remove(0);`, 'l', '[0]', '[1]'],
  'list-stores-copy': [
    'A a = new A(); var l = new ArrayList<A>(); l.add(a); a.n = 5;',
    'l.get(0).n',
    '5',
    '2',
  ],
  'static-per-object': ['new A().all = 5;', 'new A().all', '5', '0'],
  'subclass-sees-private': ['class E extends A { int m = secret; }', 'new E().m', 'refused', '7'],
  'instanceof-exact-class': ['', 'new B() instanceof A', 'true', 'false'],
  'one-level-only': [
    'Object c = new C();',
    '(c instanceof A) + "" + (c instanceof B)',
    'truetrue',
    'falsetrue',
  ],
  'parent-constructor-skipped': ['', 'new B().made', 'A0B', 'B'],
  'parent-constructor-last': ['', 'new B().made', 'A0B', 'A3'],
  'constructors-inherited': ['', 'new B(5).f()', 'refused', 'B'],
  'fields-before-parent': ['', 'new B().made', 'A0B', 'A3B'],
  'declared-type': ['A a = new B();', 'a.f()', 'B', 'A'],
  'call-stays-in-parent': ['', 'new B().viaF()', 'B', 'A'],
  'super-goes-to-top': ['', 'new C().f()', 'B', 'A'],
  'private-overridden': ['', 'new B().viaP()', 'A', 'B'],
  'override-runs-parent': ['new B().say();', '""', 'B', 'AB'],
  'compiler-sees-object': ['Object a = new B();', 'a.f()', 'refused', 'B'],
  'fields-overridden': ['A a = new B();', 'a.n', '2', '3'],
  'statics-overridden': ['A a = new B();', 'a.s()', 'A', 'B'],
  'cast-converts-object': ['', '((B) new A()).f()', 'throws', 'B'],
  'upcast-needs-cast': ['A a = new B();', '1', '1', 'refused'],
  'downcast-needs-none': ['A a = new B(); B b = a;', '1', 'refused', '1'],
  'abstract-has-objects': ['new Shape();', '1', 'refused', '1'],
  'abstract-is-no-type': ['Shape s = new Dot();', '1', '1', 'refused'],
  'default-wins': ['', 'new D().f()', 'A', 'I'],
  'object-picks-overload': ['Object s = "s";', 'new A().g(s)', 'any', 'text'],
  'first-overload': ['', 'new A().g("s")', 'text', 'any'],
  'overload-overrides': ['', 'new B().h(1)', 'A', 'B'],
  'equals-compares-fields': ['', 'new P(1).equals(new P(1))', 'false', 'true'],
  'equals-is-same': ['', 'new String("a").equals("a")', 'true', 'false'],
};

/** Code that these let through could not run, so they only answer "Every line compiles". */
const EXCUSED: Partial<Record<Belief, string>> = {
  'static-sees-object': 'class E { int n; static int m = n; }',
  'override-is-free': 'class E extends A { public int f() { return 1; } }',
  'abstract-is-optional': 'interface J { void j(); }\nclass E implements J {}',
};

it.each(BELIEFS.filter((belief) => !EXCUSED[belief]))('runs code as %s has it', (belief) => {
  const [before, value, real, believed] = CASES[belief];
  const files = [{ name: 'test', text: `${CLASSES}${before} System.out.print(${value});` }];
  const answers = [[], [{ belief }]].map((held) => {
    const answer = outputAnswer(runBelieving(java, files, {}, held).result);
    return answer.kind === 'prints' ? answer.output : answer.kind;
  });
  expect(answers).toEqual([real, believed]);
});

it.each(Object.entries(EXCUSED))('lets %s expect code to compile', (belief, code) => {
  const question = judge(java, `// topic: static${CLASSES}${code}`) as Question;
  const option = wrongOptionsOf(question).find(({ answer }) => answer.kind === 'compiles');
  expect(option.beliefs).toEqual([belief]);
  expect(t.show(option.explanation)).toMatch(/^`\w+(\(\))?` /);
});

/** Solutions that the handouts allow, as changes to ours. */
const OTHER_SOLUTIONS: Record<string, [RegExp, string][]> = {
  war: [
    // The attacker tests the shield, which has another name, and the base class kills nobody.
    [/if \(!shield\)/, 'if (true)'],
    [/getShield/, 'hasShield'],
    [/other\.die\(\);/g, 'if (!(other instanceof Elf e && e.hasShield())) other.die();'],
    [/kill\(MagicalCreature other\)(?= \{\s*System)/, 'kill()'],
    [/@Override/g, ''],
    [/" I breathe fire"/, '"  I breathe fire "'],
  ],
  pets: [
    [/protected (?=int|String|boolean)/g, 'public '],
    [/protected void levelUp/g, 'public void levelUp'],
    [/\bxp\b/g, 'points'],
    [/public (?=void (attack|takeDamage|gainXp|elementalAttack))/g, ''],
  ],
  tiles: [
    [/abstract class/g, 'class'],
    [/super\.matches\(other\) && rank/, 'other.getClass() == getClass() && rank'],
    [/class Tile \{/, 'class Tile { public boolean equals(Object o) { return matches((Tile) o); }'],
  ],
};

it.each(Object.keys(OTHER_SOLUTIONS))('has keys on %s that hold for another solution', (topic) => {
  const given = OTHER_SOLUTIONS[topic].reduce((files, [from, to]) => {
    const changed = files.map(({ name, text }) => ({ name, text: text.replace(from, to) }));
    expect(changed, String(from)).not.toEqual(files);
    return changed;
  }, exerciseClasses());
  for (const question of wholeBank().filter((each) => each.topic === topic)) {
    const result = java.run([{ name: 'test', text: question.code }], { given });
    const key = keyOf(question);
    if (question.asks === 'output') expect.soft(outputAnswer(result), question.name).toEqual(key);
    else {
      const line = result.end.kind === 'compile-error' ? result.end.line : undefined;
      expect.soft(line, question.name).toBe(key.kind === 'line' ? key.line : undefined);
    }
  }
});

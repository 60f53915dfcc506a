import { expect, it } from 'vitest';
import { LIMITS } from '../../src/java/index.js';
import { outcome, run } from './run.js';

it.each([
  ['steps@2', 'int n = 0;\nwhile (true) n++;'],
  ['steps@1', 'try { for (;;) {} } catch (Throwable t) {} finally { System.out.println("no"); }'],
  ['memory@2', 'String s = "a";\nwhile (true) s += s;'],
  ['memory@1', 'int[] a = new int[Integer.MAX_VALUE];'],
  ['memory@1', 'var a = new int[100000][100000];'],
  ['memory@1', '"ab".repeat(2000000000);'],
  ['memory@1', 'String.format("%999999999d", 1);'],
  ['memory@1', 'String s = "a".repeat(9000); s.replace("a", s);'],
  ['memory@1', 'new StringBuilder().setLength(2000000000);'],
  ['memory@1', 'var l = new ArrayList<>(List.of(1)); while (true) l.addAll(l);'],
  ['steps@1', 'String s = "a".repeat(400000); s.indexOf("a".repeat(100000) + "b");'],
  ['calls@1', 'List<Object> a = new ArrayList<>(); a.add(List.of(a)); a.hashCode();'],
  [
    'calls@2',
    'class A {\npublic String toString() { return String.format("%s", this); } }\nnew A().toString();',
  ],
  ['calls@1', 'class A { public String toString() { return "" + this; } } new A().toString();'],
  ['nesting@1', `int n = ${'('.repeat(101)}1${')'.repeat(101)};`],
  ['nesting@1', 'a<'.repeat(30_000)],
  ['nesting@1', '(a)-'.repeat(16_000)],
  ['nesting@1', 'a.'.repeat(30_000)],
  ['source@1', `//${'é'.repeat(LIMITS.source / 2)}`],
])('stops with %s (%#)', (end, text) => expect(outcome(text)).toBe(end));

it('runs 500 calls deep from inside the deepest nesting, and names the method past that', () => {
  const recursion = `${'(1 + '.repeat(96)}f(n - 1)${')'.repeat(96)}`;
  const program = (depth) => `class A { static int f(int n) { return n == 1 ? 0 : ${recursion}; } }
    System.out.println(A.f(${depth}));`;
  expect(outcome(program(500))).toBe(String(499 * 96));
  expect(run(program(501)).end).toMatchObject({ limit: 'calls', method: 'A.f', maximum: 500 });
});

it('keeps the output that fits, in whole characters', () => {
  const { output, end } = run('while (true) System.out.print("龙");');
  expect(output).toBe('龙'.repeat(Math.floor(LIMITS.output / 3)));
  expect(end).toMatchObject({ kind: 'limit', limit: 'output' });
});

it('counts to 100,000, and obeys a smaller budget', () => {
  const text = 'int sum = 0; for (int i = 0; i < 100000; i++) sum += 1; System.out.println(sum);';
  expect(outcome(text)).toBe('100000');
  expect(run(text, { budget: { steps: 10_000 } }).end).toMatchObject({
    limit: 'steps',
    maximum: 10_000,
  });
});

it('gives the same chance for the same seed', () => {
  const text = 'System.out.println(Math.random() + " " + new Random().nextInt());';
  expect(outcome(text, { seed: 1 })).toBe(outcome(text, { seed: 1 }));
  expect(outcome(text, { seed: 1 })).not.toBe(outcome(text, { seed: 2 }));
});

import { describe, expect, it } from 'vitest';
import { DAY, openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';
import { methods, printed } from './support.js';

const type = async (person, code) => person.submit(await person.run('/lab java'), { code });

describe('/lab java', () => {
  it('opens with a first program, and shows its output and then its calls in private', async () => {
    const { ada } = await openClass();
    const form = await ada.run('/lab java');
    const seen = await ada.submit(form, form.modal.values);
    expect([seen.isPrivate, seen.title, seen.buttons]).toEqual([true, '✅ It ran', ['Edit']]);
    expect(printed(seen)).toBe('eekROAR');
    expect(methods(seen)).toEqual([
      'Ogre()',
      'Imp() (through super)',
      'Ogre.cry() returns “eekROAR”',
      'Imp.cry() (through super) returns “eek”',
    ]);
    expect(seen.text.indexOf('Printed')).toBeLessThan(seen.text.indexOf('Methods'));
  });

  it('reopens each reply’s own code after a restart, and updates that reply', async () => {
    const { ada, restart } = await openClass();
    const first = await type(ada, 'System.out.println(1);');
    await type(ada, 'System.out.println(2);');
    await restart();
    expect((await ada.run('/lab java')).modal.values.code).toBe('System.out.println(2);');
    const form = await ada.press(first, 'Edit');
    expect(form.modal.values.code).toBe('System.out.println(1);');
    const edited = await ada.submit(form, { code: 'System.out.println(3);' });
    expect([edited.message.id, printed(edited)]).toEqual([first.message.id, '3']);
  });

  it('shows the line of an error and what to try, in the member’s language', async () => {
    const { ada } = await openClass();
    const code = 'Dragon dragon = null;\nint n = dragon;';
    const seen = await type(ada, code);
    expect([seen.title, seen.buttons]).toEqual(['❌ It does not compile', ['Edit']]);
    expect(seen.text).toMatch(/Line 2:\njava\nint n = dragon;\n\n.*Dragon.*int/);
    expect((await type(ada.with({ locale: 'de' }), code)).text).toMatch(
      /kompiliert nicht\nZeile 2/,
    );
  });

  it.each([
    [
      'System.out.println("a");\nint n = 1 / 0;',
      /exception\nLine 2[^]*ArithmeticException[^]*\na\n/,
    ],
    ['Runnable r = () -> {};', /cannot run this\nLine 1[^]*not supported/],
    ['while (true) {}', /past a limit\nLine 1[^]*1,000,000 steps/],
    ['class A { void f() { f(); } }\nnew A().f();', /StackOverflowError[^]*more calls/],
    ['class Dog {}\nDog d = Dog();', /write new before it/],
    ['int x = 0;\nif (x = 1) {}', /compare two values, write ==/],
    ['System.out.println（"（a）"）；', /It ran[^]*\n（a）\n/],
    ['int x = 1;\nif (x > 1) {\n} elseif (x > 0) {\n}', /Line 3[^]*else if as two words/],
    ...['x = 2;', 'x++;', 'System.out.println(x);', 'if (x > 0) { }', 'f();'].map((statement) => [
      `class A {\nint x;\nvoid f() { }\n${statement}\n}`,
      /Line 4[^]*Move it into a method/,
    ]),
    ['class A { void f() {\nint x; x = ;\n} }', /does not expect/],
    ['class A {}', /nothing to run/],
    ['int n = 1;', /printed nothing/],
  ])('says how %j ended', async (code, expected) => {
    const { ada } = await openClass();
    expect((await type(ada, code)).text).toMatch(expected);
  });

  it('runs what a phone’s keyboard or a chat made of the code', async () => {
    const { ada } = await openClass();
    const seen = await type(ada, '```java\nint n = 2; n—;\nSystem.out.println(“n is ” + n);\n```');
    expect(printed(seen)).toBe('n is 1');
  });

  it('keeps output and values as text, and attaches what is too long', async () => {
    const { ada } = await openClass();
    const text = '```@everyone <@123456789012345678> [a](https://example.com)';
    const seen = await type(
      ada,
      `class A { String f(String s) { return s; } }\nSystem.out.println(new A().f("${text}"));`,
    );
    expect(printed(seen).replaceAll('\u200b', '')).toBe(text);
    expect(seen.raw.match(/```/g)).toHaveLength(2);
    expect(seen.list('Methods').join()).not.toMatch(/(?<!\\)<@1|(?<!\\)\[a\]/);
    const long = await type(ada, 'for (int i = 0; i < 3000; i++) System.out.println(i);');
    expect(printed(long).split('\n')).toHaveLength(13);
    expect(long.files['output.txt']).toMatch(/^0\n[^]*\n2999\n$/);
  });

  it('keeps a long trace behind a button, in pages', async () => {
    const { ada } = await openClass();
    const seen = await type(
      ada,
      'class A { void f(int n) { } }\nA a = new A();\nfor (int i = 0; i < 25; i++) a.f(i);',
    );
    expect(seen.text).not.toContain('f(24)');
    const first = await ada.press(seen, 'All methods');
    const second = await ada.press(first, 'Next');
    expect([first.isPrivate, second.message.id]).toEqual([true, first.message.id]);
    expect(`${first.text}${second.text}`.match(/A\.f/g)).toHaveLength(25);
  });

  it('lets code use or replace the exercises’ classes, and shows nothing private of them', async () => {
    const { ada } = await openClass();
    const used = await type(
      ada,
      'var pet = new EvolvableCuteCreature("Ash", 9, 1, 1, false);\npet.gainXp(250);',
    );
    expect(methods(used).join()).toContain('EvolvableCuteCreature.levelUp()');
    expect(used.text).not.toContain('xpForNextLevel');
    const own =
      'class MagicalCreature { int legs = 4; }\nSystem.out.println(new MagicalCreature().legs);';
    expect(printed(await type(ada, own))).toBe('4');
  });
});

describe('a file', () => {
  const MAIN =
    'public class Hello {\r\n  public static void main(String[] args) {\r\n    System.out.println("héllo");\r\n  }\r\n}';

  it.each([
    ['UTF-8', Buffer.from(`\ufeff${MAIN}`)],
    ['UTF-16', Buffer.from(`\ufeff${MAIN}`, 'utf16le')],
    ['Windows-1252', Buffer.from(MAIN, 'latin1')],
  ])('runs in %s', async (_, bytes) => {
    const { ada } = await openClass();
    expect(printed(await ada.run('/lab java', bytes))).toBe('héllo');
  });

  it('is refused if it is no text or too big, and cannot be edited if it is long', async () => {
    const { ada, dump } = await openClass();
    expectRefusal(await ada.run('/lab java', Buffer.from('cafebabe00000037', 'hex')), 'not plain');
    expectRefusal(await ada.run('/lab java', ' '.repeat(200_000)), 'at most 64 KB');
    expectRefusal(await ada.run('/lab java', ' '.repeat(70_000)), 'at most 64 KB');
    expect(dump().lab_programs).toEqual([]);
    const long = await ada.run('/lab java', `${MAIN}\n// ${'x'.repeat(4000)}`);
    expect([long.text, long.buttons]).toEqual([
      expect.stringContaining('too long to edit'),
      ['Write Java'],
    ]);
  });
});

it('lets staff show the same run to the class, whose members edit a copy', async () => {
  const { teacher, ada } = await openClass();
  await teacher.run('/class pause minutes:5');
  const own = await type(teacher, 'System.out.println(Math.random());');
  const shown = await teacher.press(own, 'Show the class');
  expect([shown.isPrivate, printed(shown)]).toEqual([false, printed(own)]);
  expect(shown.text).toContain('Math.random()');
  const copy = await ada.submit(await ada.press(shown, 'Edit the Java'), { code: 'int n;' });
  expect([copy.isPrivate, copy.buttons]).toEqual([true, ['Edit']]);
  expectRefusal(await teacher.with({ isStaff: false }).press(own, 'Show the class'), 'Only staff');
});

it('keeps a member’s last 20 programs for 14 days, and exports them', async () => {
  const { ada, wait, restart, dump } = await openClass({ step: 1000 });
  const replies = [];
  for (let run = 0; run <= 20; run++) replies.push(await ada.run('/lab java', `int n${run};`));
  expectRefusal(await ada.press(replies[0], 'Edit'), 'no longer kept');
  expect((await ada.press(replies[1], 'Edit')).modal.values.code).toBe('int n1;');
  expect((await ada.run('/privacy export')).files['my-data.txt']).toContain('int n20;');
  await restart(undefined, () => wait(14 * DAY));
  expect([dump().lab_programs, dump().members]).toEqual([[], []]);
});

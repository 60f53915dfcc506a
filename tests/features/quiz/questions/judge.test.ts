import { describe, expect, it } from 'vitest';
import { judgeQuestion } from '../../../../src/features/quiz/questions/judge.js';
import { decodeText } from '../../../../src/platform/text/decode.js';
import { Words } from '../../../../src/platform/text/words.js';
import { keyOf, wrongOptionsOf } from '../../../support/questions.js';

const t = new Words().in('en-US');
const CRY = `// topic: overriding
class Imp { String cry() { return "eek"; } }
class Ogre extends Imp { String cry() { return "roar"; } }
Imp a = new Ogre();
System.out.println(a.cry());
`;
const on = (topic: string, ...lines: string[]) => [`// topic: ${topic}`, ...lines].join('\n');
const printing = (value: string) => `System.out.println(${value});`;

/** Each wrong option's text, with its explanation. */
const explained = (question) =>
  Object.fromEntries(
    wrongOptionsOf(question).map(({ text, explanation }) => [t.show(text), t.show(explanation)]),
  );

describe("a teacher's question", () => {
  it('needs only its topic, and gets a key and three explained options', async () => {
    const question = await judgeQuestion(CRY);
    expect(question).toMatchObject({ topic: 'overriding', level: 2, asks: 'output', rule: null });
    expect(question.code).toBe(CRY.split('\n').slice(1, 5).join('\n'));
    expect(keyOf(question)).toEqual({ kind: 'prints', output: 'roar' });
    expect(explained(question)).toEqual({
      '`eek`': expect.stringContaining('`Ogre.cry()` runs, and not `Imp.cry()`'),
      'It does not compile': expect.stringContaining('Every `Ogre` also has the type `Imp`'),
      'It throws an exception': expect.stringContaining('runs to its end, and prints `roar`'),
    });
    expect(question.calls).toContainEqual(expect.objectContaining({ declaredIn: 'Ogre' }));
    expect(JSON.parse(JSON.stringify(question))).toEqual(question);
  });

  it.each([
    [
      'Windows line ends and a byte-order mark',
      Buffer.from(`\ufeff${CRY.replaceAll('\n', '\r\n')}`),
    ],
    ['UTF-16', Buffer.from(`\ufeff${CRY}`, 'utf16le')],
    ['blank lines and trailing spaces', Buffer.from(`\n\n${CRY.replaceAll('\n', ' \t\n')}\n\n`)],
    [
      'a loosely typed topic',
      Buffer.from(CRY.replace('// topic: o', '  //Topic : "O').replace('ing', 'ing".')),
    ],
    ['its topic last', Buffer.from(CRY.replace(/^(.*\n)([^]*)/, '$2$1'))],
  ])('is the same with %s', async (_, bytes) => {
    expect(await judgeQuestion(decodeText(bytes))).toEqual(await judgeQuestion(CRY));
  });

  it('explains a belief at the place where it matters', async () => {
    const classes = 'class Imp { int hp = 1; int xp = 2; } Imp a = new Imp(), b = new Imp();';
    const question = await judgeQuestion(on('objects', classes, 'a.xp = 9;', printing('b.xp')));
    expect(explained(question)['`9`']).toContain('has its own `xp`');
  });

  it('can be a whole program', async () => {
    const main = `public class Quiz { public static void main(String[] args) { ${printing('1 + "2"')} } }`;
    expect(keyOf(await judgeQuestion(on('strings', 'package week1;', main)))).toEqual({
      kind: 'prints',
      output: '12',
    });
  });

  it("fills in with the teacher's own wrong answers, which stay text", async () => {
    const lines = ['// wrong: `@everyone`', '// because: **No** [a](b)', '// wrong: eek\\nroar'];
    const question = await judgeQuestion(
      [CRY, '// level: 3', '// rule: _Ours_', ...lines].join('\n'),
    );
    expect([question.level, t.show(question.rule)]).toEqual([3, '\\_Ours\\_']);
    const [[text, explanation]] = Object.entries(explained(question)).filter(([text]) =>
      text.includes('everyone'),
    );
    expect(text).toBe('\\`\\@everyone\\`');
    expect(explanation).toContain('\\*\\*No\\*\\*');
    expect(explained(question)['`eek ⏎ roar`']).toContain('prints `roar`');
    expect(question.code).not.toContain('//');
  });

  it('asks for the line if it does not compile, and offers no second faulty one', async () => {
    const question = await judgeQuestion(`${CRY}Ogre b = a;\nOgre c = a;`);
    expect(keyOf(question)).toEqual({ kind: 'line', line: 5, code: 'Ogre b = a;' });
    expect(explained(question)).toEqual({
      'Every line compiles': expect.stringContaining('Not every `Imp` has the type `Ogre`'),
      '`Imp a = new Ogre();` (line 3)': expect.stringContaining('without a cast'),
      '`System.out.println(a.cry());` (line 4)': expect.stringContaining('refuses `Ogre b = a;`'),
    });
  });

  it.each([
    ['refused', `// ask: output\n${CRY}Ogre b = a;`],
    ['compiles', `// ask: line\n${CRY}`],
    ['line', `// ask: line\n${CRY}int b = 1`],
    ['throws', `${CRY}Ogre b = (Ogre) new Imp();`],
  ])('can have the key "%s"', async (kind, text) => {
    expect(keyOf(await judgeQuestion(text)).kind).toBe(kind);
  });

  it('does not call wrong what is printed before an exception', async () => {
    const question = await judgeQuestion(`${CRY}Ogre b = (Ogre) new Imp();`);
    expect(Object.keys(explained(question))).not.toContain('`roar`');
    expect(t.show(question.options[question.right].explanation)).toMatch(
      /`ClassCastException`. An object of `Imp` does not have the type `Ogre`.$/,
    );
  });

  it.each([
    ['a seeded Random', on('objects', printing('new Random(42).nextInt(10)')), '0'],
    ['text like a hash', on('strings', printing('"Imp@1b6d3586"')), 'Imp@1b6d3586'],
    ['brackets like a slot', on('strings', printing('"[[a|b]]"')), '[[a|b]]'],
    ["an exercise's class", on('tiles', printing('new CircleTile(3)')), 'Circle 3'],
  ])('can use %s', async (_, text, output) => {
    expect(keyOf(await judgeQuestion(text))).toEqual({ kind: 'prints', output });
  });

  const pet = 'var a = new CuteCreature("Ax", 9, 2, 5, false);';
  it.each([
    ['needs a topic', printing('1')],
    ['“loops” cannot follow', on('loops', printing('1'))],
    ['“4” cannot follow', `// level: 4\n${CRY}`],
    ['twice', `// topic: casts\n${CRY}`],
    ['line 3', on('lists', '', 'Runnable r = () -> {};')],
    ['limit of 100,000 steps', on('lists', 'while (true) {}')],
    ['prints nothing', on('objects', 'class Imp {}')],
    ['prints nothing', on('objects')],
    ['uses chance', on('objects', printing('Math.random() < 0.999999'))],
    ['uses chance', on('objects', printing('new Random().nextInt(1000000) > 0'))],
    ['uses chance', on('pets', pet, `a.attack(${pet.slice(8, -1)});`, printing('1'))],
    ['default hash', on('objects', 'class Imp {}', printing('new Imp()'))],
    ['default hash', on('objects', printing('new Object().hashCode() % 2'))],
    ['default hash', on('lists', printing('new int[1]'))],
    ['4,000 characters', CRY + ' '.repeat(4000)],
    ['50 lines', CRY + 'a.cry();\n'.repeat(47)],
    ['2,000 characters', `${CRY}// ${'x'.repeat(2000)}`],
    ['over 120 characters', on('strings', printing('"x".repeat(121)'))],
    ['300 characters', `${CRY}// rule: ${'x'.repeat(301)}`],
    ['really prints', `${CRY}// wrong: roar`],
    ['Line 4 does not compile', CRY.replace('Ogre();', 'Ogre()')],
    ['Line 2 does not compile', CRY.replace('"eek"', '“eek”')],
    ['does not show', on('casts', printing('new CircleTile(3)'))],
    ['too few good lines', on('casts', 'int a = "1";')],
  ])('is refused with “%s”', async (cause, text) => {
    await expect(judgeQuestion(text)).rejects.toMatchObject({
      name: 'Refusal',
      message: expect.stringContaining(cause),
    });
  });
});

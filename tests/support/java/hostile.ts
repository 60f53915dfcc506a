// Input that is meant to crash or hang the engine.
import type { Chance } from './generate/chance.js';
import { JAVA_TOKENS, tokensOf, withOneTokenChanged } from './generate/mutate.js';

const WORDS = [
  ...JAVA_TOKENS,
  ...String.raw`Main main A x f System out println Math List ArrayList length import package @Override @
    :: ... < > enum record assert synchronized goto _ " ' """ /* */ // \ \u \u0022 \u000a 0x 1e 1f
    __proto__ constructor prototype toString valueOf hasOwnProperty undefined NaN`.split(/\s+/),
];

const ODD_CHARACTERS = [
  ...'\0\b\v\f\r\x1a\x7f\x85\xa0\xad\u0301\u200b\u200d\u2028\u202e\ufeff\uffff“”‘’—–…；（龙🐉𝒳İß',
  '\ud800',
  '\udc00',
  '\r\n',
];

/** Names that every JavaScript object has, in the places where Java looks a name up. */
const HOST_NAMES = ['__proto__', 'constructor', 'toString', 'valueOf', 'hasOwnProperty', 'length'];
const NAME_PLACES = [
  'int # = 1; System.out.println(#);',
  'class # { int #; void #(int n) {} } new #().#(new #().#);',
  '# x = new #();',
  '"s".#();',
  'Math.#(1);',
  'Object o = Integer.#;',
  'new int[1].#();',
  'import java.util.#; import #.#;',
  '#: for (;;) break #;',
  '@# class A {}',
  'switch ("#") { case "#": case "": }',
  'System.out.printf("%#");',
];

/** Before, the part that opens, the middle, the part that closes, and after. `#` counts the repeats. */
const REPEATS = [
  ['int n = ', '(', '1', ')', ';'],
  ['int n = ', '- ', '1', '', ';'],
  ['int n = ', '(int) ', '1', '', ';'],
  ['int n = ', 'Math.abs(', '1', ')', ';'],
  ['int n = 1; n = ', 'n + ', '1', '', ';'],
  ['int n = 1; ', 'n = ', '1', '', ';'],
  ['int n = 1; n = ', 'n < 0 ? 1 : ', '1', '', ';'],
  ['int n = 1; n = ', 'n < 0 ? ', '1', ' : 1', ';'],
  ['int n = 1; n', '', '', '++', ';'],
  ['int n = ', 'switch (1) { default -> ', '1', '; }', ';'],
  ['boolean b = true; b = ', 'b && !', 'b', '', ';'],
  ['boolean b = ', 'a < ', 'b', '', ';'],
  ['Object o = 1; boolean b = ', 'o instanceof Integer p# && ', 'true', '', ';'],
  ['String s = ', '"ab" + ', '1', '', ';'],
  ['String s = "a"', '', '', '.trim()', ';'],
  ['int[] a = {0}; int n = ', 'a[', '0', ']', ';'],
  ['int', '[]', ' a = null', '', ';'],
  ['Object o = new int', '[1]', '', '', ';'],
  ['int[] a = ', '{', '', '}', ';'],
  ['int[] a = {', '#, ', '', '', '};'],
  ['', 'List<', 'String', '>', ' l = null;'],
  ['', 'a.', 'b', '', '();'],
  ['', '{', '', '}', ''],
  ['', 'if (true) ', ';', '', ''],
  ['int n = 0; ', 'if (n == 1) n++; else ', ';', '', ''],
  ['', 'a#: ', ';', '', ''],
  ['final int n; ', 'for (int i# = 0; i# < 2; i#++) ', ';', '', ''],
  ['', 'try { ', '', '} finally { }', ''],
  ['', 'try { } finally { ', '', '}', ''],
  ['', 'int v# = 1; ', '', '', ''],
  ['switch (1) { ', 'case #: ', '', '', '}'],
  ['', 'class A# { ', '', '}', ''],
  ['', 'class A# extends A+ {} ', 'class A# {}', '', ' new A0();'],
  [
    '',
    'interface I# extends I+, J+ {} interface J# extends I+, J+ {} ',
    'interface I# {} interface J# {}',
    '',
    ' class A implements I0 {} Object o = (J0) new A();',
  ],
  [
    'class A { ',
    'static final int K# = A.K+ + 1; ',
    'static final int K# = 1;',
    '',
    '} int n = A.K0;',
  ],
  ['', 'class A# { static int n = A+.n; } ', 'class A# { static int n; }', '', ' int n = A0.n;'],
  [
    'class A { ',
    'static final String S# = A.S+ + A.S+; ',
    'static final String S# = "ab";',
    '',
    '} String s = A.S0;',
  ],
  ['class A { static int f(int n) { return ', '1 + (', 'f(n)', ')', '; } } A.f(1);'],
  ['class A { static void f() { ', 'try { ', 'f();', '} finally { f(); }', ' } } A.f();'],
  ['long n = ', '9', '', '', 'L;'],
  ['double d = 0.', '0', '1', '7', ';'],
  ['double d = 1e', '9', '', '', ';'],
  ['String s = "', '\\u0041\\\\', '', '', '";'],
  ['int ', 'x', '', '', ';'],
  ['System.out.printf("%', '9', '.', '9', 'f", 1.0);'],
  ['', '/* ', '', '', ''],
  ['', '"', '', '', ''],
];

const EXTREMES = ['0', '-1', '999_999', '2147483647', '-2147483648', '1_000_000_000'];
const SIZED = [
  'Object o = new int[#][#];',
  'Object o = new int[#][0][#];',
  'String s = "ab".repeat(#);',
  'String s = "".repeat(#);',
  'new StringBuilder(#).setLength(#);',
  'new ArrayList<String>(#).add(#, "a");',
  'String.format("%" + # + "d%." + # + "f", 1, 1e308);',
  'String s = "a".repeat(99_999); while (true) s.indexOf("a".repeat(999) + "b", #);',
  'String s = "a".repeat(9_999); s.replace("", s).substring(#);',
  'List<Object> l = new ArrayList<>(); l.add(#); while (true) l.addAll(l);',
  'List<Object> l = new ArrayList<>(); l.add(l); l.add(#); l.hashCode();',
  'List<Object> l = new ArrayList<>(); for (int i = 0; i < 60; i++) { List<Object> m = new ArrayList<>(); m.add(l); m.add(l); l = m; } String s = "" + l + #;',
  'List<Object> l = new ArrayList<>(); for (int i = 0; i < 20_000; i++) { List<Object> m = new ArrayList<>(); m.add(l); l = m; } String s = "" + l + #;',
  'for (double d = 1e-300; ; d *= 1.0001) { String s = "" + d + #; }',
];

/** Each repeating shape, `count` long. */
export function repeated(count: number) {
  const numbered = (part: string, at: number) =>
    part.replaceAll('#', `${at}`).replace(/(?<=[A-Z])\+/g, `${at + 1}`);
  return REPEATS.map(([before, open, middle, close, after]) => {
    const most = Math.min(count, Math.floor(50_000 / (open.length + close.length + 2)));
    const opened = Array.from({ length: most }, (_, at) => numbered(open, at)).join('');
    return before + opened + numbered(middle, most) + close.repeat(most) + after;
  });
}

export const withHostNames = () =>
  NAME_PLACES.flatMap((place) => HOST_NAMES.map((name) => place.replaceAll('#', name)));

export const withExtremeSizes = ({ pick }: Chance) =>
  SIZED.map((source) => source.replaceAll('#', () => `(${pick(EXTREMES)})`));

/** One of these programs, spoilt in some way, or mere tokens. */
export function mangled(sources: string[], chance: Chance) {
  const { between, pick, times } = chance;
  const source = pick(sources);
  const spot = (text: string) => between(0, text.length);
  const [from, to] = [spot(source), spot(source)].sort((a, b) => a - b);
  const inserting = (text: string) => source.slice(0, from) + text + source.slice(from);
  const changes = () =>
    times(1, 4, () => 0).reduce((text) => withOneTokenChanged(text, chance), source);
  return pick([
    changes,
    changes,
    changes,
    () => source.slice(0, to),
    () => source.slice(0, from) + source.slice(to),
    () => source.slice(0, from) + pick(sources).slice(between(0, 200)),
    () => inserting(source.slice(from, to).repeat(between(1, 30))),
    () => inserting(times(1, 3, () => pick(ODD_CHARACTERS)).join('')),
    () => inserting(` ${pick(WORDS)} `.repeat(pick([1, 1, 2, 300]))),
    () => source.replaceAll(pick(tokensOf(source))[0], () => pick(WORDS)),
    () => source.replace(/\b\d+\b/g, (number) => pick([number, pick(EXTREMES)])),
    () => chance.shuffled(source.split('\n')).join('\n'),
    () =>
      source.replace(/^.*\n/gm, (line) => (chance.percent(90) ? line : pick(['', line + line]))),
    () => times(1, pick([5, 50, 2000]), () => pick(WORDS)).join(pick([' ', '', '\n'])),
  ])();
}

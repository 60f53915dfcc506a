// Programs that each call one method of the library that the engine supports, with awkward arguments.
import { show, type Method } from '../../../../src/java/check/model.js';
import { erased } from '../../../../src/java/check/types.js';
import { libraryClass } from '../../../../src/java/library/jdk.js';
import { isSupported, NATIVES } from '../../../../src/java/library/natives.js';
import { seeded, type Chance } from './chance.js';
import { LITERALS } from './forms.js';

const quoted = (texts: string) => texts.split('¦').map((text) => `"${text}"`);

const STRINGS = [
  ...LITERALS.String,
  ...quoted('a¦a¦,¦ ¦an¦ß¦a🐉¦\\t¦+5¦-0¦1.5¦1e3¦TRUE¦2147483648¦-9223372036854775809¦NaN¦ 7 ¦ff'),
  'null',
];
const FORMATS = quoted(
  '%s¦%d¦%f¦%5.1f|%s¦%-4s|%04d¦%b %c¦%x¦%,d¦%+.0f¦%S¦%%%n¦%.1s¦%e¦%¦%,.2f¦plain',
);
const BUILDERS = ['""', '"a"', '"banana"', '"a🐉b"'].map((text) => `new StringBuilder(${text})`);
const FIXED_LISTS = ['', '1', '1, "a"', '"a", 2, "a"'].flatMap((items) => [
  `List.of(${items})`,
  `Arrays.asList(new Object[] {${items}})`,
]);
const ARRAY_LISTS = [...FIXED_LISTS, 'Arrays.asList("a", null)'].map(
  (l) => `new ArrayList<>(${l})`,
);
const LISTS = [...FIXED_LISTS, ...ARRAY_LISTS];
const OBJECTS = [
  'null',
  '"a"',
  '1',
  '1',
  '-5L',
  '2.5',
  '-0.0',
  "'a'",
  'true',
  'new Gem()',
  'List.of(1)',
];

const VALUES: Record<string, string[]> = {
  ...LITERALS,
  int: [...'0 1 2 3 4 6 -1 '.repeat(3).trim().split(' '), 'K', '128', '-2147483648', '2147483647'],
  double: [...LITERALS.double, '2', '-2.5', 'Double.NaN', '1 / 0.0', '-1 / 0.0'],
  float: LITERALS.int,
  String: STRINGS,
  Object: OBJECTS,
  CharSequence: [...STRINGS, ...BUILDERS],
  StringBuilder: BUILDERS,
  Integer: LITERALS.int,
  Long: LITERALS.long,
  Double: [...LITERALS.double, 'Double.NaN'],
  Character: LITERALS.char,
  Boolean: LITERALS.boolean,
  'Iterable<CharSequence>': ['List.of()', 'List.of("a")', 'Arrays.asList("a", null, "b")', 'null'],
  'Iterable<Object>': LISTS,
  'Collection<Object>': LISTS,
  'List<Object>': LISTS,
  'ArrayList<Object>': ARRAY_LISTS,
  'Iterator<Object>': LISTS.map((list) => `((List<Object>) (List) ${list}).iterator()`),
  'Class<?>': ['Gem.class', 'String.class', 'int[][].class', 'List.class'],
  Throwable: ['new Error()', 'new RuntimeException("why", new Error("deep"))'],
  Random: LITERALS.long.map((seed) => `new Random(${seed})`),
  PrintStream: ['System.out'],
};

/** What Java leaves open. */
const UNSEEDED = /^(Math\.random|Random\.Random|Object\.(hashCode|Object))\(\)$/;

const withArgument = (name: string) =>
  [name, `${name}<Object>`, `${name}<?>`].find((type) => type in VALUES) ?? name;

function valueOf(type: string, chance: Chance): string {
  if (!type.endsWith('[]')) return chance.pick(VALUES[type]);
  if (chance.percent(5)) return 'null';
  return `new ${type} {${chance.times(0, 4, () => valueOf(type.slice(0, -2), chance)).join(', ')}}`;
}

/** An expression for the text of a variable. */
const textOf = (name: string, type: string) =>
  type.endsWith('[]')
    ? `Arrays.toString(${name})`
    : /^(Rand|Print|Iterator)/.test(type)
      ? '""'
      : name;

function programFor({ owner, name, kind, flags, params, result }: Method, chance: Chance) {
  const types = params.map((type) => withArgument(show(erased(type))));
  if (name === 'join' && types[1].startsWith('Iterable')) types[1] = 'Iterable<CharSequence>';
  const variables = types.map((type, at) => ({
    name: `p${at}`,
    type: type === 'float' ? 'int' : type,
    value:
      /^(format|printf)$/.test(name) && at === 0 ? chance.pick(FORMATS) : valueOf(type, chance),
  }));
  const args = variables.map((variable) => variable.name).join(', ');
  const hasSelf = kind === 'method' && !flags.has('static');
  if (hasSelf) {
    const type = withArgument(owner.name);
    variables.push({ name: 'self', type, value: valueOf(type, chance) });
  }
  const call =
    kind === 'constructor'
      ? `new ${owner.name}${owner.isGeneric ? '<>' : ''}(${args})`
      : `${hasSelf ? 'self' : owner.name}.${name}(${args})`;
  const type = kind === 'constructor' ? owner.name : show(erased(result));
  const isPrimitive = /^[a-z]+$/.test(type);
  const identities = [...variables.map((variable) => variable.name), '""'].map(
    (other) => `System.out.println((Object) v == (Object) ${other});`,
  );
  return [
    'import java.io.PrintStream;',
    'import java.util.*;',
    'class Gem { public String toString() { return "gem"; } public int hashCode() { return 7; } }',
    'class Main {',
    'public static void main(String[] args) {',
    'final int K = 65; final String T = "a";',
    ...variables.map((v) => `${v.type} ${v.name} = ${v.value};`),
    'try {',
    type === 'void' ? `${call};` : `var v = ${call};\nSystem.out.println(${textOf('v', type)});`,
    ...(isPrimitive ? [] : identities),
    '} catch (NullPointerException e) { System.out.println("null"); }',
    'catch (RuntimeException e) { System.out.println(e); }',
    ...variables.map((v) => `System.out.println(${textOf(v.name, v.type)});`),
    '}\n}\n',
  ].join('\n');
}

/** `count` programs for each supported method and constructor. */
export function libraryPrograms(seed: number, count: number) {
  const chance = seeded(seed);
  return Object.keys(NATIVES)
    .map(libraryClass)
    .filter(({ name }) => name !== 'AbstractList')
    .flatMap(({ methods, constructors }) => [...constructors, ...[...methods.values()].flat()])
    .filter((method) => isSupported(method) && method.flags.has('public'))
    .flatMap((method) => {
      const call = `${method.owner.name}.${method.name}(${method.params.map(show).join()})`;
      const sources = UNSEEDED.test(call)
        ? []
        : chance.times(count, count, () => programFor(method, chance));
      return [...new Set(sources)].map((source) => ({ kind: 'library', call, source }));
    });
}

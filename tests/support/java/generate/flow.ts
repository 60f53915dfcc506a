// Programs of nested loops, switches, jumps and handlers, around variables that may have no value.
import type { Chance } from './chance.js';

/** What a jump may aim at from here. */
interface Place {
  depth: number;
  jumps: string[];
}

const EXCEPTIONS = ['IllegalStateException', 'ArithmeticException', 'Oops', 'BigOops'];

const CLASSES = [
  'class Oops extends RuntimeException { Oops(String why) { super(why); } }',
  'class BigOops extends Oops { BigOops(String why) { super("big " + why); } }',
];

const MEMBERS = [
  'static int fuel = 40;',
  'static final boolean YES = true;',
  'static boolean more() { return fuel-- > 0 && fuel % 4 != 0; }',
  'static void burn() { if (fuel-- < -20) throw new UnsupportedOperationException(); }',
];

export function flowProgram(chance: Chance) {
  const { between, percent, pick, times } = chance;
  let serial = 0;

  const value = () =>
    percent(4) ? pick(['u', 'w']) : pick(['n', 'x', 'x + n', `${between(0, 9)}`]);

  function condition(): string {
    if (percent(20)) return `${condition()} ${pick(['&&', '||'])} ${condition()}`;
    if (percent(8)) return `!(${condition()})`;
    if (percent(4)) return `(${condition()} ? ${condition()} : ${condition()})`;
    if (percent(12)) return pick(['true', 'false', 'YES', '1 > 2']);
    return pick([`n > ${between(0, 2)}`, 'x++ % 2 == 0', 'more()', `(u = ${value()}) > 1`]);
  }

  function jump({ jumps }: Place) {
    return percent(20) ? `throw new ${pick(EXCEPTIONS)}("e${serial++}");` : pick(jumps);
  }

  function body(place: Place, ...jumps: string[]) {
    const inner = { depth: place.depth + 1, jumps: [...place.jumps, ...jumps, ...jumps] };
    const statements = times(1, 2, () => statement(inner));
    if (percent(10)) statements.push(jump(inner));
    return statements.join('\n');
  }

  const block = (place: Place, ...jumps: string[]) => `{\n${body(place, ...jumps)}\n}`;

  function loop(place: Place) {
    const [label, k] = [`loop${serial++}`, `k${serial}`];
    const jumps = ['break;', 'continue;', `break ${label};`, `continue ${label};`];
    const inside = `{\nburn();\n${body(place, ...jumps)}\n}`;
    const endless = `{\nburn();\nif (${condition()}) ${pick([jumps[0], jumps[2]])}\n${body(place, ...jumps)}\n}`;
    return `${label}: ${pick([
      `while (more() && (${condition()})) ${inside}`,
      `do ${inside} while (${condition()});`,
      `for (int ${k} = 0; ${k} < 2; ${k}++, x += ${value()}) ${inside}`,
      `for (int ${k} : new int[] {n, x}) ${inside}`,
      `${pick(['while (true)', 'while (YES)', 'for (;;)'])} ${endless}`,
    ])}`;
  }

  const labels = (always: boolean) =>
    chance.shuffled(['case 0', 'case 1, 2', ...(always || percent(60) ? ['default'] : [])]);

  function switchStatement(place: Place) {
    const arrows = percent(40);
    const cases = labels(false).map((label) =>
      arrows
        ? `${label} -> ${block(place, 'break;')}`
        : `${label}:\n${block(place, 'break;')}${percent(40) ? '\nbreak;' : ''}`,
    );
    return `switch (${value()}) {\n${cases.join('\n')}\n}`;
  }

  function switchValue({ depth }: Place) {
    const place = { depth: depth + 1, jumps: [`yield ${value()};`] };
    const arrow = percent(50) ? ' ->' : ':';
    const cases = labels(true).map((label) =>
      arrow === ' ->' && percent(50)
        ? `${label} -> ${pick(['', 'u = '])}${value()};`
        : `${label}${arrow} {\n${statement(place)}\n${percent(97) ? jump(place) : ''}\n}`,
    );
    return `x += switch (${value()}) {\n${cases.join('\n')}\n};`;
  }

  function tryStatement(place: Place) {
    const caught = ['BigOops', 'Oops', 'IllegalStateException | ArithmeticException']
      .filter(() => percent(45))
      .map((type) => {
        const e = `e${serial++}`;
        return ` catch (${type} ${e}) {\nSystem.out.println(${e});\n${body(place)}\n}`;
      });
    const last = caught.length === 0 || percent(40) ? ` finally ${block(place)}` : '';
    return `try ${block(place)}${caught.join('')}${last}`;
  }

  function labelledBlock(place: Place) {
    const label = `block${serial++}`;
    return `${label}: ${block(place, `break ${label};`)}`;
  }

  function statement(place: Place): string {
    if (place.depth < 3 && percent(70 - 20 * place.depth)) {
      return pick([
        () => `if (${condition()}) ${block(place)}${percent(50) ? ` else ${block(place)}` : ''}`,
        loop,
        loop,
        switchStatement,
        switchValue,
        tryStatement,
        tryStatement,
        labelledBlock,
      ])(place);
    }
    if (percent(30)) return `if (${condition()}) ${jump(place)}`;
    if (percent(4)) return `w = ${value()};`;
    const print = `System.out.print("s${serial++}=" + (${value()}) + " ");`;
    return pick([print, print, print, `u = ${value()};`, `x += ${value()};`]);
  }

  const top = { depth: 0, jumps: ['return x;', `return ${between(10, 99)};`] };
  const method = [
    'static int walk(int n) {',
    `int x = 0, u${percent(70) ? ' = 0' : ''};`,
    `${percent(35) ? 'final int w;' : 'int w = 1;'}`,
    ...times(1, 3, () => statement(top)),
    percent(95) ? `return ${value()};\n}` : '}',
  ];
  const statements = [
    'for (int n = 0; n < 3; n++) {',
    'try { System.out.println(walk(n)); } catch (RuntimeException e) { System.out.println(e); }',
    '}',
    'System.out.println(walk(3));',
  ];
  return { classes: CLASSES, members: [...MEMBERS, ...method], statements };
}

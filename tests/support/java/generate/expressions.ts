// Programs that work out expressions of every type, and print their values and static types.
import type { Chance } from './chance.js';
import {
  FORMS,
  LITERALS,
  PRELUDE,
  STATEMENTS,
  VARIABLES,
  WILD_STATEMENTS,
  WORDS,
} from './forms.js';

const MEMBERS = [
  'static int count;',
  'static int say(int n) { System.out.print(n + ";"); return n; }',
  ...['int', 'long', 'double', 'char', 'boolean', 'Object'].map(
    (type) => `static String kind(${type} v) { return "${type} " + v; }`,
  ),
];

const STATE = `System.out.println(i + " " + j + " " + l + " " + d + " " + (int) c + b + s + t + count);
System.out.println(bi + " " + bj + " " + bl + " " + bd + bc + bb + o + a[0] + a[1] + sb + list);`;

export function expressionProgram(chance: Chance) {
  function fill(form: string, depth: number): string {
    return form.replace(/«([$=]?)(\w+)»/g, (_, mark, name) => {
      if (mark === '=') return chance.pick(LITERALS[name]);
      if (mark === '$') return fill(chance.pick(VARIABLES[name]), depth - 1);
      if (name in WORDS) return fill(chance.pick(WORDS[name]), depth);
      if (depth > 0 && chance.percent(75)) return `(${fill(chance.pick(FORMS[name]), depth - 1)})`;
      const leaf = fill(
        name in LITERALS && chance.percent(50) ? `«=${name}»` : `«$${name}»`,
        depth,
      );
      return leaf.startsWith('-') ? `(${leaf})` : leaf;
    });
  }

  const guarded = (statement: string) =>
    `try {\n${statement}\n} catch (RuntimeException e) { System.out.println(e.getClass().getName()); }`;

  const statements = chance
    .times(3, 7, () => fill(chance.pick(STATEMENTS), chance.between(1, 3)))
    .map((statement) => (chance.percent(50) ? guarded(statement) : statement));
  if (chance.percent(30)) statements.push(fill(chance.pick(WILD_STATEMENTS), chance.between(0, 1)));
  return { classes: [], members: MEMBERS, statements: [fill(PRELUDE, 0), ...statements, STATE] };
}

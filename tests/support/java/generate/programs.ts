// Seeded Java programs. The same seed always gives the same program.
import { seeded } from './chance.js';
import { expressionProgram } from './expressions.js';
import { flowProgram } from './flow.js';
import { hierarchyProgram } from './hierarchies.js';
import { scattered, withOneTokenChanged } from './mutate.js';

const KINDS = [
  ['hierarchy', hierarchyProgram],
  ['expressions', expressionProgram],
  ['hierarchy', hierarchyProgram],
  ['expressions', expressionProgram],
  ['flow', flowProgram],
] as const;

/** A program, and the same with one token changed. */
export function generatedPair(seed: number) {
  const chance = seeded(seed);
  const [kind, generate] = KINDS[seed % KINDS.length];
  const { classes, members, statements } = generate(chance);
  const tidy = [
    'import java.util.*;',
    ...classes,
    'class Main {',
    ...members,
    'public static void main(String[] args) {',
    ...statements,
    '}\n}\n',
  ].join('\n');
  const source = chance.percent(15) ? scattered(tidy, chance) : tidy;
  return [
    { seed, kind, source },
    { seed, kind: `${kind}, changed`, source: withOneTokenChanged(source, chance) },
  ];
}

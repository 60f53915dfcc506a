import { expect, it } from 'vitest';
import { createCreature } from '../../../src/exercises/war/create-creature.js';
import { sampleRoster } from '../../../src/features/war/roster-table.js';
import {
  BUILT_IN_TYPES,
  isOneOfFour,
  PARENTS,
  PLAIN,
  SHIPPED_SAMPLES,
  SHIPPED_TYPES,
  shippedClass,
} from '../../../src/features/war/types/creature-class.js';
import { refereeOn } from '../../../src/features/war/types/engine/jobs.js';
import { trialFighter } from '../../../src/features/war/types/engine/trials.js';
import { parseType } from '../../../src/features/war/rules/roster-entry.js';
import { decidedBy } from '../../../src/exercises/war/outcome.js';
import {
  colorName,
  ownDescription,
  selfDescription,
  spoken,
} from '../../../src/features/war/views/speech.js';
import { loadJava } from '../../../src/java/index.js';
import { Words } from '../../../src/platform/text/words.js';

const [english, chinese] = ['en-US', 'zh-CN'].map((locale) => new Words().in(locale));
const referee = refereeOn(await loadJava());

it('translates all that the built-in types say, and only what a server’s own inherits', () => {
  const rules = ['no-license', 'too-young', 'immortal', 'shield', 'no-wand', 'fellow-genie'];
  const printed = SHIPPED_TYPES.flatMap((type) =>
    [...shippedClass(type).code.matchAll(/print(?:ln)?\(\s*"(.*?)"/g)].map(([, words]) => words),
  );
  expect(printed).toHaveLength(15);
  const [own, inherited] = [printed, rules.map((rule) => decidedBy(rule).words)].map((each) =>
    each.join(' '),
  );
  const all = `${own} ${inherited}`;
  expect(spoken(chinese, 'Troll', all)).not.toMatch(/[a-z]/i);
  expect([spoken(english, 'Troll', all), spoken(chinese, 'Golem', own)]).toEqual([all, own]);
  expect(spoken(chinese, 'Golem', inherited)).not.toMatch(/[a-z]/i);
});

it.each(BUILT_IN_TYPES)('describes a %s in English as its class does', (type) => {
  for (const hasGear of [false, true]) {
    const fighter = { ...trialFighter(type), age: 1200, hasGear };
    const creature = isOneOfFour(type) ? createCreature({ ...fighter, type }) : undefined;
    creature?.equip(hasGear);
    expect(selfDescription(english, fighter)).toBe(
      creature?.toString() ?? referee.describe(fighter),
    );
  }
});

it('translates the color of a sample, and not one that staff typed', () => {
  for (const sample of [...sampleRoster(), ...SHIPPED_SAMPLES])
    expect(selfDescription(chinese, sample).replace(sample.name, '')).not.toMatch(/[a-z]/i);
  expect(selfDescription(chinese, { name: 'A', type: 'Elf', color: 'red', age: 1 })).toContain(
    'red',
  );
});

it('translates the color that the bot gives a creature of a server’s own type', () => {
  expect(chinese.show(colorName({ name: 'Clay', type: 'Golem', ...PLAIN }))).not.toMatch(/[a-z]/i);
  expect(colorName({ name: 'Clay', type: 'Elf', ...PLAIN })).toBe('grey');
});

it('reads a shipped type’s name in any language', () => {
  const typed = ['Einhorn', 'fénix', '幽灵'].map((each) => parseType(each, BUILT_IN_TYPES));
  expect(typed).toEqual(['Unicorn', 'Phoenix', 'Ghost']);
});

it.each(PARENTS)(
  'translates the `toString()` that a server’s own type inherits from %s',
  (parent) => {
    const code = `class Cat extends ${parent} {
    Cat(String n, String t, String c, int a) { super(n, t, c, a); }
    public String toString() { return super.toString() + " meow"; }
  }`;
    const javaClass = { id: parent, name: 'Cat', parent, code, isMortal: true, isShipped: false };
    const cat = { ...trialFighter('Elf'), ...PLAIN, name: '_$&', type: 'Cat', javaClass };
    const returned = referee.describe(cat);
    expect(ownDescription(english, cat, parent, returned)).toBe(returned);
    const translated = ownDescription(chinese, cat, parent, returned);
    expect(translated.match(/[a-z_$&]+/gi)).toEqual(['_$&', 'Cat', 'meow']);
  },
);

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CuteCreature } from '../../../src/exercises/pets/cute-creature.js';
import { LAB_LIMITS, readCase, writeCase } from '../../../src/features/lab/examples/case.js';
import { parsePet, parsePetsCase } from '../../../src/features/lab/examples/pets/words.js';
import { codeOf, exampleOf, resultOf, runCase } from '../../../src/features/lab/examples/run.js';
import { parseCreature, parseWarCase } from '../../../src/features/lab/examples/war/words.js';
import { SPECIES_LIMITS } from '../../../src/features/pets/rules/species.js';
import { ROSTER_LIMITS } from '../../../src/features/war/rules/roster-entry.js';
import { Refusal } from '../../../src/platform/text/refusal.js';
import { Words } from '../../../src/platform/text/words.js';

const t = new Words().in('en-US');
const roster = [
  { name: 'Old Thunder', type: 'Dragon', color: 'silver', age: 905 },
  { name: 'Old', type: 'Goblin', color: 'grey', age: 3 },
  { name: 'Fern', type: 'Elf', color: 'green', age: 210 },
  { name: 'Genie', type: 'Elf', color: 'pink', age: 1 },
] as const;
const species = [{ name: 'Ashkit', hp: 40, attack: 5, xpValue: 150, element: 'fire' }] as const;

describe('free words', () => {
  it.each([
    ['dragon 25', { type: 'Dragon', age: 25 }],
    ['A 39-year-old Dragon.', { type: 'Dragon', age: 39 }],
    ['dragon, age ２５', { age: 25 }],
    ['dragon25', { age: 25 }],
    ['young dragon', { age: 25 }],
    ['old blue dragon', { type: 'Dragon', color: 'blue', age: 120 }],
    ['elf with a shield', { type: 'Elf', hasGear: true }],
    ['elf without a shield', { hasGear: false }],
    ['Drache, 25 Jahre alt', { type: 'Dragon', age: 25 }],
    ['genie', { type: 'Genie', hasGear: false }],
    ['genie no wand', { type: 'Genie', hasGear: false }],
    ['genie, wand', { hasGear: true }],
    ['fern with a shield', { name: 'Fern', age: 210, hasGear: true }],
    ['old thunder 12', { name: 'Old Thunder', age: 12 }],
  ])('reads the creature %s', (typed, expected) => {
    expect(parseCreature(typed, 'attacker', roster)).toMatchObject(expected);
  });

  it.each([
    ['dragon', 'itself'],
    ['elf', 'Him self'],
    ['Fern', 'fern'],
  ])('lets %s attack %s', (attacker, victim) => {
    expect(parseWarCase({ attacker, victim }, roster).victim).toBeNull();
  });

  it.each([
    ['unicorn', /"unicorn" does not name .* Try “dragon 25”/],
    ['sleepy dragon', /does not know the word "sleepy"/],
    ['dragon -5', /"-5".*Try “dragon 25”/],
    ['dragon 39.5', /"39.5"/],
    ['fe', /Did you mean Fern/],
    ['dragon that is not young', /does not know the word "that"/],
    ['dragon <40', /does not know the word "<"/],
    ...[
      'dragon elf',
      'dragon 25 40',
      'elf with a shield no wand',
      'no young dragon',
      'Drache nicht jung',
      'young dragon 50',
      'dragon 25 adult',
      'red blue dragon',
      'elf shield no',
    ].map((typed) => [typed, /cannot be sure/]),
    ['elf with a shield and no wand', /does not know the word "and"/],
    ['goblin with a shield', /Only an elf/],
    ['elf with a wand', /Only a genie/],
    ['itself', /Only the victim/],
  ])('refuses the attacker %s', (attacker, reason) => {
    expect(() => parseWarCase({ attacker, victim: 'elf' }, roster)).toThrow(reason);
  });

  it.each([
    ['Ashkit 7', 'Ashkit', 7, 'fire'],
    ['ashkit level 7', 'Ashkit', 7, 'fire'],
    ['ashkit at level 7', 'Ashkit', 7, 'fire'],
    ['Ashkit (lv.7)', 'Ashkit', 7, 'fire'],
    ['Level 7 Ashkit', 'Ashkit', 7, 'fire'],
    ['ashkit7', 'Ashkit', 7, 'fire'],
    ['Ashkit', 'Ashkit', 20, 'fire'],
    ['Owl 3', 'Owl', 3, 'air'],
    ['Éclair ３', 'Éclair', 3, 'fire'],
    ['R2D2', 'R2D2', 20, 'air'],
    ['water 21', 'Lakepup', 21, 'water'],
  ])('reads the pet %s', (typed, name, level, element) => {
    expect(parsePet(typed, species)).toMatchObject({ name, level, element });
  });

  it.each([
    ['20', /species is missing. Try .*Ashkit 20/],
    ['level 20', /species is missing/],
    ['Ashkit 0', /"0".*Ashkit 20/],
    ['Ashkit -3', /"-3"/],
    ['Ashkit 1000', /999/],
    ['Ashkit level twenty', /"twenty"/],
    ['火龙 20', /does not begin with a letter from A to Z/],
    ['water pet level 20', /"water pet" is not a species.*water 20/],
    ['itself', /cannot attack itself/],
  ])('refuses the pet %s', (typed, reason) => {
    expect(() => parsePet(typed, species)).toThrow(reason);
  });
});

it.each(['en-US', 'de', 'es-ES', 'zh-CN'])('reads the examples that it gives in %s', (locale) => {
  const own = new Words().in(locale);
  const quotedIn = (key) =>
    [...own.plain(key, { name: '' }).matchAll(/[“„«](.+?)[”“»]/g)].map(([, words]) => words);
  const keys = ['war-example', 'cannot-have-shield', 'cannot-have-wand', 'itself-attacks'];
  const victims = keys.flatMap((key) => quotedIn(`lab-${key}`));
  const types = victims.map((victim) => parseWarCase({ attacker: 'elf', victim }, []).victim?.type);
  expect(types.join()).toBe('Dragon,Elf,Genie,Goblin,Elf,Genie,,Dragon,');
  expect(parsePet(quotedIn('lab-not-a-species')[0], []).element).toBe('water');
});

/** Checks that a case can be shown, and that each of its buttons holds a case of its own. */
async function expectShowable(labCase) {
  expect(readCase(writeCase(labCase))).toEqual(labCase);
  const ids = (await runCase(labCase, true))(t).rows.flatMap((row) =>
    row.components.flatMap((each) => [
      each.custom_id,
      ...(each.options ?? []).map(({ value }) => value),
    ]),
  );
  expect(new Set(ids).size).toBe(ids.length);
  expect(Math.max(...ids.map((id) => id.length))).toBeLessThanOrEqual(100);
}

describe('a case', () => {
  it('fits its buttons at the largest values that a server can have', async () => {
    const name = 'W'.repeat(40);
    const { hp, attack, xpValue } = SPECIES_LIMITS;
    const pet = `${name} ${LAB_LIMITS.level}`;
    await expectShowable(
      parsePetsCase({ attacker: pet, target: pet }, [
        { name, hp, attack, xpValue, element: 'air' },
      ]),
    );
    const entry = { name, type: 'Elf', color: name, age: ROSTER_LIMITS.age } as const;
    await expectShowable(parseWarCase({ attacker: name, victim: `${name} shield` }, [entry]));
  });

  it('is refused or shown, whatever is typed and whichever buttons follow', async () => {
    const word = fc.oneof(
      {
        weight: 4,
        arbitrary: fc.constantFrom('dragon', 'elf', 'genie', 'goblin', 'Ashkit', '1', '20', 'wand'),
      },
      fc.string({ unit: 'binary', maxLength: 30 }),
      fc.string(),
    );
    const typed = fc.array(word, { minLength: 1, maxLength: 2 }).map((words) => words.join(' '));
    const presses = fc.array(fc.nat(), { maxLength: 4 });
    let shown = 0;
    const check = async (isWar, attacker, other, pressed) => {
      let labCase;
      try {
        labCase = isWar
          ? parseWarCase({ attacker, victim: other }, roster)
          : parsePetsCase({ attacker, target: other }, species);
      } catch (error) {
        if (error instanceof Refusal) return;
        throw error;
      }
      shown++;
      for (const press of [...pressed, 0]) {
        await expectShowable(labCase);
        const { neighbours } = exampleOf(labCase);
        labCase = neighbours[press % neighbours.length].labCase;
      }
    };
    await fc.assert(fc.asyncProperty(fc.boolean(), typed, typed, presses, check), {
      seed: 1,
      numRuns: 400,
    });
    expect(shown).toBeGreaterThan(40);
  });

  it('gives the reason for what the Java did, in every attack of the war', async () => {
    const all = ['dragon 39', 'dragon 40', 'elf', 'elf shield', 'genie', 'genie wand', 'goblin'];
    for (const attacker of all) {
      for (const victim of [...all, 'itself']) {
        const labCase = parseWarCase({ attacker, victim }, []);
        const { title, sentences } = exampleOf(labCase).explain(await resultOf(labCase));
        expect(title.key === 'lab-war-dies').toBe(sentences[0].key === 'lab-rule-fell');
      }
    }
  });

  it('is not read from a broken id', () => {
    const broken = [
      '',
      'w',
      'w|A|Xx|red|4|0',
      'w|A|Dr|red|4|0|B',
      'l|Zed|0|e|||',
      'e|0|A|1|||||B|1||||',
    ];
    expect(broken.map(readCase)).toEqual(broken.map(() => null));
  });

  it('has Java that fits a phone', () => {
    const cases = [
      parseWarCase({ attacker: 'genie wand', victim: 'Old Thunder' }, roster),
      parsePetsCase({ attacker: 'Cinderchick 100', target: 'Ashkit' }, species),
    ];
    expect(
      cases.flatMap((each) => codeOf(each).split('\n')).filter(({ length }) => length > 34),
    ).toEqual([]);
  });

  it('states the odds that the class has', () => {
    const counts = { hit: 0, critical: 0, miss: 0 };
    const pet = () => new CuteCreature('Pet', 99, 5, 0);
    for (let percent = 0.5; percent < 100; percent++)
      counts[pet().attack(pet(), () => percent / 100).kind]++;
    expect(t('lab-chance')).toContain(
      `${counts.hit}% are hits, ${counts.critical}% deal double damage and ${counts.miss}% miss`,
    );
  });
});

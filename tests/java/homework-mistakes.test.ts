import { describe, expect, it } from 'vitest';
import { CHECKS } from '../../src/features/homework/check-file.js';
import { MISTAKES } from '../../src/features/homework/mistakes.js';
import { adding, checker, edited, without } from './checking.js';
import { PLANTS } from './plants.js';

const prepare = checker();

describe.concurrent('a known mistake fails the rule that is about it', () => {
  for (const { id, exercises } of MISTAKES) {
    for (const exercise of exercises) {
      const plant = PLANTS[id]?.[exercise];
      const check = plant && prepare(edited(exercise, ...plant));
      it(`${id} in ${exercise}`, async () => {
        expect(plant, 'plants.ts has no plant for it').toBeDefined();
        const report = await check();
        const rules = CHECKS[exercise].rules().filter(({ catches }) => catches?.includes(id));
        const failed = rules.filter(({ title }) => report.FAIL.includes(title));
        expect(failed, report.stdout).not.toEqual([]);
        for (const title of report.FAIL) {
          expect(report.text[title]).toMatch(
            /Tried: [^]+Expected: .+\n +Found: .+\n( +Cause: .+\n)? +Look at: .+/,
          );
        }
        expect([report.code, report.SKIP]).toEqual([1, []]);
      });
    }
  }
});

describe.concurrent('a slip fails its own rule and no other', () => {
  const slips = [
    ['war', /^Each setter/, ['MagicalCreature', /(setAge.*\s+)this\./g, '$1']],
    ['war', /^MagicalCreature.toString/, ['MagicalCreature', 'My name is', 'I am called']],
    ['war', /^Elf.toString/, ['Elf', '(shield ? ', '((shield = true) ? ']],
    ['war', /^A dragon under 40/, ['Dragon', 'getAge() < 40', 'getAge() < 39']],
    ['war', /^A genie with no wand/, ['Genie', 'without my wand', 'today']],
    ['war', /^A shield protects/, without('Elf', 'die')],
    [
      'war',
      /does not say that it has no license/,
      ['Genie', 'if (!wand)', 'super.kill(other); if (!wand)'],
    ],
    ['pets', /^One gain of XP/, ['CuteCreature', 'while (xp', 'if (xp']],
    ['pets', /^Later levels/, ['CuteCreature', 'level <= 10', 'level <= 11']],
    ['pets', /^Every level adds/, ['CuteCreature', 'xpValue += 10', 'xpValue += 15']],
    ['pets', /^A regular hit/, ['CuteCreature', 'attackDamage / 5', 'attackDamage / 2']],
    ['pets', /^XP is a running total/, ...PLANTS['xp-lost'].pets],
    ['pets', /whether or not it is special/, ...PLANTS['evolves-only-if-special'].pets],
    ['pets', /is strong against/, ['EvolvableCuteCreature', '* 4', '* 2']],
    ['tiles', /each character/, ['CharacterTile', 'Green Dragon', 'Red Dragon']],
    ['tiles', /names Bamboo 1/, without('Bamboo1Tile', 'toString')],
    ['tiles', /^Two character tiles/, without('CharacterTile', 'matches')],
    [
      'tiles',
      /^White Dragon and/,
      adding('WhiteDragonTile', 'public boolean matches(Tile t) { return t == this; }'),
    ],
  ];
  for (const [exercise, title, ...edits] of slips) {
    const check = prepare(edited(exercise, ...edits));
    it(`${exercise}: ${title.source}`, async () => {
      const report = await check();
      expect(report.FAIL, report.stdout).toEqual([expect.stringMatching(title)]);
    });
  }
});

describe.concurrent('a failure names its cause', () => {
  const causes = [
    [/Cause: .*Compare strings with equals/, 'war', ...PLANTS['strings-by-identity'].war],
    [
      /Cause: +Elf declares alive again, although MagicalCreature already has/,
      'war',
      ['Elf', 'super.die();', 'alive = false;'],
      adding('Elf', 'private boolean alive = true;'),
    ],
    [
      /Cause: +EvolvableCuteCreature declares level again/,
      'pets',
      adding('EvolvableCuteCreature', 'private int level = 1;'),
    ],
  ];
  for (const [cause, exercise, ...edits] of causes) {
    const check = prepare(edited(exercise, ...edits));
    it(cause.source, async () => {
      const { text, FAIL } = await check();
      expect(text[FAIL[0]]).toMatch(cause);
    });
  }
});

const forty = prepare(edited('war', ...PLANTS['forty-too-young'].war));

it('says what was tried, what was expected and where to look', async () => {
  const { text, stdout } = await forty();
  expect(text['A dragon of exactly 40 kills']).toBe(
    `FAIL  A dragon of exactly 40 kills
      Tried:    MagicalCreature grub = new Goblin("Grub", "Goblin", "brown", 33);
                MagicalCreature ember = new Dragon("Ember", "Dragon", "red", 40);
                ember.kill(grub);
      Expected: grub is dead
      Found:    grub is alive
      Look at:  the age test in Dragon.kill
`,
  );
  expect(stdout).toContain('22 passed, 1 failed, 0 skipped.');
});

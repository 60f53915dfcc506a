// Holds the exercises' Java edition to the TypeScript classes.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { tileTest } from '../../src/cli/tiles.js';
import { exerciseClasses } from '../../src/classroom/java/exercises.js';
import * as classes from '../../src/index.js';
import { run } from './run.js';

const given = exerciseClasses();
const pairsOf = (items) => items.flatMap((a) => items.map((b) => [a, b]));

function printed(text, seed = 0) {
  const { output, end } = run(text, { given, seed });
  expect(end).toEqual({ kind: 'finished', idle: false });
  return output.trimEnd();
}

/** One object, as a function that makes it in TypeScript, and as the Java that does. */
function sample(name, ...args) {
  const quote = (arg) => (name === 'CharacterTile' ? `'${arg}'` : JSON.stringify(arg));
  return { make: () => new classes[name](...args), java: `new ${name}(${args.map(quote)})` };
}

it('fights every attack of the war alike', () => {
  // The exercise gives these two refusals no words, so the Java edition is silent.
  const silent = ['shield', 'fellow-genie'];
  const creatures = [
    ['MagicalCreature', 5],
    ['Dragon', 39],
    ['Dragon', 40],
    ['Goblin', 5],
    ['Elf', 5],
    ['Elf', 5, 'setShield'],
    ['Genie', 5],
    ['Genie', 5, 'setWand'],
  ].map(([type, age, gear]) => {
    const { make, java } = sample(type, 'Ada', type, 'red', age);
    return {
      java: (name) => `var ${name} = ${java}; ${gear ? `${name}.${gear}(true);` : ''}`,
      make() {
        const creature = make();
        if (gear) creature[gear](true);
        return creature;
      },
    };
  });
  for (const [first, second] of pairsOf(creatures)) {
    const [a, b] = [first.make(), second.make()];
    const { rule, words } = a.kill(b);
    const text = `${first.java('a')} ${second.java('b')} a.kill(b); System.out.println(b.getAlive() + " " + b);`;
    const said = words && !silent.includes(rule) ? `${words}\n` : '';
    expect(printed(text)).toBe(`${said}${b.getAlive()} ${b}`);
  }
});

it('raises pets alike', () => {
  for (const xp of [0, 249, 250, 4050, 4750, 13_299, 13_300, 50_000]) {
    const { make, java } = sample('CuteCreature', 'Pebblet', 40, 5, 70, xp === 250);
    const pet = make();
    pet.takeDamage(7);
    pet.gainXp(xp);
    expect(
      printed(`var p = ${java}; p.takeDamage(7); p.gainXp(${xp}); System.out.println(p);`),
    ).toBe(`${pet}`);
  }
});

it('evolves pets, and deals their elemental damage, alike', () => {
  const pets = ['Ash', 'Kelp', 'Puff', 'Zinc'].map((name) =>
    sample('EvolvableCuteCreature', name, 100, 6, 70, false),
  );
  for (const [first, second] of pairsOf(pets)) {
    const [a, b] = [first.make(), second.make()];
    for (const pet of [a, b]) pet.gainXp(13_300);
    a.elementalAttack(b);
    const text = `var a = ${first.java}; var b = ${second.java}; a.gainXp(13300); b.gainXp(13300);
      a.elementalAttack(b); System.out.println(a.getElement() + " " + a.getXp() + " " + b.getHp());`;
    expect(printed(text)).toBe(`${a.element} ${a.xp} ${b.hp}`);
  }
});

it('lets an attack deal the same amounts', () => {
  const { make, java } = sample('CuteCreature', 'Ash', 100, 10, 70, false);
  const rolls = Array.from({ length: 100 }, (_, index) => index / 100);
  const left = pairsOf(rolls).map((pair) => {
    const target = make();
    make().attack(target, () => pair.shift());
    return String(target.hp);
  });
  const text = `for (int i = 0; i < 2000; i++) { var b = ${java}; ${java}.attack(b); System.out.println(b.getHp()); }`;
  expect(new Set(printed(text).split('\n'))).toEqual(new Set(left));
});

it('names and matches every tile alike', () => {
  const tiles = [
    ...[1, 2, 9].map((rank) => sample('CircleTile', rank)),
    ...[2, 9].map((rank) => sample('BambooTile', rank)),
    ...[...'19NEWSCF'].map((symbol) => sample('CharacterTile', symbol)),
    ...['Plum', 'Bamboo'].map((name) => sample('FlowerTile', name)),
    ...['Spring', 'Fall'].map((name) => sample('SeasonTile', name)),
    sample('WhiteDragonTile'),
    sample('Bamboo1Tile'),
  ];
  const all = `new Tile[] { ${tiles.map(({ java }) => java)} }`;
  const text = `for (Tile a : ${all}) for (Tile b : ${all}) System.out.println(a + " " + a.matches(b));`;
  expect(printed(text).split('\n')).toEqual(
    pairsOf(tiles).map(([a, b]) => `${a.make()} ${a.make().matches(b.make())}`),
  );
});

it('runs the tile exercise’s test program', () => {
  const lines = [];
  tileTest((line) => lines.push(line));
  expect(printed(readFileSync('data/java/TileTest.java', 'utf8'))).toBe(lines.join('\n'));
});

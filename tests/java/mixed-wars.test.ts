// The JDK plays whole wars on objects that it keeps, and the bot on fields that it saves between attacks.
import { expect, it } from 'vitest';
import { exerciseClasses } from '../../src/classroom/java/exercises.js';
import { sampleRoster } from '../../src/features/war/roster-table.js';
import { War } from '../../src/features/war/rules/war.js';
import {
  PARENTS,
  SHIPPED_SAMPLES,
  SHIPPED_TYPES,
  shippedClass,
} from '../../src/features/war/types/creature-class.js';
import { judge, refereeOn } from '../../src/features/war/types/engine/jobs.js';
import { makeCreature } from '../../src/features/war/types/java-creature.js';
import { loadJava } from '../../src/java/index.js';
import { ODD_TYPES } from '../support/creature-types.js';
import { judgeEach } from './judge.js';

/** The judge takes a program that prints much more for an endless one. */
const WARS = 3;
const PROGRAMS = 10;
const MODULUS = 2147483647;

const java = await loadJava();
const odd = ODD_TYPES.map((code) => judge(java, code).javaClass);
const roster = [
  ...sampleRoster(),
  ...SHIPPED_SAMPLES,
  ...odd.map(({ name }, index) => ({ name, type: name, color: 'grey', age: 15 + index })),
];

/** A scene joins a speaker's lines and drops repeats, so the words are compared as a set. */
const wordsOf = (text) => [...new Set(text.split(/\s+/).filter(Boolean))].sort().join(' ');

function playHere(seed, goblinsHunt) {
  const random = () => (seed = (seed * 48271) % MODULUS) / MODULUS;
  const creatures = roster.map((entry) =>
    makeCreature(
      entry,
      odd.find(({ name }) => name === entry.type),
    ),
  );
  const war = War.among(creatures, random, { referee: refereeOn(java), goblinsHunt });
  return war.play({ gear: 'fate', maxMoves: 120, untilOneFalls: false }).moves;
}

function program(lengths, firstSeed, goblinsHunt) {
  const given = exerciseClasses({ goblinsHunt }).filter(({ name }) =>
    PARENTS.includes(name.slice(0, -5)),
  );
  const types = [...SHIPPED_TYPES.map(shippedClass), ...odd];
  const files = [
    ...given,
    ...types.map(({ name, code }) => ({ name: `${name}.java`, text: code })),
  ];
  const made = roster.map(
    ({ name, type, color, age }) => `new ${type}("${name}", "${type}", "${color}", ${age})`,
  );
  return `import java.util.*;
public class Main {
  static long seed;
  static double roll() { seed = seed * 48271 % ${MODULUS}; return seed / ${MODULUS}.0; }
  public static void main(String[] args) {
    int[] lengths = {${lengths}};
    for (int war = 0; war < lengths.length; war++) {
      seed = 1000003L * (${firstSeed} + war);
      List<MagicalCreature> living = new ArrayList<>(List.of(${made}));
      for (int move = 0; move < lengths[war]; move++) {
        List<MagicalCreature> left = new ArrayList<>(living);
        MagicalCreature attacker = left.remove((int) (roll() * left.size()));
        MagicalCreature victim = left.remove((int) (roll() * left.size()));
        if (attacker instanceof Genie) ((Genie) attacker).setWand(roll() < 0.5);
        if (victim instanceof Elf) ((Elf) victim).setShield(roll() < 0.5);
        System.out.print(attacker.getName() + ">" + victim.getName() + "|");
        attacker.kill(victim);
        System.out.print("|" + !victim.getAlive() + ";");
        if (!victim.getAlive()) living.remove(victim);
      }
    }
  }
}
${files.map(({ name, text }) => `// file: ${name}\n${text}`).join('\n')}`;
}

it('plays mixed wars as a JDK does, move for move', async () => {
  const programs = Array.from({ length: PROGRAMS }, (_, index) => {
    const [firstSeed, goblinsHunt] = [1 + index * WARS, index % 2 === 1];
    const wars = Array.from({ length: WARS }, (_, war) =>
      playHere(1000003 * (firstSeed + war), goblinsHunt),
    );
    return {
      moves: wars.flat(),
      source: program(
        wars.map(({ length }) => length),
        firstSeed,
        goblinsHunt,
      ),
    };
  });
  for await (const [{ moves }, { end, words, output }] of judgeEach(programs)) {
    expect([end, words]).toEqual(['ran', '']);
    const theirs = output
      .split(';')
      .slice(0, -1)
      .map((line, index) => {
        const [pair, said, fell] = line.split('|');
        return [pair, moves[index].scene && wordsOf(said), fell];
      });
    const ours = moves.map(({ attacker, victim, rule, scene }) => [
      `${attacker.getName()}>${victim.getName()}`,
      scene && wordsOf(scene.speech.map((each) => each.words).join(' ')),
      String(rule === 'fell'),
    ]);
    expect(ours.length).toBeGreaterThan(WARS * 50);
    expect(ours).toEqual(theirs);
  }
});

// What a class does when it is tried.
import { CREATURE_TYPES } from '../../../../exercises/war/create-creature.js';
import {
  isShipped,
  SHIPPED_TYPES,
  shippedClass,
  TYPE_LIMITS,
  type CreatureClass,
} from '../creature-class.js';
import type { Fighter, Referee, Ruling, Stumble } from '../ruling.js';

/** Enough for a victim with several lives, or an attacker that must warm up. */
const ATTACKS_ON_EACH = 6;
const USUAL_AGE = 100;
const OTHER_AGES = [1, 1000];

export interface Trials {
  /** The built-in types that it kills, with a wand and against no shield. */
  readonly kills: readonly string[];
  /** How many attacks of a grown dragon it survives with no shield. Null if it survives them all. */
  readonly survives: number | null;
  readonly isMortal: boolean;
  readonly stumble: Stumble | null;
}

export function trialFighter(type: string | CreatureClass, age = USUAL_AGE): Fighter {
  const name = typeof type === 'string' ? type : type.name;
  const javaClass = typeof type !== 'string' ? type : isShipped(type) ? shippedClass(type) : null;
  return {
    name: `Trial ${name}`,
    type: name,
    color: 'grey',
    age,
    hasGear: false,
    javaClass,
    fields: null,
  };
}

export function runTrials(referee: Referee, javaClass: CreatureClass): Trials {
  const rulings: Ruling[] = [];
  /** Plays one attack on the two, and returns whether the victim fell. */
  const strike = (pair: { attacker: Fighter; victim: Fighter }): boolean => {
    const ruling = referee.rule({ ...pair.attacker, hasGear: true }, pair.victim, false);
    rulings.push(ruling);
    pair.attacker = { ...pair.attacker, fields: ruling.fields.attacker };
    pair.victim = { ...pair.victim, fields: ruling.fields.victim };
    return ruling.rule === 'fell';
  };
  const kills = (type: string): boolean => {
    const pair = { attacker: trialFighter(javaClass), victim: trialFighter(type) };
    return Array.from({ length: ATTACKS_ON_EACH }).some(() => strike(pair));
  };
  const survives = (age: number, strikesBack: boolean): number | null => {
    const pair = { attacker: trialFighter('Dragon'), victim: trialFighter(javaClass, age) };
    for (let count = 0; count < TYPE_LIMITS.trialAttacks; count++) {
      if (strike(pair)) return count;
      const back = { attacker: pair.victim, victim: trialFighter('Goblin') };
      if (strikesBack) strike(back);
      pair.victim = { ...back.attacker };
    }
    return null;
  };
  const usual = survives(USUAL_AGE, false);
  return {
    kills: [...CREATURE_TYPES, ...SHIPPED_TYPES].filter(kills),
    survives: usual,
    isMortal:
      usual !== null ||
      survives(USUAL_AGE, true) !== null ||
      OTHER_AGES.some((age) => survives(age, false) !== null),
    stumble: rulings.find(({ rule }) => rule === 'stumble')?.scene.stumble ?? null,
  };
}

// Questions on how pets grow, evolve and attack.
import { range, sum } from 'es-toolkit/math';
import {
  effectOf,
  ELEMENTS,
  MULTIPLIERS,
  type Element,
} from '../../../../exercises/pets/element.js';
import { EVOLUTION_LEVEL } from '../../../../exercises/pets/evolvable-cute-creature.js';
import { pick, randomInt, type Random } from '../../../../exercises/random.js';
import { phrase, type Phrase } from '../../../../platform/text/phrase.js';
import { call, declare, invoke, minus, println, type Statement } from '../java/syntax.js';
import { declareAny, printsOneOf, type Draft, type Recipe } from './kind.js';
import {
  ELEMENT_NOTE,
  FIGURES_NOTE,
  grown,
  LEVELS_NOTE,
  MOSTLY_EVOLVABLE,
  newPet,
  PET_CLASSES,
  petRecipe,
  raise,
  WHEN_IT_EVOLVES,
} from './sample-pets.js';

function levels(random: Random): Draft {
  const gains = range(randomInt(random, 1, 2)).map(() =>
    pick(random, [100, 200, 250, 300, 350, 500, 550, 600, 750, 900]),
  );
  const lowest = randomInt(random, 1, 3);
  return {
    program: [
      declareAny(random, 'a', newPet(random, pick(random, PET_CLASSES))),
      ...gains.map((xp) => invoke('a', 'gainXp', xp)),
      println(call('a', 'getLevel')),
    ],
    plausible: printsOneOf(range(lowest, lowest + 4)),
    lesson: phrase('question-levels', { xp: sum(gains) }),
  };
}

function gainBetween(
  random: Random,
  from: number,
  to: number,
  getter: string,
  made = newPet(random, 'CuteCreature'),
): Statement[] {
  return [
    declareAny(random, 'a', made),
    raise('a', from),
    declare('int', 'old', call('a', getter)),
    raise('a', to, from),
    println(minus(call('a', getter), 'old')),
  ];
}

function earlyGains(random: Random): Draft {
  const from = randomInt(random, 7, 11);
  const to = from + randomInt(random, 1, 4);
  const [getter, large] = pick(random, [
    ['getMaxHp', 4],
    ['getAttackDamage', 3],
  ] as const);
  const steps = to - from;
  const totals = range(steps + 1).map((early) => early * large + steps - early);
  return {
    program: gainBetween(random, from, to, getter),
    plausible: printsOneOf([...totals, 0, steps + 1, (steps + 1) * large]),
    notes: [LEVELS_NOTE],
    lesson: phrase('question-gains'),
  };
}

function evolution(random: Random): Draft {
  const from = randomInt(random, 17, 21);
  const steps = randomInt(random, 1, 3);
  const [getter, bonus] = pick(random, [
    ['getMaxHp', 15],
    ['getAttackDamage', 5],
  ] as const);
  const made = newPet(random, pick(random, MOSTLY_EVOLVABLE));
  return {
    program: gainBetween(random, from, from + steps, getter, made),
    plausible: printsOneOf([
      steps - 1,
      steps,
      steps + 1,
      ...[-1, 0, 1, bonus].map((more) => steps + bonus + more),
    ]),
    notes: [LEVELS_NOTE],
    lesson: phrase(made.type === 'CuteCreature' ? 'question-never-evolves' : 'question-bonus'),
  };
}

function element(random: Random): Draft {
  return {
    program: [
      declareAny(random, 'a', newPet(random, 'EvolvableCuteCreature')),
      raise('a', pick(random, [19, 20, 20, 21])),
      println(call('a', 'getElement')),
    ],
    plausible: printsOneOf([...ELEMENTS, null]),
    notes: [LEVELS_NOTE, ELEMENT_NOTE],
    lesson: phrase('question-elements'),
  };
}

function elementalLesson(attacker: Element | null, target: Element | null): Phrase {
  if (attacker === null) return phrase('question-too-early');
  if (target === null) return phrase('question-target-plain');
  return phrase(`question-effect-${effectOf(attacker, target)}`, { attacker, target });
}

function elementalAttack(random: Random): Draft {
  const attacker = newPet(random, 'EvolvableCuteCreature', 40, pick(random, [6, 18, 38]));
  const target = newPet(random, pick(random, MOSTLY_EVOLVABLE), 500);
  const level = pick(random, [19, 20, 20, 20, 20]);
  const targetLevel = pick(random, [19, 20, 20, 21]);
  const { attackDamage: damage, element: attacking } = grown(attacker, level);
  return {
    program: [
      declare(attacker.type, 'a', attacker),
      declare(target.type, 'b', target),
      raise('a', level),
      raise('b', targetLevel),
      declare('int', 'old', call('b', 'getHp')),
      invoke('a', 'elementalAttack', 'b'),
      println(minus('old', call('b', 'getHp'))),
    ],
    plausible: printsOneOf(Object.values(MULTIPLIERS).map((times) => Math.floor(damage * times))),
    notes: [LEVELS_NOTE, phrase('question-note-damage', { damage })],
    lesson: elementalLesson(attacking, grown(target, targetLevel).element),
  };
}

function defeat(random: Random): Draft {
  const attacker = newPet(random, 'EvolvableCuteCreature', 40, 18);
  const target = newPet(random, 'CuteCreature', pick(random, [30, 100, 200]));
  const [level, targetLevel] = [pick(random, [19, 20, 20, 20]), randomInt(random, 1, 3)];
  const { attackDamage: damage } = grown(attacker, level);
  const { xpValue, hp } = grown(target, targetLevel);
  const attacks = randomInt(random, 1, 3);
  const ending = phrase(attacks * damage >= hp ? 'question-faints' : 'question-survives');
  return {
    program: [
      declare(attacker.type, 'a', attacker),
      declare(target.type, 'b', target),
      raise('a', level),
      ...(targetLevel > 1 ? [raise('b', targetLevel)] : []),
      declare('int', 'old', call('a', 'getXp')),
      ...range(attacks).map(() => invoke('a', 'elementalAttack', 'b')),
      println(minus(call('a', 'getXp'), 'old')),
    ],
    plausible: printsOneOf([0, 50, xpValue, xpValue + 10, 2 * xpValue, attacks * xpValue]),
    notes: [FIGURES_NOTE, LEVELS_NOTE, phrase('question-note-damage', { damage })],
    lesson: level < EVOLUTION_LEVEL ? phrase('question-too-early') : ending,
  };
}

export const PET_RULE_RECIPES: readonly Recipe[] = [
  petRecipe('pets-levels', levels, []),
  petRecipe('pets-gains', earlyGains, []),
  petRecipe('pets-bonus', evolution, [
    'declared-type',
    'bonus-every-level',
    'bonus-replaces-gains',
    'evolves-late',
  ]),
  petRecipe('pets-element', element, [...WHEN_IT_EVOLVES, 'declared-type']),
  {
    ...petRecipe('pets-elemental', elementalAttack, [
      ...WHEN_IT_EVOLVES,
      'immune-resisted-swapped',
    ]),
    asks: 'println',
  },
  { ...petRecipe('pets-defeat', defeat, ['evolves-late', 'elemental-too-early']), asks: 'println' },
];

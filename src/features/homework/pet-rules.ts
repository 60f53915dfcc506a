import { xpForLevel } from '../../exercises/pets/cute-creature.js';
import { effectOf, type Effect } from '../../exercises/pets/element.js';
import {
  EVOLUTION_LEVEL,
  EvolvableCuteCreature,
} from '../../exercises/pets/evolvable-cute-creature.js';
import {
  deals,
  earns,
  evolvable,
  gainsXp,
  gainsXpOften,
  hasElement,
  hitsWithin,
  isRefused,
  leadAt,
  leadOf,
  notSpecial,
  plain,
  reaching,
  startsWith,
  takesDamage,
  type Evolvable,
} from './pet-steps.js';
import { call, inherits, type Java, type Rule } from './rule.js';

/** Enough to outlast every attack of a step. */
const STURDY = 90_000;

/** A level to spare, so that a late evolution fails only the rules about evolving. */
const EVOLVED = EVOLUTION_LEVEL + 1;

/** One of each element, far from the ends of its range of letters. */
const SPECIES = ['Dewlet', 'Kelpup', 'Puffin', 'Wormy'];

/** Every level's XP is a multiple of the first, and the second always leaves some over. */
const SMALL_GAIN = 50;
const UNEVEN_GAIN = 137;

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const fighter = (species: string): Evolvable =>
  evolvable({ level: EVOLVED, hp: STURDY, attack: 9 }, species);

function matchUps(effect: Effect): Java[] {
  const fighters = SPECIES.map(fighter).map((pet) => ({ pet, element: pet.make().futureElement }));
  return fighters.flatMap((attacker) =>
    fighters
      .filter((victim) => effectOf(attacker.element, victim.element) === effect)
      .map((victim) => deals(attacker.pet, victim.pet)),
  );
}

function plainRules(): Rule[] {
  const growth = ['MAX_HP', 'HP', 'ATTACK'] as const;
  const { species, level, maxHp, attackDamage, xpValue } = plain().make();
  const shown = [species, level, maxHp, attackDamage, xpValue].map(String);
  return [
    {
      title: 'A new pet is at level 1, with full HP and no XP',
      place: 'the constructors and the getters',
      steps: [plain(), evolvable()].flatMap(startsWith),
    },
    {
      title: 'Damage lowers HP, which stops at 0',
      place: 'the method of CuteCreature that takes damage',
      steps: [0, 15, maxHp, maxHp + 15].map(takesDamage),
    },
    {
      title: 'A pet reaches a level when its total XP is enough',
      place: 'the method of CuteCreature that gains XP',
      steps: [
        ...[xpForLevel(2) - 1, xpForLevel(2)].map((xp) => gainsXp(xp)),
        ...[-1, 0].map((short) =>
          gainsXp(xpForLevel(2) + 10, xpForLevel(3) - xpForLevel(2) - 10 + short),
        ),
      ],
    },
    {
      title: 'One gain of XP can give many levels',
      place: 'the method of CuteCreature that gains XP',
      steps: [4, 12].flatMap((to) => [gainsXp(xpForLevel(to)), gainsXp(xpForLevel(to) - 1)]),
    },
    {
      title: 'Each level costs more than the last, also when XP comes in small gains',
      place: 'where CuteCreature works out the XP for its next level',
      catches: ['level-cost-stops'],
      steps: [4, 5, 12, EVOLVED].flatMap((to) =>
        [-1, 0].map((short) =>
          gainsXpOften(plain(), SMALL_GAIN, xpForLevel(to) / SMALL_GAIN + short, 'LEVEL'),
        ),
      ),
    },
    {
      title: 'XP is a running total, and a new level takes none of it away',
      place: 'the method that gains XP, and levelUp',
      catches: ['xp-lost'],
      steps: [plain(), evolvable()].flatMap((subject) =>
        [2, 9, 120].map((times) => gainsXpOften(subject, UNEVEN_GAIN, times, 'XP')),
      ),
    },
    {
      title: 'Levels 2 to 10 add much HP and attack damage',
      place: 'CuteCreature.levelUp',
      steps: [2, 10].flatMap((to) => reaching(to, growth)),
    },
    {
      title: 'Later levels add a little, and a plain pet never evolves',
      place: 'CuteCreature.levelUp',
      steps: [11, EVOLUTION_LEVEL].flatMap((to) => reaching(to, growth)),
    },
    {
      title: 'Every level adds to the XP value',
      place: 'CuteCreature.levelUp',
      steps: [2, 11].flatMap((to) => reaching(to, ['XP_VALUE'])),
    },
    {
      title: 'A regular hit deals about the attack damage, and a critical hit deals double',
      place: 'CuteCreature.attack',
      steps: [hitsWithin(plain({ attack: 100 }), plain({ hp: STURDY }, 'Mossling'))],
    },
    {
      title: 'The winner gains the XP value of the pet that faints',
      place: 'CuteCreature.attack',
      steps: [earns(plain())],
    },
    {
      title: "CuteCreature.toString() shows the pet's values",
      place: 'CuteCreature.toString',
      steps: [call('shows', plain(), ...shown)],
    },
  ];
}

function evolutionRules(): Rule[] {
  const place = 'EvolvableCuteCreature.levelUp';
  const ordinary = notSpecial(evolvable({ level: EVOLVED }));
  return [
    {
      title: 'EvolvableCuteCreature extends CuteCreature',
      place: 'the first line of EvolvableCuteCreature',
      steps: [inherits(EvolvableCuteCreature)],
    },
    {
      title: `Before level ${EVOLUTION_LEVEL}, an evolvable pet grows like a plain one`,
      place,
      catches: ['override-runs-parent'],
      steps: [2, EVOLUTION_LEVEL - 1].flatMap(leadAt),
    },
    {
      title: `Level ${EVOLUTION_LEVEL} gives the bonus for evolving, and also its usual gains`,
      place: `${place}, and whether it overrides the levelUp of CuteCreature`,
      catches: ['evolves-late', 'bonus-replaces-gains', 'declared-type'],
      steps: leadAt(EVOLUTION_LEVEL),
    },
    {
      title: 'The bonus for evolving comes only once',
      place,
      catches: ['bonus-every-level'],
      steps: [EVOLVED, EVOLVED + 4].flatMap(leadAt),
    },
    {
      title: 'A pet evolves whether or not it is special',
      place,
      catches: ['evolves-only-if-special'],
      steps: [...leadOf(ordinary), hasElement(ordinary)],
    },
    {
      title: 'The first letter of the species decides the element',
      place: 'where EvolvableCuteCreature chooses its element',
      catches: ['letter-ranges'],
      steps: Array.from(ALPHABET, (letter) =>
        hasElement(evolvable({ level: EVOLVED }, `${letter}ix`)),
      ),
    },
    {
      title: "EvolvableCuteCreature.toString() adds the element to its parent's text",
      place: 'EvolvableCuteCreature.toString',
      catches: ['tostring-not-extended'],
      steps: [
        call('showsWhatItsParentShows', evolvable()),
        ...SPECIES.map((species) => {
          const subject = fighter(species);
          return call('shows', subject, species, String(EVOLVED), subject.make().element);
        }),
      ],
    },
  ];
}

function elementalRules(): Rule[] {
  const place = 'EvolvableCuteCreature.elementalAttack';
  const target = plain({ hp: STURDY });
  return [
    {
      title: 'Before evolving, an elemental attack is refused with a message',
      place,
      catches: ['elemental-too-early'],
      steps: [1, EVOLUTION_LEVEL - 1].map((level) => isRefused(evolvable({ level }), target)),
    },
    {
      title: `An elemental attack works from level ${EVOLUTION_LEVEL}`,
      place: `${place}, and when the pet evolves`,
      steps: [deals(evolvable({ level: EVOLUTION_LEVEL, attack: 10 }), target)],
    },
    {
      title: 'An elemental attack is strong against the element that it beats',
      place,
      steps: matchUps('strong'),
    },
    {
      title: 'An elemental attack is weak against the element that beats it',
      place,
      catches: ['immune-resisted-swapped'],
      steps: matchUps('resisted'),
    },
    {
      title: 'An elemental attack does nothing to the same element',
      place,
      catches: ['immune-resisted-swapped'],
      steps: matchUps('immune'),
    },
    {
      title: 'An elemental attack deals plain damage to any other target',
      place,
      steps: [
        ...matchUps('neutral'),
        deals(fighter('Dewlet'), target),
        ...SPECIES.map((species) => deals(fighter('Dewlet'), evolvable({ hp: STURDY }, species))),
      ],
    },
    {
      title: 'A win by an elemental attack also gives XP',
      place,
      steps: [earns(fighter('Dewlet'))],
    },
  ];
}

export function petRules(): Rule[] {
  return [...plainRules(), ...evolutionRules(), ...elementalRules()];
}

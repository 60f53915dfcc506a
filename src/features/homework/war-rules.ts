// Each step first runs on our own classes, and what happened becomes its expected value.
import { Dragon } from '../../exercises/war/dragon.js';
import { Elf } from '../../exercises/war/elf.js';
import { Genie } from '../../exercises/war/genie.js';
import type { HouseRules } from '../../exercises/war/gear.js';
import { Goblin } from '../../exercises/war/goblin.js';
import { MagicalCreature } from '../../exercises/war/magical-creature.js';
import { decidedBy, type Outcome } from '../../exercises/war/outcome.js';
import { call, inherits, type Java, type Rule } from './rule.js';

/** The same creature, as our class and as the step that makes the student's. */
interface Creature extends Java {
  readonly make: () => MagicalCreature;
}

type Values = ConstructorParameters<typeof MagicalCreature>;

/** The other refusals have words of our own, which a student need not print. */
const EXERCISES_WORDS: readonly Outcome['rule'][] = [
  'no-license',
  'too-young',
  'immortal',
  'no-wand',
];

function creature(Class: typeof MagicalCreature, ...values: Values): Creature {
  return { ...call('a', Class.name, ...values), make: () => new Class(...values) };
}

function equipped(holder: Creature, gear: 'Shield' | 'Wand', given: boolean): Creature {
  const make = (): MagicalCreature => {
    const made = holder.make();
    made.equip(given);
    return made;
  };
  return { ...call(`${holder.source}.with`, gear, given), make };
}

const PLAIN = creature(MagicalCreature, 'Misty', 'Sprite', 'blue', 75);
const ELF = creature(Elf, 'Fern', 'Elf', 'green', 210);
const GENIE = creature(Genie, 'Zara', 'Genie', 'purple', 900);
const GOBLIN = creature(Goblin, 'Grub', 'Goblin', 'brown', 33);
const OTHER_DRAGON = creature(Dragon, 'Cinder', 'Dragon', 'black', 300);
const OTHER_GOBLIN = creature(Goblin, 'Snag', 'Goblin', 'gray', 61);
const OTHER_GENIE = creature(Genie, 'Omar', 'Genie', 'gold', 500);

const dragon = (age = 120): Creature => creature(Dragon, 'Ember', 'Dragon', 'red', age);
const elf = (shield: boolean): Creature => equipped(ELF, 'Shield', shield);
const genie = (wand: boolean): Creature => equipped(GENIE, 'Wand', wand);

function wordsOf({ rule, words }: Outcome): string | null {
  return EXERCISES_WORDS.includes(rule) ? words : null;
}

function attacks(
  attacker: Creature,
  victim: Creature,
  { withWords = false, goblinsHunt = false } = {},
): Java {
  const target = victim.make();
  const outcome = attacker.make().kill(target, { goblinsHunt });
  return call('attacks', attacker, victim, target.getAlive(), withWords ? wordsOf(outcome) : null);
}

function attacksItself(attacker: Creature): Java {
  const made = attacker.make();
  made.kill(made);
  return call('attacksItself', attacker, made.getAlive());
}

function dies(victim: Creature): Java {
  const made = victim.make();
  const outcome = made.die();
  return call('dies', victim, made.getAlive(), wordsOf(outcome));
}

function adds(subject: Creature): Java {
  const made = subject.make();
  const start = MagicalCreature.prototype.toString.call(made);
  return call('adds', subject, start, made.toString().slice(start.length));
}

function propertiesOf(made: MagicalCreature): Record<string, string | number | boolean> {
  return {
    Name: made.getName(),
    Type: made.getType(),
    Color: made.getColor(),
    Age: made.getAge(),
    Alive: made.getAlive(),
  };
}

function startsWith(subject: Creature): Java[] {
  const properties = Object.entries(propertiesOf(subject.make()));
  return properties.map(([name, value]) => call('startsWith', subject, name, value));
}

function setters(): Java[] {
  const changed = new MagicalCreature('Dusty', 'Pixie', 'gray', 76);
  changed.die();
  const properties = Object.entries(propertiesOf(changed));
  return properties.map(([name, value]) => call('sets', PLAIN, name, value));
}

function gear(holder: Creature, item: 'Shield' | 'Wand', atFirst: boolean): Java[] {
  const given = equipped(holder, item, !atFirst);
  return [call('holds', holder, item, atFirst), call('holds', given, item, !atFirst)];
}

function stateRules(): Rule[] {
  return [
    {
      title: 'Dragon, Elf, Genie and Goblin extend MagicalCreature',
      place: 'the first line of that class',
      steps: [Dragon, Elf, Genie, Goblin].map(inherits),
    },
    {
      title: 'A new creature keeps its values, and is alive',
      place: 'the constructors, and the getters of MagicalCreature',
      steps: [dragon(), ELF, GENIE, GOBLIN].flatMap(startsWith),
    },
    {
      title: 'Each setter changes its value',
      place: 'the setters of MagicalCreature',
      steps: setters(),
    },
    {
      title: 'An elf starts with no shield, and can be given one',
      place: 'the constructor and setShield in Elf',
      steps: gear(ELF, 'Shield', (ELF.make() as Elf).getShield()),
    },
    {
      title: 'A genie starts with no wand, and can be given one',
      place: 'the constructor and setWand in Genie',
      steps: gear(GENIE, 'Wand', (GENIE.make() as Genie).getWand()),
    },
  ];
}

function textRules(): Rule[] {
  const subclasses = {
    Dragon: [dragon()],
    Elf: [elf(false), elf(true)],
    Genie: [genie(false), genie(true)],
    Goblin: [GOBLIN],
  };
  return [
    {
      title: 'MagicalCreature.toString() introduces the creature',
      place: 'MagicalCreature.toString',
      steps: [call('describes', PLAIN, PLAIN.make().toString())],
    },
    ...Object.entries(subclasses).map(([name, examples]): Rule => ({
      title: `${name}.toString() adds its own words to the introduction`,
      place: `${name}.toString`,
      catches: ['tostring-not-extended'],
      steps: examples.map(adds),
    })),
  ];
}

function goblinRule({ goblinsHunt }: HouseRules): Rule {
  const victims = [elf(false), elf(true), GENIE];
  if (goblinsHunt) {
    return {
      title: 'A goblin kills an elf with no shield, and nobody else',
      place: 'Goblin.kill, and whether it overrides the kill of MagicalCreature',
      steps: [...victims, dragon(), OTHER_GOBLIN].map((victim) =>
        attacks(GOBLIN, victim, { goblinsHunt }),
      ),
    };
  }
  return {
    title: 'A goblin cannot kill, although it says that it kills elves',
    place: 'MagicalCreature.kill, and whether Goblin has a kill of its own',
    catches: ['goblins-kill'],
    steps: victims.map((victim) => attacks(GOBLIN, victim, { withWords: true })),
  };
}

function attackRules(houseRules: HouseRules): Rule[] {
  const adult = Dragon.ADULT_AGE;
  const withWords = { withWords: true };
  return [
    {
      title: 'die() ends the life of a goblin, a genie, or an elf with no shield',
      place: 'MagicalCreature.die, and any die that overrides it',
      steps: [GOBLIN, genie(false), genie(true), elf(false)].map(dies),
    },
    {
      title: 'A dragon never dies, and says so',
      place: 'Dragon.die, and how an attacker ends its victim',
      catches: ['dragon-dies', 'override-runs-parent'],
      steps: [dies(dragon()), attacks(dragon(), OTHER_DRAGON), attacks(genie(true), OTHER_DRAGON)],
    },
    {
      title: 'An elf cannot kill, and says so',
      place: 'MagicalCreature.kill, and whether Elf has a kill of its own',
      steps: [attacks(elf(false), GOBLIN, withWords)],
    },
    goblinRule(houseRules),
    {
      title: `A dragon under ${adult} is too young to kill, and says so`,
      place: 'Dragon.kill',
      steps: [1, adult - 1].flatMap((age) =>
        [GOBLIN, elf(false)].map((victim) => attacks(dragon(age), victim, withWords)),
      ),
    },
    {
      title: `A dragon of exactly ${adult} kills`,
      place: 'the age test in Dragon.kill',
      catches: ['forty-too-young'],
      steps: [GOBLIN, elf(false)].map((victim) => attacks(dragon(adult), victim)),
    },
    {
      title: 'An older dragon kills a goblin, a genie, or an elf with no shield',
      place: 'Dragon.kill, and whether it overrides the kill of MagicalCreature',
      catches: ['declared-type'],
      steps: [GOBLIN, genie(false), genie(true), elf(false)].map((victim) =>
        attacks(dragon(), victim),
      ),
    },
    {
      title: 'A genie with no wand cannot kill, and says so',
      place: 'Genie.kill',
      steps: [GOBLIN, elf(false)].map((victim) => attacks(genie(false), victim, withWords)),
    },
    {
      title: 'A genie with a wand kills a goblin, or an elf with no shield',
      place: 'Genie.kill, and whether it overrides the kill of MagicalCreature',
      steps: [GOBLIN, elf(false)].map((victim) => attacks(genie(true), victim)),
    },
    {
      title: 'A genie never kills another genie',
      place: 'Genie.kill',
      catches: ['genie-kills-genie', 'strings-by-identity'],
      steps: [false, true].map((wand) => attacks(genie(true), equipped(OTHER_GENIE, 'Wand', wand))),
    },
    {
      title: 'A shield protects an elf from every attacker',
      place: 'Elf.die, and how an attacker ends its victim',
      catches: ['shield-ignores-dragon'],
      steps: [genie(true), dragon()].map((attacker) => attacks(attacker, elf(true))),
    },
    {
      title: 'No creature kills itself',
      place: 'the kill of that class',
      catches: ['kills-itself'],
      steps: [genie(true), dragon(), elf(false), GOBLIN].map(attacksItself),
    },
    {
      title: 'A creature that can kill does not say that it has no license',
      place: 'the kill of that class',
      steps: [dragon(), genie(true)].map((attacker) =>
        call('attacksWithoutSaying', attacker, GOBLIN, decidedBy('no-license').words),
      ),
    },
  ];
}

export function warRules(houseRules: HouseRules = {}): Rule[] {
  return [...stateRules(), ...textRules(), ...attackRules(houseRules)];
}

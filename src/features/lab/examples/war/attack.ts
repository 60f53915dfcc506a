import { createCreature, CREATURE_TYPES } from '../../../../exercises/war/create-creature.js';
import { Dragon } from '../../../../exercises/war/dragon.js';
import type { HouseRules } from '../../../../exercises/war/gear.js';
import type { MagicalCreature } from '../../../../exercises/war/magical-creature.js';
import { capitalized } from '../../../../platform/text/names.js';
import { phrase, type Phrase } from '../../../../platform/text/phrase.js';
import type { LabCreature, WarCase } from '../case.js';
import { declaration } from '../java.js';
import { nextOf, type Example, type Neighbour } from '../example.js';
import { GEAR_OF, sampleOf, type Role } from './samples.js';

function build(creature: LabCreature): MagicalCreature {
  const built = createCreature(creature);
  built.equip(creature.hasGear);
  return built;
}

function javaFor({ name, type, color, age, hasGear }: LabCreature, variable: Role): string[] {
  const gear = hasGear && GEAR_OF[type];
  return [
    ...declaration(type, variable, [name, type, color, age]),
    ...(gear ? [`${variable}.set${capitalized(gear)}(true);`] : []),
  ];
}

/** First the changes that one of the two creatures' own methods looks at. */
function neighboursOf(labCase: WarCase): Neighbour[] {
  const { attacker, victim } = labCase;
  const found: Neighbour[] = [];
  const offer = (label: Neighbour['label'], changes: Partial<WarCase>): void =>
    void found.push({ label, labCase: { ...labCase, ...changes } });

  if (attacker.type === 'Dragon') {
    const age = attacker.age < Dragon.ADULT_AGE ? Dragon.ADULT_AGE : Dragon.ADULT_AGE - 1;
    offer(phrase('lab-try-age', { age }), { attacker: { ...attacker, age } });
  }
  if (attacker.type === 'Genie') {
    offer(phrase(attacker.hasGear ? 'lab-try-no-wand' : 'lab-try-wand'), {
      attacker: { ...attacker, hasGear: !attacker.hasGear },
    });
  }
  if (victim?.type === 'Elf') {
    offer(phrase(victim.hasGear ? 'lab-try-no-shield' : 'lab-try-shield'), {
      victim: { ...victim, hasGear: !victim.hasGear },
    });
  }
  const type = nextOf(CREATURE_TYPES, victim?.type ?? null);
  offer(phrase('lab-try-victim', { type }), { victim: sampleOf(type, 'victim') });
  if (victim) offer(phrase('lab-try-swap'), { attacker: victim, victim: attacker });
  return found;
}

/** `attacker.kill(victim)`, by the exercise's rules and the server's house rule. */
export function warAttack(labCase: WarCase, rules: HouseRules): Example {
  const { attacker, victim } = labCase;
  const variable = victim ? 'victim' : 'attacker';
  return {
    setUp: [...javaFor(attacker, 'attacker'), ...(victim ? javaFor(victim, 'victim') : [])],
    action: `attacker.kill(${variable});`,
    watched: [`${variable}.getAlive()`],
    neighbours: neighboursOf(labCase),
    explain: ({ output }) => ({
      title: output.endsWith('false\n')
        ? phrase('lab-war-dies', { attacker: attacker.name, victim: (victim ?? attacker).name })
        : phrase('lab-war-lives', { victim: (victim ?? attacker).name }),
      sentences: [
        ruleSentence(labCase, rules),
        ...(attacker.type === 'Goblin' && victim?.type === 'Elf'
          ? [phrase(rules.goblinsHunt ? 'lab-war-house-rule' : 'lab-war-no-house-rule')]
          : []),
      ],
    }),
  };
}

/** The Java edition gives no reasons, so the reason comes from the bot's own classes. */
function ruleSentence({ attacker, victim }: WarCase, rules: HouseRules): Phrase {
  const built = build(attacker);
  const { rule } = built.kill(victim ? build(victim) : built, rules);
  const isNoElf = rules.goblinsHunt && attacker.type === 'Goblin' && rule === 'no-license';
  return isNoElf
    ? phrase('lab-war-only-elves')
    : phrase(`lab-rule-${rule}`, { age: Dragon.ADULT_AGE });
}

import { effectOf, ELEMENTS } from '../../../../exercises/pets/element.js';
import { EVOLUTION_LEVEL } from '../../../../exercises/pets/evolvable-cute-creature.js';
import type { Result } from '../../../../java/index.js';
import { phrase, type Phrase } from '../../../../platform/text/phrase.js';
import { ROLLS, type AttackCase } from '../case.js';
import { nextOf, type Example, type Explanation, type Neighbour } from '../example.js';
import { javaFor, originNotes } from './java.js';
import { attackOf, isEvolved, sampleOf } from './samples.js';

function regularNotes({ attacker }: AttackCase): Phrase[] {
  const why = attacker.element
    ? phrase('lab-no-elemental-yet', { name: attacker.name, level: EVOLUTION_LEVEL })
    : phrase('lab-no-elemental-ever', { name: attacker.name });
  return [...(isEvolved(attacker) ? [] : [why]), phrase('lab-chance')];
}

function elementNote({ attacker: { element: own }, target }: AttackCase): Phrase {
  const other = isEvolved(target) ? target.element : null;
  if (!own || !other) return phrase('lab-no-element', { name: target.name });
  return phrase(`lab-effect-${effectOf(own, other)}`, {
    own: phrase(`lab-element-${own}`),
    other: phrase(`lab-element-${other}`),
  });
}

function explain(labCase: AttackCase, { calls }: Result): Explanation {
  const { attacker, target, isElemental } = labCase;
  const { name } = attacker;
  const origins = originNotes([attacker, target]);
  if (isElemental && !isEvolved(attacker)) {
    const sentences = [phrase('lab-too-early', { level: EVOLUTION_LEVEL }), ...origins];
    return { title: phrase('lab-attack-refused', { name }), sentences };
  }
  const [damage, xp] = ['takeDamage', 'gainXp'].map(
    (called) => calls.find(({ method }) => method === called)?.args[0]?.text,
  );
  return {
    title: damage
      ? phrase('lab-attack-deals', { name, damage: Number(damage) })
      : phrase('lab-attack-misses', { name }),
    sentences: [
      ...(isElemental ? [elementNote(labCase)] : regularNotes(labCase)),
      ...(xp
        ? [phrase('lab-faints', { target: target.name, attacker: name, xp: Number(xp) })]
        : []),
      ...origins,
    ],
  };
}

function neighboursOf(labCase: AttackCase): Neighbour[] {
  const { attacker, target, isElemental, roll } = labCase;
  const found: Neighbour[] = [];
  const offer = (label: Phrase, changes: Partial<AttackCase>): void =>
    void found.push({ label, labCase: { ...labCase, ...changes } });

  if (isElemental) {
    const element = isEvolved(target)
      ? nextOf(ELEMENTS, target.element)
      : (target.element ?? 'fire');
    const level = Math.max(target.level, EVOLUTION_LEVEL);
    offer(phrase('lab-try-element', { element: phrase(`lab-element-${element}`) }), {
      target: element === target.element ? { ...target, level } : sampleOf(element, level),
    });
    offer(phrase('lab-try-regular'), { isElemental: false });
  } else {
    offer(phrase('lab-try-again'), { roll: (roll + 1) % ROLLS });
    if (attacker.element) offer(phrase('lab-try-elemental'), { isElemental: true });
  }
  if (attacker.element) {
    const level = isEvolved(attacker) ? EVOLUTION_LEVEL - 1 : EVOLUTION_LEVEL;
    offer(phrase('lab-try-attacker-level', { level }), { attacker: { ...attacker, level } });
  }
  offer(phrase('lab-try-swap'), attackOf(target, attacker));
  return found;
}

/** One attack of a pet on another. Both begin at full health. */
export function petAttack(labCase: AttackCase): Example {
  return {
    setUp: [...javaFor(labCase.attacker, 'attacker'), ...javaFor(labCase.target, 'target')],
    pets: { attacker: labCase.attacker, target: labCase.target },
    action: `attacker.${labCase.isElemental ? 'elementalAttack' : 'attack'}(target);`,
    watched: ['target.getHp()'],
    neighbours: neighboursOf(labCase),
    explain: (result) => explain(labCase, result),
  };
}

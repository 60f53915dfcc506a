import { parseLabel, parseWhole } from '../fields.js';
import { Refusal } from '../refusal.js';
import { listed, nameKey, nearest, quoted } from '../text.js';
import { CuteCreature } from './cute-creature.js';
import { elementOfName, ELEMENTS, type Element } from './element.js';
import { EvolvableCuteCreature } from './evolvable-cute-creature.js';

export const SPECIES_LIMITS = { species: 500, name: 40, hp: 10_000, attack: 1000, xpValue: 10_000 };

/** A kind of pet, as it is at level 1. */
export interface Species {
  readonly name: string;
  readonly hp: number;
  readonly attack: number;
  readonly xpValue: number;
  /** What it evolves into, or `null` if it never evolves. */
  readonly element: Element | null;
}

/** A species as somebody typed it. A blank `evolves` is yes, and a blank `element` is by name. */
export interface TypedSpecies {
  readonly name: string;
  readonly hp: string | number;
  readonly attack: string | number;
  readonly xpValue: string | number;
  readonly evolves?: string | boolean | undefined;
  readonly element?: string | undefined;
}

/** A creature of this species with this much XP, at full health. */
export function raise(species: Species, xp: number, special = false): CuteCreature {
  const { name, hp, attack, xpValue, element } = species;
  const creature = element
    ? new EvolvableCuteCreature(name, hp, attack, xpValue, special, element)
    : new CuteCreature(name, hp, attack, xpValue, special);
  creature.gainXp(xp);
  return creature;
}

/** @throws Refusal that names the first value that is wrong. */
export function parseSpecies(typed: TypedSpecies): Species {
  const name = parseLabel('name', typed.name, SPECIES_LIMITS.name);
  return {
    name,
    hp: parseWhole('HP', typed.hp, 1, SPECIES_LIMITS.hp),
    attack: parseWhole('attack', typed.attack, 1, SPECIES_LIMITS.attack),
    xpValue: parseWhole('XP value', typed.xpValue, 0, SPECIES_LIMITS.xpValue),
    element: parseElement(name, parseEvolves(String(typed.evolves ?? '')), typed.element ?? ''),
  };
}

function parseEvolves(typed: string): boolean {
  if (/^(|yes|y|true|t|1|x)$/.test(nameKey(typed))) return true;
  if (/^(no|n|false|f|0|never)$/.test(nameKey(typed))) return false;
  throw new Refusal(`${quoted(typed)} does not say whether it evolves; write yes or no.`);
}

function parseElement(name: string, evolves: boolean, typed: string): Element | null {
  const key = /^(none|-)$/.test(nameKey(typed)) ? '' : nameKey(typed);
  const choices = listed(ELEMENTS, 'or');
  if (!evolves) {
    if (key === '') return null;
    throw new Refusal(`${quoted(name)} never evolves, so it has no element; leave that out.`);
  }
  const element = key === '' ? elementOfName(name) : ELEMENTS.find((each) => each === key);
  if (element) return element;
  if (key === '') {
    throw new Refusal(
      `${quoted(name)} does not begin with a Latin letter; give its element: ${choices}.`,
    );
  }
  const guess = nearest(typed, ELEMENTS);
  throw new Refusal(
    `${quoted(typed)} is not an element; ${guess ? `did you mean ${guess}?` : `use ${choices}.`}`,
  );
}

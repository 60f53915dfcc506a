// A ready-made example. None is stored, so a whole case has to fit in a button's id.
import { ELEMENTS, type Element } from '../../../exercises/pets/element.js';
import { CREATURE_TYPES, type RosterEntry } from '../../../exercises/war/create-creature.js';
import { shorten, tidy } from '../../../platform/text/names.js';

export interface LabCreature extends RosterEntry {
  /** A genie's wand or an elf's shield. */
  readonly hasGear: boolean;
}

export interface WarCase {
  readonly exercise: 'war';
  readonly attacker: LabCreature;
  /** `null` when the attacker attacks itself. */
  readonly victim: LabCreature | null;
}

/** A species' numbers at level 1. */
export interface Stats {
  readonly hp: number;
  readonly attack: number;
  readonly xpValue: number;
}

export interface LabPet {
  readonly name: string;
  readonly level: number;
  /** What it evolves into, or `null` if it never evolves. */
  readonly element: Element | null;
  /** `null` for a species that somebody made up. */
  readonly stats: Stats | null;
}

export interface LevelUpCase {
  readonly exercise: 'level-up';
  readonly pet: LabPet;
}

export interface AttackCase {
  readonly exercise: 'attack';
  readonly attacker: LabPet;
  readonly target: LabPet;
  readonly isElemental: boolean;
  /** The seed of a regular attack's chance, below `ROLLS`. */
  readonly roll: number;
}

/** A roll is one character of an id. */
export const ROLLS = 36;

export type LabCase = WarCase | LevelUpCase | AttackCase;

/** With these limits the longest id has Discord's 100 characters. */
export const LAB_LIMITS = { name: 18, color: 10, age: 1_000_000, level: 999 } as const;

/** Text that can stand as it is in a Java string, in a code block and in an id. */
export function labText(text: string, limit: number = LAB_LIMITS.name): string {
  return shorten(tidy(text.replace(/["\\`:|]/g, ' ')), limit) || '?';
}

type Field = string | number;

function creatureFields({ name, type, color, age, hasGear }: LabCreature): Field[] {
  return [name, type.slice(0, 2), color, age, Number(hasGear)];
}

function petFields({ name, level, element, stats }: LabPet): Field[] {
  const numbers = stats ? [stats.hp, stats.attack, stats.xpValue] : ['', '', ''];
  return [name, level, element?.charAt(0) ?? '', ...numbers];
}

function fieldsOf(labCase: LabCase): Field[] {
  if (labCase.exercise === 'level-up') return ['l', ...petFields(labCase.pet)];
  if (labCase.exercise === 'attack') {
    const { isElemental, roll, attacker, target } = labCase;
    return [
      isElemental ? 'e' : 'r',
      roll.toString(ROLLS),
      ...petFields(attacker),
      ...petFields(target),
    ];
  }
  const { attacker, victim } = labCase;
  return ['w', ...creatureFields(attacker), ...(victim ? creatureFields(victim) : [])];
}

export function writeCase(labCase: LabCase): string {
  return fieldsOf(labCase).join('|');
}

function wordFrom<Word extends string>(words: readonly Word[], start = ''): Word | undefined {
  return start === '' ? undefined : words.find((word) => word.startsWith(start));
}

function readCreature([name, start, color, age = '', gear]: string[]): LabCreature | null {
  const type = wordFrom(CREATURE_TYPES, start);
  if (!name || !type || !color || !/^\d{1,7}$/.test(age)) return null;
  return { name, type, color, age: Number(age), hasGear: gear === '1' };
}

function readPet([name, level = '', start, ...numbers]: string[]): LabPet | null {
  if (!name || !/^[1-9]\d{0,2}$/.test(level)) return null;
  if (!numbers.every((each) => /^\d{0,5}$/.test(each))) return null;
  const [hp = 0, attack = 0, xpValue = 0] = numbers.map(Number);
  const element = wordFrom(ELEMENTS, start) ?? null;
  return { name, level: Number(level), element, stats: hp > 0 ? { hp, attack, xpValue } : null };
}

/** The reverse of `writeCase`, or `null` for text that is no case. */
export function readCase(text: string): LabCase | null {
  const [kind, ...fields] = text.split('|');
  if (kind === 'l') {
    const pet = readPet(fields);
    return pet && { exercise: 'level-up', pet };
  }
  if (kind === 'e' || kind === 'r') {
    const [isElemental, roll] = [kind === 'e', parseInt(fields[0] ?? '', ROLLS)];
    const [attacker, target] = [readPet(fields.slice(1, 7)), readPet(fields.slice(7))];
    if (!(roll < ROLLS) || !attacker || !target || (isElemental && !attacker.element)) return null;
    return { exercise: 'attack', attacker, target, isElemental, roll };
  }
  const [attacker, victim] = [readCreature(fields), readCreature(fields.slice(5))];
  const isWhole = kind === 'w' && fields.length === (victim ? 10 : 5);
  return isWhole && attacker ? { exercise: 'war', attacker, victim } : null;
}

// Reads a pet from free words, such as `Ashkit 20` or `level 7 Zorblax`.
import { elementOfName, ELEMENTS, type Element } from '../../../../exercises/pets/element.js';
import { EVOLUTION_LEVEL } from '../../../../exercises/pets/evolvable-cute-creature.js';
import { parseWhole } from '../../../../platform/text/fields.js';
import { withName } from '../../../../platform/text/lookup.js';
import { quoted, tidy } from '../../../../platform/text/names.js';
import { phrase } from '../../../../platform/text/phrase.js';
import { Refusal } from '../../../../platform/text/refusal.js';
import { anyWordOf, vocabulary } from '../../../../platform/text/typing.js';
import {
  LAB_LIMITS,
  labText,
  type AttackCase,
  type LabPet,
  type LevelUpCase,
  type Stats,
} from '../case.js';
import { refusal, withExample } from '../refusal.js';
import { attackOf, sampleOf } from './samples.js';

/** What the lab needs to know of a server's species. */
export interface KnownSpecies extends Stats {
  readonly name: string;
  readonly element: Element | null;
}

const LEVEL_WORD = String.raw`(?:at\s)?(?:level|lvl|lv|l)\.?`;
const LEVEL = String.raw`(?:${LEVEL_WORD}[\s:]*)?(?<level>[-−]?\p{Nd}+(?:[.,]\p{Nd}+)*)`;
const LEVEL_LAST = new RegExp(String.raw`^(?:(?<name>.*?)[\s,:(]+)??${LEVEL}\)?$`, 'iu');
const LEVEL_FIRST = new RegExp(String.raw`^${LEVEL}[\s,]+(?<name>.+)$`, 'iu');
/** `ashkit20`. In a made-up name such as `R2D2`, the digits belong to the name. */
const LEVEL_JOINED = /^(?<name>.+?)-?(?<level>\p{Nd}+)$/u;
/** `Ashkit level twenty`, or `Ashkit level` while it is being typed. */
const LEVEL_UNREAD = /^(?<name>.+?)\s(?:at\s)?(?:level|lvl)(?:\s(?<level>.*))?$/iu;

function speciesNamed(name: string, known: readonly KnownSpecies[]): KnownSpecies | undefined {
  return withName(known, name, (each) => each.name)[0];
}

/** Leaves the bare number of `nivel 7` or `7级`. */
function withoutLevelWord(text: string): string {
  const word = anyWordOf(vocabulary('pet').wordsFor('level'));
  const level = new RegExp(String.raw`${word}[\s:]*(-?\p{Nd}+)|(-?\p{Nd}+)\s*${word}`, 'iu');
  return tidy(text.replace(level, ' $1$2 '));
}

/** The name and the level, as they were typed. */
export function splitPet(
  typed: string,
  known: readonly KnownSpecies[],
): { name: string; level: string | undefined } {
  if (speciesNamed(tidy(typed), known)) return { name: tidy(typed), level: undefined };
  const text = withoutLevelWord(tidy(typed));
  const joined = LEVEL_JOINED.exec(text)?.groups;
  const parts =
    (LEVEL_LAST.exec(text) ?? LEVEL_FIRST.exec(text) ?? LEVEL_UNREAD.exec(text))?.groups ??
    (speciesNamed(joined?.name ?? '', known) ? joined : undefined);
  return parts ? { name: parts.name ?? '', level: parts.level } : { name: text, level: undefined };
}

/** A pet with no level has just evolved. @throws Refusal that names the cause and gives an example. */
export function parsePet(typed: string, known: readonly KnownSpecies[]): LabPet {
  const example = phrase('lab-pets-example');
  const { name, level: written = EVOLUTION_LEVEL } = splitPet(typed, known);
  if (name === '') throw refusal(phrase('lab-no-species'), example);
  const level = withExample(example, () => parseWhole('level', written, 1, LAB_LIMITS.level));

  const species = speciesNamed(name, known);
  if (species) {
    const { element, hp, attack, xpValue } = species;
    return { name: labText(species.name), level, element, stats: { hp, attack, xpValue } };
  }
  // As a name, `water` would belong to earth by its first letter.
  const meant = ELEMENTS.find((each) => each === vocabulary('pet').toEnglish(name));
  if (meant) return sampleOf(meant, level);
  if (vocabulary('creature').toEnglish(name) === 'itself') throw new Refusal('lab-pet-itself');
  // More words would describe the pet, and only a name's first letter would count.
  if (name.includes(' '))
    throw refusal(phrase('lab-not-a-species', { name: quoted(name) }), example);
  const element = elementOfName(labText(name));
  if (!element) throw refusal(phrase('lab-no-first-letter', { name: quoted(name) }), example);
  return { name: labText(name), level, element, stats: null };
}

/** @throws Refusal as `parsePet` does. */
export function parsePetsCase(
  typed: { readonly attacker: string; readonly target?: string | undefined },
  known: readonly KnownSpecies[],
): LevelUpCase | AttackCase {
  const pet = parsePet(typed.attacker, known);
  const target = tidy(typed.target ?? '');
  return target === '' ? { exercise: 'level-up', pet } : attackOf(pet, parsePet(target, known));
}

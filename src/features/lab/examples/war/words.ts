// Reads a creature from free words, such as `young dragon` or `Fern with a shield`.
import { isDeepStrictEqual } from 'node:util';
import { CREATURE_TYPES, type RosterEntry } from '../../../../exercises/war/create-creature.js';
import { completions, nearest, withName } from '../../../../platform/text/lookup.js';
import { looseKey, quoted } from '../../../../platform/text/names.js';
import { phrase } from '../../../../platform/text/phrase.js';
import { Refusal } from '../../../../platform/text/refusal.js';
import { isLabel, vocabulary } from '../../../../platform/text/typing.js';
import { LAB_LIMITS, labText, type LabCreature, type WarCase } from '../case.js';
import { refusal } from '../refusal.js';
import { described, typeNamed, unknownAmong } from './description.js';
import { sampleOf, type Role } from './samples.js';

/** A number keeps its sign and its decimals, so that it is refused and not misread. */
const NUMBER = String.raw`(?:(?<![\p{L}\d])-)?\d+(?:[.,]\d+)*`;
const LETTERS = String.raw`\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{M}])+`;
/** A sign such as `<` or `!` would change the meaning, so it is a word, and one that is not known. */
const WORD = new RegExp(String.raw`${NUMBER}|${LETTERS}|[^\s\p{L}\d,.()'"、。-]`, 'gu');
const ITSELF = /^(it|him|her|my|them)? ?self$/;

/** One of each case that the rules tell apart. Each is also words that the lab reads. */
export const EXAMPLES = [
  'adult-dragon',
  'young-dragon',
  'elf-shield',
  'elf-no-shield',
  'genie-wand',
  'genie-no-wand',
  'goblin',
  'itself',
];

function wordsOf(text: string): string[] {
  return looseKey(text).match(WORD) ?? [];
}

function inEnglishWords(text: string): string[] {
  return wordsOf(vocabulary('type', 'creature').toEnglish(text));
}

/** A suggestion's value, if its label came in its place, and otherwise the text itself. */
function withoutLabel(typed: string): string {
  const value = EXAMPLES.find((each) => isLabel(typed, phrase(`lab-choice-${each}`)));
  return value ?? typed;
}

function fromRoster({ name, type, color, age }: RosterEntry): LabCreature {
  return {
    name: labText(name),
    type,
    color: labText(color, LAB_LIMITS.color),
    age,
    hasGear: false,
  };
}

/** The creature whose name the words begin with, and the words after it. The longest name wins. */
function namedIn(
  words: readonly string[],
  roster: readonly RosterEntry[],
): { entry: RosterEntry; rest: string[] } | undefined {
  return roster
    .map((entry) => ({ entry, name: wordsOf(entry.name) }))
    .filter(({ name }) => name.length > 0 && name.every((word, index) => word === words[index]))
    .map(({ entry, name }) => ({ entry, rest: words.slice(name.length) }))
    .sort((a, b) => a.rest.length - b.rest.length)[0];
}

/** The few creatures that `typed` could name. It spares a roster of 2,000 the closer looks. */
export function candidatesFor(typed: string, roster: readonly RosterEntry[]): RosterEntry[] {
  const key = looseKey(typed);
  // `dragon` always means the type, whatever the roster's creatures are called.
  if (typeNamed(key)) return [];
  const [start = key] = wordsOf(typed);
  return roster.filter(({ name }) => looseKey(name).includes(start));
}

function notACreature(
  typed: string,
  unknown: readonly string[],
  roster: readonly RosterEntry[],
): Refusal {
  const names = [
    ...CREATURE_TYPES.map((type) => type.toLowerCase()),
    ...roster.map(({ name }) => name),
  ];
  const guess = completions(roster, typed)[0]?.name ?? nearest(unknown.join(' '), names);
  const cause =
    guess === undefined
      ? phrase('lab-no-creature', { typed: quoted(typed) })
      : phrase('lab-no-creature-guess', { typed: quoted(typed), guess });
  return refusal(cause, phrase('lab-war-example'));
}

/** @throws Refusal that names what it could not read, and gives an example. */
export function parseCreature(
  typed: string,
  role: Role,
  roster: readonly RosterEntry[],
): LabCreature {
  const candidates = candidatesFor(typed, roster);
  const [exact] = withName(candidates, typed, ({ name }) => name);
  if (exact) return fromRoster(exact);

  const words = wordsOf(typed);
  const isSample = words.some(typeNamed) && unknownAmong(words).length === 0;
  // A name on the roster comes before a word of another language.
  const named = isSample ? undefined : namedIn(words, candidates);
  if (named) return described(fromRoster(named.entry), inEnglishWords(named.rest.join(' ')), typed);

  const inEnglish = isSample ? words : inEnglishWords(withoutLabel(typed));
  const type = inEnglish.map(typeNamed).find(Boolean);
  if (type) return described(sampleOf(type, role), inEnglish, typed);
  throw notACreature(typed, unknownAmong(inEnglish), roster);
}

/** @throws Refusal as `parseCreature` does. */
export function parseWarCase(
  typed: Readonly<Record<Role, string>>,
  roster: readonly RosterEntry[],
): WarCase {
  const isItself = (text: string): boolean =>
    ITSELF.test(vocabulary('creature').toEnglish(withoutLabel(text))) &&
    withName(roster, text, ({ name }) => name).length === 0;
  if (isItself(typed.attacker)) throw new Refusal('lab-itself-attacks');
  const attacker = parseCreature(typed.attacker, 'attacker', roster);
  if (isItself(typed.victim)) return { exercise: 'war', attacker, victim: null };
  const victim = parseCreature(typed.victim, 'victim', roster);
  // Samples have a name for each role, so only a creature of the roster can be named twice.
  return { exercise: 'war', attacker, victim: isDeepStrictEqual(attacker, victim) ? null : victim };
}

import { EVOLUTION_LEVEL } from '../../../exercises/pets/evolvable-cute-creature.js';
import type { RosterEntry } from '../../../exercises/war/create-creature.js';
import { matching, matchingNames } from '../../../platform/discord/choices.js';
import type { Choice, Typing } from '../../../platform/discord/command.js';
import { MAX_OPTIONS } from '../../../platform/discord/components.js';
import { tidy } from '../../../platform/text/names.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { parsePet, splitPet, type KnownSpecies } from './pets/words.js';
import type { Role } from './war/samples.js';
import { candidatesFor, EXAMPLES, parseCreature } from './war/words.js';

/** The most that Discord takes as a choice's value. */
const MAX_VALUE = 100;

/** The words as a choice, if the lab can read them. */
function asTyped(typed: string, read: () => unknown): Choice[] {
  const text = tidy(typed);
  try {
    read();
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
  return text.length > MAX_VALUE ? [] : [{ name: text, value: text }];
}

function withoutRepeats(choices: readonly Choice[]): Choice[] {
  const seen = new Set<string>();
  return choices.filter(
    ({ name }) => !seen.has(name.toLowerCase()) && seen.add(name.toLowerCase()),
  );
}

export function creatureChoices(
  { typed, t }: Typing,
  role: Role,
  roster: readonly RosterEntry[],
): Choice[] {
  const values = EXAMPLES.filter((value) => role === 'victim' || value !== 'itself');
  const examples = matching(
    typed,
    values.map((value) => ({ name: t(`lab-choice-${value}`), value })),
  );
  const candidates = candidatesFor(typed, roster);
  const named = matchingNames(typed, candidates);
  // What was typed comes first, or Enter would swap it for a near choice. A name is completed.
  const own = asTyped(typed, () => parseCreature(typed, role, named.length > 0 ? [] : candidates));
  return withoutRepeats([...own, ...examples, ...named]);
}

export function petChoices({ typed }: Typing, known: readonly KnownSpecies[]): Choice[] {
  const { name, level = String(EVOLUTION_LEVEL) } = splitPet(typed, known);
  const withLevel = (each: string): Choice[] => {
    const words = `${each} ${level}`;
    const meant = known.filter((species) => species.name === each);
    return asTyped(words, () => parsePet(words, meant));
  };
  const names = matchingNames(name, known).map(({ value }) => value);
  return withoutRepeats([...names.slice(0, MAX_OPTIONS - 1), name].flatMap(withLevel));
}

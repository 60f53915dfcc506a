// What a change to the roster does to one creature, and the limits that it must keep.
import { nameKey, quoted } from '../../platform/text/names.js';
import { phrase, type Phrase } from '../../platform/text/phrase.js';
import { Refusal } from '../../platform/text/refusal.js';
import { ROSTER_LIMITS, type RosterEntry } from './rules/roster-entry.js';
import type { CreatureRecord, NewCreature } from './store/creature-store.js';
import { typeName } from './types/creature-class.js';
import { colorName } from './views/speech.js';

/** A change that keeps the war. It holds no creature's state, which moves can change meanwhile. */
export interface Revision {
  readonly action: Phrase;
  readonly added?: readonly NewCreature[];
  readonly updated?: readonly { readonly id: number; readonly entry: RosterEntry }[];
  readonly removedIds?: readonly number[];
}

/** The creatures that a revision changes, as they would be after it. */
export function updatedIn(
  roster: readonly CreatureRecord[],
  { updated = [] }: Revision,
): CreatureRecord[] {
  const entries = new Map(updated.map(({ id, entry }) => [id, entry]));
  return roster.flatMap((old) => {
    const entry = entries.get(old.id);
    return entry ? withEntry(old, entry) : [];
  });
}

export function rosterAfter(roster: readonly CreatureRecord[], revision: Revision): NewCreature[] {
  const updated = new Map(updatedIn(roster, revision).map((each) => [each.id, each]));
  const kept = roster.filter(({ id }) => !revision.removedIds?.includes(id));
  return [...kept.map((each) => updated.get(each.id) ?? each), ...(revision.added ?? [])];
}

export function isSameEntry(a: RosterEntry, b: RosterEntry): boolean {
  return a.name === b.name && a.type === b.type && a.color === b.color && a.age === b.age;
}

export function withEntry(
  old: CreatureRecord,
  { name, type, color, age }: RosterEntry,
): CreatureRecord {
  const state = old.type === type ? {} : { hasGear: false, fields: null };
  return { ...old, ...state, name, type, color, age, isSample: false };
}

/** @param refusal The key of its words, where the reader cannot edit the roster. */
export function requireFreeName(
  roster: readonly CreatureRecord[],
  name: string,
  refusal = 'war-roster-name-taken',
): void {
  const key = nameKey(name);
  const taken = roster.find((each) => nameKey(each.name) === key);
  if (taken) {
    throw new Refusal(refusal, { name: quoted(taken.name) });
  }
}

export function requireRoom(size: number): void {
  if (size > ROSTER_LIMITS.creatures) {
    throw new Refusal('war-roster-full', { count: size, limit: ROSTER_LIMITS.creatures });
  }
}

/** A name that is free, with a number after it if need be. */
export function freeName(roster: readonly RosterEntry[], wanted: string): string {
  const taken = new Set(roster.map(({ name }) => nameKey(name)));
  let name = wanted;
  for (let number = 2; taken.has(nameKey(name)); number++) name = `${wanted} ${number}`;
  return name;
}

export function describe(entry: RosterEntry): Phrase {
  const { name, type, age } = entry;
  return phrase('log-roster-creature', {
    name,
    type: typeName(type),
    color: colorName(entry),
    age,
  });
}

/** What must stay the same between a question and its answer. */
export function outline(war: number, roster: readonly RosterEntry[]): string {
  return JSON.stringify([
    war,
    roster.map(({ name, type, color, age }) => [name, type, color, age]),
  ]);
}

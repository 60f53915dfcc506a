import { Refusal } from '../../domain/refusal.js';
import { count, formatNumber, nameKey, quoted } from '../../domain/text.js';
import {
  parseEntry,
  ROSTER_LIMITS,
  type RosterEntry,
  type TypedEntry,
} from '../../domain/war/roster.js';
import type { CreatureRecord, NewCreature } from '../../store/creature-store.js';
import type { Store } from '../../store/store.js';
import type { Caller } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import type { ReplacePreview } from '../classroom/confirmations.js';
import { Battlefield } from './battlefield.js';
import { findCreature, type Chronicle, type WarState } from './chronicle.js';
import type { WarLifecycle } from './lifecycle.js';

export interface ImportedCreature extends RosterEntry {
  readonly isAlive: boolean;
}

/** A change to the roster, and how the war stands after it. */
export interface RosterChange {
  /** What was done, in the staff log's words. */
  readonly action: string;
  readonly state: WarState;
  readonly isNewWar: boolean;
  readonly cancelledPredictions: number;
}

/** How staff seed the war. */
export class RosterDesk {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
    private readonly lifecycle: WarLifecycle,
    private readonly chronicle: Chronicle,
  ) {}

  add(caller: Caller, typed: TypedEntry): RosterChange {
    const entry = parseEntry(typed);
    const { record, roster } = this.#load(caller);
    requireFreeName(roster, entry.name);
    requireRoom(roster.length + 1);
    this.store.creatures.add(record, [{ ...entry, isAlive: true, isSample: false }]);
    return this.#changed(caller, `Added ${describe(entry)}`);
  }

  /** An edited sample creature becomes the server's own. */
  edit(caller: Caller, name: string, changes: Partial<TypedEntry>): RosterChange {
    const { record, roster } = this.#load(caller);
    const old = findCreature(roster, name);
    const entry = parseEntry({
      name: changes.name ?? old.name,
      type: changes.type ?? old.type,
      color: changes.color ?? old.color,
      age: changes.age ?? old.age,
    });
    if (isSame(old, entry)) {
      throw new Refusal('That would change nothing. Give a new-name, type, color or age.');
    }
    requireFreeName(
      roster.filter((each) => each !== old),
      entry.name,
    );
    this.store.creatures.save(record, edited(old, entry));
    return this.#changed(caller, `Changed ${describe(old)} to ${describe(entry)}`);
  }

  remove(caller: Caller, name: string): RosterChange {
    const { record, roster } = this.#load(caller);
    const creature = findCreature(roster, name);
    this.store.creatures.remove(record, creature.id);
    return this.#changed(caller, `Removed ${creature.name}`);
  }

  removeSamples(caller: Caller): RosterChange {
    const field = this.#load(caller);
    const own = field.roster.filter(({ isSample }) => !isSample);
    if (own.length === field.roster.length) {
      throw new Refusal('The sample creatures are already gone. See the roster with /creatures.');
    }
    return this.#renewed(caller, field, own, 'Removed the sample creatures');
  }

  reset(caller: Caller, seed?: number): RosterChange {
    const field = this.#load(caller);
    // The seed stays out of the log: it would tell how the running war goes.
    const action = `Reset the war${seed === undefined ? '' : ' with a chosen seed'}`;
    return this.#renewed(caller, field, field.roster, action, seed);
  }

  /** Adds new names and updates known ones, which stay alive or fallen as they are. */
  merge(caller: Caller, entries: readonly ImportedCreature[]): RosterChange {
    const field = this.#load(caller);
    const own = field.roster.filter(({ isSample }) => !isSample);
    const known = new Map(own.map((each) => [nameKey(each.name), each]));
    const added: NewCreature[] = [];
    const updated = new Map<number, CreatureRecord>();
    for (const entry of entries) {
      const old = known.get(nameKey(entry.name));
      if (!old) added.push({ ...entry, isSample: false });
      else if (!isSame(old, entry)) updated.set(old.id, edited(old, entry));
    }
    requireRoom(own.length + added.length);
    const unchanged = entries.length - added.length - updated.size;
    const action = `Imported ${count(entries.length, 'creature')}: ${formatNumber(added.length)} added, ${formatNumber(updated.size)} updated, ${formatNumber(unchanged)} unchanged`;

    if (own.length < field.roster.length) {
      const roster = [...own.map((each) => updated.get(each.id) ?? each), ...added];
      return this.#renewed(caller, field, roster, `${action}. Removed the sample creatures`);
    }
    if (unchanged === entries.length) {
      const state = this.chronicle.stateOf(field);
      return { action, state, isNewWar: false, cancelledPredictions: 0 };
    }
    for (const creature of updated.values()) this.store.creatures.save(field.record, creature);
    this.store.creatures.add(field.record, added);
    return this.#changed(caller, action);
  }

  previewReplace(caller: Caller, entries: readonly ImportedCreature[]): ReplacePreview {
    const roster = this.chronicle.roster(caller.guildId);
    return this.classroom.confirmations.askToReplace(caller, roster, entries);
  }

  replace(caller: Caller, confirmationId: string): RosterChange {
    const { confirmations } = this.classroom;
    const field = this.#load(caller);
    const entries = confirmations.answerReplace<ImportedCreature>(
      caller,
      confirmationId,
      field.roster,
    );
    const roster = entries.map((entry) => ({ ...entry, isSample: false }));
    const action = `Replaced the roster with ${count(entries.length, 'creature')}`;
    return this.#renewed(caller, field, roster, action);
  }

  #load({ guildId }: Caller): Battlefield {
    return new Battlefield(this.store, guildId);
  }

  #changed(caller: Caller, action: string): RosterChange {
    return this.#report(caller, action, false, this.lifecycle.unsettle(caller.guildId));
  }

  #renewed(
    caller: Caller,
    field: Battlefield,
    roster: readonly NewCreature[],
    action: string,
    seed?: number,
  ): RosterChange {
    return this.#report(caller, action, true, this.lifecycle.beginNext(field, roster, seed));
  }

  #report(caller: Caller, action: string, isNewWar: boolean, cancelled: number): RosterChange {
    this.classroom.staffLog.record(caller, action);
    const state = this.chronicle.current(caller.guildId);
    return { action, state, isNewWar, cancelledPredictions: cancelled };
  }
}

function describe({ name, type, color, age }: RosterEntry): string {
  return `${name} (${color} ${type}, age ${formatNumber(age)})`;
}

function isSame(a: RosterEntry, b: RosterEntry): boolean {
  return a.name === b.name && a.type === b.type && a.color === b.color && a.age === b.age;
}

function edited(old: CreatureRecord, { name, type, color, age }: RosterEntry): CreatureRecord {
  const hasGear = old.hasGear && old.type === type;
  return { ...old, name, type, color, age, hasGear, isSample: false };
}

function requireFreeName(roster: readonly CreatureRecord[], name: string): void {
  const key = nameKey(name);
  const taken = roster.find((each) => nameKey(each.name) === key);
  if (taken) {
    throw new Refusal(
      `There is already a creature called ${quoted(taken.name)}. Choose another name, or change that one with /roster edit.`,
    );
  }
}

function requireRoom(size: number): void {
  if (size > ROSTER_LIMITS.creatures) {
    throw new Refusal(
      `That would make ${count(size, 'creature')}; the most is ${formatNumber(ROSTER_LIMITS.creatures)}. Remove some, or import with mode:replace.`,
    );
  }
}

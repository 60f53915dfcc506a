import type { Caller } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import { findNamed, withName } from '../../../platform/text/lookup.js';
import { quoted } from '../../../platform/text/names.js';
import { phrase, type Phrase, type Value } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { describe, freeName, requireRoom } from '../roster-edits.js';
import type { Roster, RosterChange } from '../roster.js';
import type { RosterEntry } from '../rules/roster-entry.js';
import type { ClassRecord, ClassSummary } from '../store/class-store.js';
import type { NewCreature } from '../store/creature-store.js';
import type { WarStores } from '../store/index.js';
import {
  isOneOfFour,
  shippedCalled,
  isShipped,
  PLAIN,
  SHIPPED_SAMPLES,
  SHIPPED_TYPES,
  TYPE_LIMITS,
  type CreatureClass,
} from './creature-class.js';
import { shippedRecord, typesOf } from './type-list.js';

export interface TypeCard {
  readonly record: ClassRecord;
  readonly author: Value | null;
  /** The roster's creatures of this type. */
  readonly creatures: readonly string[];
  /** Whether the running war still uses an earlier version. */
  readonly isForNextWar: boolean;
}

export interface Acceptance {
  readonly card: TypeCard;
  readonly change: RosterChange;
}

/** How staff keep a server's own types, and answer members' offers. */
export class CreatureTypes {
  constructor(
    private readonly store: WarStores,
    private readonly classroom: Classroom,
    private readonly roster: Roster,
  ) {}

  /** The types that the roster may use. */
  names(guildId: string): string[] {
    return typesOf(this.store, guildId);
  }

  /** The types that have a class to read: the offers, the server's own, and then the shipped ones. */
  all(guildId: string): ClassSummary[] {
    const shipped = SHIPPED_TYPES.map((name) => ({
      id: name,
      name,
      standing: 'kept' as const,
      authorId: null,
    }));
    return [...this.store.classes.summaries(guildId), ...shipped];
  }

  offers(guildId: string): ClassSummary[] {
    return this.all(guildId).filter(({ standing }) => standing === 'offered');
  }

  idOfName(guildId: string, typed: string): string {
    const name = quoted(typed);
    const four = this.names(guildId).find(
      (each) => each.toLowerCase() === typed.trim().toLowerCase(),
    );
    if (four && isOneOfFour(four)) throw new Refusal('war-own-of-exercise', { type: four });
    const notFound = {
      cause: phrase('war-no-such-type', { name }),
      advice: phrase('war-see-types'),
    };
    const all = this.all(guildId);
    // A class may be called Ritter, which is also the German name of the shipped Knight.
    const isClassName = withName(all, typed, (each) => each.name).length > 0;
    return findNamed(all, isClassName ? typed : (shippedCalled(typed) ?? typed), notFound).id;
  }

  /** @throws Refusal if that version has been replaced, removed or declined. */
  card(guildId: string, id: string): TypeCard {
    const record = isShipped(id) ? shippedRecord(id) : this.store.classes.find(guildId, id);
    if (!record || (record.standing === 'kept' && !record.isShipped))
      throw new Refusal('war-own-gone');
    const war = this.store.wars.current(guildId);
    const inWar = this.store.classes.inWar(war, record.name);
    return {
      record,
      author: record.authorId === null ? null : this.classroom.nameOf(guildId, record.authorId),
      creatures: this.store.creatures
        .all(war)
        .filter(({ type }) => type === record.name)
        .map(({ name }) => name),
      isForNextWar: inWar !== undefined && inWar.id !== record.id,
    };
  }

  /** The offer or the type that has this name, in any letter case. */
  withName(guildId: string, name: string): ClassSummary | undefined {
    return this.all(guildId).find((each) => each.name.toLowerCase() === name.toLowerCase());
  }

  /** Adds a type, or replaces the one of its name. @param editedId The version that it was made from. */
  save(caller: Caller, javaClass: CreatureClass, editedId?: string): Phrase {
    const { guildId } = caller;
    const { name: type } = javaClass;
    const authorId = editedId === undefined ? null : this.card(guildId, editedId).record.authorId;
    const old = this.withName(guildId, type);
    if (old?.standing === 'offered') throw new Refusal('war-own-name-offered', { type: old.name });
    if (old && old.name !== type) throw new Refusal('war-own-name-case', { type: old.name });
    if (old?.id === javaClass.id) return phrase('war-own-unchanged', { type });
    if (old) this.store.classes.retire(guildId, old.id);
    else this.#requireRoom(guildId);
    this.store.classes.save(guildId, {
      ...javaClass,
      standing: 'listed',
      authorId,
      creatureName: null,
    });
    const action = phrase(old ? 'log-type-replaced' : 'log-type-added', { type });
    this.classroom.staffLog.record(caller, action);
    return action;
  }

  /** Adds a sample of each shipped type that the roster lacks. */
  addSamples(caller: Caller): RosterChange {
    return this.roster.apply(caller, (roster) => {
      const lacking = SHIPPED_SAMPLES.filter(
        ({ type }) => !roster.some((each) => each.type === type),
      );
      if (lacking.length === 0) throw new Refusal('war-types-all-there');
      const added = joining(roster, lacking, true);
      return { added, action: phrase('log-roster-samples-added', { count: added.length }) };
    });
  }

  /** Adds one creature of a type. */
  addCreature(caller: Caller, id: string): RosterChange {
    const { name: type, standing, creatureName } = this.card(caller.guildId, id).record;
    if (standing === 'offered') throw new Refusal('war-own-gone');
    const sample = SHIPPED_SAMPLES.find((each) => each.type === type);
    const entry = sample ?? { name: creatureName ?? type, type, ...PLAIN };
    return this.roster.apply(caller, (roster) => {
      const added = joining(roster, [entry], false);
      return {
        added,
        action: phrase('log-roster-added', { creature: describe(added[0] ?? entry) }),
      };
    });
  }

  /** Removes a type and its creatures. Call it only after a question. */
  remove(caller: Caller, id: string): RosterChange | Phrase {
    const { record, creatures } = this.card(caller.guildId, id);
    const action = phrase('log-type-removed', { type: record.name, count: creatures.length });
    if (creatures.length === 0) this.classroom.staffLog.record(caller, action);
    const change =
      creatures.length > 0 &&
      this.roster.apply(caller, (roster) => ({
        removedIds: roster.filter(({ type }) => type === record.name).map((each) => each.id),
        action,
      }));
    this.store.classes.retire(caller.guildId, id);
    return change || action;
  }

  /** Lists a member's type, and its first creature joins the war. */
  accept(caller: Caller, id: string): Acceptance {
    const { guildId } = caller;
    const record = this.#offer(guildId, id);
    this.#requireRoom(guildId);
    this.store.classes.save(guildId, { ...record, standing: 'listed' });
    this.classroom.staffLog.record(
      caller,
      phrase('log-type-accepted', { type: record.name }),
      record.authorId ?? undefined,
    );
    const change = this.addCreature(caller, id);
    return { change, card: this.card(guildId, id) };
  }

  /** Its author keeps their draft. */
  decline(caller: Caller, id: string): Phrase {
    const { guildId } = caller;
    const { name: type, code, authorId } = this.#offer(guildId, id);
    this.store.classes.retire(guildId, id);
    if (authorId !== null) {
      const author = { guildId, userId: authorId };
      this.store.classes.saveDraft(author, {
        code: this.store.classes.draftOf(author)?.code ?? code,
        isDeclined: true,
      });
    }
    const action = phrase('log-type-declined', { type });
    this.classroom.staffLog.record(caller, action, authorId ?? undefined);
    return action;
  }

  #offer(guildId: string, id: string): ClassRecord {
    const record = this.store.classes.find(guildId, id);
    if (record?.standing !== 'offered') throw new Refusal('war-own-offer-closed');
    return record;
  }

  #requireRoom(guildId: string): void {
    const listed = this.all(guildId).filter(({ standing }) => standing === 'listed');
    if (listed.length >= TYPE_LIMITS.types)
      throw new Refusal('war-types-full', { limit: TYPE_LIMITS.types });
  }
}

function joining(
  roster: readonly RosterEntry[],
  entries: readonly RosterEntry[],
  isSample: boolean,
): NewCreature[] {
  requireRoom(roster.length + entries.length);
  return entries.map((entry) => ({
    ...entry,
    name: freeName(roster, entry.name),
    isAlive: true,
    isSample,
  }));
}

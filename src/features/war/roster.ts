import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { ReplacePreview } from '../../classroom/confirmations.js';
import { findWholeName } from '../../platform/text/lookup.js';
import { indexByName, withoutNames } from '../../platform/text/names.js';
import { phrase, type Phrase } from '../../platform/text/phrase.js';
import { Refusal } from '../../platform/text/refusal.js';
import { noSuchCreature, type WarHistory, type WarDetails } from './history.js';
import type { WarLifecycle } from './lifecycle.js';
import { LoadedWar } from './loaded-war.js';
import {
  describe,
  isSameEntry,
  outline,
  requireFreeName,
  requireRoom,
  rosterAfter,
  updatedIn,
  type Revision,
} from './roster-edits.js';
import { parseEntry, type RosterEntry, type TypedEntry } from './rules/roster-entry.js';
import type { NewCreature } from './store/creature-store.js';
import type { WarStores } from './store/index.js';
import { bringClasses, typesOf } from './types/type-list.js';

export interface ImportedCreature extends RosterEntry {
  readonly isAlive: boolean;
}

/** A change to the roster, and how the war stands after it. */
export interface RosterChange {
  /** What was done, in the staff log's words. */
  readonly action: Phrase;
  readonly state: WarDetails;
  readonly isNewWar: boolean;
  readonly cancelledPredictions: number;
}

/** A change that starts a new war. */
interface Renewal {
  readonly roster: readonly NewCreature[];
  readonly action: Phrase;
  readonly seed?: number | undefined;
}

/** Asks before a change ends a war that is under way. */
export interface EndingQuestion {
  /** Whether a new war takes its place. Otherwise it ends with a result, as nobody can kill. */
  readonly isRenewal: boolean;
  readonly confirmationId: string;
  readonly running: WarDetails;
  readonly leaving: readonly string[];
}

type Revise = (roster: LoadedWar['roster']) => Revision;

/** What a question keeps until it is answered. */
type Plan = { readonly shown: string } & (
  { readonly renewal: Renewal } | { readonly revision: Revision }
);

/** How staff choose the war's creatures. */
export class Roster {
  constructor(
    private readonly store: WarStores,
    private readonly classroom: Classroom,
    private readonly lifecycle: WarLifecycle,
    private readonly history: WarHistory,
  ) {}

  add(caller: Caller, typed: TypedEntry): RosterChange | EndingQuestion {
    const entry = parseEntry(typed, typesOf(this.store, caller.guildId));
    return this.#change(caller, (roster) => {
      requireFreeName(roster, entry.name);
      requireRoom(roster.length + 1);
      return {
        added: [{ ...entry, isAlive: true, isSample: false }],
        action: phrase('log-roster-added', { creature: describe(entry) }),
      };
    });
  }

  /** An edited sample creature becomes the server's own. */
  edit(caller: Caller, name: string, changes: Partial<TypedEntry>): RosterChange | EndingQuestion {
    return this.#change(caller, (roster) => {
      const old = findWholeName(roster, name, noSuchCreature(name));
      const entry = parseEntry(
        {
          name: changes.name ?? old.name,
          type: changes.type ?? old.type,
          color: changes.color ?? old.color,
          age: changes.age ?? old.age,
        },
        typesOf(this.store, caller.guildId),
      );
      if (isSameEntry(old, entry)) {
        throw new Refusal('war-roster-no-change');
      }
      const others = roster.filter((each) => each !== old);
      // A stored roster may hold both Éclair and eclair, and each may keep its name.
      if (entry.name !== old.name) requireFreeName(others, entry.name);
      return {
        updated: [{ id: old.id, entry }],
        action: phrase('log-roster-changed', { before: describe(old), after: describe(entry) }),
      };
    });
  }

  remove(caller: Caller, name: string): RosterChange | EndingQuestion {
    return this.#change(caller, (roster) => {
      const creature = findWholeName(roster, name, noSuchCreature(name));
      return {
        removedIds: [creature.id],
        action: phrase('log-roster-removed', { name: creature.name }),
      };
    });
  }

  removeSamples(caller: Caller): RosterChange | EndingQuestion {
    const loaded = this.#load(caller);
    const own = loaded.roster.filter(({ isSample }) => !isSample);
    if (own.length === loaded.roster.length) {
      throw new Refusal('war-roster-no-samples');
    }
    return this.#renewOrAsk(caller, loaded, {
      roster: own,
      action: phrase('log-roster-samples-removed'),
    });
  }

  reset(caller: Caller, seed?: number): RosterChange | EndingQuestion {
    const loaded = this.#load(caller);
    // The seed stays out of the log: it would tell how the running war goes.
    const action = phrase(seed === undefined ? 'log-war-reset' : 'log-war-reset-with-seed');
    return this.#renewOrAsk(caller, loaded, { roster: loaded.roster, action, seed });
  }

  /** Adds new names and updates known ones, which stay alive or fallen as they are. */
  merge(caller: Caller, entries: readonly ImportedCreature[]): RosterChange | EndingQuestion {
    const loaded = this.#load(caller);
    const own = loaded.roster.filter(({ isSample }) => !isSample);
    const known = indexByName(own);
    const added: NewCreature[] = [];
    const updated: { id: number; entry: RosterEntry }[] = [];
    for (const entry of entries) {
      const old = known(entry.name);
      if (!old) added.push({ ...entry, isSample: false });
      else if (!isSameEntry(old, entry)) updated.push({ id: old.id, entry });
    }
    requireRoom(own.length + added.length);
    const unchanged = entries.length - added.length - updated.length;
    const action = phrase('log-roster-imported', {
      count: entries.length,
      added: added.length,
      updated: updated.length,
      unchanged,
    });

    const revision = { added, updated, action };
    const roster = rosterAfter(own, revision);
    if (own.length < loaded.roster.length) {
      return this.#renewOrAsk(caller, loaded, {
        roster,
        action: phrase('log-roster-imported-over-samples', { imported: action }),
      });
    }
    if (unchanged === entries.length) {
      const state = this.history.detailsOf(loaded);
      return { action, state, isNewWar: false, cancelledPredictions: 0 };
    }
    if (loaded.hasResult) return this.#renewed(caller, loaded, { roster, action });
    return this.#reviseOrAsk(caller, loaded, revision);
  }

  previewReplace(caller: Caller, entries: readonly ImportedCreature[]): ReplacePreview {
    const roster = this.history.roster(caller.guildId);
    return this.classroom.confirmations.askToReplace(caller, roster, entries);
  }

  replace(caller: Caller, confirmationId: string): RosterChange {
    const { confirmations } = this.classroom;
    const loaded = this.#load(caller);
    const entries = confirmations.answerReplace<ImportedCreature>(
      caller,
      confirmationId,
      loaded.roster,
    );
    const types = typesOf(this.store, caller.guildId);
    if (entries.some(({ type }) => !types.includes(type))) throw new Refusal('war-own-gone');
    const roster = entries.map((entry) => ({ ...entry, isSample: false }));
    const action = phrase('log-roster-replaced', { count: entries.length });
    return this.#renewed(caller, loaded, { roster, action });
  }

  /** Moves played since the question do not matter. @throws Refusal if anything else changed. */
  confirmEnding(caller: Caller, confirmationId: string): RosterChange {
    const plan = this.classroom.confirmations.answer(caller, confirmationId) as Plan;
    const loaded = this.#load(caller);
    if (plan.shown === outline(loaded.record.number, loaded.roster)) {
      if ('renewal' in plan) return this.#renewed(caller, loaded, plan.renewal);
      if (!loaded.hasResult) return this.#revised(caller, loaded, plan.revision);
    }
    throw new Refusal('war-roster-question-outdated');
  }

  #load({ guildId }: Caller): LoadedWar {
    return new LoadedWar(this.store, this.classroom, guildId);
  }

  /** A change that needs no question, or whose question was answered. */
  apply(caller: Caller, revise: Revise): RosterChange {
    const loaded = this.#load(caller);
    if (!loaded.hasResult) return this.#revised(caller, loaded, revise(loaded.roster));
    // A war that has its result is filed away first, and the change goes to the next.
    this.lifecycle.beginNext(loaded);
    return { ...this.apply(caller, revise), isNewWar: true };
  }

  #change(caller: Caller, revise: Revise): RosterChange | EndingQuestion {
    const loaded = this.#load(caller);
    if (loaded.hasResult) return this.apply(caller, revise);
    return this.#reviseOrAsk(caller, loaded, revise(loaded.roster));
  }

  #reviseOrAsk(
    caller: Caller,
    loaded: LoadedWar,
    revision: Revision,
  ): RosterChange | EndingQuestion {
    if (!loaded.wouldEndWith(rosterAfter(loaded.roster, revision)))
      return this.#revised(caller, loaded, revision);
    return this.#ask(
      caller,
      loaded,
      { revision, shown: outline(loaded.record.number, loaded.roster) },
      loaded.roster.filter(({ id }) => revision.removedIds?.includes(id)),
    );
  }

  #renewOrAsk(caller: Caller, loaded: LoadedWar, renewal: Renewal): RosterChange | EndingQuestion {
    if (!loaded.isUnderWay) return this.#renewed(caller, loaded, renewal);
    return this.#ask(
      caller,
      loaded,
      { renewal, shown: outline(loaded.record.number, loaded.roster) },
      withoutNames(loaded.roster, renewal.roster),
    );
  }

  #ask(
    caller: Caller,
    loaded: LoadedWar,
    plan: Plan,
    leaving: readonly RosterEntry[],
  ): EndingQuestion {
    return {
      isRenewal: 'renewal' in plan,
      confirmationId: this.classroom.confirmations.ask(caller, plan),
      running: this.history.detailsOf(loaded),
      leaving: leaving.map(({ name }) => name),
    };
  }

  #revised(caller: Caller, { record, roster }: LoadedWar, revision: Revision): RosterChange {
    const { creatures } = this.store;
    const updated = updatedIn(roster, revision);
    bringClasses(this.store, record, [...updated, ...(revision.added ?? [])]);
    for (const creature of updated) creatures.save(record, creature);
    for (const id of revision.removedIds ?? []) creatures.remove(record, id);
    creatures.add(record, revision.added ?? []);
    return this.#report(caller, revision.action, false, this.lifecycle.followChange(caller));
  }

  #renewed(caller: Caller, loaded: LoadedWar, { roster, action, seed }: Renewal): RosterChange {
    return this.#report(caller, action, true, this.lifecycle.beginNext(loaded, roster, seed));
  }

  #report(caller: Caller, action: Phrase, isNewWar: boolean, cancelled: number): RosterChange {
    this.classroom.staffLog.record(caller, action);
    const state = this.history.current(caller.guildId);
    return { action, state, isNewWar, cancelledPredictions: cancelled };
  }
}

import { ELEMENTS } from '../../domain/pets/element.js';
import {
  parseSpecies,
  SPECIES_LIMITS,
  type Species,
  type TypedSpecies,
} from '../../domain/pets/species.js';
import { Refusal } from '../../domain/refusal.js';
import { count, findNamed, quoted, withoutNames } from '../../domain/text.js';
import type { Store } from '../../store/store.js';
import type { Caller } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import type { ReplacePreview } from '../classroom/confirmations.js';

/** A change to a server's own species. */
export interface SpeciesChange {
  /** What was done, in the staff log's words. */
  readonly action: string;
  readonly ownCount: number;
}

/** The species that ship, and each server's own. Its own stands in for a shipped one of that name. */
export class SpeciesBook {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
    private readonly shipped: readonly Species[],
  ) {}

  own(guildId: string): Species[] {
    return this.store.species.all(guildId);
  }

  all(guildId: string): readonly Species[] {
    const own = this.own(guildId);
    return own.length === 0 ? this.shipped : [...own, ...withoutNames(this.shipped, own)];
  }

  /** One of each element. */
  starters(guildId: string): Species[] {
    return ELEMENTS.flatMap(
      (element) => this.shipped.find((each) => each.element === element) ?? [],
    ).map(({ name }) => this.find(guildId, name));
  }

  /** `typed` may be a suggestion's label, with the stats after the name. */
  find(guildId: string, typed: string): Species {
    const all = this.all(guildId);
    const name = all.some((each) => each.name === typed)
      ? typed
      : typed.replace(/ · \d+ HP.*$/, '');
    return findNamed(all, name, 'species', 'Pick one from the list that /pet adopt offers.');
  }

  add(caller: Caller, typed: TypedSpecies): SpeciesChange {
    const species = parseSpecies(typed);
    if (withoutNames([species], this.own(caller.guildId)).length === 0) {
      throw new Refusal(
        `This server already has a species called ${quoted(species.name)}. Choose another name, or /species remove it first.`,
      );
    }
    const fate = species.element ? `evolves into ${species.element}` : 'never evolves';
    return this.#save(caller, [species], `Added the species ${species.name}, which ${fate}`);
  }

  remove(caller: Caller, typed: string): SpeciesChange {
    const advice =
      'Only species that this server added can be removed; /species export lists them.';
    const { name } = findNamed(this.own(caller.guildId), typed, 'species of your own', advice);
    this.store.species.remove(caller.guildId, name);
    return this.#save(caller, [], `Removed the species ${name}`);
  }

  merge(caller: Caller, entries: readonly Species[]): SpeciesChange {
    const added = withoutNames(entries, this.own(caller.guildId)).length;
    const action = `Imported ${count(entries.length, 'species', 'species')}, ${added} of them new`;
    return this.#save(caller, entries, action);
  }

  previewReplace(caller: Caller, entries: readonly Species[]): ReplacePreview {
    return this.classroom.confirmations.askToReplace(caller, this.own(caller.guildId), entries);
  }

  replace(caller: Caller, confirmationId: string): SpeciesChange {
    const own = this.own(caller.guildId);
    const entries = this.classroom.confirmations.answerReplace<Species>(
      caller,
      confirmationId,
      own,
    );
    for (const { name } of own) this.store.species.remove(caller.guildId, name);
    return this.#save(caller, entries, `Replaced the server's own species with ${entries.length}`);
  }

  #save(caller: Caller, entries: readonly Species[], action: string): SpeciesChange {
    for (const species of entries) this.store.species.save(caller.guildId, species);
    const ownCount = this.own(caller.guildId).length;
    if (ownCount > SPECIES_LIMITS.species) {
      throw new Refusal(
        `That would make ${ownCount} species; the most is ${SPECIES_LIMITS.species}. Remove some, or import with mode:replace.`,
      );
    }
    this.classroom.staffLog.record(caller, action);
    return { action, ownCount };
  }
}

import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { ReplacePreview } from '../../classroom/confirmations.js';
import type { MemberKey } from '../../classroom/store/member-store.js';
import { ELEMENTS } from '../../exercises/pets/element.js';
import { completions, findNamed, findWholeName, withName } from '../../platform/text/lookup.js';
import { indexByName, quoted, withoutNames } from '../../platform/text/names.js';
import { phrase, type Phrase } from '../../platform/text/phrase.js';
import { Refusal } from '../../platform/text/refusal.js';
import { isTooWeakToEvolve } from './rules/forecast.js';
import { arrivalWeek } from './rules/hunt.js';
import { parseSpecies, SPECIES_LIMITS, type Species, type TypedSpecies } from './rules/species.js';
import type { PetStores } from './store/index.js';

/** A change to a server's own species. */
export interface SpeciesChange {
  /** What was done, in the staff log's words. */
  readonly action: Phrase;
  readonly ownCount: number;
  /** The names of the new species that take a shipped one's place. */
  readonly replacing: readonly string[];
  /** The names of those that are too weak to evolve. */
  readonly tooWeak: readonly string[];
}

export interface WildOnly {
  readonly species: Species;
  /** The week of a season in which it arrives. */
  readonly week: number;
}

/** The species that ship, and each server's own. Its own stands in for a shipped one of that name. */
export class SpeciesBook {
  constructor(
    private readonly store: PetStores,
    private readonly classroom: Classroom,
    private readonly shipped: readonly Species[],
    private readonly shippedWildOnly: readonly Species[],
  ) {}

  own(guildId: string): Species[] {
    return this.store.species.all(guildId);
  }

  /** Every species, whoever may adopt it. */
  all(guildId: string): readonly Species[] {
    return [...this.common(guildId), ...this.wildOnly(guildId).map(({ species }) => species)];
  }

  wildOnly(guildId: string): WildOnly[] {
    const kept = new Set(withoutNames(this.shippedWildOnly, this.own(guildId)));
    return this.shippedWildOnly
      .map((species, index) => ({ species, week: arrivalWeek(index) }))
      .filter(({ species }) => kept.has(species));
  }

  /** The wild-only species that a member has beaten, and then the common ones. */
  adoptable(member: MemberKey): Species[] {
    const beaten = this.store.hunts.beatenBy(member);
    const wildOnly = this.wildOnly(member.guildId).map(({ species }) => species);
    return [...wildOnly.filter(({ name }) => beaten.has(name)), ...this.common(member.guildId)];
  }

  /** Those that anyone may adopt, and that /attack meets. */
  common(guildId: string): readonly Species[] {
    const own = this.own(guildId);
    return own.length === 0 ? this.shipped : [...own, ...withoutNames(this.shipped, own)];
  }

  /** One of each element. */
  starters(guildId: string): Species[] {
    const common = this.common(guildId);
    return ELEMENTS.flatMap(
      (element) => this.shipped.find((each) => each.element === element) ?? [],
    ).map((each) => withName(common, each.name, ({ name }) => name)[0] ?? each);
  }

  /** `typed` may be a suggestion's label, with the stats after the name. */
  findAdoptable(member: MemberKey, typed: string): Species {
    const all = this.adoptable(member);
    const [named] = withName(this.all(member.guildId), typed, ({ name }) => name);
    if (named && !all.some(({ name }) => name === named.name)) {
      throw new Refusal('pets-beat-it-first', { name: named.name });
    }
    return (
      labelledBy(all, typed) ??
      findNamed(all, typed, {
        cause: phrase('pets-no-such-species', { typed: quoted(typed) }),
        advice: phrase('pets-pick-species'),
      })
    );
  }

  add(caller: Caller, typed: TypedSpecies): SpeciesChange {
    const species = parseSpecies(typed);
    const taken = indexByName(this.own(caller.guildId))(species.name);
    if (taken) throw new Refusal('pets-species-exists', { name: quoted(taken.name) });
    const { name, element } = species;
    const action = phrase('log-species-added', { name, element: element ?? 'none' });
    return this.#save(caller, [species], action);
  }

  remove(caller: Caller, typed: string): SpeciesChange {
    const { name } = findWholeName(this.own(caller.guildId), typed, {
      cause: phrase('pets-no-such-own-species', { typed: quoted(typed) }),
      advice: phrase('pets-only-own-species'),
    });
    this.store.species.remove(caller.guildId, name);
    return this.#save(caller, [], phrase('log-species-removed', { name }));
  }

  merge(caller: Caller, entries: readonly Species[]): SpeciesChange {
    const known = indexByName(this.own(caller.guildId));
    const updated = entries.flatMap(({ name }) => known(name) ?? []);
    for (const { name } of updated) this.store.species.remove(caller.guildId, name);
    const added = entries.length - updated.length;
    const action = phrase('log-species-imported', { count: entries.length, added });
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
    return this.#save(caller, entries, phrase('log-species-replaced', { count: entries.length }));
  }

  #save(caller: Caller, entries: readonly Species[], action: Phrase): SpeciesChange {
    for (const species of entries) this.store.species.save(caller.guildId, species);
    const ownCount = this.own(caller.guildId).length;
    if (ownCount > SPECIES_LIMITS.species) {
      throw new Refusal('pets-too-many-species', {
        count: ownCount,
        limit: SPECIES_LIMITS.species,
      });
    }
    this.classroom.staffLog.record(caller, action);
    const original = new Set(withoutNames(entries, [...this.shipped, ...this.shippedWildOnly]));
    return {
      action,
      ownCount,
      replacing: entries.filter((each) => !original.has(each)).map(({ name }) => name),
      tooWeak: entries.filter(isTooWeakToEvolve).map(({ name }) => name),
    };
  }
}

/**
 * The species whose suggestion `typed` is. Discord sends a label in place of its value if the member
 * edits the command after choosing. In any language, a label is the name and then words with the HP.
 */
function labelledBy(all: readonly Species[], typed: string): Species | undefined {
  if (completions(all, typed).length > 0) return undefined;
  const fitting = all.filter(({ name, hp }) => {
    if (!typed.startsWith(name)) return false;
    const rest = typed.slice(name.length);
    return /^[^\p{L}\p{N}]/u.test(rest) && rest.replace(/\D/g, '').includes(String(hp));
  });
  return fitting.sort((a, b) => b.name.length - a.name.length)[0];
}

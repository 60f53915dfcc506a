import { memoize } from 'es-toolkit/function';
import type { Named } from '../../platform/text/names.js';
import type { LoadedWar } from './loaded-war.js';
import { isMortal, type Kind, type Place } from './rules/match-ups.js';
import type { Chance } from './rules/war.js';
import type { CreatureName, CreatureRecord } from './store/creature-store.js';

/** A right prediction earns this divided by its chance, so every pick is worth the same on average. */
const AVERAGE_POINTS = 3;
const MAX_POINTS = 50;

/** A chance of falling next, and what predicting it would earn. Creatures of one kind share theirs. */
export interface Prospect {
  readonly chance: Chance;
  /** If not, all that can be defeated count as equally likely. */
  readonly isExact: boolean;
  readonly points: number;
}

export interface Odds extends Named {
  readonly creature: CreatureName;
  readonly prospect: Prospect;
}

/** The first of the picks that are allowed, and how many there are. */
export interface Menu {
  readonly first: readonly Odds[];
  readonly total: number;
}

function prospectsIn({ war, record, isOver }: LoadedWar): (kind: Kind) => Prospect {
  const isExact = war.hasExactOdds;
  const mortals = isExact ? 0 : war.survivors.filter(({ kind }) => isMortal(kind)).length;
  return memoize((kind: Kind) => {
    const chance = isExact
      ? war.chanceToFall(kind)
      : { ways: Number(isMortal(kind) && !isOver), outOf: mortals };
    const fair = Math.round((AVERAGE_POINTS * chance.outOf) / chance.ways);
    return { chance, isExact, points: record.isSeeded ? 0 : Math.min(MAX_POINTS, fair) };
  });
}

/** A pick may be neither impossible nor certain. */
function isAllowed({ chance }: Prospect): boolean {
  return chance.ways > 0 && chance.ways < chance.outOf;
}

export function menuOf(loaded: LoadedWar, most: number): Menu {
  const prospectOf = prospectsIn(loaded);
  const allowed = loaded.war.survivors.filter(({ kind }) => isAllowed(prospectOf(kind)));
  const shown = allowed.slice(0, most);
  const creatures = loaded.namesOf(shown);
  return { first: oddsOf(shown, creatures, prospectOf), total: allowed.length };
}

function oddsOf(
  places: readonly Place[],
  creatures: readonly CreatureName[],
  prospectOf: (kind: Kind) => Prospect,
): Odds[] {
  const kinds = new Map(places.map(({ id, kind }) => [id, kind]));
  return creatures.flatMap((creature) => {
    const kind = kinds.get(creature.id);
    return kind === undefined ? [] : { creature, name: creature.name, prospect: prospectOf(kind) };
  });
}

/** Every survivor's odds, as a war stands. */
export class OddsTable {
  readonly war: number;
  readonly isOver: boolean;
  readonly roster: readonly CreatureRecord[];
  readonly choices: readonly Odds[];
  readonly #byId: ReadonlyMap<number, Odds>;

  constructor(loaded: LoadedWar) {
    this.war = loaded.record.number;
    this.isOver = loaded.isOver;
    this.roster = loaded.roster;
    const all = oddsOf(loaded.war.survivors, this.roster, prospectsIn(loaded));
    this.#byId = new Map(all.map((odds) => [odds.creature.id, odds]));
    this.choices = all.filter(({ prospect }) => isAllowed(prospect));
  }

  /** Undefined for a creature that has fallen. */
  of(creatureId: number): Odds | undefined {
    return this.#byId.get(creatureId);
  }
}

import { compact, uniq } from 'es-toolkit/array';
import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { RosterEntry as ExerciseEntry } from '../../exercises/war/create-creature.js';
import type { Page, PageRequest } from '../../platform/lists.js';
import { findNamed, type NotFound } from '../../platform/text/lookup.js';
import { quoted } from '../../platform/text/names.js';
import { phrase, type Value } from '../../platform/text/phrase.js';
import { Refusal } from '../../platform/text/refusal.js';
import { LoadedWar, toCreature } from './loaded-war.js';
import type { ClassRecord } from './store/class-store.js';
import type { CreatureName, CreatureRecord } from './store/creature-store.js';
import type { WarStores } from './store/index.js';
import type { MoveRange, MoveRecord } from './store/move-store.js';
import { RESULTS_KEPT, type WarKey, type WarRecord } from './store/war-store.js';
import { isOneOfFour } from './types/creature-class.js';
import { fighterOf } from './types/java-creature.js';
import { withReferee } from './types/step-referee.js';

export { MOVES_KEPT } from './store/move-store.js';
export type { CreatureRecord, MoveRange, MoveRecord };

/** A reply tries to name all of a class's roster, and has room for only a part of a larger one. */
const SURVIVORS_SHOWN = { all: 40, some: 20 };

function firstOf<Item>(survivors: readonly Item[]): readonly Item[] {
  return survivors.length <= SURVIVORS_SHOWN.all
    ? survivors
    : survivors.slice(0, SURVIVORS_SHOWN.some);
}
const OUTLASTED_SHOWN = 10;

/** Who did best in a war that is over. */
export interface Winners {
  /** Several share the title only if they are level on kills. */
  readonly champions: readonly CreatureRecord[];
  /** The types of some others that fell. */
  readonly outlasted: readonly string[];
  readonly isTruce: boolean;
  /** What a war with no champion announced: the mortals that survived, or else the last to fall. */
  readonly lastMortals: readonly string[];
  readonly didMortalsSurvive: boolean;
  readonly topKillers: readonly CreatureRecord[];
}

/** How a war stands. */
export interface WarState {
  readonly number: number;
  /** False once a later war has begun. */
  readonly isLatest: boolean;
  readonly moveCount: number;
  /** How many creatures it has, with the fallen. */
  readonly size: number;
  readonly survivorCount: number;
  readonly firstSurvivors: readonly CreatureName[];
  /** Present once the war is over. */
  readonly winners: Winners | null;
}

export interface WarDetails extends WarState {
  readonly roster: readonly CreatureRecord[];
}

export interface CreatureCard {
  readonly creature: CreatureRecord;
  /** The `toString()` of a server's own type. */
  readonly description: string | null;
  readonly fall: MoveRecord | undefined;
  readonly war: number;
  readonly javaClass: ClassRecord | undefined;
  readonly author: Value | null;
}

export function noSuchCreature(name: string): NotFound {
  return {
    cause: phrase('war-no-such-creature', { name: quoted(name) }),
    advice: phrase('war-see-creatures'),
  };
}

export function findCreature(roster: readonly CreatureRecord[], name: string): CreatureRecord {
  return findNamed(roster, name, noSuchCreature(name));
}

/** Everything that can be read about a server's wars. */
export class WarHistory {
  constructor(
    private readonly store: WarStores,
    private readonly classroom: Classroom,
  ) {}

  roster(guildId: string): readonly CreatureRecord[] {
    return this.store.creatures.all(this.store.wars.current(guildId));
  }

  /** The creatures that the exercise knows. */
  ofFourTypes(guildId: string): ExerciseEntry[] {
    return this.roster(guildId).filter((each): each is CreatureRecord & ExerciseEntry =>
      isOneOfFour(each.type),
    );
  }

  current(guildId: string): WarDetails {
    return this.detailsOf(new LoadedWar(this.store, this.classroom, guildId));
  }

  /** It reads the whole roster only for a war that is over. */
  stateOf(loaded: LoadedWar): WarState {
    if (loaded.isOver) return this.detailsOf(loaded);
    const { record, size, war } = loaded;
    return {
      number: record.number,
      isLatest: true,
      moveCount: record.moveCount,
      size,
      survivorCount: war.survivors.length,
      firstSurvivors: loaded.namesOf(firstOf(war.survivors)),
      winners: null,
    };
  }

  detailsOf({ record, isOver }: LoadedWar): WarDetails {
    return { ...this.#details(record, isOver), isLatest: true };
  }

  /** The running war, or one of the latest before it. */
  war(key: WarKey): WarDetails {
    if (key.number === this.store.wars.current(key.guildId).number) {
      return this.current(key.guildId);
    }
    const war = this.#kept(key);
    return this.#details(war, war.isFinished);
  }

  /** The last ten wars that were played to the end, newest first. */
  results(guildId: string): WarState[] {
    const current = this.current(guildId);
    const earlier = this.store.wars
      .finished(guildId)
      .filter(({ number }) => number < current.number)
      .map((war) => this.war(war));
    return [...(current.winners && current.moveCount > 0 ? [current] : []), ...earlier].slice(
      0,
      RESULTS_KEPT,
    );
  }

  /** The wars that named a champion on a day, in their order. */
  wonOn(guildId: string, day: string): WarState[] {
    const wars = this.store.wars.finished(guildId).reverse();
    return wars
      .filter(({ result }) => result?.day === day && result.championIds.length > 0)
      .map((war) => this.#details(war, true));
  }

  card(caller: Caller, name: string): CreatureCard {
    const war = this.store.wars.current(caller.guildId);
    return this.#card(caller, war, findCreature(this.store.creatures.all(war), name));
  }

  cardById(caller: Caller, number: number, id: number): CreatureCard {
    const war = this.#kept({ guildId: caller.guildId, number });
    const creature = this.store.creatures.all(war).find((each) => each.id === id);
    if (!creature) throw new Refusal('war-creature-gone');
    return this.#card(caller, war, creature);
  }

  #card({ guildId, interactionId }: Caller, war: WarKey, creature: CreatureRecord): CreatureCard {
    const javaClass = this.store.classes.inWar(war, creature.type);
    const describe = (): string | null => {
      if (!javaClass || javaClass.isShipped) return null;
      const fighter = fighterOf(toCreature(creature, javaClass));
      return withReferee(interactionId, (referee) => referee.describe(fighter));
    };
    return {
      creature,
      description: describe(),
      fall: this.store.moves.fallOf(war, creature.id),
      war: war.number,
      javaClass,
      author: javaClass?.authorId ? this.classroom.nameOf(guildId, javaClass.authorId) : null,
    };
  }

  hasNewTypes(key: WarKey): boolean {
    return this.store.classes.isAnyInWar(key);
  }

  /** The classes that ran in these moves, as they were then. */
  classesIn(guildId: string, moves: readonly MoveRecord[]): ClassRecord[] {
    const ids = uniq(moves.flatMap(({ scene }) => Object.keys(scene?.lines ?? {})));
    return compact(ids.map((id) => this.store.classes.find(guildId, id)));
  }

  /** A page of the record, or of a range of it. */
  moves(key: WarKey, wanted: PageRequest, range?: MoveRange): Page<MoveRecord> {
    const war = this.#kept(key);
    const page = this.store.moves.page(war, range ?? { from: 1, to: war.moveCount }, wanted);
    if (range && page.total === 0) {
      throw new Refusal('war-moves-too-old');
    }
    return page;
  }

  wholeRecord(key: WarKey): MoveRecord[] {
    return this.store.moves.between(key, { from: 1, to: this.#kept(key).moveCount });
  }

  #kept(key: WarKey): WarRecord {
    const war = this.store.wars.find(key);
    if (war) return war;
    throw new Refusal('war-not-kept', { war: String(key.number) });
  }

  #details(war: WarRecord, isOver: boolean): WarDetails {
    const roster = this.store.creatures.all(war);
    const survivors = roster.filter(({ isAlive }) => isAlive);
    return {
      number: war.number,
      isLatest: false,
      moveCount: war.moveCount,
      roster,
      size: roster.length,
      survivorCount: survivors.length,
      firstSurvivors: firstOf(survivors),
      winners: isOver ? this.#winners(war, roster) : null,
    };
  }

  #winners(war: WarRecord, roster: readonly CreatureRecord[]): Winners {
    const championIds = new Set(war.result?.championIds);
    const mortals = roster.filter(({ isAlive, type }) => isAlive && type !== 'Dragon');
    const lastFallen = this.store.moves.lastFall(war)?.victimName;
    const last = mortals.length > 0 ? mortals.map(({ name }) => name) : compact([lastFallen]);
    const mostKills = Math.max(1, ...roster.map(({ kills }) => kills));
    const others = roster.filter(({ id, isAlive }) => !isAlive && !championIds.has(id));
    return {
      champions: roster.filter(({ id }) => championIds.has(id)),
      outlasted: others.slice(0, OUTLASTED_SHOWN).map(({ type }) => type),
      isTruce: war.result?.isTruce ?? false,
      lastMortals: war.result ? [] : last,
      didMortalsSurvive: mortals.length > 0,
      topKillers: roster.filter(({ kills }) => kills === mostKills),
    };
  }
}

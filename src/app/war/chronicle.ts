import type { Page, PageRequest } from '../../domain/lists.js';
import { Refusal } from '../../domain/refusal.js';
import { findNamed } from '../../domain/text.js';
import type { CreatureRecord } from '../../store/creature-store.js';
import type { MoveRange, MoveRecord } from '../../store/move-store.js';
import type { Store } from '../../store/store.js';
import { RESULTS_KEPT, type WarKey, type WarRecord } from '../../store/war-store.js';
import { Battlefield, revive } from './battlefield.js';

export { MOVES_KEPT } from '../../store/move-store.js';
export type { CreatureRecord, MoveRange, MoveRecord };

/** Who earned a headline in a war that is over. */
export interface Honours {
  /** The mortals who survived or, if none did, the last to fall. */
  readonly lastMortals: readonly string[];
  readonly didMortalsSurvive: boolean;
  readonly topKillers: readonly CreatureRecord[];
}

/** How a war stands. */
export interface WarState {
  readonly number: number;
  readonly moveCount: number;
  readonly roster: readonly CreatureRecord[];
  /** Present once the war is over. */
  readonly honours: Honours | null;
}

export interface CreatureCard {
  readonly creature: CreatureRecord;
  readonly description: string;
  readonly fall: MoveRecord | undefined;
  readonly war: number;
}

export function findCreature(roster: readonly CreatureRecord[], name: string): CreatureRecord {
  return findNamed(roster, name, 'creature', 'See them all with /creatures.');
}

/** Everything that can be read about a server's wars. */
export class Chronicle {
  constructor(private readonly store: Store) {}

  roster(guildId: string): CreatureRecord[] {
    return this.store.creatures.all(this.store.wars.current(guildId));
  }

  current(guildId: string): WarState {
    return this.stateOf(new Battlefield(this.store, guildId));
  }

  stateOf({ record, roster, war }: Battlefield): WarState {
    return this.#state(record, roster, war.isOver);
  }

  /** The running war, or one of the latest before it. */
  war(key: WarKey): WarState {
    if (key.number === this.store.wars.current(key.guildId).number) {
      return this.current(key.guildId);
    }
    const war = this.#kept(key);
    return this.#state(war, this.store.creatures.all(war), war.isFinished);
  }

  /** The last ten wars that were played to the end, newest first. */
  results(guildId: string): WarState[] {
    const current = this.current(guildId);
    const earlier = this.store.wars.finished(guildId).map((war) => this.war(war));
    return [...(current.honours && current.moveCount > 0 ? [current] : []), ...earlier].slice(
      0,
      RESULTS_KEPT,
    );
  }

  card(guildId: string, name: string): CreatureCard {
    const war = this.store.wars.current(guildId);
    const creature = findCreature(this.store.creatures.all(war), name);
    return {
      creature,
      description: revive(creature).toString(),
      fall: this.store.moves.fallOf(war, creature.id),
      war: war.number,
    };
  }

  /** A page of the record, or of a range of it. */
  moves(key: WarKey, wanted: PageRequest, range?: MoveRange): Page<MoveRecord> {
    const war = this.#kept(key);
    const page = this.store.moves.page(war, range ?? { from: 1, to: war.moveCount }, wanted);
    if (range && page.total === 0) {
      throw new Refusal('Those moves are too old to be in the record. Play on with /war.');
    }
    return page;
  }

  wholeRecord(key: WarKey): MoveRecord[] {
    return this.store.moves.between(key, { from: 1, to: this.#kept(key).moveCount });
  }

  #kept(key: WarKey): WarRecord {
    const war = this.store.wars.find(key);
    if (war) return war;
    throw new Refusal(`War ${key.number} is no longer kept. See the running one with /creatures.`);
  }

  #state(war: WarRecord, roster: readonly CreatureRecord[], isOver: boolean): WarState {
    const honours = isOver ? this.#honours(war, roster) : null;
    return { number: war.number, moveCount: war.moveCount, roster, honours };
  }

  #honours(war: WarRecord, roster: readonly CreatureRecord[]): Honours {
    const mortals = roster.filter((each) => each.isAlive && revive(each).isMortal());
    const lastFallen = this.store.moves.lastFall(war)?.victimName;
    const mostKills = Math.max(1, ...roster.map(({ kills }) => kills));
    return {
      lastMortals:
        mortals.length > 0 || !lastFallen ? mortals.map(({ name }) => name) : [lastFallen],
      didMortalsSurvive: mortals.length > 0,
      topKillers: roster.filter(({ kills }) => kills === mostKills),
    };
  }
}

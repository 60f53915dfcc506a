import { classmate, type Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { Paid } from '../../classroom/ledger.js';
import { completions } from '../../platform/text/lookup.js';
import { Refusal } from '../../platform/text/refusal.js';
import { findCreature } from './history.js';
import { LoadedWar } from './loaded-war.js';
import { OddsTable, type Odds } from './odds.js';
import type { CreatureRecord } from './store/creature-store.js';
import type { WarStores } from './store/index.js';
import type { MoveRecord } from './store/move-store.js';

export interface PlacedPrediction extends Odds {
  readonly war: number;
  readonly replaces: boolean;
}

/** What a fall did to the open predictions. */
export type PredictionResults =
  | { readonly kind: 'cancelled'; readonly count: number }
  | {
      readonly kind: 'judged';
      readonly victimName: string;
      readonly right: readonly { readonly name: string; readonly paid: Paid }[];
      readonly wrong: number;
    };

/** In a suggestion's label, this parts the creature's name from its odds, in every language. */
export const AFTER_NAME = ' · ';

/** Discord can send a suggestion's label in place of its value. A name may hold the separator too. */
function nameIn(typed: string, roster: readonly CreatureRecord[]): string {
  if (!typed.includes(AFTER_NAME) || completions(roster, typed).length > 0) return typed;
  const [longest] = roster
    .map(({ name }) => name)
    .filter((name) => typed.startsWith(name + AFTER_NAME))
    .sort((a, b) => b.length - a.length);
  return longest ?? typed.slice(0, typed.indexOf(AFTER_NAME));
}

/** Guesses at who falls next. */
export class Predictions {
  readonly #tables = new WeakMap<
    readonly CreatureRecord[],
    { hasGoblinHunt: boolean; table: OddsTable }
  >();

  constructor(
    private readonly store: WarStores,
    private readonly classroom: Classroom,
  ) {}

  choices(guildId: string): readonly Odds[] {
    return this.#oddsIn(guildId).choices;
  }

  /** @throws Refusal if there is nothing to predict. */
  openOdds(guildId: string): OddsTable {
    const table = this.#oddsIn(guildId);
    if (table.isOver) throw new Refusal('war-predict-war-over');
    if (table.choices.length === 0) throw new Refusal('war-predict-no-choice');
    return table;
  }

  predictByName(caller: Caller, name: string): PlacedPrediction {
    const table = this.#oddsIn(caller.guildId);
    return this.#predict(caller, table, findCreature(table.roster, nameIn(name, table.roster)));
  }

  predictById(caller: Caller, war: number, id: number): PlacedPrediction {
    const table = this.#oddsIn(caller.guildId);
    const creature = table.roster.find((each) => each.id === id);
    if (war !== table.war || !creature) throw new Refusal('war-predict-old-list');
    return this.#predict(caller, table, creature);
  }

  /** Whether other members' predictions oblige the caller to let a coin decide. Staff are exempt. */
  mustUseCoin(caller: Caller): boolean {
    const open = caller.isStaff ? [] : this.store.predictions.open(caller.guildId);
    return open.some(({ memberId }) => memberId !== caller.userId);
  }

  /** Closes every open prediction at a fall. Only a fall whose gear a coin decided pays. */
  settle(
    caller: Caller,
    war: number,
    fall: MoveRecord,
    isByCoin: boolean,
  ): PredictionResults | null {
    const open = this.store.predictions.open(caller.guildId);
    if (open.length === 0) return null;
    this.store.predictions.clear(caller.guildId);
    if (!isByCoin) return { kind: 'cancelled', count: open.length };
    const key = `prediction:${war}:${fall.number}`;
    const right = open
      .filter(({ creatureId }) => creatureId === fall.victimId)
      .map(({ memberId, memberName, points }) => ({
        name: memberName,
        paid: this.classroom.ledger.pay(classmate(caller, memberId), {
          key,
          source: 'war',
          amount: points,
        }),
      }));
    return {
      kind: 'judged',
      victimName: fall.victimName,
      right,
      wrong: open.length - right.length,
    };
  }

  cancelAll(guildId: string): void {
    this.store.predictions.clear(guildId);
  }

  countOpen(guildId: string): number {
    return this.store.predictions.open(guildId).length;
  }

  /** The odds depend on the roster and the house rule alone, so they last until one of those changes. */
  #oddsIn(guildId: string): OddsTable {
    const roster = this.store.creatures.all(this.store.wars.current(guildId));
    const { hasGoblinHunt } = this.classroom.settings(guildId);
    const known = this.#tables.get(roster);
    if (known?.hasGoblinHunt === hasGoblinHunt) return known.table;
    const table = new OddsTable(new LoadedWar(this.store, this.classroom, guildId));
    this.#tables.set(roster, { hasGoblinHunt, table });
    return table;
  }

  #predict(caller: Caller, table: OddsTable, { id, name }: CreatureRecord): PlacedPrediction {
    const odds = table.of(id);
    if (table.isOver) throw new Refusal('war-predict-war-over');
    if (!odds) throw new Refusal('war-predict-fallen', { name });
    const { chance, points } = odds.prospect;
    if (chance.ways === 0) {
      throw new Refusal('war-predict-impossible', { name });
    }
    if (chance.ways === chance.outOf) {
      throw new Refusal('war-predict-certain', { name });
    }
    const opensAt = this.store.wars.question(caller.guildId)?.opensAt ?? 0;
    if (opensAt > this.classroom.playTime(caller)) {
      throw new Refusal(
        'war-predict-attack-waits',
        {},
        this.classroom.realTime(caller.guildId, opensAt),
      );
    }
    const replaces = this.store.predictions.has(caller);
    this.store.predictions.save(caller, id, points);
    this.classroom.ledger.notePlay(caller, 'war', table.war);
    return { ...odds, war: table.war, replaces };
  }
}

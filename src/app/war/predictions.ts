import { Refusal } from '../../domain/refusal.js';
import type { Chance } from '../../domain/war/war.js';
import type { CreatureRecord } from '../../store/creature-store.js';
import type { MoveRecord } from '../../store/move-store.js';
import type { Store } from '../../store/store.js';
import { classmate, type Caller } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import type { Paid } from '../classroom/ledger.js';
import { Battlefield } from './battlefield.js';
import { findCreature } from './chronicle.js';

/** A right prediction earns this divided by its chance, so every pick is worth the same on average. */
const AVERAGE_POINTS = 3;
const MAX_POINTS = 50;

/** A creature's chance of falling next, and what calling it would earn. */
export interface Odds {
  readonly creature: CreatureRecord;
  readonly chance: Chance;
  readonly points: number;
}

export interface PlacedPrediction extends Odds {
  readonly war: number;
  readonly replaces: boolean;
}

/** What a fall did to the open predictions. */
export type Verdict =
  | { readonly kind: 'cancelled'; readonly count: number }
  | {
      readonly kind: 'judged';
      readonly victimName: string;
      readonly right: readonly { readonly name: string; readonly paid: Paid }[];
      readonly wrong: number;
    };

function pointsFor({ ways, outOf }: Chance): number {
  return Math.min(MAX_POINTS, Math.round((AVERAGE_POINTS * outOf) / ways));
}

/** Guesses at who falls next. */
export class Predictions {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
  ) {}

  /** The picks that are allowed: neither impossible nor certain. */
  choices(guildId: string): Odds[] {
    return this.choicesOn(new Battlefield(this.store, guildId));
  }

  choicesOn(field: Battlefield): Odds[] {
    return this.#odds(field).filter(({ chance }) => chance.ways > 0 && chance.ways < chance.outOf);
  }

  predictByName(caller: Caller, name: string): PlacedPrediction {
    const field = new Battlefield(this.store, caller.guildId);
    // A suggestion can arrive as its label, with the odds after the name.
    const isExact = field.roster.some((each) => each.name === name);
    const creature = findCreature(field.roster, isExact ? name : name.replace(/ · .*%.*$/, ''));
    return this.#predict(caller, field, creature);
  }

  predictById(caller: Caller, war: number, id: number): PlacedPrediction {
    const field = new Battlefield(this.store, caller.guildId);
    const creature = field.roster.find((each) => each.id === id);
    if (war !== field.record.number || !creature) {
      throw new Refusal('That list is out of date. Pick again with /predict.');
    }
    return this.#predict(caller, field, creature);
  }

  /** Whether other members' predictions keep the caller to fate. They never bind staff. */
  bindToFate(caller: Caller): boolean {
    const open = caller.isStaff ? [] : this.store.predictions.open(caller.guildId);
    return open.some(({ memberId }) => memberId !== caller.userId);
  }

  /** Closes every open prediction at a fall. Only a fall under fate pays. */
  settle(caller: Caller, war: number, fall: MoveRecord, isByFate: boolean): Verdict | null {
    const open = this.store.predictions.open(caller.guildId);
    if (open.length === 0) return null;
    this.store.predictions.clear(caller.guildId);
    if (!isByFate) return { kind: 'cancelled', count: open.length };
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

  #odds(field: Battlefield): Odds[] {
    return [...field.war.chancesToFall()].map(([creature, chance]) => ({
      creature: field.recordOf(creature),
      chance,
      points: field.record.isSeeded ? 0 : pointsFor(chance),
    }));
  }

  #predict(caller: Caller, field: Battlefield, { id, name }: CreatureRecord): PlacedPrediction {
    const odds = this.#odds(field).find(({ creature }) => creature.id === id);
    if (field.war.isOver) throw new Refusal('This war is over. Run /war, and press New war.');
    if (!odds) throw new Refusal(`${name} has already fallen. Pick a survivor with /predict.`);
    if (odds.chance.ways === 0) {
      throw new Refusal(`Nobody here can fell ${name}. Pick another creature with /predict.`);
    }
    if (odds.chance.ways === odds.chance.outOf) {
      throw new Refusal(`Only ${name} can still fall, so there is nothing to predict. Play /war.`);
    }
    const opensAt = this.store.wars.question(caller.guildId)?.opensAt ?? 0;
    if (opensAt > this.classroom.playTime(caller)) {
      throw new Refusal(
        'An attack is waiting for a wand or a shield. Predict once it is settled.',
        this.classroom.realTime(caller.guildId, opensAt),
      );
    }
    const open = this.store.predictions.open(caller.guildId);
    this.store.predictions.save(caller, id, odds.points);
    this.classroom.ledger.notePlay(caller, 'war', field.record.number);
    const replaces = open.some(({ memberId }) => memberId === caller.userId);
    return { ...odds, war: field.record.number, replaces };
  }
}

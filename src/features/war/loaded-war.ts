import { dayOf } from '../../classroom/calendar.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { Attack } from '../../exercises/war/attack.js';
import type { MagicalCreature } from '../../exercises/war/magical-creature.js';
import { diceFromState, type Dice } from '../../platform/dice.js';
import { championsOf } from './rules/champion.js';
import type { Place } from './rules/match-ups.js';
import { moveRecordOf, type MoveRecord } from './rules/move-record.js';
import { War, type Move } from './rules/war.js';
import type { CreatureName, CreatureRecord, NewCreature } from './store/creature-store.js';
import type { WarStores } from './store/index.js';
import type { Question, WarRecord } from './store/war-store.js';
import { isOneOfFour, type CreatureClass } from './types/creature-class.js';
import { JavaCreature, makeCreature } from './types/java-creature.js';
import type { Referee } from './types/ruling.js';

export function toCreature(record: CreatureRecord, javaClass?: CreatureClass): MagicalCreature {
  const creature = makeCreature(record, javaClass);
  creature.setAlive(record.isAlive);
  creature.equip(record.hasGear);
  return creature;
}

/** A server's running war. It reads a creature's row only once that is needed. */
export class LoadedWar {
  readonly war: War;
  /** How many creatures it has, with the fallen. */
  readonly size: number;
  readonly #dice: Dice;
  readonly #goblinsHunt: boolean;
  readonly #records = new Map<number, CreatureRecord>();
  #record: WarRecord;

  /** @param referee Needed only to play. */
  constructor(
    private readonly store: WarStores,
    private readonly classroom: Classroom,
    guildId: string,
    referee?: Referee,
  ) {
    const record = (this.#record = store.wars.current(guildId));
    this.#dice = diceFromState(record.dice);
    // A house rule that allows more kills must not reopen a war that has its result.
    this.#goblinsHunt = classroom.settings(guildId).hasGoblinHunt && !record.isFinished;
    const { living, size } = store.creatures.census(record);
    this.size = size;
    this.war = new War(living, (id) => this.#fetch(id), this.#dice.random, {
      goblinsHunt: this.#goblinsHunt,
      quietMoves: record.quietMoves,
      referee,
    });
  }

  get record(): WarRecord {
    return this.#record;
  }

  get isOver(): boolean {
    return this.#record.isFinished || this.war.isOver;
  }

  /** Whether it was fought and is over. Nothing may change it then. */
  get hasResult(): boolean {
    return this.#record.moveCount > 0 && this.isOver;
  }

  /** Whether it has had moves and can have more. */
  get isUnderWay(): boolean {
    return this.#record.moveCount > 0 && !this.isOver;
  }

  /** Whether only the lack of the house rule “goblins hunt” has ended it, and that is not yet final. */
  get isEndedByHouseRule(): boolean {
    if (!this.hasResult || this.#record.isFinished) return false;
    return !this.#isOverIf({ goblinsHunt: true });
  }

  /** Whether it is under way only because goblins hunt. */
  get needsHouseRule(): boolean {
    return this.isUnderWay && this.#isOverIf({ goblinsHunt: false });
  }

  /** Every row, so playing must not ask for it. */
  get roster(): readonly CreatureRecord[] {
    return this.store.creatures.all(this.#record);
  }

  /** Whether it is under way, and would be over with this roster. */
  wouldEndWith(roster: readonly NewCreature[]): boolean {
    if (!this.isUnderWay) return false;
    const survivors = roster.filter(({ isAlive }) => isAlive);
    if (survivors.some(({ type }) => !isOneOfFour(type))) return survivors.length < 2;
    const creatures = survivors.map((each) => makeCreature(each));
    return War.among(creatures, this.#dice.random, { goblinsHunt: this.#goblinsHunt }).isOver;
  }

  namesOf(places: readonly Place[]): CreatureName[] {
    return this.store.creatures.names(
      this.#record,
      places.map(({ id }) => id),
    );
  }

  recordOf(creature: MagicalCreature): CreatureRecord {
    return this.#row(this.war.idOf(creature));
  }

  attackOf({ attackerId, victimId, gear }: Question): Attack {
    const attacker = this.war.creature(attackerId);
    if (gear.wand !== undefined) attacker.equip(gear.wand);
    return { attacker, victim: this.war.creature(victimId), gear };
  }

  /** Stores moves that were just played, with all that they changed. */
  save(moves: readonly Move[], now: number): MoveRecord[] {
    const { moveCount } = this.#record;
    const changed = new Set<MagicalCreature>();
    const update = <Key extends keyof CreatureRecord>(
      creature: MagicalCreature,
      key: Key,
      value: CreatureRecord[Key] | undefined,
    ): void => {
      const before = this.recordOf(creature);
      if (value === undefined || JSON.stringify(value) === JSON.stringify(before[key])) return;
      this.#records.set(before.id, { ...before, [key]: value });
      changed.add(creature);
    };
    for (const { attacker, victim, gear, rule } of moves) {
      update(attacker, 'hasGear', gear.wand);
      update(victim, 'hasGear', gear.shield);
      for (const each of [attacker, victim]) {
        if (each instanceof JavaCreature) update(each, 'fields', each.fields);
      }
      if (rule !== 'fell') continue;
      update(attacker, 'kills', this.recordOf(attacker).kills + 1);
      update(victim, 'isAlive', false);
    }
    for (const each of changed) this.store.creatures.save(this.#record, this.recordOf(each));
    const records = moves.map((move, index) =>
      moveRecordOf(move, moveCount + index + 1, (each) => this.war.idOf(each)),
    );
    this.store.moves.add(this.#record, records);
    this.#record = {
      ...this.#record,
      dice: this.#dice.state(),
      moveCount: moveCount + moves.length,
      quietMoves: this.war.quietMoves,
    };
    this.store.wars.save(this.#record);
    if (this.hasResult) this.conclude(now);
    return records;
  }

  /** Makes its result final, and names the champion. */
  conclude(now: number): void {
    const kills = new Map(this.roster.map((each) => [each.id, each.kills]));
    const survivors = this.war.survivors.map((each) => ({
      ...each,
      kills: kills.get(each.id) ?? 0,
    }));
    const id = this.store.moves.lastFall(this.#record)?.victimId ?? 0;
    const result = {
      day: dayOf(this.classroom.settings(this.#record.guildId), now),
      championIds: championsOf(survivors, kills.has(id) ? { id } : undefined).map(
        (each) => each.id,
      ),
      isTruce: this.war.standstill === 'truce',
    };
    this.#record = { ...this.#record, isFinished: true, result };
    this.store.wars.finish(this.#record, result);
  }

  #isOverIf(houseRules: { goblinsHunt: boolean }): boolean {
    const fetch = (id: number): MagicalCreature => this.#fetch(id);
    return new War(this.war.survivors, fetch, this.#dice.random, houseRules).isOver;
  }

  #row(id: number): CreatureRecord {
    const record = this.#records.get(id) ?? this.store.creatures.find(this.#record, id);
    if (!record) throw new Error(`Creature ${id} is not in this war.`);
    this.#records.set(id, record);
    return record;
  }

  #fetch(id: number): MagicalCreature {
    const record = this.#row(id);
    const { type } = record;
    return toCreature(
      record,
      isOneOfFour(type) ? undefined : this.store.classes.inWar(this.#record, type),
    );
  }
}

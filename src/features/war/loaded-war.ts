import type { Classroom } from '../../classroom/classroom.js';
import type { Attack } from '../../exercises/war/attack.js';
import { createCreature } from '../../exercises/war/create-creature.js';
import type { MagicalCreature } from '../../exercises/war/magical-creature.js';
import { diceFromState, type Dice } from '../../platform/dice.js';
import { War, type Move } from './rules/war.js';
import type { CreatureRecord, NewCreature } from './store/creature-store.js';
import type { WarStores } from './store/index.js';
import type { MoveRecord } from './store/move-store.js';
import type { Question, WarRecord } from './store/war-store.js';

export function toCreature(record: CreatureRecord): MagicalCreature {
  const creature = createCreature(record);
  creature.setAlive(record.isAlive);
  creature.equip(record.hasGear);
  return creature;
}

/** A server's running war, loaded: it joins the stored rows to the domain's objects. */
export class LoadedWar {
  readonly war: War;
  readonly #store: WarStores;
  readonly #dice: Dice;
  readonly #goblinsHunt: boolean;
  readonly #records = new Map<MagicalCreature, CreatureRecord>();
  #record: WarRecord;

  constructor(store: WarStores, classroom: Classroom, guildId: string) {
    this.#store = store;
    this.#record = store.wars.current(guildId);
    this.#dice = diceFromState(this.#record.dice);
    for (const each of store.creatures.all(this.#record)) this.#records.set(toCreature(each), each);
    // A house rule that allows more kills must not reopen a war that has its result.
    const goblinsHunt = classroom.settings(guildId).hasGoblinHunt && !this.#record.isFinished;
    this.#goblinsHunt = goblinsHunt;
    this.war = new War([...this.#records.keys()], this.#dice.random, { goblinsHunt });
  }

  get record(): WarRecord {
    return this.#record;
  }

  /** Whether it was fought and is over. Nothing may change it then. */
  get hasResult(): boolean {
    return this.#record.moveCount > 0 && this.war.isOver;
  }

  /** Whether it has had moves and can have more. */
  get isUnderWay(): boolean {
    return this.#record.moveCount > 0 && !this.war.isOver;
  }

  /** Whether only the lack of the house rule “goblins hunt” has ended it, and that is not yet final. */
  get isEndedByHouseRule(): boolean {
    if (!this.hasResult || this.#record.isFinished) return false;
    return !new War([...this.war.survivors], this.#dice.random, { goblinsHunt: true }).isOver;
  }

  get roster(): CreatureRecord[] {
    return [...this.#records.values()];
  }

  /** Whether it is under way, and would be over with this roster. */
  wouldEndWith(roster: readonly NewCreature[]): boolean {
    if (!this.isUnderWay) return false;
    const survivors = roster.filter(({ isAlive }) => isAlive).map((each) => createCreature(each));
    return new War(survivors, this.#dice.random, { goblinsHunt: this.#goblinsHunt }).isOver;
  }

  recordOf(creature: MagicalCreature): CreatureRecord {
    const record = this.#records.get(creature);
    if (!record) throw new Error('That creature is not in this war.');
    return record;
  }

  attackOf({ attackerId, victimId, gear }: Question): Attack {
    const attacker = this.#survivor(attackerId);
    if (gear.wand !== undefined) attacker.equip(gear.wand);
    return { attacker, victim: this.#survivor(victimId), gear };
  }

  /** Stores moves that were just played, with all that they changed. */
  save(moves: readonly Move[]): MoveRecord[] {
    const { moveCount } = this.#record;
    const stored = new Map<MagicalCreature, CreatureRecord>();
    const update = (creature: MagicalCreature, change: Partial<CreatureRecord>): void => {
      if (!stored.has(creature)) stored.set(creature, this.recordOf(creature));
      this.#records.set(creature, { ...this.recordOf(creature), ...change });
    };
    for (const { attacker, victim, gear, outcome } of moves) {
      if (gear.wand !== undefined) update(attacker, { hasGear: gear.wand });
      if (gear.shield !== undefined) update(victim, { hasGear: gear.shield });
      if (!outcome.fell) continue;
      update(attacker, { kills: this.recordOf(attacker).kills + 1 });
      update(victim, { isAlive: false });
    }
    const records = moves.map((move, index) => this.#toRecord(move, moveCount + index + 1));
    for (const [creature, before] of stored) {
      const after = this.recordOf(creature);
      const isSame =
        after.hasGear === before.hasGear && after.kills === before.kills && after.isAlive;
      if (!isSame) this.#store.creatures.save(this.#record, after);
    }
    this.#store.moves.add(this.#record, records);
    this.#record = {
      ...this.#record,
      dice: this.#dice.state(),
      moveCount: moveCount + moves.length,
    };
    this.#store.wars.save(this.#record);
    return records;
  }

  #survivor(id: number): MagicalCreature {
    const creature = this.war.survivors.find((each) => this.recordOf(each).id === id);
    if (!creature) throw new Error(`Creature ${id} is not among the survivors.`);
    return creature;
  }

  #toRecord({ attacker, victim, gear, outcome }: Move, number: number): MoveRecord {
    const [from, to] = [this.recordOf(attacker), this.recordOf(victim)];
    return {
      number,
      attackerId: from.id,
      attackerName: from.name,
      attackerType: from.type,
      victimId: to.id,
      victimName: to.name,
      victimType: to.type,
      hasWand: gear.wand ?? null,
      hasShield: gear.shield ?? null,
      rule: outcome.rule,
    };
  }
}

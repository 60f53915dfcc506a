import { diceFromState, type Dice } from '../../domain/random.js';
import type { MagicalCreature } from '../../domain/war/magical-creature.js';
import { createCreature } from '../../domain/war/roster.js';
import { War, type Clash, type Move } from '../../domain/war/war.js';
import type { CreatureRecord } from '../../store/creature-store.js';
import type { MoveRecord } from '../../store/move-store.js';
import type { Store } from '../../store/store.js';
import type { Question, WarRecord } from '../../store/war-store.js';

export function revive(record: CreatureRecord): MagicalCreature {
  const creature = createCreature(record);
  creature.setAlive(record.isAlive);
  creature.equip(record.hasGear);
  return creature;
}

/** A server's running war, loaded: it joins the stored rows to the domain's objects. */
export class Battlefield {
  readonly war: War;
  readonly #store: Store;
  readonly #dice: Dice;
  readonly #records = new Map<MagicalCreature, CreatureRecord>();
  #record: WarRecord;

  constructor(store: Store, guildId: string) {
    this.#store = store;
    this.#record = store.wars.current(guildId);
    this.#dice = diceFromState(this.#record.dice);
    for (const each of store.creatures.all(this.#record)) this.#records.set(revive(each), each);
    const houseRules = { goblinsHunt: store.guilds.get(guildId).hasGoblinHunt };
    this.war = new War([...this.#records.keys()], this.#dice.random, houseRules);
  }

  get record(): WarRecord {
    return this.#record;
  }

  get roster(): CreatureRecord[] {
    return [...this.#records.values()];
  }

  recordOf(creature: MagicalCreature): CreatureRecord {
    const record = this.#records.get(creature);
    if (!record) throw new Error('That creature is not in this war.');
    return record;
  }

  clashOf({ attackerId, victimId, gear }: Question): Clash {
    const attacker = this.#survivor(attackerId);
    if (gear.wand !== undefined) attacker.equip(gear.wand);
    return { attacker, victim: this.#survivor(victimId), gear };
  }

  /** Stores moves that were just played, with all that they changed. */
  save(moves: readonly Move[]): MoveRecord[] {
    const { moveCount } = this.#record;
    const changed = new Set<MagicalCreature>();
    const update = (creature: MagicalCreature, change: Partial<CreatureRecord>): void => {
      this.#records.set(creature, { ...this.recordOf(creature), ...change });
      changed.add(creature);
    };
    for (const { attacker, victim, gear, outcome } of moves) {
      if (gear.wand !== undefined) update(attacker, { hasGear: gear.wand });
      if (gear.shield !== undefined) update(victim, { hasGear: gear.shield });
      if (!outcome.fell) continue;
      update(attacker, { kills: this.recordOf(attacker).kills + 1 });
      update(victim, { isAlive: false });
    }
    const records = moves.map((move, index) => this.#toRecord(move, moveCount + index + 1));
    for (const each of changed) this.#store.creatures.save(this.#record, this.recordOf(each));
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

import type { RosterEntry } from '../domain/war/roster.js';
import type { Database } from './database.js';
import type { WarKey } from './war-store.js';

export interface NewCreature extends RosterEntry {
  readonly isAlive: boolean;
  readonly isSample: boolean;
}

/** A creature as it stands in one war. */
export interface CreatureRecord extends NewCreature {
  readonly id: number;
  readonly hasGear: boolean;
  readonly kills: number;
}

export class CreatureStore {
  constructor(private readonly db: Database) {}

  /** In the order in which they joined. */
  all({ guildId, number }: WarKey): CreatureRecord[] {
    return this.db.all<CreatureRecord>`
      SELECT id, name, type, color, age, is_alive, is_sample, has_gear, kills FROM creatures
      WHERE guild_id = ${guildId} AND war = ${number} AND NOT is_removed ORDER BY id`;
  }

  add({ guildId, number }: WarKey, creatures: readonly NewCreature[]): void {
    let id = this.db.number`
      SELECT max(id) FROM creatures WHERE guild_id = ${guildId} AND war = ${number}`;
    for (const { name, type, color, age, isAlive, isSample } of creatures) {
      this.db.run`
        INSERT INTO creatures (guild_id, war, id, name, type, color, age, is_alive, is_sample)
        VALUES (${guildId}, ${number}, ${++id}, ${name}, ${type}, ${color}, ${age},
          ${isAlive}, ${isSample})`;
    }
  }

  save({ guildId, number }: WarKey, creature: CreatureRecord): void {
    this.db.run`
      UPDATE creatures SET
        name = ${creature.name}, type = ${creature.type}, color = ${creature.color},
        age = ${creature.age}, is_alive = ${creature.isAlive}, is_sample = ${creature.isSample},
        has_gear = ${creature.hasGear}, kills = ${creature.kills}
      WHERE guild_id = ${guildId} AND war = ${number} AND id = ${creature.id}`;
  }

  remove({ guildId, number }: WarKey, id: number): void {
    this.db.run`
      UPDATE creatures SET is_removed = 1
      WHERE guild_id = ${guildId} AND war = ${number} AND id = ${id}`;
  }
}

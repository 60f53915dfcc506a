import { Dragon } from '../../../exercises/war/dragon.js';
import type { Database } from '../../../platform/database/database.js';
import type { Memo } from '../../../platform/database/memo.js';
import { KINDS, type Kind, type Place } from '../rules/match-ups.js';
import type { RosterEntry } from '../rules/roster-entry.js';
import type { Fields } from '../types/ruling.js';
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
  readonly fields: Fields;
}

export type CreatureName = Pick<CreatureRecord, 'id' | 'name' | 'type'>;

const ROSTERS_REMEMBERED = 16;

/** A census counts the fallen as one more kind. It reads each creature as one number: its id, then its kind. */
const FALLEN = 7;
const KINDS_AN_ID = 8;
const CENSUS = `
  SELECT json_group_array(id * ${KINDS_AN_ID} + CASE
    WHEN NOT is_alive THEN ${FALLEN}
    WHEN type = 'Dragon' THEN iif(age < ${Dragon.ADULT_AGE}, ${KINDS.youngDragon}, ${KINDS.Dragon})
    WHEN type = 'Elf' THEN ${KINDS.Elf}
    WHEN type = 'Genie' THEN ${KINDS.Genie}
    WHEN type = 'Goblin' THEN ${KINDS.Goblin}
    WHEN type IN (
      SELECT type FROM war_classes AS used
      CROSS JOIN creature_classes AS class ON (class.guild_id, class.id) = (used.guild_id, class_id)
      WHERE used.guild_id = ? AND used.war = ? AND NOT is_mortal
    ) THEN ${KINDS.immortalNewType}
    ELSE ${KINDS.mortalNewType}
  END) AS codes_json
  FROM creatures WHERE guild_id = ? AND war = ? AND NOT is_removed`;

export class CreatureStore {
  /** A class reads one roster many times between two changes, as when everyone predicts. */
  readonly #rosters: Memo<readonly CreatureRecord[]>;

  constructor(private readonly db: Database) {
    this.#rosters = db.memo(ROSTERS_REMEMBERED);
  }

  /** In the order in which they joined. It is the same list for as long as nothing changes. */
  all({ guildId, number }: WarKey): readonly CreatureRecord[] {
    return this.#rosters.get(
      `${guildId} ${number}`,
      () => this.db.all<CreatureRecord>`
      SELECT id, name, type, color, age, is_alive, is_sample, has_gear, kills, fields_json
      FROM creatures
      WHERE guild_id = ${guildId} AND war = ${number} AND NOT is_removed ORDER BY id`,
    );
  }

  /** The living in the order in which they joined, and the number of all. It reads no names. */
  census({ guildId, number }: WarKey): { living: Place[]; size: number } {
    const [row] = this.db.all<{ codes: number[] }>(CENSUS, guildId, number, guildId, number);
    const codes = Int32Array.from(row?.codes ?? []).sort();
    const living: Place[] = [];
    for (const code of codes) {
      const kind = code % KINDS_AN_ID;
      if (kind !== FALLEN) living.push({ id: (code - kind) / KINDS_AN_ID, kind: kind as Kind });
    }
    return { living, size: codes.length };
  }

  find({ guildId, number }: WarKey, id: number): CreatureRecord | undefined {
    return this.db.get<CreatureRecord>`
      SELECT id, name, type, color, age, is_alive, is_sample, has_gear, kills, fields_json
      FROM creatures WHERE guild_id = ${guildId} AND war = ${number} AND id = ${id}`;
  }

  /** In the order of `ids`. */
  names({ guildId, number }: WarKey, ids: readonly number[]): CreatureName[] {
    return this.db.all`
      SELECT creatures.id, name, creatures.type FROM json_each(${ids}) CROSS JOIN creatures
      WHERE guild_id = ${guildId} AND war = ${number} AND creatures.id = value ORDER BY key`;
  }

  add({ guildId, number }: WarKey, creatures: readonly NewCreature[]): void {
    this.#rosters.forget(`${guildId} ${number}`);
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
    this.#rosters.forget(`${guildId} ${number}`);
    this.db.run`
      UPDATE creatures SET
        name = ${creature.name}, type = ${creature.type}, color = ${creature.color},
        age = ${creature.age}, is_alive = ${creature.isAlive}, is_sample = ${creature.isSample},
        has_gear = ${creature.hasGear}, kills = ${creature.kills}, fields_json = ${creature.fields}
      WHERE guild_id = ${guildId} AND war = ${number} AND id = ${creature.id}`;
  }

  remove({ guildId, number }: WarKey, id: number): void {
    this.#rosters.forget(`${guildId} ${number}`);
    this.db.run`
      UPDATE creatures SET is_removed = 1
      WHERE guild_id = ${guildId} AND war = ${number} AND id = ${id}`;
  }
}

import type { MemberKey } from '../../../../classroom/store/member-store.js';
import type { CreatureType } from '../../../../exercises/war/create-creature.js';
import type { Database } from '../../../../platform/database/database.js';
import type { Scorecard } from '../round.js';
import type { RoundKey } from './round-store.js';

/** A member's pick for one day. */
export interface Entry extends MemberKey {
  readonly day: string;
  readonly type: CreatureType;
  /** The member's team when they picked. */
  readonly teamId: string | null;
}

/** An entry whose day is over. */
export interface PlacedEntry extends Entry {
  readonly place: number;
}

export interface PaidEntry extends PlacedEntry {
  readonly isAlive: boolean;
  readonly points: number;
}

export class EntryStore {
  constructor(private readonly db: Database) {}

  find({ guildId, userId }: MemberKey, day: string): Entry | undefined {
    return this.db.get<Entry>`
      SELECT *, member_id AS user_id FROM arena_entries
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND day = ${day}`;
  }

  /** The member's latest round that was played, up to and including `day`. */
  latestPaid({ guildId, userId }: MemberKey, day: string): PaidEntry | undefined {
    return this.db.get<PaidEntry>`
      SELECT *, member_id AS user_id FROM arena_entries
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND day <= ${day} AND EXISTS (
        SELECT 1 FROM arena_rounds
        WHERE guild_id = ${guildId} AND day = arena_entries.day AND stage = 'settled'
      )
      ORDER BY day DESC LIMIT 1`;
  }

  count({ guildId, day }: RoundKey): number {
    return this.db.number`
      SELECT count(*) FROM arena_entries INDEXED BY arena_entries_by_place
      WHERE guild_id = ${guildId} AND day = ${day}`;
  }

  unplaced({ guildId, day }: RoundKey, limit: number): Entry[] {
    return this.db.all<Entry>`
      SELECT *, member_id AS user_id FROM arena_entries INDEXED BY arena_entries_by_place
      WHERE guild_id = ${guildId} AND day = ${day} AND place IS NULL LIMIT ${limit}`;
  }

  /** Those in `count` places from `first`. A place whose member is erased has none. */
  inPlaces({ guildId, day }: RoundKey, first: number, count: number): PlacedEntry[] {
    return this.db.all<PlacedEntry>`
      SELECT *, member_id AS user_id FROM arena_entries INDEXED BY arena_entries_by_place
      WHERE guild_id = ${guildId} AND day = ${day} AND place >= ${first} AND place < ${first + count}`;
  }

  /** Takes the place of the member's earlier pick that day. */
  save({ guildId, userId, day, type, teamId }: Entry): void {
    this.db.run`
      REPLACE INTO arena_entries (guild_id, member_id, day, type, team_id)
      VALUES (${guildId}, ${userId}, ${day}, ${type}, ${teamId})`;
  }

  savePlace({ guildId, userId, day }: Entry, place: number): void {
    this.db.run`
      UPDATE arena_entries SET place = ${place}
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND day = ${day}`;
  }

  saveScorecard({ guildId, userId, day }: Entry, { isAlive, points }: Scorecard): void {
    this.db.run`
      UPDATE arena_entries SET is_alive = ${isAlive}, points = ${points}
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND day = ${day}`;
  }

  /** Deletes a day's entries, or `limit` of them. Returns how many there were. */
  delete({ guildId, day }: RoundKey, limit = -1): number {
    return this.db.run`
      DELETE FROM arena_entries INDEXED BY arena_entries_by_place
      WHERE guild_id = ${guildId} AND day = ${day} LIMIT ${limit}`;
  }
}

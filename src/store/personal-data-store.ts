import type { Database } from './database.js';
import { holderOf } from './limit-store.js';
import type { MemberKey } from './member-store.js';

interface Holding {
  readonly table: string;
  /** The column that holds the member's id. */
  readonly column: string;
  /** What the member gets of each row. It never includes another member, or a game's secrets. */
  readonly exported: string;
  /** A shared row only loses the id. Any other goes with the member, by cascade. */
  readonly isShared?: true;
}

/** Every column that holds a member's id. A test compares this list with the schema. */
const HOLDINGS: readonly Holding[] = [
  { table: 'members', column: 'id', exported: 'id, name, is_ranked, is_challengeable' },
  { table: 'confirmations', column: 'member_id', exported: 'details_json, expires_at' },
  { table: 'plays', column: 'member_id', exported: 'day, season, game, game_id' },
  { table: 'points', column: 'member_id', exported: 'key, source, amount, day, season' },
  { table: 'point_totals', column: 'member_id', exported: 'period, source, amount' },
  { table: 'staff_log', column: 'actor_id', exported: 'logged_at, action', isShared: true },
  { table: 'staff_log', column: 'subject_id', exported: 'logged_at, action' },
  { table: 'war_questions', column: 'asker_id', exported: 'id, first_move', isShared: true },
  { table: 'predictions', column: 'member_id', exported: 'creature_id, points' },
  {
    table: 'pets',
    column: 'member_id',
    exported:
      'id, slot, species_json, is_special, nickname, is_name_locked, is_active, xp, trainings',
  },
  { table: 'battles', column: 'member_id', exported: 'id, pet_id, wild_json, state_json' },
  { table: 'battles', column: 'rival_id', exported: 'id, rival_pet_id, state_json' },
  { table: 'challenges', column: 'member_id', exported: 'id, pet_id, is_open' },
  { table: 'challenges', column: 'rival_id', exported: 'id, rival_pet_id, is_open' },
  {
    table: 'boards',
    column: 'starter_id',
    exported: 'id, channel_id, layout, number',
    isShared: true,
  },
  {
    table: 'board_steps',
    column: 'member_id',
    exported: 'channel_id, number, pair_json',
    isShared: true,
  },
];

/** After a colon, an allowance's kind names another member. */
const ALLOWANCE = "substr(kind, 1, instr(kind || ':', ':') - 1) AS kind, day, used";

/** Everything that a server's data holds on one member. */
export class PersonalDataStore {
  constructor(private readonly db: Database) {}

  /** The rows, under `table.column`. */
  export(member: MemberKey): Record<string, object[]> {
    const read = ({ table, column, exported }: Holding, key: string): [string, object[]] => [
      `${table}.${column}`,
      this.db.all(
        `SELECT ${exported} FROM ${table} WHERE guild_id = ? AND ${column} = ?`,
        member.guildId,
        key,
      ),
    ];
    return Object.fromEntries([
      ...HOLDINGS.map((holding) => read(holding, member.userId)),
      read({ table: 'allowances', column: 'holder', exported: ALLOWANCE }, holderOf(member)),
      read({ table: 'mutes', column: 'holder', exported: 'ends_at' }, holderOf(member)),
    ]);
  }

  /** Today's allowances and any mute stay, under a hash, until they run out. */
  erase({ guildId, userId }: MemberKey): void {
    // The log still shows that staff acted, but no longer on whom or how.
    this.db.run`
      UPDATE staff_log SET subject_id = NULL, action = 'Acted on a member whose data is now erased'
      WHERE guild_id = ${guildId} AND subject_id = ${userId}`;
    for (const { table, column } of HOLDINGS.filter(({ isShared }) => isShared)) {
      this.db.run(
        `UPDATE ${table} SET ${column} = NULL WHERE guild_id = ? AND ${column} = ?`,
        guildId,
        userId,
      );
    }
    this.db.run`DELETE FROM members WHERE guild_id = ${guildId} AND id = ${userId}`;
  }
}

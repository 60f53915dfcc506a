import type { Database } from '../../platform/database/database.js';
import { holderOf } from './limit-store.js';
import type { MemberKey } from './member-store.js';

/**
 * A column that holds a member's id. A test compares the features' lists with the schema.
 * The readable export heads its rows with the message `export-heading-<table>`.
 */
export interface Holding {
  readonly table: string;
  /** The column that holds the member's id. */
  readonly column: string;
  /** What the member gets of each row. It never includes another member, or a game's secrets. */
  readonly exported: string;
  /** The exported times that are in play time, by their names in a row, such as `expiresAt`. */
  readonly playTimes?: readonly string[];
  /** A shared row only loses the id. Any other is deleted. */
  readonly isShared?: true;
}

const NAME: Holding = {
  table: 'members',
  column: 'id',
  exported: 'id, name, is_ranked, is_challengeable',
};

const STAFF_ACTIONS: Holding = {
  table: 'staff_log',
  column: 'actor_id',
  exported: 'logged_at, action, values_json',
  isShared: true,
};

function teamNameIn(table: string): string {
  return `(SELECT name FROM teams WHERE guild_id = ${table}.guild_id AND id = team_id) AS team`;
}

/** The classroom's own rows that refer to a member. */
const HOLDINGS: readonly Holding[] = [
  {
    table: 'confirmations',
    column: 'member_id',
    exported: 'details_json, expires_at',
    playTimes: ['expiresAt'],
  },
  { table: 'plays', column: 'member_id', exported: 'day, season, game, game_id' },
  { table: 'points', column: 'member_id', exported: 'key, source, amount, day, season' },
  { table: 'point_totals', column: 'member_id', exported: 'period, source, amount' },
  { table: 'team_members', column: 'member_id', exported: teamNameIn('team_members') },
  {
    table: 'team_points',
    column: 'member_id',
    exported: `${teamNameIn('team_points')}, period, source, amount`,
  },
  STAFF_ACTIONS,
  { table: 'staff_log', column: 'subject_id', exported: 'logged_at, action, values_json' },
];

/** After a colon, an allowance's kind names another member. */
const ALLOWANCE = "substr(kind, 1, instr(kind || ':', ':') - 1) AS kind, day, used";

function removalOf({ table, column, isShared }: Holding): string {
  return isShared ? `UPDATE ${table} SET ${column} = NULL` : `DELETE FROM ${table}`;
}

/** Everything that a server's data holds on one member. */
export class PersonalDataStore {
  readonly #references: readonly Holding[];
  /** SQL that is true of a row of `members` that nothing refers to. */
  readonly #isUnused: string;

  constructor(
    private readonly db: Database,
    ofFeatures: readonly Holding[],
  ) {
    this.#references = [...HOLDINGS, ...ofFeatures];
    this.#isUnused = this.#references
      .map(
        ({ table, column }) =>
          `NOT EXISTS (SELECT 1 FROM ${table} WHERE guild_id = members.guild_id AND ${column} = members.id)`,
      )
      .join(' AND ');
  }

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
      ...[NAME, ...this.#references].map((holding) => read(holding, member.userId)),
      read({ table: 'allowances', column: 'holder', exported: ALLOWANCE }, holderOf(member)),
      read({ table: 'mutes', column: 'holder', exported: 'starts_at, ends_at' }, holderOf(member)),
      read({ table: 'barred_names', column: 'holder', exported: 'starts_at' }, holderOf(member)),
      read(
        { table: 'kept_preferences', column: 'holder', exported: 'is_ranked, is_challengeable' },
        holderOf(member),
      ),
    ]);
  }

  /** @param source A key of the export. */
  playTimesIn(source: string): readonly string[] {
    return (
      this.#references.find(({ table, column }) => `${table}.${column}` === source)?.playTimes ?? []
    );
  }

  /** Today's allowances, any mute and any barred names stay, under a hash, until they run out. */
  erase(member: MemberKey): void {
    const { guildId, userId } = member;
    this.#blankLogSubjects(guildId, userId);
    for (const holding of this.#references) {
      this.db.run(
        `${removalOf(holding)} WHERE guild_id = ? AND ${holding.column} = ?`,
        guildId,
        userId,
      );
    }
    this.db.run`DELETE FROM members WHERE guild_id = ${guildId} AND id = ${userId}`;
    this.#dropKeptPreferences(guildId, holderOf(member));
  }

  /** Erases the member whom this hash stands for. */
  eraseHolder(guildId: string, holder: string): void {
    const member = this.#members(guildId).find((each) => holderOf(each) === holder);
    if (member) this.erase(member);
    else this.#dropKeptPreferences(guildId, holder);
  }

  /**
   * Erases up to `limit` rows of the members' data, and returns false once none is left. Staff keep
   * their names, and only so that the log still says who acted.
   */
  eraseSomeOfEveryone(guildId: string, limit: number): boolean {
    this.#blankLogSubjects(guildId, null);
    this.db.run`DELETE FROM barred_names WHERE guild_id = ${guildId}`;
    for (const holding of this.#references.filter((each) => each !== STAFF_ACTIONS)) {
      const rows = `WHERE guild_id = ? AND ${holding.column} IS NOT NULL LIMIT ?`;
      if (this.db.run(`${removalOf(holding)} ${rows}`, guildId, limit) > 0) return true;
    }
    // Each of these is checked against every table, so they go fewer at a time.
    const erased = this.db.run`
      DELETE FROM members WHERE guild_id = ${guildId} AND id NOT IN (
        SELECT actor_id FROM staff_log WHERE guild_id = ${guildId} AND actor_id IS NOT NULL
      ) LIMIT ${Math.ceil(limit / 20)}`;
    return erased > 0;
  }

  /**
   * Forgets whoever has nothing here but a name, or checks one member alone. A privacy choice keeps
   * its member, unless it outlived an erasure and so is kept under a hash.
   */
  forgetBareNames(guildId: string, userId?: string): void {
    const unused = this.db.all<MemberKey & { isDefault: boolean }>(
      `SELECT guild_id, id AS user_id, is_ranked AND is_challengeable AS is_default FROM members
       WHERE guild_id = ? AND id = coalesce(?, id) AND ${this.#isUnused}`,
      guildId,
      userId,
    );
    for (const member of unused) {
      this.db.run`
        DELETE FROM members WHERE guild_id = ${guildId} AND id = ${member.userId} AND (
          ${member.isDefault} OR EXISTS (
            SELECT 1 FROM kept_preferences WHERE guild_id = ${guildId} AND holder = ${holderOf(member)}
          )
        )`;
    }
  }

  #members(guildId: string): MemberKey[] {
    return this.db.all<MemberKey>`
      SELECT guild_id, id AS user_id FROM members WHERE guild_id = ${guildId}`;
  }

  /** The log still shows that staff acted, but no longer on whom or how. Null is everyone. */
  #blankLogSubjects(guildId: string, userId: string | null): void {
    this.db.run`
      UPDATE staff_log SET subject_id = NULL, action = ${'log-erased-subject'}, values_json = '{}'
      WHERE guild_id = ${guildId} AND subject_id = coalesce(${userId}, subject_id)`;
  }

  #dropKeptPreferences(guildId: string, holder: string): void {
    this.db.run`DELETE FROM kept_preferences WHERE guild_id = ${guildId} AND holder = ${holder}`;
  }
}

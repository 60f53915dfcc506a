import type { MemberNow } from '../../../classroom/caller.js';
import type { SchoolDay } from '../../../classroom/store/ledger-store.js';
import type { MemberKey } from '../../../classroom/store/member-store.js';
import type { Holding } from '../../../classroom/store/personal-data-store.js';
import type { Database } from '../../../platform/database/database.js';
import type { Picks } from '../tasks/task.js';

export const WORKSHOP_HOLDINGS: readonly Holding[] = [
  {
    table: 'workshop_work',
    column: 'member_id',
    exported: `coalesce((SELECT name FROM workshop_tasks
        WHERE guild_id = workshop_work.guild_id AND id = task), task) AS task,
      worked_at, failures, failed_cases AS failed_case_ids, passed_on, passed_by IS 'typing' AS is_typed,
      (SELECT group_concat(value, char(10)) FROM json_each(picks_json)) AS picked_lines, draft AS code`,
  },
];

export type Way = 'menus' | 'typing';

export interface Work {
  readonly failures: number;
  readonly passedBy: Way | null;
  readonly picks: Picks;
  readonly draft: string | null;
}

/** So many members have failed just these cases of a task. */
export interface Tally {
  readonly task: string;
  readonly failedCases: number;
  readonly members: number;
  readonly passed: number;
}

/** Stands for the tests that a task no longer has. */
const FORMER_CASE = 30;

const UNTOUCHED: Work = { failures: 0, passedBy: null, picks: [], draft: null };

/** Members' drafts, picks and results. */
export class WorkStore {
  constructor(private readonly db: Database) {}

  get({ guildId, userId }: MemberKey, task: string): Work {
    const work = this.db.get<Work>`
      SELECT failures, passed_by, picks_json, draft FROM workshop_work
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND task = ${task}`;
    return work ?? UNTOUCHED;
  }

  /** How each task that the member has begun was passed, if it was. The latest comes first. */
  begun({ guildId, userId }: MemberKey): Map<string, Way | null> {
    const rows = this.db.all<{ task: string; passedBy: Way | null }>`
      SELECT task, passed_by FROM workshop_work
      WHERE guild_id = ${guildId} AND member_id = ${userId} ORDER BY worked_at DESC`;
    return new Map(rows.map(({ task, passedBy }) => [task, passedBy]));
  }

  /** Keeps what is given, and leaves the rest. */
  keep(member: MemberNow, task: string, { draft, picks }: { draft?: string; picks?: Picks }): void {
    const { guildId, userId, now } = member;
    const chosen = picks ? JSON.stringify(picks) : null;
    this.db.run`
      INSERT INTO workshop_work (guild_id, member_id, task, worked_at, picks_json, draft)
      VALUES (${guildId}, ${userId}, ${task}, ${now}, coalesce(${chosen}, '[]'), ${draft ?? null})
      ON CONFLICT DO UPDATE SET worked_at = excluded.worked_at,
        picks_json = coalesce(${chosen}, picks_json), draft = coalesce(excluded.draft, draft)`;
  }

  noteFailure({ guildId, userId }: MemberKey, task: string, failedCase: number): void {
    this.db.run`
      UPDATE workshop_work SET failures = failures + 1, failed_cases = failed_cases | (1 << ${failedCase})
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND task = ${task}`;
  }

  /** The first day stays, and so does a pass by typing. */
  notePass({ guildId, userId }: MemberKey, task: string, way: Way, when: SchoolDay): void {
    this.db.run`
      UPDATE workshop_work SET passed_by = iif(passed_by = 'typing', passed_by, ${way}),
        passed_on = coalesce(passed_on, ${when.day}),
        passed_season = coalesce(passed_season, ${when.season})
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND task = ${task}`;
  }

  daysPassed({ guildId, userId }: MemberKey, season: number): string[] {
    const rows = this.db.all<{ passedOn: string }>`
      SELECT passed_on FROM workshop_work
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND passed_season = ${season}`;
    return rows.map(({ passedOn }) => passedOn);
  }

  /** Of those who have had a verdict. */
  tallies(guildId: string): Tally[] {
    return this.db.all<Tally>`
      SELECT task, failed_cases, count(*) AS members, count(passed_by) AS passed
      FROM workshop_work INDEXED BY workshop_work_by_task
      WHERE guild_id = ${guildId} AND (failed_cases > 0 OR passed_by IS NOT NULL)
      GROUP BY task, failed_cases`;
  }

  /** For when a task's tests change. Whoever failed still counts as having tried. */
  forgetFailedCases(guildId: string, task: string): void {
    this.db.run`
      UPDATE workshop_work SET failed_cases = 1 << ${FORMER_CASE}
      WHERE guild_id = ${guildId} AND task = ${task} AND failed_cases > 0`;
  }
}

import type { MemberNow } from '../../../classroom/caller.js';
import type { Database } from '../../../platform/database/database.js';
import type { Question } from '../questions/question.js';

export interface Report {
  readonly questionId: string;
  /** It may be empty. */
  readonly reason: string;
}

/** The questions that members have reported, and those that staff have hidden, by template. */
export class ReviewStore {
  constructor(private readonly db: Database) {}

  hidden(guildId: string): Set<string> {
    const rows = this.db.all<{ template: string }>`
      SELECT template FROM hidden_questions WHERE guild_id = ${guildId}`;
    return new Set(rows.map(({ template }) => template));
  }

  hide(guildId: string, template: string, isOwed: boolean): void {
    this.db.run`REPLACE INTO hidden_questions VALUES (${guildId}, ${template}, ${isOwed})`;
  }

  restore(guildId: string, template: string): void {
    this.db
      .run`DELETE FROM hidden_questions WHERE guild_id = ${guildId} AND template = ${template}`;
  }

  /** A hidden template for which points are still to be paid. */
  firstOwed(guildId: string): string | undefined {
    return this.db.get<{ template: string }>`
      SELECT template FROM hidden_questions WHERE guild_id = ${guildId} AND is_owed LIMIT 1`
      ?.template;
  }

  /** Takes the place of the member's earlier report on that template. */
  report({ guildId, userId, now }: MemberNow, { id, template }: Question, reason: string): void {
    this.db.run`
      REPLACE INTO question_reports
      VALUES (${guildId}, ${template}, ${userId}, ${id}, ${reason}, ${now})`;
  }

  /** The latest, with those that give a reason first. */
  reports(guildId: string, template: string, limit: number): Report[] {
    return this.db.all<Report>`
      SELECT question_id, reason FROM question_reports
      WHERE guild_id = ${guildId} AND template = ${template}
      ORDER BY reason = '', reported_at DESC LIMIT ${limit}`;
  }

  reportCounts(guildId: string): Map<string, number> {
    const rows = this.db.all<{ template: string; count: number }>`
      SELECT template, count(*) AS count FROM question_reports
      WHERE guild_id = ${guildId} GROUP BY template`;
    return new Map(rows.map(({ template, count }) => [template, count]));
  }

  clearReports(guildId: string, template: string): void {
    this.db
      .run`DELETE FROM question_reports WHERE guild_id = ${guildId} AND template = ${template}`;
  }
}

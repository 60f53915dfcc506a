import type { Belief } from '../../../classroom/java/beliefs/names.js';
import type { Earned } from '../../../classroom/ledger.js';
import type { SchoolDay } from '../../../classroom/store/ledger-store.js';
import type { MemberKey } from '../../../classroom/store/member-store.js';
import type { Database } from '../../../platform/database/database.js';
import type { Subject } from '../questions/question.js';

/** One that is retired or hidden tells nothing of what the member knows, and has only the first two. */
export interface Result {
  /** The place of the chosen answer, from 0 for A. */
  readonly choice: number;
  readonly isRight: boolean;
  readonly topic?: Subject | undefined;
  /** The beliefs behind the chosen answer, and those behind any of the question's options. */
  readonly shown?: readonly Belief[];
  readonly tested?: readonly Belief[];
}

/** One member's questions of one day, with a result for each that they have answered. */
export interface QuizDay extends SchoolDay {
  readonly questionIds: readonly string[];
  readonly seed: number;
  readonly results: readonly Result[];
  /** How many answers make the day count for credit. It never rises. */
  readonly needed: number;
}

/** A wrong daily answer. */
export interface Miss extends MemberKey, Earned {
  readonly number: number;
  readonly template: string;
}

export interface Score {
  readonly answered: number;
  readonly correct: number;
}

export function scoreOf(results: readonly Result[]): Score {
  return { answered: results.length, correct: results.filter(({ isRight }) => isRight).length };
}

export class QuizDayStore {
  constructor(private readonly db: Database) {}

  find({ guildId, userId }: MemberKey, day: string): QuizDay | undefined {
    return this.db.get<QuizDay>`
      SELECT day, season, question_ids_json, seed, results_json, needed FROM quiz_days
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND day = ${day}`;
  }

  /** The latest days, newest first, whatever their season. */
  latest({ guildId, userId }: MemberKey, count: number): QuizDay[] {
    return this.db.all<QuizDay>`
      SELECT day, season, question_ids_json, seed, results_json, needed FROM quiz_days
      WHERE guild_id = ${guildId} AND member_id = ${userId} ORDER BY day DESC LIMIT ${count}`;
  }

  /** The days of a season that count for credit, oldest first. */
  finished({ guildId, userId }: MemberKey, season: number): string[] {
    return this.db.all<{ day: string }>`
      SELECT day FROM quiz_days
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND season = ${season} AND answered >= needed
      ORDER BY day`.map(({ day }) => day);
  }

  save({ guildId, userId }: MemberKey, quiz: QuizDay): void {
    const { day, season, questionIds, seed, results, needed } = quiz;
    const { answered, correct } = scoreOf(results);
    this.db.run`
      REPLACE INTO quiz_days VALUES (
        ${guildId}, ${userId}, ${day}, ${season}, ${questionIds}, ${seed}, ${results},
        ${answered}, ${correct}, ${needed}
      )`;
  }

  /** The member's score over all days. */
  total({ guildId, userId }: MemberKey): Score {
    const [total] = this.db.all<Score>`
      SELECT sum(answered) AS answered, sum(correct) AS correct FROM quiz_days
      WHERE guild_id = ${guildId} AND member_id = ${userId} GROUP BY member_id`;
    return total ?? scoreOf([]);
  }

  addMiss({ guildId, userId, day, number, season, teamId, template }: Miss): void {
    this.db.run`
      INSERT INTO quiz_misses
      VALUES (${guildId}, ${userId}, ${day}, ${number}, ${season}, ${teamId}, ${template})`;
  }

  countMisses(guildId: string, template: string, season: number): number {
    return this.db.number`
      SELECT count(*) FROM quiz_misses INDEXED BY quiz_misses_by_template
      WHERE guild_id = ${guildId} AND template = ${template} AND season = ${season}`;
  }

  /** Returns up to `limit` of a template's misses, and forgets them. */
  takeMisses(guildId: string, template: string, season: number, limit: number): Miss[] {
    const misses = this.db.all<Miss>`
      SELECT guild_id, member_id AS user_id, day, number, season, team_id, template
      FROM quiz_misses INDEXED BY quiz_misses_by_template
      WHERE guild_id = ${guildId} AND template = ${template} AND season = ${season} LIMIT ${limit}`;
    for (const { userId, day, number } of misses) {
      this.db.run`
        DELETE FROM quiz_misses
        WHERE guild_id = ${guildId} AND member_id = ${userId} AND day = ${day} AND number = ${number}`;
    }
    return misses;
  }

  forgetSomeMisses(guildId: string, beforeSeason: number, limit: number): void {
    this.db.run`
      DELETE FROM quiz_misses WHERE guild_id = ${guildId} AND season < ${beforeSeason} LIMIT ${limit}`;
  }
}

import type { SchoolDay } from '../../../../classroom/store/ledger-store.js';
import type { MemberKey } from '../../../../classroom/store/member-store.js';
import type { Database } from '../../../../platform/database/database.js';

export interface Result {
  /** The place of the chosen answer, from 0 for A. */
  readonly choice: number;
  readonly isRight: boolean;
}

/** One member's questions of one day, with a result for each that they have answered. */
export interface QuizDay extends SchoolDay {
  readonly questionIds: readonly string[];
  readonly seed: number;
  readonly results: readonly Result[];
}

/** Some weeks of a server's season. */
export interface Span {
  readonly guildId: string;
  readonly season: number;
  /** The first Monday, and the Monday after the last week. */
  readonly from: string;
  readonly until: string;
}

export interface Answered {
  readonly memberId: string;
  readonly questionIds: readonly string[];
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
      SELECT day, season, question_ids_json, seed, results_json FROM quiz_days
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND day = ${day}`;
  }

  /** The latest days, newest first, whatever their season. */
  latest({ guildId, userId }: MemberKey, count: number): QuizDay[] {
    return this.db.all<QuizDay>`
      SELECT day, season, question_ids_json, seed, results_json FROM quiz_days
      WHERE guild_id = ${guildId} AND member_id = ${userId} ORDER BY day DESC LIMIT ${count}`;
  }

  /** The days of a season that have this many answers, oldest first. */
  withAnswers({ guildId, userId }: MemberKey, season: number, count: number): string[] {
    return this.db.all<{ day: string }>`
      SELECT day FROM quiz_days
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND season = ${season} AND answered = ${count}
      ORDER BY day`.map(({ day }) => day);
  }

  /** Who answered which questions on some days of a season, from up to `limit` rows. */
  answeredIn({ guildId, season, from, until }: Span, limit: number): Answered[] {
    return this.db.all<Answered & { answered: number }>`
      SELECT member_id, question_ids_json, answered FROM quiz_days
      WHERE guild_id = ${guildId} AND season = ${season} AND day >= ${from} AND day < ${until}
        AND answered > 0
      LIMIT ${limit}`.map(({ memberId, questionIds, answered }) => ({
      memberId,
      questionIds: questionIds.slice(0, answered),
    }));
  }

  save({ guildId, userId }: MemberKey, { day, season, questionIds, seed, results }: QuizDay): void {
    const { answered, correct } = scoreOf(results);
    this.db.run`
      REPLACE INTO quiz_days VALUES (
        ${guildId}, ${userId}, ${day}, ${season}, ${questionIds}, ${seed}, ${results},
        ${answered}, ${correct}
      )`;
  }

  /** The member's score over all days. */
  total({ guildId, userId }: MemberKey): Score {
    const [total] = this.db.all<Score>`
      SELECT sum(answered) AS answered, sum(correct) AS correct FROM quiz_days
      WHERE guild_id = ${guildId} AND member_id = ${userId} GROUP BY member_id`;
    return total ?? scoreOf([]);
  }
}

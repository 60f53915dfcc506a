import type { Database } from '../../../../platform/database/database.js';
import type { Exercise, MistakeId } from '../../mistakes.js';
import type { Score, Span } from './day-store.js';

export interface Counted {
  /** The most members who answered one of the questions together. */
  readonly largestRoom: number;
}

export interface ExerciseCount extends Score, Counted {
  readonly exercise: Exercise;
}

export interface MistakeCount extends Counted {
  readonly mistake: MistakeId;
  /** The answers to questions in which this mistake leads to one of the wrong answers. */
  readonly chances: number;
  readonly made: number;
}

/** Running counts of a class's answers. They name no member. */
export class CountStore {
  constructor(private readonly db: Database) {}

  addAnswers(
    { guildId, season, from }: Span,
    { exercise, answered, correct, largestRoom }: ExerciseCount,
  ): void {
    this.db.run`
      INSERT INTO answer_counts
      VALUES (${guildId}, ${season}, ${from}, ${exercise}, ${answered}, ${correct}, ${largestRoom})
      ON CONFLICT DO UPDATE
      SET answered = answered + excluded.answered, correct = correct + excluded.correct,
        largest_room = max(largest_room, excluded.largest_room)`;
  }

  addMistake(
    { guildId, season, from }: Span,
    { mistake, chances, made, largestRoom }: MistakeCount,
  ): void {
    this.db.run`
      INSERT INTO mistake_counts
      VALUES (${guildId}, ${season}, ${from}, ${mistake}, ${chances}, ${made}, ${largestRoom})
      ON CONFLICT DO UPDATE SET chances = chances + excluded.chances, made = made + excluded.made,
        largest_room = max(largest_room, excluded.largest_room)`;
  }

  answers({ guildId, season, from, until }: Span): ExerciseCount[] {
    return this.db.all<ExerciseCount>`
      SELECT exercise, sum(answered) AS answered, sum(correct) AS correct,
        max(largest_room) AS largest_room
      FROM answer_counts
      WHERE guild_id = ${guildId} AND season = ${season} AND week >= ${from} AND week < ${until}
      GROUP BY exercise`;
  }

  /** Commonest first. Of two made equally often, the one with fewer chances comes first. */
  mistakes({ guildId, season, from, until }: Span): MistakeCount[] {
    return this.db.all<MistakeCount>`
      SELECT mistake, sum(chances) AS chances, sum(made) AS made, max(largest_room) AS largest_room
      FROM mistake_counts
      WHERE guild_id = ${guildId} AND season = ${season} AND week >= ${from} AND week < ${until}
      GROUP BY mistake ORDER BY sum(made) DESC, sum(chances), mistake`;
  }

  forgetSeasonsBefore(guildId: string, season: number): void {
    this.db.run`DELETE FROM answer_counts WHERE guild_id = ${guildId} AND season < ${season}`;
    this.db.run`DELETE FROM mistake_counts WHERE guild_id = ${guildId} AND season < ${season}`;
  }
}

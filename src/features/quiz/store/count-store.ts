import { FEWEST_MEMBERS } from '../../../classroom/crowd.js';
import { isBelief } from '../../../classroom/java/beliefs/names.js';
import type { Database } from '../../../platform/database/database.js';

/** Some weeks of a server's season. */
export interface Span {
  readonly guildId: string;
  readonly season: number;
  /** The first Monday, and the Monday after the last week. */
  readonly from: string;
  readonly until: string;
}

/** Answers on a topic, by a team, or to questions that can show a belief. */
export interface Tally {
  readonly subject: string;
  readonly answered: number;
  /** Those that were right, or that showed the belief. */
  readonly matching: number;
}

/** Running counts of a class's answers. Only those that still wait name a member. */
export class CountStore {
  constructor(private readonly db: Database) {}

  /** Adds to the first week of the span. */
  add({ guildId, season, from }: Span, tally: Tally, members: number): void {
    const { subject, answered, matching } = tally;
    if (isBelief(subject)) {
      this.db.run`
        INSERT INTO mistake_counts
        VALUES (${guildId}, ${season}, ${from}, ${subject}, ${answered}, ${matching}, ${members})
        ON CONFLICT DO UPDATE SET chances = chances + excluded.chances, made = made + excluded.made,
          members = max(members, excluded.members)`;
    } else {
      this.db.run`
        INSERT INTO answer_counts
        VALUES (${guildId}, ${season}, ${from}, ${subject}, ${answered}, ${matching}, ${members})
        ON CONFLICT DO UPDATE
        SET answered = answered + excluded.answered, correct = correct + excluded.correct,
          members = max(members, excluded.members)`;
    }
  }

  /** Returns each waiting member's part of that subject. */
  addWaiting({ guildId, season }: Span, memberId: string, tally: Tally): Tally[] {
    const { subject, answered, matching } = tally;
    this.db.run`
      INSERT INTO waiting_answers
      VALUES (${guildId}, ${season}, ${subject}, ${memberId}, ${answered}, ${matching})
      ON CONFLICT DO UPDATE
      SET answered = answered + excluded.answered, matching = matching + excluded.matching`;
    return this.db.all<Tally>`
      SELECT subject, answered, matching FROM waiting_answers
      WHERE guild_id = ${guildId} AND season = ${season} AND subject = ${subject}`;
  }

  clearWaiting({ guildId, season }: Span, subject: string): void {
    this.db.run`
      DELETE FROM waiting_answers
      WHERE guild_id = ${guildId} AND season = ${season} AND subject = ${subject}`;
  }

  scores({ guildId, season, from, until }: Span): Tally[] {
    return this.db.all<Tally>`
      SELECT exercise AS subject, sum(answered) AS answered, sum(correct) AS matching
      FROM answer_counts
      WHERE guild_id = ${guildId} AND season = ${season} AND week >= ${from} AND week < ${until}
        AND members >= ${FEWEST_MEMBERS}
      GROUP BY exercise`;
  }

  /** Commonest first. Of two shown equally often, the one with fewer chances comes first. */
  beliefs({ guildId, season, from, until }: Span): Tally[] {
    return this.db.all<Tally>`
      SELECT mistake AS subject, sum(chances) AS answered, sum(made) AS matching
      FROM mistake_counts
      WHERE guild_id = ${guildId} AND season = ${season} AND week >= ${from} AND week < ${until}
        AND members >= ${FEWEST_MEMBERS}
      GROUP BY mistake HAVING sum(made) > 0 ORDER BY sum(made) DESC, sum(chances), mistake`;
  }

  forgetSeasonsBefore(guildId: string, season: number): void {
    this.db.run`DELETE FROM answer_counts WHERE guild_id = ${guildId} AND season < ${season}`;
    this.db.run`DELETE FROM mistake_counts WHERE guild_id = ${guildId} AND season < ${season}`;
    this.db.run`DELETE FROM waiting_answers WHERE guild_id = ${guildId} AND season < ${season}`;
  }
}

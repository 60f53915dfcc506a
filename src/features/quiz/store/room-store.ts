import type { Database } from '../../../platform/database/database.js';

export interface Room {
  readonly guildId: string;
  readonly id: string;
  /** Null once that member's data is erased. */
  readonly askerId: string | null;
  /** The topic, exercise or belief that staff asked for. */
  readonly subject: string | null;
  readonly questionId: string;
  readonly seed: number;
  /** How many chose each answer. It is null until the reveal. */
  readonly votes: readonly number[] | null;
  readonly expiresAt: number;
}

export class RoomStore {
  constructor(private readonly db: Database) {}

  find(guildId: string, id: string): Room | undefined {
    return this.db
      .get<Room>`SELECT * FROM room_questions WHERE guild_id = ${guildId} AND id = ${id}`;
  }

  /** The questions that this server has been asked, as far as they are still stored. */
  questionIds(guildId: string): string[] {
    return this.db.all<Pick<Room, 'questionId'>>`
      SELECT question_id FROM room_questions WHERE guild_id = ${guildId}`.map(
      ({ questionId }) => questionId,
    );
  }

  add({ guildId, id, askerId, subject, questionId, seed, expiresAt }: Room): void {
    this.db.run`
      INSERT INTO room_questions
      VALUES (${guildId}, ${id}, ${askerId}, ${subject}, ${questionId}, ${seed}, NULL, ${expiresAt})`;
  }

  choiceOf({ guildId, id }: Room, memberId: string): number | undefined {
    return this.db.get<{ choice: number }>`
      SELECT choice FROM room_answers
      WHERE guild_id = ${guildId} AND room_id = ${id} AND member_id = ${memberId}`?.choice;
  }

  /** Takes the place of the member's earlier answer. */
  saveChoice({ guildId, id }: Room, memberId: string, choice: number): void {
    this.db.run`REPLACE INTO room_answers VALUES (${guildId}, ${id}, ${memberId}, ${choice})`;
  }

  answerCount({ guildId, id }: Room): number {
    return this.db.number`
      SELECT count(*) FROM room_answers WHERE guild_id = ${guildId} AND room_id = ${id}`;
  }

  votesFor({ guildId, id }: Room, choice: number): number {
    return this.db.number`
      SELECT count(*) FROM room_answers
      WHERE guild_id = ${guildId} AND room_id = ${id} AND choice = ${choice}`;
  }

  /** Keeps the votes, and forgets who chose what. */
  close({ guildId, id }: Room, votes: readonly number[]): void {
    this.db.run`
      UPDATE room_questions SET votes_json = ${votes} WHERE guild_id = ${guildId} AND id = ${id}`;
    this.db.run`DELETE FROM room_answers WHERE guild_id = ${guildId} AND room_id = ${id}`;
  }

  forgetExpired(guildId: string, now: number): void {
    this.db.run`DELETE FROM room_questions WHERE guild_id = ${guildId} AND expires_at <= ${now}`;
  }
}

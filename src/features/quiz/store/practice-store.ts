import type { MemberKey } from '../../../classroom/store/member-store.js';
import type { Database } from '../../../platform/database/database.js';

export class PracticeStore {
  constructor(private readonly db: Database) {}

  /** The ids of the member's latest practice questions, oldest first. */
  recent({ guildId, userId }: MemberKey): readonly string[] {
    const row = this.db.get<{ questionIds: string[] }>`
      SELECT question_ids_json FROM practised_questions
      WHERE guild_id = ${guildId} AND member_id = ${userId}`;
    return row?.questionIds ?? [];
  }

  save({ guildId, userId }: MemberKey, questionIds: readonly string[]): void {
    this.db.run`REPLACE INTO practised_questions VALUES (${guildId}, ${userId}, ${questionIds})`;
  }
}

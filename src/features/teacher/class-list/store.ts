import type { Database } from '../../../platform/database/database.js';
import type { Student } from '../gradebook/student.js';

/** The lists that wait for a teacher's answer. Each is deleted with its question. */
export class OfferStore {
  constructor(private readonly db: Database) {}

  offerClassList(guildId: string, confirmationId: string, students: readonly Student[]): void {
    this.db.run`
      INSERT INTO offered_class_lists VALUES (${guildId}, ${confirmationId}, ${students})`;
  }

  offeredClassList(guildId: string, confirmationId: string): Student[] | undefined {
    return this.db.get<{ students: Student[] }>`
      SELECT students_json FROM offered_class_lists
      WHERE guild_id = ${guildId} AND confirmation_id = ${confirmationId}`?.students;
  }
}

import type { Database } from '../../../platform/database/database.js';
import type { Upload } from '../../../platform/discord/request.js';
import type { Student } from '../gradebook/student.js';

/** An uploaded file's address, and what the teacher has said about the file. */
export interface OpenUpload extends Pick<Upload, 'url' | 'size'> {
  readonly answers: readonly string[];
}

/** The lists and uploads that wait for a teacher's answer. Each is deleted with its question. */
export class OfferStore {
  constructor(private readonly db: Database) {}

  keepUpload(guildId: string, confirmationId: string, { url, size, answers }: OpenUpload): void {
    this.db.run`
      INSERT INTO class_list_uploads
      VALUES (${guildId}, ${confirmationId}, ${url}, ${size}, ${answers})`;
  }

  upload(guildId: string, confirmationId: string): OpenUpload | undefined {
    return this.db.get<OpenUpload>`
      SELECT url, size, answers_json FROM class_list_uploads
      WHERE guild_id = ${guildId} AND confirmation_id = ${confirmationId}`;
  }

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

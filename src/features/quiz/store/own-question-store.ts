import type { Belief } from '../../../classroom/java/beliefs/names.js';
import type { Database } from '../../../platform/database/database.js';
import type { Question } from '../questions/question.js';

/** A teacher's question, without its file and its options. */
export interface OwnEntry extends Pick<Question, 'id' | 'template' | 'topic' | 'level'> {
  readonly beliefs: readonly Belief[];
  /** The same for two files with the same code. */
  readonly codeHash: string;
  readonly headline: string;
}

export class OwnQuestionStore {
  constructor(private readonly db: Database) {}

  /** The latest form of each that has not been removed, oldest first. */
  current(guildId: string): OwnEntry[] {
    return this.db.all<OwnEntry>`
      SELECT id, template, topic, level, beliefs_json, code_hash, headline FROM own_questions
      WHERE guild_id = ${guildId} AND retired_at IS NULL ORDER BY rowid`;
  }

  question(guildId: string, id: string): Question | undefined {
    return this.db.get<{ question: Question }>`
      SELECT question_json FROM own_questions WHERE guild_id = ${guildId} AND id = ${id}`?.question;
  }

  file(guildId: string, template: string): string | undefined {
    return this.db.get<{ file: string }>`
      SELECT file FROM own_questions
      WHERE guild_id = ${guildId} AND template = ${template} AND retired_at IS NULL`?.file;
  }

  add(guildId: string, entry: OwnEntry, file: string, question: Question): void {
    const { id, template, topic, level, beliefs, codeHash, headline } = entry;
    this.db.run`
      REPLACE INTO own_questions VALUES (
        ${guildId}, ${id}, ${template}, ${topic}, ${level}, ${beliefs}, ${codeHash}, ${headline},
        NULL, ${file}, ${question}
      )`;
  }

  retire(guildId: string, template: string, now: number): void {
    this.db.run`
      UPDATE own_questions SET retired_at = ${now}
      WHERE guild_id = ${guildId} AND template = ${template} AND retired_at IS NULL`;
  }

  forgetRetiredBefore(guildId: string, time: number): void {
    this.db.run`DELETE FROM own_questions WHERE guild_id = ${guildId} AND retired_at < ${time}`;
  }
}

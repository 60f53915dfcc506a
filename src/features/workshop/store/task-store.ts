import type { Topic } from '../../../classroom/course-parts.js';
import type { Database } from '../../../platform/database/database.js';

/** A teacher's file, once it has been run. */
export interface Vetted {
  readonly name: string;
  readonly topic: Topic | null;
  readonly className: string;
  readonly source: string;
  /** What each test expects. Null for one that must not compile. */
  readonly outputs: readonly (string | null)[];
}

type Row = Pick<Vetted, 'topic' | 'className'> & { readonly id: string; readonly title: string };

/** The tasks that teachers add. */
export class TaskStore {
  constructor(private readonly db: Database) {}

  /** The oldest comes first. */
  list(guildId: string): Row[] {
    return this.db.all<Row>`
      SELECT id, name AS title, topic, class_name FROM workshop_tasks WHERE guild_id = ${guildId}
      ORDER BY length(id), id`;
  }

  find(guildId: string, id: string): Pick<Vetted, 'source' | 'outputs'> | undefined {
    return this.db.get<Pick<Vetted, 'source' | 'outputs'>>`
      SELECT source, outputs_json FROM workshop_tasks WHERE guild_id = ${guildId} AND id = ${id}`;
  }

  save(guildId: string, id: string, { name, topic, className, source, outputs }: Vetted): void {
    this.db.run`
      INSERT OR REPLACE INTO workshop_tasks VALUES (
        ${guildId}, ${id}, ${name}, ${topic}, ${className}, ${source}, ${JSON.stringify(outputs)}
      )`;
  }

  remove(guildId: string, id: string): void {
    this.db.run`DELETE FROM workshop_tasks WHERE guild_id = ${guildId} AND id = ${id}`;
  }
}

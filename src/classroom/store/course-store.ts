import type { Database } from '../../platform/database/database.js';
import type { Memo } from '../../platform/database/memo.js';
import type { Part } from '../course-parts.js';
import { SERVERS_REMEMBERED } from './guild-store.js';

export interface PlannedPart {
  readonly part: Part;
  /** Null for never. */
  readonly opensOn: string | null;
  /** The season in which staff last set it. */
  readonly season: number;
}

/** The parts that staff have set. */
export type Plan = ReadonlyMap<Part, PlannedPart>;

export class CourseStore {
  readonly #plans: Memo<Plan>;

  constructor(private readonly db: Database) {
    this.#plans = db.memo(SERVERS_REMEMBERED);
  }

  plan(guildId: string): Plan {
    return this.#plans.get(guildId, () => {
      const rows = this.db.all<PlannedPart>`
        SELECT part, opens_on, season FROM course_parts WHERE guild_id = ${guildId}`;
      return new Map(rows.map((row) => [row.part, row]));
    });
  }

  set(guildId: string, { part, opensOn, season }: PlannedPart): void {
    this.forget(guildId);
    this.db.run`REPLACE INTO course_parts VALUES (${guildId}, ${part}, ${opensOn}, ${season})`;
  }

  unset(guildId: string, part: Part): void {
    this.forget(guildId);
    this.db.run`DELETE FROM course_parts WHERE guild_id = ${guildId} AND part = ${part}`;
  }

  /** For when the rows go with their server. */
  forget(guildId: string): void {
    this.#plans.forget(guildId);
  }
}

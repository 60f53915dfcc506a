import type { MemberKey } from '../../../classroom/store/member-store.js';
import type { Database } from '../../../platform/database/database.js';
import type { CreatureClass } from '../types/creature-class.js';
import type { WarKey } from './war-store.js';

/** A member has offered it, or the roster may use it, or it is kept only for the wars that do. */
export type Standing = 'offered' | 'listed' | 'kept';

export interface ClassRecord extends CreatureClass {
  readonly standing: Standing;
  readonly authorId: string | null;
  readonly creatureName: string | null;
}

export type ClassSummary = Pick<ClassRecord, 'id' | 'name' | 'standing' | 'authorId'>;

export interface Draft {
  readonly code: string;
  /** Whether staff declined the member's last offer. */
  readonly isDeclined: boolean;
}

/** The types that are written in Java, the wars that use them, and members' drafts. */
export class ClassStore {
  constructor(private readonly db: Database) {}

  find(guildId: string, id: string): ClassRecord | undefined {
    return this.db.get<ClassRecord>`
      SELECT * FROM creature_classes WHERE guild_id = ${guildId} AND id = ${id}`;
  }

  /** The offers and the server's own types, each by name. */
  summaries(guildId: string): ClassSummary[] {
    return this.db.all<ClassSummary>`
      SELECT id, name, standing, author_id FROM creature_classes
      WHERE guild_id = ${guildId} AND standing <> 'kept' ORDER BY standing DESC, name`;
  }

  save(guildId: string, each: ClassRecord): void {
    this.db.run`
      INSERT INTO creature_classes VALUES (
        ${guildId}, ${each.id}, ${each.name}, ${each.standing}, ${each.parent}, ${each.isMortal},
        ${each.isShipped}, ${each.authorId}, ${each.creatureName}, ${each.code}
      ) ON CONFLICT DO UPDATE SET standing = excluded.standing,
        author_id = coalesce(author_id, excluded.author_id), creature_name = excluded.creature_name`;
  }

  /** It stays only for as long as a war that is kept uses it. */
  retire(guildId: string, id: string): void {
    this.db.run`
      UPDATE creature_classes SET standing = 'kept' WHERE guild_id = ${guildId} AND id = ${id}`;
    this.dropUnused(guildId);
  }

  dropUnused(guildId: string): void {
    this.db.run`
      DELETE FROM creature_classes WHERE guild_id = ${guildId} AND standing = 'kept'
        AND id NOT IN (SELECT class_id FROM war_classes WHERE guild_id = ${guildId})`;
  }

  inWar({ guildId, number }: WarKey, type: string): ClassRecord | undefined {
    return this.db.get<ClassRecord>`
      SELECT class.* FROM war_classes AS used
      CROSS JOIN creature_classes AS class ON (class.guild_id, id) = (used.guild_id, class_id)
      WHERE used.guild_id = ${guildId} AND war = ${number} AND type = ${type}`;
  }

  /** A war keeps the version that it had first. */
  useInWar({ guildId, number }: WarKey, { id, name }: Pick<CreatureClass, 'id' | 'name'>): void {
    this.db.run`INSERT OR IGNORE INTO war_classes VALUES (${guildId}, ${number}, ${name}, ${id})`;
  }

  isAnyInWar({ guildId, number }: WarKey): boolean {
    return (
      this.db.number`SELECT 1 FROM war_classes WHERE guild_id = ${guildId} AND war = ${number}` ===
      1
    );
  }

  draftOf({ guildId, userId }: MemberKey): Draft | undefined {
    return this.db.get<Draft>`
      SELECT code, is_declined FROM invention_drafts
      WHERE guild_id = ${guildId} AND member_id = ${userId}`;
  }

  saveDraft({ guildId, userId }: MemberKey, { code, isDeclined }: Draft): void {
    this.db
      .run`REPLACE INTO invention_drafts VALUES (${guildId}, ${userId}, ${isDeclined}, ${code})`;
  }
}

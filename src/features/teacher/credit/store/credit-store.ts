import type { MemberNow } from '../../../../classroom/caller.js';
import type { MemberKey } from '../../../../classroom/store/member-store.js';
import type { Database } from '../../../../platform/database/database.js';
import { idKey, type Student } from '../../gradebook/student.js';

/** The campus id that takes a member's score to the gradebook. */
export interface Link {
  readonly memberId: string;
  readonly campusId: string;
  readonly idKey: string;
  readonly linkedAt: number;
}

/** An id that a member asked for, and did not get. */
export type Claim = Pick<Link, 'memberId' | 'campusId'>;

/** The class list, and the links between members and campus ids. */
export class CreditStore {
  constructor(private readonly db: Database) {}

  classList(guildId: string): Student[] | undefined {
    return this.db.get<{ students: Student[] }>`
      SELECT students_json FROM class_lists WHERE guild_id = ${guildId}`?.students;
  }

  hasClassList(guildId: string): boolean {
    return this.db.number`SELECT 1 FROM class_lists WHERE guild_id = ${guildId}` === 1;
  }

  saveClassList(guildId: string, students: readonly Student[]): void {
    this.db.run`REPLACE INTO class_lists VALUES (${guildId}, ${students})`;
  }

  deleteClassList(guildId: string): void {
    this.db.run`DELETE FROM class_lists WHERE guild_id = ${guildId}`;
  }

  linkOf({ guildId, userId }: MemberKey): Link | undefined {
    return this.db.get<Link>`
      SELECT * FROM campus_links WHERE guild_id = ${guildId} AND member_id = ${userId}`;
  }

  linkTo(guildId: string, campusId: string): Link | undefined {
    return this.db.get<Link>`
      SELECT * FROM campus_links WHERE guild_id = ${guildId} AND id_key = ${idKey(campusId)}`;
  }

  links(guildId: string): Link[] {
    return this.db.all<Link>`
      SELECT member_id, campus_id, id_key, linked_at FROM campus_links WHERE guild_id = ${guildId}`;
  }

  link({ guildId, userId, now }: MemberNow, campusId: string): void {
    this.unlink({ guildId, userId });
    this.dropClaim({ guildId, userId });
    this.db.run`
      INSERT INTO campus_links
      VALUES (${guildId}, ${userId}, ${campusId}, ${idKey(campusId)}, ${now})`;
  }

  unlink({ guildId, userId }: MemberKey): void {
    this.db.run`DELETE FROM campus_links WHERE guild_id = ${guildId} AND member_id = ${userId}`;
  }

  /** The oldest first. */
  claims(guildId: string): Claim[] {
    return this.db.all<Claim>`
      SELECT member_id, campus_id FROM link_claims WHERE guild_id = ${guildId} ORDER BY claimed_at`;
  }

  claim({ guildId, userId, now }: MemberNow, campusId: string): void {
    this.db.run`REPLACE INTO link_claims VALUES (${guildId}, ${userId}, ${campusId}, ${now})`;
  }

  dropClaim({ guildId, userId }: MemberKey): void {
    this.db.run`DELETE FROM link_claims WHERE guild_id = ${guildId} AND member_id = ${userId}`;
  }
}

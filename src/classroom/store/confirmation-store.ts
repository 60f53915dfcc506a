import type { Database } from '../../platform/database/database.js';
import type { MemberKey } from './member-store.js';

export interface Confirmation {
  readonly details: unknown;
  readonly expiresAt: number;
}

export class ConfirmationStore {
  constructor(private readonly db: Database) {}

  add({ guildId, userId }: MemberKey, id: string, details: object, expiresAt: number): void {
    this.db.run`
      INSERT INTO confirmations VALUES (${guildId}, ${id}, ${userId}, ${details}, ${expiresAt})`;
  }

  find({ guildId, userId }: MemberKey, id: string): Confirmation | undefined {
    return this.db.get<Confirmation>`
      SELECT details_json, expires_at FROM confirmations
      WHERE guild_id = ${guildId} AND id = ${id} AND member_id = ${userId}`;
  }

  delete(guildId: string, id: string): void {
    this.db.run`DELETE FROM confirmations WHERE guild_id = ${guildId} AND id = ${id}`;
  }

  forgetExpired(guildId: string, playTime: number): void {
    this.db
      .run`DELETE FROM confirmations WHERE guild_id = ${guildId} AND expires_at <= ${playTime}`;
  }
}

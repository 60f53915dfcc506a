import type { Database } from './database.js';

/**
 * Returns when a chore was first noticed, which is now if it never was. Call it in a transaction.
 * A time that lies ahead was a wrong clock's, and gives way to now.
 */
export function noticeChore(db: Database, name: string, now: number): number {
  db.run`
    UPDATE chores SET noticed_at = ${now}
    WHERE name = ${name} AND (noticed_at IS NULL OR noticed_at > ${now})`;
  return (
    db.get<{ noticedAt: number }>`
    SELECT noticed_at FROM chores WHERE name = ${name}`?.noticedAt ?? now
  );
}

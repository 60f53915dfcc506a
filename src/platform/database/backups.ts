import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Log } from '../log.js';
import { noticeChore } from './chores.js';
import { copiesOf, dailyCopyPath, type Copy } from './copies.js';
import type { Database } from './database.js';
import { requireRoomForCopy } from './faults.js';
import { runOnThread } from './file-jobs.js';
import type { WriteQueue } from './write-queue.js';

export const DAYS_KEPT = 7;
const KEPT_MS = DAYS_KEPT * 86_400_000;
/** No copy takes this long to write, so a partial one of this age was left by a crash. */
const PARTIAL_KEPT_MS = 1_800_000;
const LOCK_WAIT_MS = 5000;

/**
 * Makes a checked backup each day, and deletes the bot's copies once they are a week old. Several
 * processes may do so for one file: a copy gets its name only when it is whole.
 */
export class Backups {
  #running: Promise<void> | undefined;
  #isClosed = false;

  constructor(
    private readonly db: Database,
    private readonly writes: WriteQueue,
    private readonly log: Log,
  ) {}

  /** Does what is due. It can run any number of times, and never fails. */
  keepHouse(now: number): Promise<void> {
    if (this.#isClosed) return Promise.resolve();
    return (this.#running ??= this.#renew(now)
      .catch((err: unknown) => this.log.error({ err }, 'Could not look after the backups'))
      .finally(() => (this.#running = undefined)));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#running;
  }

  async #renew(now: number): Promise<void> {
    const { name: path } = this.db.connection;
    const target = dailyCopyPath(path, now);
    const expired = await this.#expired(copiesOf(path), now);
    await remove(expired.filter(({ isPartial }) => isPartial));

    const isBegun = (copy: Copy): boolean => copy.path.startsWith(target);
    if (!copiesOf(path).some(isBegun)) await this.#backUp(path, target);
    if (!expired.some(({ isPartial }) => !isPartial)) return;
    // The newest good copy stays, however old it is. The others make room for the next attempt.
    const good = await newestGood(copiesOf(path), target);
    if (good) await remove(expired.filter((copy) => copy.path !== good.path));
  }

  async #backUp(path: string, target: string): Promise<void> {
    try {
      requireRoomForCopy(path);
      await runOnThread({ kind: 'back-up', path, target });
      this.log.debug({ file: target }, 'Made the daily backup');
    } catch (err) {
      // If it is there all the same, another process made it.
      if (!existsSync(target)) this.log.error({ err }, 'The daily backup failed');
    }
  }

  /** A file's own time is the host's, so a copy's age counts from its day or from when it was first seen. */
  async #expired(copies: readonly Copy[], now: number): Promise<Copy[]> {
    const undated = copies.filter(
      ({ day, isPartial }) => isPartial || day === undefined || !(Date.parse(day) <= now),
    );
    const firstSeen = await this.writes
      .submit(() => this.#notice(undated, now), LOCK_WAIT_MS)
      .catch(() => undefined); // A full disk must not keep the dated ones from going.
    return copies.filter((copy) => {
      const since = undated.includes(copy) ? firstSeen?.get(copy) : Date.parse(copy.day ?? '');
      return now - (since ?? now) >= (copy.isPartial ? PARTIAL_KEPT_MS : KEPT_MS);
    });
  }

  #notice(copies: readonly Copy[], now: number): Map<Copy, number> {
    const choreOf = ({ name }: Copy): string => `expire:${name}`;
    this.db.run`
      DELETE FROM chores WHERE name LIKE 'expire:%'
        AND name NOT IN (SELECT value FROM json_each(${copies.map(choreOf)}))`;
    return new Map(
      copies.map((copy) => {
        this.db.run`INSERT OR IGNORE INTO chores (name, requests) VALUES (${choreOf(copy)}, 1)`;
        return [copy, noticeChore(this.db, choreOf(copy), now)];
      }),
    );
  }
}

/** Today's is asked first, since a wrong clock may have dated another ahead of it. */
async function newestGood(copies: readonly Copy[], today: string): Promise<Copy | undefined> {
  const inOrder = copies
    .filter(({ isPartial }) => !isPartial)
    .sort((a, b) => Number(b.path === today) - Number(a.path === today));
  for (const copy of inOrder) {
    const [check] = await Promise.allSettled([runOnThread({ kind: 'check', path: copy.path })]);
    if (check.status === 'fulfilled') return copy;
  }
  return undefined;
}

async function remove(copies: readonly Copy[]): Promise<void> {
  await Promise.all(copies.map(({ path }) => rm(path, { force: true })));
}

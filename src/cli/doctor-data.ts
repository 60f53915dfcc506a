// The doctor's checks of the stored data. Each returns its line, or throws one that says what to do.
import { DAY, HOUR } from '../classroom/calendar.js';
import { DAYS_KEPT } from '../platform/database/backups.js';
import { copiesOf, utcDay } from '../platform/database/copies.js';
import { requireRoomForCopy } from '../platform/database/faults.js';
import { openToRehearse, requireWhole } from '../platform/database/maintenance.js';
import { createLog } from '../platform/log.js';
import { messageOf, OperatorError } from '../platform/operator-error.js';
import { openApp } from './open-app.js';

const FAULTS_SHOWN = 3;

/** SQLite's own checks cannot see a row that makes no sense to a game, so this tries the days out. */
export async function checkDays(path: string, now: number): Promise<string> {
  const app = openApp(path, createLog('silent', 'no token'), { db: openToRehearse(path) });
  try {
    await app.classroom.compactor.close();
    const faults = [...app.classroom.dayEnds.rehearse(now)];
    if (faults.length === 0) return 'every day that is over is settled, or can be';
    const named = faults.slice(0, FAULTS_SHOWN).map(([id, fault]) => `${id} (${messageOf(fault)})`);
    const rest = faults.length > FAULTS_SHOWN ? ` and ${faults.length - FAULTS_SHOWN} more` : '';
    throw new OperatorError(
      `A day cannot be settled in server ${named.join(', ')}${rest}. Follow "A day that cannot be settled" in docs/operating.md.`,
    );
  } finally {
    await app.close();
  }
}

export function checkBackups(path: string, now: number): string {
  const daily = copiesOf(path).filter(({ day, isPartial }) => day && !isPartial);
  const [newest] = daily;
  const remedy = 'Start the bot, which makes one. If it is running, its log says why it cannot.';
  requireRoomForCopy(path);
  if (!newest?.day) throw new OperatorError(`There is no daily backup. ${remedy}`);
  try {
    requireWhole(newest.path);
  } catch {
    throw new OperatorError(`${newest.path} does not open whole. Delete it, and restart the bot.`);
  }
  if (newest.day < utcDay(now - DAY - HOUR)) {
    throw new OperatorError(`The newest, ${newest.path}, is whole but out of date. ${remedy}`);
  }
  return `the newest of ${daily.length}, ${newest.path}, opens whole. Each is kept for ${DAYS_KEPT} days`;
}

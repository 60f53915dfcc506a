// The copies of a database that the bot makes by itself. They lie beside it, and are known by their names.
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const SUFFIX =
  /^\.(?:daily-(?<day>\d{4}-\d\d-\d\d)|format-\d+)\.backup\.db(?<partial>\.[\da-f-]+\.partial(?:-journal)?)?$/;

export interface Copy {
  readonly path: string;
  readonly name: string;
  /** The day in UTC of a daily backup. The copy from before an upgrade has none. */
  readonly day: string | undefined;
  /** It is still being written, or a crash left it. */
  readonly isPartial: boolean;
}

export function utcDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dailyCopyPath(database: string, now: number): string {
  return `${database}.daily-${utcDay(now)}.backup.db`;
}

export function upgradeCopyPath(database: string, format: number): string {
  return `${database}.format-${format}.backup.db`;
}

/** The newest daily backup comes first, and the copies from before upgrades last. */
export function copiesOf(database: string): Copy[] {
  const [folder, stem] = [dirname(database), basename(database)];
  return readdirSync(folder)
    .flatMap((name) => {
      const parts = name.startsWith(stem) && SUFFIX.exec(name.slice(stem.length))?.groups;
      if (!parts) return [];
      return { path: join(folder, name), name, day: parts.day, isPartial: !!parts.partial };
    })
    .sort(
      (a, b) =>
        (b.day ?? '').localeCompare(a.day ?? '') ||
        b.name.localeCompare(a.name, 'en', { numeric: true }),
    );
}

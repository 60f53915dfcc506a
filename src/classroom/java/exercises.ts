import { readdirSync, readFileSync } from 'node:fs';
import { uniqBy } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import type { SourceFile } from '../../java/index.js';
import { packagePath } from '../../platform/package-root.js';
import { EXERCISES } from '../course-parts.js';

const classesIn = memoize((folder: string): SourceFile[] =>
  readdirSync(packagePath('data/java', folder)).map((name) => ({
    name,
    text: readFileSync(packagePath('data/java', folder, name), 'utf8'),
  })),
);

const edition = memoize((goblinsHunt: boolean): readonly SourceFile[] => {
  const folders = goblinsHunt ? ['goblins-hunt', ...EXERCISES] : EXERCISES;
  return uniqBy(
    folders.flatMap((folder) => classesIn(folder)),
    ({ name }) => name,
  );
});

/** The exercises' classes in Java. They answer the homework, so their text is never shown. */
export function exerciseClasses({ goblinsHunt = false } = {}): readonly SourceFile[] {
  return edition(goblinsHunt);
}

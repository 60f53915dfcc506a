import { readdirSync, readFileSync } from 'node:fs';
import type { SourceFile } from '../../java/index.js';
import { packagePath } from '../../platform/package-root.js';

let classes: readonly SourceFile[] | undefined;

/** The exercises' classes in Java. They answer the homework, so their text is never shown. */
export function exerciseClasses(): readonly SourceFile[] {
  return (classes ??= ['war', 'pets', 'tiles'].flatMap((exercise) =>
    readdirSync(packagePath('data/java', exercise)).map((name) => ({
      name,
      text: readFileSync(packagePath('data/java', exercise, name), 'utf8'),
    })),
  ));
}

import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'menagerie-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Other people's files, kept beside the project. Tests that need one skip where it is absent. */
export function sharedFile(name) {
  const path = resolve('..', 'shared', name);
  return existsSync(path) ? path : undefined;
}

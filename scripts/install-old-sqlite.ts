// package.json denies better-sqlite3 12 its install script, which can compile for minutes. This runs
// it, only on a Node that will load that release.
import { spawnSync } from 'node:child_process';
import { loadSqlite, RELEASE } from '../src/platform/database/sqlite.js';

try {
  loadSqlite();
} catch {
  // If this fails too, the program prints the remedy when it starts.
  if (RELEASE === 'better-sqlite3') {
    spawnSync('npm run install --prefix node_modules/better-sqlite3', {
      shell: true,
      stdio: 'inherit',
    });
  }
}

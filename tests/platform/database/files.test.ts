import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { backUp } from '../../../src/platform/database/maintenance.js';
import { openDatabase } from '../../../src/platform/database/open.js';
import { remedyFor } from '../../../src/platform/database/sqlite.js';
import { OperatorError, PassingFault } from '../../../src/platform/operator-error.js';
import { scratchFolder } from '../../support/folders.js';

const FIRST = 'CREATE TABLE notes (text BLOB); INSERT INTO notes VALUES (zeroblob(50000))';
const SECOND = 'CREATE TABLE more (text BLOB); INSERT INTO more VALUES (zeroblob(50000))';
const withModes = it.skipIf(process.platform === 'win32');

function open(path, ...migrations) {
  const db = openDatabase(path, migrations);
  onTestFinished(() => db.close());
  return db;
}

function atFormatOne() {
  const path = join(scratchFolder(), 'data', 'class.db');
  openDatabase(path, [FIRST]).close();
  return path;
}

const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
const modesBeside = (path) =>
  Object.fromEntries(
    readdirSync(dirname(path)).map((file) => [file, modeOf(join(dirname(path), file))]),
  );

withModes('creates every file for its owner alone', () => {
  const path = atFormatOne();
  expect([modeOf(dirname(path)), modeOf(path)]).toEqual(['700', '600']);
  open(path, FIRST, SECOND);
  backUp(path, join(dirname(path), 'copy.db'));
  expect(modesBeside(path)).toEqual({
    'class.db': '600',
    'class.db-shm': '600',
    'class.db-wal': '600',
    'class.db.format-1.backup.db': '600',
    'copy.db': '600',
  });
});

withModes.each([
  ['644', '600'],
  ['664', '660'],
])('tightens the files of a database with mode %s to %s, and no others', (before, after) => {
  const path = atFormatOne();
  open(path, FIRST, SECOND);
  writeFileSync(`${path}.notes`, '');
  for (const file of readdirSync(dirname(path))) chmodSync(join(dirname(path), file), before);
  open(path, FIRST, SECOND);
  expect(modesBeside(path)).toEqual({
    'class.db': after,
    'class.db-shm': after,
    'class.db-wal': after,
    'class.db.format-1.backup.db': after,
    'class.db.notes': before,
  });
});

it('names a full disk, as a fault that may pass', () => {
  const path = atFormatOne();
  const upgrade = () => openDatabase(path, [FIRST, `PRAGMA max_page_count = 1; ${SECOND}`]);
  expect(upgrade).toThrow(/it is unchanged\. The disk is full\./);
  expect(upgrade).toThrow(PassingFault);
});

it('blames a damaged database for a failed backup, and leaves no copy', () => {
  const path = atFormatOne();
  writeFileSync(path, readFileSync(path).fill(0xff, 4096));
  const target = join(scratchFolder(), 'copy.db');
  expect(() => backUp(path, target)).toThrow('The database is damaged');
  expect(() => backUp(path, target)).toThrow(OperatorError);
  expect(readdirSync(dirname(target))).toEqual([]);
});

it('blames the folder when that is the cause', () => {
  const path = atFormatOne();
  expect(() => backUp(path, join(path, 'copy.db'))).toThrow('Choose a folder');
});

it('says to compile a better-sqlite3 13 that is installed and does not load', () => {
  expect(remedyFor('better-sqlite3-13', undefined)).toContain('npm install');
  expect(remedyFor('better-sqlite3-13', '/bot/sqlite')).toMatch(
    /glibc 2\.34.*run: npm run build-release --prefix "\/bot\/sqlite"$/,
  );
});

// Without it `npm ci` runs node-gyp, and drops the package where Python is missing. npm removes the
// line whenever it rewrites the lock: put it back.
it('tells npm ci that better-sqlite3 13 needs no build', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  expect(packages['node_modules/better-sqlite3-13'].gypfile).toBe(false);
});

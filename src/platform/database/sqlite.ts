// Two releases of better-sqlite3 are installed, because neither runs on every Node that we support.
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { messageOf, OperatorError } from '../operator-error.js';

const load = createRequire(import.meta.url);

/** 13 needs Node-API 10 (Node 22.14), and crashes without. 12 is reported to abort on Node 24.19. */
export const RELEASE = Number(process.versions.napi) >= 10 ? 'better-sqlite3-13' : 'better-sqlite3';

/** What to do when a release does not load. `folder` is where it is installed, if it is. */
export function remedyFor(release: typeof RELEASE, folder: string | undefined): string {
  if (release === 'better-sqlite3') {
    return 'Use Node 24, and install Menagerie again. Or install Python, make and a C++ compiler, list better-sqlite3 under allowScripts in package.json, and run: npm install && npm rebuild better-sqlite3';
  }
  if (folder === undefined) return 'Run: npm install --include=optional --ignore-scripts';
  // Installing again would bring the same binary. One that is compiled here is loaded in its place.
  return `Its ready-made binary does not run on this system (on Linux it needs glibc 2.34). Use the Dockerfile, or install Python, make and a C++20 compiler such as g++ 10, and run: npm run build-release --prefix "${folder}"`;
}

let loaded: typeof Sqlite | undefined;

/**
 * The better-sqlite3 that suits this Node. Two copies in one process would undo each other's file
 * locks, so nothing else may load one.
 * @throws OperatorError if it is missing, or was not built for this Node.
 */
export function loadSqlite(): typeof Sqlite {
  if (loaded) return loaded;
  let folder: string | undefined;
  try {
    folder = dirname(load.resolve(`${RELEASE}/package.json`));
    const found = load(RELEASE) as typeof Sqlite;
    new found(':memory:').close(); // The native part loads at the first connection.
    return (loaded = found);
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    throw new OperatorError(
      `SQLite does not load on this Node (${cause}). ${remedyFor(RELEASE, folder)}`,
    );
  }
}

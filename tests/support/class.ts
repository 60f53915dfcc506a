import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot/bot.js';
import { createLog } from '../../src/bot/log.js';
import { openApp } from '../../src/cli/open-app.js';
import { diceFromSeed } from '../../src/domain/random.js';
import { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { scratchFolder } from './folders.js';
import { makeGuild, peopleOf } from './people.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Every row of every table. */
export function dump(path) {
  const db = new Sqlite(path, { readonly: true });
  const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const rows = tables.map((table) => [table, db.prepare(`SELECT * FROM ${table}`).all()]);
  db.close();
  return Object.fromEntries(rows);
}

/**
 * The real bot, on real discord.js and a SQLite file, connected to the stand-in. Chance is seeded,
 * and the clock moves only when told, and a little with each interaction. The test fails if the
 * bot logs an error or sends what Discord would refuse, unless it says that it `expectsFaults`.
 */
export async function openClass({
  guilds = [makeGuild()],
  startsAt = '2027-01-11T09:00:00Z',
  step = 200,
  seed = 1,
  expectsFaults = false,
  parts = {},
  path = join(scratchFolder(), 'class.db'),
} = {}) {
  const standIn = await StandIn.start(guilds);
  const clock = { now: Date.parse(startsAt) };
  const logs = [];
  const refusals = [];
  standIn.onRefusal = (error) => refusals.push(error.message);
  const log = createLog('warn', standIn.token, { write: (line) => logs.push(line) });

  let app, bot;
  const start = async (options = {}) => {
    app = openApp(path, log, { newDice: () => diceFromSeed(seed++), ...parts });
    const { token, apiUrl } = standIn;
    bot = await startBot({ app, log, token, apiUrl, clock: () => clock.now, ...options });
  };
  const stop = async () => {
    await bot.stop();
    await app.close();
  };
  await start();
  onTestFinished(async () => {
    await stop();
    await standIn.stop();
    if (!expectsFaults) expect([...refusals, ...logs]).toEqual([]);
  });

  const people = (guild) => peopleOf(standIn, guild, () => (clock.now += step));
  return {
    ...people(guilds[0]),
    people,
    standIn,
    clock,
    logs,
    path,
    app: () => app,
    dump: () => dump(path),
    wait: (time) => (clock.now += time),
    restart: async (options?) => {
      await stop();
      await start(options);
    },
  };
}

/** Makes these lines the whole roster, in a new war. */
export async function setRoster(teacher, ...lines) {
  const question = await teacher.run('/roster import mode:replace', lines.join('\n'));
  return teacher.press(question, 'Replace');
}

/** Plays the running war to its end. */
export async function finishWar(teacher) {
  for (;;) {
    const reply = await teacher.run('/war moves:1000');
    if (reply.title.endsWith('is over')) return reply;
  }
}

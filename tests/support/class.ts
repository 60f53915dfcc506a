import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { openApp } from '../../src/cli/open-app.js';
import { loadSqlite } from '../../src/platform/database/sqlite.js';
import { diceFromSeed } from '../../src/platform/dice.js';
import { startBot } from '../../src/platform/discord/bot.js';
import { createLog } from '../../src/platform/log.js';
import { RateLimited } from '../../src/playground/stand-in/rate-limits.js';
import { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { scratchFolder } from './folders.js';
import { makeGuild, peopleOf, Seen } from './people.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const realNow = Date.now;

/** Puts the host's clock this far from the real time, until the test ends. */
export function setHostClock(offset) {
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => realNow() + offset);
  onTestFinished(() => spy.mockRestore());
}

/** Every row of every table. */
export function dump(path) {
  const db = new (loadSqlite())(path, { readonly: true });
  const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const rows = tables.map((table) => [table, db.prepare(`SELECT * FROM ${table}`).all()]);
  db.close();
  return Object.fromEntries(rows);
}

/**
 * The real bot, on real discord.js and a SQLite file, connected to the stand-in. Chance is seeded,
 * and the clock moves only when told, and a little with each interaction. The test fails if the
 * bot logs an error or sends what Discord would refuse, unless it says that it `expectsFaults`.
 * `prepare` gets the stand-in before the bot first connects. With `isOnDiscordTime`, the bot learns
 * the time from the stand-in, as it does in service. That clock runs, and `wait` moves it on.
 */
export async function openClass({
  guilds = [makeGuild()],
  startsAt = '2027-01-11T09:00:00Z',
  step = 200,
  seed = 1,
  expectsFaults = false,
  parts = {},
  prepare = undefined,
  isOnDiscordTime = false,
  path = join(scratchFolder(), 'class.db'),
} = {}) {
  const clock = { now: Date.parse(startsAt) };
  const began = performance.now();
  const running = () => clock.now + Math.floor(performance.now() - began);
  const standIn = await StandIn.start(guilds, isOnDiscordTime ? running : undefined);
  const logs = [];
  const refusals = [];
  standIn.onRefusal = (error) => {
    // A bot that has just started cannot know how full a bucket is.
    if (!(error instanceof RateLimited)) refusals.push(error.message);
  };
  await prepare?.(standIn);
  const log = createLog('warn', standIn.token, { write: (line) => logs.push(line) });

  let app, bot;
  const start = async (options = {}) => {
    app = openApp(path, log, { newDice: () => diceFromSeed(seed++), ...parts });
    const { token, apiUrl } = standIn;
    bot = await startBot({
      commands: COMMANDS,
      app,
      log,
      token,
      apiUrl,
      clock: isOnDiscordTime ? undefined : () => clock.now,
      ...options,
    });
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
    refusals,
    path,
    app: () => app,
    /** The pass that the bot makes each minute. */
    sendPosts: (when?) => bot.sendPosts(when),
    dump: () => dump(path),
    wait: (time) => (clock.now += time),
    /** The messages in a channel that answer nobody. */
    postsIn: (channelId) =>
      standIn.messages
        .inChannel(channelId)
        .filter(({ userId }) => userId === null)
        .map((message) => new Seen(message, null, standIn)),
    restart: async (options?, whileOffline = () => undefined) => {
      await stop();
      await whileOffline();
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

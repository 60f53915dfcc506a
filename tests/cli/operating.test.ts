import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { checkBackups } from '../../src/cli/doctor-data.js';
import { pick, randomInt } from '../../src/exercises/random.js';
import { examine } from '../../src/platform/database/maintenance.js';
import { loadSqlite } from '../../src/platform/database/sqlite.js';
import { diceFromSeed } from '../../src/platform/dice.js';
import { close, listen } from '../../src/playground/loopback.js';
import { dump } from '../support/class.js';
import { makeGuild, peopleOf } from '../support/people.js';
import { launch, openStandIn } from '../support/program.js';

const Sqlite = loadSqlite();
const databaseIn = (cwd) => join(cwd, 'data', 'menagerie.db');

async function run(args, { cwd, env }, extra = {}) {
  const program = launch(args, { cwd, env: { ...env, ...extra } });
  return { status: await program.exited, ...program.output };
}

/** Sums that hold between tables only if no command was half applied. */
function expectConsistent(path) {
  expect(examine(path)).not.toBeNull();
  const db = new Sqlite(path, { readonly: true });
  const one = (sql) => db.prepare(sql).pluck().get();
  const falls = one("SELECT count(*) FROM war_moves WHERE rule = 'fell'");
  expect(one('SELECT total(move_count) FROM wars')).toBe(one('SELECT count(*) FROM war_moves'));
  expect([
    one('SELECT total(kills) FROM creatures'),
    one('SELECT total(NOT is_alive) FROM creatures'),
  ]).toEqual([falls, falls]);
  const points = one('SELECT total(amount) FROM points');
  expect([
    one('SELECT total(xp) FROM pets'),
    one('SELECT total(amount) FROM point_totals'),
  ]).toEqual([points, 3 * points]);
  db.close();
}

it('keeps all that it told anyone through kill -9 under load, and backs up whole meanwhile', async () => {
  const guilds = Array.from({ length: 60 }, (_, index) => makeGuild(index, 1));
  const room = await openStandIn(guilds);
  const { standIn, cwd, start } = room;
  const { random } = diceFromSeed(9);
  const told = [];
  let bot = await start();
  for (const guild of guilds) await peopleOf(standIn, guild).ada.run('/pet adopt species:Ashkit');

  for (let round = 0; round < 5; round++) {
    let isRunning = true;
    const flood = async () => {
      while (isRunning) {
        const { seat } = peopleOf(standIn, pick(random, guilds)).teacher;
        const line = pick(random, ['/war moves:3', '/class award member:Ada xp:1 points:1']);
        const { exchange } = standIn.command(seat, line);
        const { message } = await exchange.answered;
        const { title, footer } = message?.embeds[0] ?? {};
        if (title === 'Award' || footer?.text.startsWith('Played by')) told.push(exchange.id);
      }
    };
    const goal = told.length + randomInt(random, 20, 120);
    for (let worker = 0; worker < 12; worker++) flood();
    await vi.waitFor(() => expect(told.length).toBeGreaterThan(goal), {
      timeout: 30_000,
      interval: 1,
    });
    if (round === 4) expect((await run(['backup', 'live.db'], room)).status).toBe(0);
    await sleep(randomInt(random, 0, 20));
    isRunning = false;
    await bot.kill('SIGKILL');
    bot = await start();
    const kept = new Set(dump(databaseIn(cwd)).handled_interactions.map(({ id }) => id));
    expect(told.filter((id) => !kept.has(id))).toEqual([]);
    expectConsistent(databaseIn(cwd));
  }
  expectConsistent(join(cwd, 'live.db'));
});

it('restores a backup, and never overwrites with one', async () => {
  const room = await openStandIn();
  expect((await run(['backup', 'copy.db'], room)).stderr).toContain('There is no database');
  const bot = await room.start();
  const war = await room.ada.run('/war moves:5');
  expect((await run(['backup', 'backups/copy.db'], room)).status).toBe(0);
  expect((await run(['backup', 'backups/copy.db'], room)).stderr).toContain('already exists');
  const later = await room.ada.press(war, '5 more moves');
  await bot.kill();
  await room.start({ DATABASE_PATH: 'backups/copy.db' });
  expect((await room.ada.press(war, '5 more moves')).text).toBe(later.text);
});

it('finishes what is in flight at SIGTERM', async () => {
  const { teacher, start } = await openStandIn();
  const bot = await start();
  const server = createServer(async (_, response) => {
    bot.kill('SIGTERM');
    await sleep(300);
    response.end('A,Elf,red,1');
  });
  onTestFinished(() => close(server));
  const reply = await teacher.run('/roster import', {
    filename: 'a.csv',
    size: 11,
    url: await listen(server),
  });
  expect((await reply.announcement()).title).toBe('War 2 begins');
  expect(await bot.exited).toBe(0);
});

it.each([
  [4004, 'Discord refused DISCORD_TOKEN'],
  [4011, 'too many servers'],
  [4014, 'for good (code 4014)'],
])('exits with 78 and one line at the fatal close %i', async (code, cause) => {
  const { standIn, start } = await openStandIn();
  const bot = await start();
  standIn.gateway.disconnect(code);
  expect(await bot.exited).toBe(78);
  expect(bot.output.stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
  expect(standIn.gateway.identifyCount).toBe(1);
});

it('exits so that it may be restarted when Discord is out of reach', async () => {
  const room = await openStandIn();
  await room.standIn.stop();
  expect(await run(['start'], room)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Could not reach Discord'),
  });
});

it.each([
  ['one file', ['class.db', 'class.db']],
  ['a file each', ['even.db', 'odd.db']],
])('serves each server from its own shard process, on %s', async (_, files) => {
  const guilds = [0, 1, 2, 3].map((index) => makeGuild(index));
  const { standIn, cwd, start } = await openStandIn(guilds);
  const shardOf = ({ id }) => Number((BigInt(id) >> 22n) % 2n);
  const startShard = (shard) =>
    start({ SHARDS: `${shard}`, SHARD_COUNT: '2', DATABASE_PATH: files[shard] });
  const bots = await Promise.all([0, 1].map(startShard));
  const playAll = async (where) => {
    const replies = await Promise.all(
      where.map((guild) => peopleOf(standIn, guild).ada.run('/war moves:1')),
    );
    return [...new Set(replies.map(({ title }) => title))];
  };
  expect(await playAll(guilds)).toEqual(['War 1 · move 1']);
  await bots[0].kill();
  expect(await playAll(guilds.filter((guild) => shardOf(guild) === 1))).toEqual(['War 1 · move 2']);
  await startShard(0); // Its housekeeping must not take the other shard's servers for gone.
  for (const file of files) {
    const own = guilds.filter((guild) => files[shardOf(guild)] === file);
    expect(dump(join(cwd, file)).guilds.map(({ id, left_at }) => [id, left_at])).toEqual(
      own.map(({ id }) => [id, null]),
    );
  }
});

it('has a doctor that says what to do, and changes nothing', async () => {
  const room = await openStandIn();
  const doctor = (settings?) =>
    run(['doctor'], room, { PRIVACY_URL: 'https://example.org/privacy', ...settings });
  const finds = async (settings, line) =>
    expect(await doctor(settings)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(line),
    });
  await finds({ LOG_LEVEL: 'loud' }, /FIX +Settings: LOG_LEVEL/);
  await finds({ DISCORD_TOKEN: '' }, /FIX +Token: DISCORD_TOKEN is not set/);
  await finds({ DISCORD_TOKEN: 'wrong' }, /FIX +Token: .*Reset the token/);
  await finds({}, /will be created[^]*FIX +Commands: None is registered/);
  expect(existsSync(join(room.cwd, 'data'))).toBe(false);
  await room.start();
  await vi.waitFor(() => checkBackups(databaseIn(room.cwd), Date.now()), 10_000);
  await finds({ PRIVACY_URL: '' }, /FIX +Privacy: PRIVACY_URL is not set/);
  expect(await doctor()).toMatchObject({ status: 0, stdout: expect.not.stringContaining('FIX') });
  await finds({ DISCORD_GUILD_ID: '123456789012345678' }, /FIX +Commands: .*invite it first/);
  await finds({ DATABASE_PATH: '.' }, /FIX +Database/);
  room.standIn.commands.get('').pop();
  await finds({}, /FIX +Commands: .*not this release's/);
});

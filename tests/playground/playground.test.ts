import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { scratchFolder } from '../support/folders.js';
import { launch, runProgram } from '../support/program.js';

async function start(env = {}, cwd = scratchFolder()) {
  const program = launch([], { cwd, env: { DISCORD_TOKEN: '', PLAYGROUND_PORT: '0', ...env } });
  const [, url] = await program.printed(/is at (\S+)[^]*To go live/);
  return { ...program, url, cwd };
}

async function act(url, action) {
  return (await fetch(`${url}/act`, { method: 'POST', body: JSON.stringify(action) })).json();
}

async function snapshotAt(url, options) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/events`, options);
  const [data] = await once(socket, 'message');
  socket.close();
  return JSON.parse(data).snapshot;
}

it("serves the page with no token, on a database that is not the class's", async () => {
  const { url, cwd, kill } = await start();
  expect(await (await fetch(url)).text()).toContain('Menagerie playground');
  expect(await kill('SIGINT')).toBe(0);
  expect(readdirSync(join(cwd, 'data'))).toEqual(['playground.db']);
});

it('takes the next port when its own is in use', async () => {
  const port = Number(new URL((await start()).url).port);
  const second = await start({ PLAYGROUND_PORT: String(port) });
  expect(Number(new URL(second.url).port)).toBeGreaterThan(port);
});

it('refuses another Host or Origin', async () => {
  const { url } = await start();
  const status = async (headers) => (await once(get(url, { headers }), 'response'))[0].statusCode;
  expect(await status({ origin: url })).toBe(200);
  expect(await status({ host: 'other.example' })).toBe(403);
  expect(await status({ origin: 'http://other.example' })).toBe(403);
  expect(await status({ origin: 'null' })).toBe(403);
});

it('opens its socket only to its own page', async () => {
  const { url } = await start();
  await expect(snapshotAt(url, { origin: 'http://other.example' })).rejects.toThrow('401');
  expect(await snapshotAt(url, { origin: url })).toMatchObject({ me: { name: 'Moderator' } });
});

it('keeps skipped days over a restart, until Reset', async () => {
  const first = await start();
  const nextDay = () => act(first.url, { kind: 'next-day' });
  expect(await Promise.all([nextDay(), nextDay()])).toEqual([{}, {}]);
  expect(await first.kill('SIGINT')).toBe(0);

  const { url, cwd, kill } = await start({}, first.cwd);
  expect(await snapshotAt(url)).toMatchObject({ day: 3, aheadMs: 2 * 86_400_000 });
  await act(url, { kind: 'reset' });
  expect(await snapshotAt(url)).toMatchObject({ day: 1, aheadMs: 0 });
  await kill('SIGINT');
  expect(readdirSync(join(cwd, 'data'))).toEqual(['playground.db']);
});

it('shows one daily post for each Next day, whatever its time', async () => {
  const { url } = await start();
  const time = new Date(Date.now() + 300_000).toISOString().slice(11, 16);
  await act(url, { kind: 'command', line: '/class settings time-zone:UTC' });
  await expect
    .poll(async () => (await snapshotAt(url)).messages, { timeout: 5000 })
    .toHaveLength(1);
  await act(url, { kind: 'command', line: `/class schedule time:${time}` });
  const count = async (text) =>
    JSON.stringify((await snapshotAt(url)).messages).split(text).length - 1;
  await expect.poll(() => count('The daily post'), { timeout: 5000 }).toBe(1);
  for (const posts of [1, 2]) {
    await act(url, { kind: 'next-day' });
    expect(await count('"label":"Play"')).toBe(posts);
  }
});

it('answers a command that is sent while the day turns', async () => {
  const { url } = await start();
  const actions = [{ kind: 'next-day' }, { kind: 'command', line: '/help' }];
  expect(await Promise.all(actions.map((action) => act(url, action)))).toEqual([{}, {}]);
});

it('names a file of skipped days that it cannot read', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'try.db-days'), 'soon');
  const env = { PLAYGROUND_DATABASE_PATH: 'try.db' };
  expect(runProgram(['playground'], { cwd, env }).stderr).toContain('try.db-days should hold');
});

it("will not run on the class's database", () => {
  const env = { PLAYGROUND_DATABASE_PATH: './data/../data/menagerie.db' };
  expect(runProgram(['playground'], { env })).toMatchObject({
    status: 78,
    stderr: expect.stringContaining("is the class's database"),
  });
});

import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from './support/folders.js';
import { launch, runProgram } from './support/program.js';

async function start(env = {}, cwd = scratchFolder()) {
  const program = launch([], { cwd, env: { DISCORD_TOKEN: '', PLAYGROUND_PORT: '0', ...env } });
  const [, url] = await program.printed(/is at (\S+)[^]*To go live/);
  return { ...program, url, cwd };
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

it("will not run on the class's database", () => {
  const env = { PLAYGROUND_DATABASE_PATH: './data/../data/menagerie.db' };
  expect(runProgram(['playground'], { env })).toMatchObject({
    status: 78,
    stderr: expect.stringContaining("is the class's database"),
  });
});

import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { COMMANDS } from '../../../commands/index.js';
import { openApp } from '../../../src/cli/open-app.js';
import { startBot } from '../../../src/platform/discord/bot.js';
import { createLog } from '../../../src/platform/log.js';
import { PassingFault } from '../../../src/platform/operator-error.js';
import { close, listen } from '../../../src/playground/loopback.js';
import { ApiError } from '../../../src/playground/stand-in/api-error.js';
import { launch, openStandIn } from '../../support/program.js';

const OUTAGE = /Cannot reach the gateway/;

/** Answers the next handshakes with 503, and counts them all. */
function refuseHandshakes(standIn, times = Infinity) {
  return (standIn.onHandshake = vi.fn(() => {
    if (times-- > 0) throw new ApiError(503, 0, 'Service Unavailable');
  }));
}

async function refuseConnections(standIn) {
  const server = createServer();
  standIn.gatewayUrl = (await listen(server)).replace('http', 'ws');
  await close(server);
}

function ignoreHandshakes(standIn) {
  const testEnded = new Promise((end) => onTestFinished(end));
  return (standIn.onHandshake = vi.fn(() => testEnded));
}

it('plays after its first handshakes are refused, and logs that once', async () => {
  const { standIn, start, ada } = await openStandIn();
  refuseHandshakes(standIn, 3);
  const bot = await start();
  expect((await ada.run('/war moves:1')).title).toBe('War 1 · move 1');
  expect(standIn.gateway.identifyCount).toBe(1);
  expect(bot.output.stdout.match(/.*Cannot reach the gateway.*/g)).toEqual([
    expect.stringContaining('503'),
  ]);
  expect(await bot.kill('SIGTERM')).toBe(0);
});

it('gives up at the deadline, and does not log in afterwards', async () => {
  const { standIn, cwd } = await openStandIn();
  refuseHandshakes(standIn);
  const { token, apiUrl } = standIn;
  const log = createLog('silent', token);
  const app = openApp(join(cwd, 'class.db'), log);
  onTestFinished(() => app.close());
  const started = startBot({ commands: COMMANDS, app, log, token, apiUrl, loginDeadline: 800 });
  await expect(started).rejects.toThrow(
    /Could not reach Discord's gateway \(no login in 0.8 s;.*503/,
  );
  await expect(started).rejects.toThrow(PassingFault);
  refuseHandshakes(standIn, 0);
  await sleep(1200); // Two of the shard's waits.
  expect(standIn.gateway.identifyCount).toBe(0);
});

it.each([refuseHandshakes, refuseConnections])('logs, and ends at a signal: %o', async (fail) => {
  const { standIn, cwd, env } = await openStandIn();
  await fail(standIn);
  const bot = launch(['start'], { cwd, env });
  await bot.printed(OUTAGE);
  expect([await bot.kill('SIGTERM'), bot.output.stderr]).toEqual([0, '']);
});

it('ends at a signal while a handshake hangs', async () => {
  const { standIn, cwd, env } = await openStandIn();
  const handshake = ignoreHandshakes(standIn);
  const bot = launch(['start'], { cwd, env });
  await vi.waitFor(() => expect(handshake).toHaveBeenCalled(), { timeout: 60_000 });
  expect([await bot.kill('SIGINT'), bot.output.stderr]).toEqual([0, '']);
});

it('ends at a signal in a later outage', async () => {
  const { standIn, start } = await openStandIn();
  const bot = await start();
  refuseHandshakes(standIn);
  standIn.gateway.disconnect();
  await bot.printed(OUTAGE);
  expect([await bot.kill('SIGTERM'), bot.output.stderr]).toEqual([0, '']);
});

it('can pause before a failing exit, until a signal', async () => {
  const { cwd } = await openStandIn();
  const bot = launch(['start', '--pause-on-failure', '3600'], { cwd });
  await vi.waitFor(() => expect(bot.output.stderr).toContain('not set'), { timeout: 60_000 });
  expect(await Promise.race([bot.exited, sleep(500, 'waiting')])).toBe('waiting');
  expect(await bot.kill('SIGTERM')).toBe(78);
});

it('has a doctor that tries the gateway without logging in', async () => {
  const { standIn, cwd, env } = await openStandIn();
  const doctor = async () => {
    const { exited, output } = launch(['doctor'], { cwd, env });
    await exited;
    return output.stdout;
  };
  refuseHandshakes(standIn, 1);
  expect(await doctor()).toMatch(/FIX +Gateway: .*503/);
  expect(await doctor()).toMatch(/ok +Gateway/);
  await refuseConnections(standIn);
  expect(await doctor()).toMatch(/FIX +Gateway: .*ECONNREFUSED/);
  expect(standIn.gateway.identifyCount).toBe(0);
});

import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { FEATURES } from '../../../src/features/index.js';
import { openMahjong } from '../../../src/features/mahjong/parts.js';
import { SolverThread } from '../../../src/features/mahjong/solver/solver-thread.js';
import { openDatabase } from '../../../src/platform/database/open.js';
import { createLog } from '../../../src/platform/log.js';
import { close, listen } from '../../../src/playground/loopback.js';
import { ApiError } from '../../../src/playground/stand-in/api-error.js';
import { openClass } from '../../support/class.js';
import { scratchFolder } from '../../support/folders.js';
import { expectRefusal } from '../../support/people.js';
import { pairsOn } from '../../support/solitaire.js';

/** Refuses the next `times` REST calls. */
function refuse(standIn, times, status, code = 0) {
  standIn.onCall = () => {
    if (times-- > 0) throw new ApiError(status, code, 'Refused for the test');
  };
}

async function uploadServedBy(handler, size = 100) {
  const server = createServer(handler);
  onTestFinished(() => close(server));
  return { filename: 'roster.csv', size, url: await listen(server) };
}

it('applies an interaction that comes twice once, even across a restart', async () => {
  const { standIn, ada, restart } = await openClass();
  const sent = standIn.command(ada.seat, '/war moves:5');
  sent.redeliver();
  await sent.exchange.answered;
  await restart();
  sent.redeliver();
  expect((await ada.run('/war moves:1')).title).toBe('War 1 · move 6');
});

it('resumes after the gateway drops, and answers what it missed', async () => {
  const { standIn, ada } = await openClass();
  standIn.gateway.disconnect();
  expect((await ada.run('/war moves:1')).title).toBe('War 1 · move 1');
  expect(standIn.gateway.identifyCount).toBe(1);
});

describe('when Discord refuses a reply', () => {
  it.each([429, 500])('with one %i, it is sent again', async (status) => {
    const { standIn, ada } = await openClass({ expectsFaults: true });
    refuse(standIn, 1, status);
    expect((await ada.run('/war moves:1')).title).toBe('War 1 · move 1');
  });

  it.each([
    [404, 10062, 1],
    [400, 40060, 1],
    [404, 10008, 1],
    [500, 0, 4],
  ])(
    'with %i (code %i), that is logged without tokens and the war carries on',
    async (status, code, times) => {
      const { standIn, ada, logs } = await openClass({ expectsFaults: true });
      refuse(standIn, times, status, code);
      const { exchange } = standIn.command(ada.seat, '/war moves:2');
      await vi.waitFor(() => expect(logs).toHaveLength(1), 5000);
      expect(JSON.parse(logs[0])).toMatchObject({ level: 40, msg: 'Discord refused a reply' });
      expect(logs[0]).not.toContain(exchange.token);
      expect((await ada.run('/war moves:1')).title).toBe('War 1 · move 3');
    },
  );

  it('as malformed, the player is still told that it went through', async () => {
    const { standIn, ada } = await openClass({ expectsFaults: true });
    refuse(standIn, 1, 400, 50035);
    expectRefusal(await ada.run('/war moves:1'), 'That worked, but');
  });
});

it('scrubs tokens from any log line', () => {
  const lines = [];
  const log = createLog('info', 'bot.secret', { write: (line) => lines.push(JSON.parse(line)) });
  const error = Object.assign(new Error('bot.secret at /webhooks/12/abc/messages'), {
    url: 'hidden',
  });
  log.error({ err: error }, 'POST /interactions/34/def/callback');
  expect(lines[0].err.message).toBe('[token] at /webhooks/12/[token]/messages');
  expect(JSON.stringify(lines)).not.toMatch(/secret|abc|def\/|hidden/);
});

describe('an upload', () => {
  it('that stalls is deferred in private, blocks nobody, and is given up', async () => {
    const { teacher, ada } = await openClass();
    const importing = teacher.run(
      '/roster import',
      await uploadServedBy((_, response) => response.write('A,')),
    );
    expect((await ada.run('/war moves:1')).title).toBe('War 1 · move 1');
    const reply = await importing;
    expectRefusal(reply, 'did not arrive whole');
    expect(reply.exchange.firstResponse.type).toBe(5);
  });

  it.each([
    [
      'larger than it says',
      (_, response) => response.end(' '.repeat(3 * 2 ** 20)),
      'larger than 1 MB',
    ],
    ['shorter than it says', (_, response) => response.end('A,Elf,red,1'), 'did not arrive whole'],
    ['gone', (_, response) => response.writeHead(404).end(), 'did not arrive whole'],
  ])('that is %s changes nothing', async (_, handler, reason) => {
    const { teacher, dump } = await openClass();
    expectRefusal(await teacher.run('/roster import', await uploadServedBy(handler)), reason);
    expect(dump().guilds).toEqual([]);
  });
});

it('apologises while the disk is full, changes nothing, and recovers', async () => {
  const path = join(scratchFolder(), 'class.db');
  const db = openDatabase(path);
  const { teacher, dump } = await openClass({
    path,
    parts: { db: db },
    expectsFaults: true,
  });
  await teacher.run('/roster reset');
  const roster = Array.from({ length: 500 }, (_, n) => `C${n},Elf,red,1`).join('\n');
  const before = dump();
  db.connection.pragma('max_page_count = 1'); // SQLite then fails as it does on a full disk.
  expectRefusal(await teacher.run('/roster import', roster), 'nothing was changed');
  expect(dump()).toEqual(before);
  expect((await teacher.run('/creatures')).isPrivate).toBe(false);
  db.connection.pragma('max_page_count = 100000');
  expect((await teacher.run('/roster import', roster)).text).toContain('500 added');
});

it("says that it does not know when the solver's worker dies, and starts another", async () => {
  const folder = scratchFolder();
  const workerFile = join(folder, 'dies-once.mjs');
  const [marker, real] = [
    join(folder, 'died'),
    join(process.cwd(), 'dist/src/features/mahjong/solver/worker.js'),
  ].map((path) => JSON.stringify(path));
  writeFileSync(
    workerFile,
    `import fs from 'node:fs';
     import work from ${real};
     export default (job) => fs.existsSync(${marker}) ? work(job) : (fs.writeFileSync(${marker}, ''), process.exit(1));`,
  );
  const onFault = vi.fn();
  const open = (context) => openMahjong(context, new SolverThread({ workerFile, onFault }));
  const features = { ...FEATURES, mahjong: { ...FEATURES.mahjong, open } };
  const { ada } = await openClass({ parts: { features } });
  await ada.run('/mahjong start');
  const unknown = await ada.run('/mahjong hint');
  expect([unknown.title, onFault.mock.calls.length > 0]).toEqual(['No hint this time', true]);
  expect((await ada.press(unknown, 'Ask again')).buttons).toEqual(['Take it in the channel']);
});

it('sends updates to one message in the order of their commits, however slow the first', async () => {
  const { standIn, ada, ben } = await openClass();
  const board = await ada.run('/mahjong start number:1');
  const [first, ...others] = pairsOn(board);
  const second = others.find((pair) => !pair.some((tile) => first.includes(tile)));
  // The first pick's uploads are held until both picks have been deferred, and a little longer.
  let deferrals = 0;
  standIn.onCall = async ({ path, files }) => {
    const [firstPick] = [...standIn.exchanges.values()].filter(({ subject }) => subject.clickedId);
    if (files.length === 0) deferrals++;
    else if (path.includes(firstPick.token)) {
      await vi.waitFor(() => expect(deferrals).toBe(2), 5000);
      await sleep(200);
    }
  };
  const [, later] = await Promise.all([ada.choose(board, ...first), ben.choose(board, ...second)]);
  expect(later.exchange.firstResponse.type).toBe(7);
  expect(standIn.messages.get(board.message.id).embeds[0].description).toContain('32 tiles left');
});

it("slows one member's flood, but not their autocomplete, and nobody else", async () => {
  const { ada, ben, wait } = await openClass({ step: 0 });
  const replies = await Promise.all(Array.from({ length: 40 }, () => ada.run('/creatures')));
  expect(replies.filter(({ isPrivate }) => !isPrivate)).toHaveLength(30);
  expectRefusal(replies.at(-1), 'too fast');
  expect(await ada.suggestions('/creatures name:')).toHaveLength(10);
  expect((await ben.run('/creatures')).isPrivate).toBe(false);
  wait(5000);
  expect((await ada.run('/creatures')).isPrivate).toBe(false);
});

it('answers a button from a release that it does not know', async () => {
  const { ada } = await openClass();
  const war = await ada.run('/war moves:1');
  war.parts[0].custom_id = '9:future';
  expectRefusal(await ada.use(war, war.parts[0]), 'out of date');
});

// What the member was told is what happened.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadSqlite } from '../../../src/platform/database/sqlite.js';
import { ApiError, Hangup } from '../../../src/playground/stand-in/api-error.js';
import { MINUTE, openClass } from '../../support/class.js';
import { expectRefusal, makeGuild, Seen } from '../../support/people.js';
import { pairsOn } from '../../support/solitaire.js';
import { stall } from '../../support/stall.js';

const AWARD = '/class award member:Ada points:20';
const awarded = (dump) => dump().points.map(({ amount }) => amount);

describe.each([0, MINUTE, -MINUTE])("with Discord's clock %i ms from the host's", (skewMs) => {
  async function openSkewed(options?) {
    const room = await openClass(options);
    room.standIn.skewMs = skewMs;
    await room.restart();
    return room;
  }

  it('an award that arrives too late to answer is not stored', async () => {
    const { standIn, teacher, dump, logs } = await openSkewed({ expectsFaults: true });
    standIn.command(teacher.seat, AWARD, undefined, { lateByMs: 4000 });
    await vi.waitFor(() => expect(logs.join()).toContain('refused a deferral'), 5000);
    await teacher.run(AWARD);
    expect(awarded(dump)).toEqual([20]);
  });

  it('a command that is in time gets its reply as the first response', async () => {
    const { ada } = await openSkewed();
    const reply = await ada.run('/war moves:1');
    expect([reply.title, reply.exchange.firstResponse.type]).toEqual(['War 1 · move 1', 4]);
  });
});

describe('on a slow uplink', () => {
  it('defers first when a class opens its boards together, and loses none', async () => {
    const guilds = [makeGuild(0, 12)];
    const { standIn, teacher, students } = await openClass({ guilds, expectsFaults: true });
    const size = (await teacher.run('/mahjong start layout:pagoda number:1')).file.length;
    standIn.uplink.bytesPerSecond = (12 * size) / 3.5;
    const carry = vi.spyOn(standIn.uplink, 'carry');
    const boards = await Promise.all(students.map((each) => each.run('/mahjong board')));
    expect(boards.map(({ message }) => message.attachments.length)).toEqual(Array(12).fill(1));
    // Only those that found the line free were overtaken, and so sent twice.
    expect(carry.mock.calls.filter(([bytes]) => bytes > size / 2).length).toBeLessThan(20);
  });

  it('overtakes an upload that stalls with a deferral, and shows one reply', async () => {
    const { standIn, teacher } = await openClass();
    standIn.uplink.bytesPerSecond = 200;
    const { exchange } = teacher.send('/roster export');
    await vi.waitFor(() => expect(exchange.firstResponse?.type).toBe(5), 5000);
    standIn.uplink.bytesPerSecond = 1e9;
    expect((await exchange.answered).message.attachments).toHaveLength(1);
    expect(standIn.messages.all()).toHaveLength(1);
  });
});

it('does not defer an upload that Discord took while the process stalled', async () => {
  const { standIn, teacher, restart } = await openClass();
  const responses = [];
  standIn.onCall = ({ path, body }) => {
    if (path.endsWith('/callback')) responses.push(body.type);
  };
  await teacher.run('/roster export');
  stall(1600);
  await teacher.run('/help');
  await restart();
  expect(responses).toEqual([4, 4]);
});

it.each([
  [undefined, 'Krieg 1'],
  ['en-US', 'War 1'],
  ['es-ES', 'Guerra 1'],
])(
  'answers in public as the member reads, unless the server has a language (%s)',
  async (locale, title) => {
    const { ada } = await openClass({ guilds: [{ ...makeGuild(), locale }] });
    const reply = await ada.with({ locale: 'de' }).run('/war moves:1');
    expect([reply.isPrivate, reply.title]).toEqual([false, expect.stringContaining(title)]);
  },
);

describe('while another process holds the write lock', () => {
  function lock(path) {
    const other = new (loadSqlite())(path);
    onTestFinished(() => void other.close());
    other.exec('BEGIN IMMEDIATE');
    return () => other.exec('ROLLBACK');
  }

  it('reads are answered, even in a new server, and changes wait behind a deferral', async () => {
    const { standIn, teacher, ada, path, dump } = await openClass();
    const unlock = lock(path);
    const award = standIn.command(teacher.seat, AWARD).exchange;
    const war = standIn.command(ada.seat, '/war moves:1').exchange;
    expect((await ada.run('/help')).exchange.firstResponse.type).toBe(4);
    expect((await ada.run('/creatures')).title).toBe('The creatures of war 1');
    await vi.waitFor(() => expect(award.firstResponse && war.firstResponse).toBeDefined(), 5000);
    expect(awarded(dump)).toEqual([]);

    unlock();
    expect((await award.answered).message.embeds[0].title).toBe('Award');
    expect(awarded(dump)).toEqual([20]);
    const shown = await new Seen((await war.answered).message, war, standIn).announcement();
    expect([shown.title, shown.isPrivate]).toEqual(['War 1 · move 1', false]);
  });

  it('a change whose deferral Discord refuses is never stored', async () => {
    const { standIn, teacher, path, dump, logs } = await openClass({ expectsFaults: true });
    const unlock = lock(path);
    standIn.onCall = () => {
      throw new ApiError(404, 10062, 'Unknown interaction');
    };
    standIn.command(teacher.seat, AWARD);
    await vi.waitFor(() => expect(logs).toHaveLength(1), 5000);
    standIn.onCall = () => undefined;
    unlock();
    await teacher.run('/class award member:Ada points:1');
    expect(awarded(dump)).toEqual([1]);
  });
});

it('tries a reply again when the connection closes cleanly', async () => {
  const { standIn, ada } = await openClass({ expectsFaults: true });
  let hangups = 2;
  standIn.onCall = () => {
    if (hangups-- > 0) throw new Hangup();
  };
  expect((await ada.run('/war moves:1')).title).toBe('War 1 · move 1');
});

it('sends replies without their files where uploads are restricted, and says so', async () => {
  const guilds = [{ ...makeGuild(), uploadsRestricted: true }];
  const { teacher, ada } = await openClass({ guilds, expectsFaults: true });
  for (const reply of [await ada.run('/mahjong start'), await teacher.run('/class report')]) {
    expect(reply.message.attachments).toEqual([]);
    expect(reply.text).toContain('did not accept the file or picture');
  }
});

it('gives a picture its alt text in the embed too', async () => {
  const { ada } = await openClass();
  const { embeds, attachments } = (await ada.run('/mahjong start')).message;
  expect(embeds[0].image.description).toMatch(/^Mah Jong board/);
  expect(embeds[0].image.description).toBe(attachments[0].description);
});

it('resets a menu after a refusal or a private reply, so the same pick works again', async () => {
  const { ada } = await openClass();
  const board = await ada.run('/mahjong start number:1');
  const [[first], ...others] = pairsOn(board);
  const [wrong] = others.find(([label]) => label.split(' · ')[1] !== first.split(' · ')[1]);
  const war = await ada.run('/war moves:1');
  for (let time = 0; time < 2; time++) {
    const refusal = await ada.choose(board, first, wrong);
    expectRefusal(refusal, 'No match');
    const prediction = await ada.choose(war, war.selects[0].options[0].label);
    expect([prediction.title, prediction.isPrivate]).toEqual(['Prediction made', true]);
    expect([refusal, prediction].map(({ exchange }) => exchange.firstResponse.type)).toEqual([
      7, 7,
    ]);
  }
});

describe('news from a staff channel', () => {
  const textsIn = (standIn, { id }) =>
    standIn.messages.inChannel(id).map(({ embeds }) => embeds[0].title ?? embeds[0].description);

  it('reaches the channel for games', async () => {
    const { standIn, teacher } = await openClass();
    const [games] = teacher.seat.guild.channels;
    await teacher.in('lecture').run('/class settings add-channel:games');
    await teacher.in('lecture').run('/roster reset');
    await vi.waitFor(() => expect(textsIn(standIn, games)).toEqual(['War 2 begins']), 5000);
    await teacher.in('lecture').run('/class pause minutes:5');
    await vi.waitFor(() => expect(textsIn(standIn, games)[1]).toContain('paused'), 5000);
  });

  it('passes over a forum, and says so where the class would miss it', async () => {
    const guild = makeGuild();
    guild.channels.push({ id: '200000000000000009', name: 'forum', isForum: true });
    const { standIn, teacher } = await openClass({ guilds: [guild] });
    const inLecture = teacher.in('lecture');
    await inLecture.run('/class settings add-channel:forum');
    const { exchange } = await inLecture.run('/class pause minutes:5');
    await vi.waitFor(() => expect(exchange.followUps).toHaveLength(2), 5000);
    expectRefusal(new Seen(exchange.followUps[1], exchange, standIn), 'a forum takes no news');
    await inLecture.run('/class settings add-channel:games');
    await inLecture.run('/roster reset');
    await vi.waitFor(
      () => expect(textsIn(standIn, guild.channels[0])).toEqual(['War 2 begins']),
      5000,
    );
  });

  it('names the channel that the bot may not post in', async () => {
    const guild = makeGuild();
    Object.assign(guild.channels[0], { botCanPost: false });
    const { teacher } = await openClass({ guilds: [guild], expectsFaults: true });
    await teacher.run('/class settings add-channel:games');
    const { exchange } = await teacher.in('lecture').run('/class pause minutes:5');
    await vi.waitFor(() => expect(exchange.followUps).toHaveLength(2), 5000);
    const { isPrivate, embeds } = exchange.followUps[1];
    expect(embeds[0].description).toContain(
      `could not post the news in <#${guild.channels[0].id}>`,
    );
    expect(isPrivate).toBe(true);
  });
});

it('draws and sends only the newest of the updates that wait for one message', async () => {
  const { standIn, ada } = await openClass();
  const board = await ada.run('/mahjong start layout:turtle number:1');
  const taken = new Set();
  const pairs = pairsOn(board)
    .filter((pair) => pair.every((tile) => !taken.has(tile)) && pair.map((tile) => taken.add(tile)))
    .slice(0, 4);
  const calls = [];
  standIn.onCall = async (call) => {
    // The first update is held until the two in the middle have been passed over.
    if (calls.push(call) === 1 && call.files.length > 0) {
      await vi.waitFor(() => expect(calls.length).toBeGreaterThanOrEqual(3), 5000);
    }
  };
  const select = (pair) =>
    board.selects.find(({ options }) => options.some(({ label }) => label === pair[0]));
  for (const pair of pairs) {
    const { custom_id, options } = select(pair);
    const values = options.filter(({ label }) => pair.includes(label)).map(({ value }) => value);
    standIn.click(ada.seat, board.message, custom_id, values);
  }
  const shown = () => standIn.messages.get(board.message.id).embeds[0].description;
  await vi.waitFor(() => expect(shown()).toContain('136 tiles left'), 10_000);
  expect(calls.filter(({ files }) => files.length > 0)).toHaveLength(2);
});

import { beforeEach, describe, expect, it } from 'vitest';
import { FEATURES } from '../../../src/features/index.js';
import { openMahjong } from '../../../src/features/mahjong/parts.js';
import { loadSqlite } from '../../../src/platform/database/sqlite.js';
import { DAY, MINUTE, openClass } from '../../support/class.js';
import { expectRefusal, makeGuild } from '../../support/people.js';
import {
  followHints,
  getStuck,
  pairsOn,
  playUnaided,
  startAfresh,
  takeFirstPair,
} from '../../support/solitaire.js';
import { skipDrawing } from './blank-pictures.js';

beforeEach(() => void skipDrawing());

const left = (board) => Number(/(\d+) tiles left/.exec(board.text)[1]);
const offered = (board) =>
  board.selects.flatMap(({ options }) => options.map(({ label }) => label));
const labelOf = (option) => option.split(' · ')[0];

function openClassAdvisedBy(advise) {
  const open = (context) => openMahjong(context, { advise, close: async () => {} });
  return openClass({
    parts: { features: { ...FEATURES, mahjong: { ...FEATURES.mahjong, open } } },
  });
}

describe('moving', () => {
  it('updates the message in place, and takes a move from an old picture after a restart', async () => {
    const { ada, ben, restart } = await openClass();
    const board = await ada.run('/mahjong start number:1');
    expect(board.text).toContain(`36 tiles left · ${pairsOn(board).length} pairs free`);
    const [first, ...others] = pairsOn(board);
    const next = await ada.choose(board, ...first);
    expect([left(next), next.message.id, next.message.attachments.length]).toEqual([
      34,
      board.message.id,
      1,
    ]);
    await restart();
    expectRefusal(await ben.choose(board, ...first), 'is already taken');
    const apart = others.find((pair) => !pair.some((tile) => first.includes(tile)));
    expect((await ben.choose(board, ...apart)).text).toMatch(/32 tiles left[^]*Ben took/);
  });

  it('takes labels, faces and whole suggestions', async () => {
    const { ada } = await openClass();
    let board = await ada.run('/mahjong start layout:turtle number:1');
    for (const typed of [
      (tile) => labelOf(tile).toLowerCase(),
      (tile) => tile.split(' · ')[1],
      String,
    ]) {
      const [first, second] = pairsOn(board)[0].map(typed);
      const before = left(board);
      board = await ada.run(`/mahjong take first:${first} second:${second}`);
      expect(left(board)).toBe(before - 2);
    }
  });

  it('says why a move is refused, changes nothing, and shows no covered face', async () => {
    const { ada, dump } = await openClass();
    expectRefusal(await ada.run('/mahjong take first:A second:B'), 'no board yet');
    const board = await ada.run('/mahjong start number:1');
    const before = dump();
    const take = (first, second) => ada.run(`/mahjong take first:${first} second:${second}`);
    expectRefusal(await take('B', 'A'), /B \(.*\) has tiles on both sides/);
    expectRefusal(await take('J', 'A'), /^J is covered by a higher tile/);
    expectRefusal(await take('A', 'A'), 'twice');
    expectRefusal(await take('ZZ', 'A'), 'No tile here has the label ZZ');
    const [a, ...rest] = offered(board);
    const stranger = rest.find((b) => !pairsOn(board).some((pair) => `${pair}` === `${[a, b]}`));
    expectRefusal(await ada.choose(board, a, stranger), 'No match');
    expect(dump()).toEqual(before);
  });

  it("offers all 35 of a Turtle's free tiles and no others, in menus, words and alt text", async () => {
    const { ada } = await openClass();
    await ada.run('/mahjong start layout:turtle number:1');
    const board = await ada.run('/mahjong board');
    const words = await ada.press(board, 'In words');
    const listed = /Free tiles \(35\): (.*)\./.exec(words.text)[1].split(', ');
    expect(offered(board).sort()).toEqual(listed.map((tile) => tile.replace(' ', ' · ')).sort());
    expect([board.isPrivate, words.isPrivate]).toEqual([false, true]);
    expect(board.text.length).toBeLessThan(200);
    expect(offered(board)).toHaveLength(35);
    expect(board.text).toContain(`${pairsOn(board).length} pairs free`);
    expect(board.message.attachments[0].description.split(', ')).toHaveLength(36);
    expect(await ada.suggestions('/mahjong take first:')).toHaveLength(25);
    await takeFirstPair(ada, board);
    expect((await ada.press(words, 'Last')).text).toContain('Removed (2)');
  });

  it('keeps a board for each channel and thread, and one deal of a number for all servers', async () => {
    const other = makeGuild(1);
    const { ada, people, wait } = await openClass({ guilds: [makeGuild(), other] });
    const start = '/mahjong start layout:pagoda number:';
    const board = await ada.run(`${start}1`);
    expect(offered(await people(other).ben.run(`${start}1`))).toEqual(offered(board));
    await takeFirstPair(ada, board);
    expect(left(await ada.in('thread').run('/mahjong start'))).toBe(36);
    expect(left(await ada.run('/mahjong board'))).toBe(70);
    wait(DAY);
    expect(offered(await startAfresh(ada, `${start}2`))).not.toEqual(offered(board));
    const refreshed = await takeFirstPair(ada, board);
    expect([refreshed.message.id, left(refreshed)]).toEqual([board.message.id, 72]);
    expectRefusal(await refreshed.announcement(), 'That game is over');
  });
});

it('plays on with a stored board that is marked as daily', async () => {
  const { ada, app, path, restart } = await openClass();
  await takeFirstPair(ada, await ada.run('/mahjong start layout:pagoda number:20270111'));
  await restart({}, () => new (loadSqlite())(path).exec('UPDATE boards SET is_daily = 1').close());
  const board = await ada.run('/mahjong board');
  expect([board.title, left(board)]).toEqual(['Mah Jong · Pagoda #20270111', 70]);
  expect(left(await playUnaided(app, [ada], 1))).toBe(68);
});

describe('going back', () => {
  it('undoes to the start and redoes, through a shuffle, and forgets what a new step replaces', async () => {
    const { ada } = await openClass();
    const boards = [await ada.run('/mahjong start number:1')];
    boards.push(await takeFirstPair(ada, boards[0]));
    boards.push(await ada.run('/mahjong shuffle'));
    boards.push(await takeFirstPair(ada, boards[2]));
    for (const at of [2, 1, 0])
      expect(offered(await ada.run('/mahjong undo'))).toEqual(offered(boards[at]));
    expectRefusal(await ada.run('/mahjong undo'), 'nothing to undo');
    for (const at of [1, 2, 3])
      expect(offered(await ada.run('/mahjong redo'))).toEqual(offered(boards[at]));
    expectRefusal(await ada.press(boards[3], 'Undo'), 'has changed since');
    await ada.run('/mahjong undo');
    await ada.run('/mahjong shuffle');
    expectRefusal(await ada.run('/mahjong redo'), 'nothing to redo');
    expect(offered(await startAfresh(ada, '/mahjong restart'))).toEqual(offered(boards[0]));
  });

  it('lets nobody spoil a shared board until it has lain idle', async () => {
    const { teacher, ada, ben, wait } = await openClass();
    const board = await takeFirstPair(ada, await ada.run('/mahjong start number:1'));
    await ben.press(await takeFirstPair(ben, board), 'Undo');
    wait(14 * MINUTE);
    for (const action of ['undo', 'restart', 'shuffle', 'start']) {
      expectRefusal(await ben.run(`/mahjong ${action}`), 'Only Ada, who started this board');
    }
    expect((await teacher.run('/mahjong shuffle')).text).toContain('Teacher shuffled');
    wait(15 * MINUTE);
    expect(left(await startAfresh(ben, '/mahjong restart'))).toBe(36);
  });

  it('lets anyone redo a pair, but not a shuffle', async () => {
    const { ada, ben } = await openClass();
    await takeFirstPair(ada, await ada.run('/mahjong start number:1'));
    for (const action of ['shuffle', 'undo', 'undo']) await ada.run(`/mahjong ${action}`);
    expect(left(await ben.run('/mahjong redo'))).toBe(34);
    expectRefusal(await ben.run('/mahjong redo'), 'or staff can redo a shuffle');
    expect((await ada.run('/mahjong redo')).text).toContain('Ada played a move again');
  });

  it('offers anyone a shuffle when no move is left', async () => {
    const { ada, ben } = await openClass();
    const stuck = await getStuck(ada);
    expect(stuck.text).toContain('No move is left');
    expect(left(await ben.press(stuck, 'Shuffle'))).toBe(left(stuck));
    await followHints(ben);
  });

  it('keeps every aid, and the deal, out of a tournament', async () => {
    const { ada } = await openClass();
    expectRefusal(await ada.run('/mahjong start tournament:true number:1'), 'takes no number');
    const board = await takeFirstPair(ada, await ada.run('/mahjong start tournament:true'));
    expect([board.title, board.buttons]).toEqual([
      'Mah Jong · Sprout tournament',
      ['Rules', 'In words'],
    ]);
    for (const aid of ['undo', 'redo', 'restart', 'hint', 'shuffle']) {
      expectRefusal(await ada.run(`/mahjong ${aid}`), `A tournament has no ${aid}`);
    }
  });
});

describe('hints', () => {
  it("clear a Turtle, whose win shows the time and each player's pairs", async () => {
    const { ada, ben } = await openClass({ step: 1000 });
    await ada.run('/mahjong start layout:turtle number:5');
    const win = await followHints(ada, ben);
    expect(win.text).toContain('Cleared in 2 min 24 s');
    expect(win.text).toContain(
      ['Ada', 'Ben']
        .map(
          (name) =>
            `${name} took 36 pairs. This earns no points. 36 pairs came from hints and earn no points.`,
        )
        .join('\n'),
    );
  });

  it('name the players of a large class on private pages', async () => {
    const { teacher, students, ada } = await openClass();
    await ada.run('/mahjong start');
    const win = await followHints(teacher, ...students);
    expect(win.text).toMatch(/and \d+ more player/);
    const page = await ada.press(win, 'All players');
    expect([page.isPrivate, page.text.match(/ took /g).length]).toEqual([true, 5]);
  });

  it('are private, and taken once', async () => {
    const { ada } = await openClass();
    const hint = await ada.press(await ada.run('/mahjong start'), 'Hint');
    const replies = await Promise.all([
      ada.press(hint, 'Take it in the channel'),
      ada.press(hint, 'Take it in the channel'),
    ]);
    expect([hint.isPrivate, replies[0].isPrivate, left(replies[0])]).toEqual([true, false, 34]);
    expectRefusal(replies[1], 'already taken');
  });

  it('cannot be taken after another move', async () => {
    const { ada, ben, dump } = await openClass();
    const board = await ada.run('/mahjong start number:1');
    const hint = await ada.run('/mahjong hint');
    const isApart = (pair) => pair.every((tile) => !hint.raw.includes(`**${labelOf(tile)}**`));
    await ben.choose(board, ...pairsOn(board).find(isApart));
    const before = dump();
    expectRefusal(await ada.press(hint, 'Take it in the channel'), 'has changed since this hint');
    expect(dump()).toEqual(before);
  });

  it('are withheld if someone moves while the solver thinks', async () => {
    const advise = async () => {
      await takeFirstPair(ben, board);
      return { kind: 'unknown' };
    };
    const { ada, ben } = await openClassAdvisedBy(advise);
    const board = await ada.run('/mahjong start number:1');
    expectRefusal(await ada.run('/mahjong hint'), 'Someone moved while');
  });

  it('offer only the ways out that their reader may take', async () => {
    let advice: object = { kind: 'lost', pairsBack: 1, isLatest: true };
    const { ada, ben, cy } = await openClassAdvisedBy(async () => advice);
    await takeFirstPair(ben, await ada.run('/mahjong start number:1'));
    const offers = async (person) => (await person.run('/mahjong hint')).buttons;
    expect(await offers(ada)).toEqual(['Go back 1 move', 'Shuffle']);
    expect(await offers(ben)).toEqual(['Go back 1 move']);
    expect(await offers(cy)).toEqual(['Play in the channel']);
    expect((await cy.run('/mahjong hint')).text).toContain('Ask the member who started this board');
    advice = { kind: 'unknown' };
    expect(await offers(cy)).toEqual(['Ask again']);
  });

  it('say when the game is lost, and lead back to where it can be won', async () => {
    const { ada } = await openClass();
    await getStuck(ada);
    const hint = await ada.run('/mahjong hint');
    expect(hint.title).toBe('This position is lost');
    await ada.press(hint, hint.buttons[0]);
    await followHints(ada);
  });
});

it('calls a button or a menu out of date if its id lacks an argument', async () => {
  const { ada, dump } = await openClass();
  const board = await ada.run('/mahjong start number:1');
  const hint = await ada.run('/mahjong hint');
  const before = dump();
  for (const { parts } of [board, hint]) {
    parts[0].custom_id = parts[0].custom_id.replace(/:\d+$/, '');
  }
  expectRefusal(await takeFirstPair(ada, board), 'That button is out of date');
  expectRefusal(await ada.press(hint, 'Take it in the channel'), 'That button is out of date');
  expect(dump()).toEqual(before);
});

it('never pays for a deal twice', async () => {
  const { ada, app } = await openClass();
  await ada.run('/mahjong start number:1');
  expect((await playUnaided(app, [ada])).text).toContain('This earns 18 points');
  expectRefusal(await ada.run('/mahjong undo'), 'the board is clear');
  for (const replay of ['restart', 'start number:1']) {
    await ada.run(`/mahjong ${replay}`);
    expect((await playUnaided(app, [ada])).text).toContain(
      'has earned points before, so it earns none now',
    );
  }
});

it('pays later for a deal that the cap left with nothing', async () => {
  const { teacher, ada, wait, app } = await openClass();
  await teacher.run('/class settings points-cap:18');
  const clear = async (number) => {
    await ada.run(`/mahjong start number:${number}`);
    return (await playUnaided(app, [ada])).text;
  };
  await clear(1);
  expect(await clear(2)).toContain('no points, because today’s limit is reached');
  expect(await clear(2)).toContain('no points, because today’s limit is reached');
  wait(DAY);
  expect(await clear(2)).toContain('This earns 18 points');
  expect((await ada.run('/profile')).text).toMatch(/2 boards cleared[^]*36 in all/);
});

it("pays this season only for this season's pairs", async () => {
  const { teacher, ada, ben, app } = await openClass();
  await ada.run('/mahjong start number:1');
  await playUnaided(app, [ada, ada, ben], 3);
  await teacher.press(await teacher.run('/class season'), 'End the season');
  const { text } = await playUnaided(app, [ada]);
  expect(text).toContain(
    'Ada took 17 pairs. This earns 15 points. 2 pairs are from an earlier season and earn no points.',
  );
  expect(text).toMatch(/Ben took 1 pair\. 1 pair is from an earlier season and earns no points\.$/);
  expect((await ada.run('/leaderboard period:season')).text).not.toContain('Ben');
});

it("stops a tournament's clock in a pause", async () => {
  const { teacher, ada, wait, clock } = await openClass({ step: 0 });
  await ada.run('/mahjong start tournament:true');
  wait(2 * MINUTE);
  await teacher.run('/class pause minutes:60');
  wait(10 * MINUTE);
  expect((await ada.run('/mahjong board')).text).toContain('The clock is stopped at 2 min 0 s');
  wait(51 * MINUTE);
  const start = (clock.now - 3 * MINUTE) / 1000;
  expect((await ada.run('/mahjong board')).text).toContain(`The clock started <t:${start}:R>`);
});

import { describe, expect, it } from 'vitest';
import { DAY, MINUTE, openClass } from '../support/class.js';
import { expectRefusal, makeGuild } from '../support/people.js';
import { followHints, pairsOn, takeFirstPair } from '../support/solitaire.js';

const left = (board) => Number(/(\d+) tiles left/.exec(board.text)[1]);
const offered = (board) =>
  board.selects.flatMap(({ options }) => options.map(({ label }) => label));
const labelOf = (option) => option.split(' · ')[0];

/** Takes the first pair on offer, deal after deal, until a board is stuck. */
async function getStuck(person) {
  for (let number = 1; ; number++) {
    let board = await person.run(`/mahjong start number:${number}`);
    while (pairsOn(board).length > 0) board = await takeFirstPair(person, board);
    if (left(board) > 0) return board;
  }
}

describe('moving', () => {
  it('updates the message in place, and takes a move from an old picture after a restart', async () => {
    const { ada, ben, restart } = await openClass();
    const board = await ada.run('/mahjong start number:1');
    expect(board.text).toContain(`36 tiles left · ${pairsOn(board).length} pairs open`);
    const [first, ...others] = pairsOn(board);
    const next = await ada.choose(board, ...first);
    expect([left(next), next.message.id, next.message.attachments.length]).toEqual([
      34,
      board.message.id,
      1,
    ]);
    await restart();
    expectRefusal(await ben.choose(board, ...first), 'is gone already');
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
    expectRefusal(await take('B', 'A'), /B \(.*\) is hemmed in/);
    expectRefusal(await take('J', 'A'), /^J is covered by a higher tile/);
    expectRefusal(await take('A', 'A'), 'twice');
    expectRefusal(await take('ZZ', 'A'), 'No tile here is labelled ZZ');
    const [a, ...rest] = offered(board);
    const stranger = rest.find((b) => !pairsOn(board).some((pair) => `${pair}` === `${[a, b]}`));
    expectRefusal(await ada.choose(board, a, stranger), 'No match');
    expect(dump()).toEqual(before);
  });

  it("offers all 35 of a Turtle's free tiles and no others, in menus, words and alt text", async () => {
    const { ada } = await openClass();
    await ada.run('/mahjong start layout:turtle number:1');
    const board = await ada.run('/mahjong board');
    expect(offered(board).sort()).toEqual(board.list('Free tiles').sort());
    expect(offered(board)).toHaveLength(35);
    expect(board.text).toContain(`${pairsOn(board).length} pairs open`);
    expect(board.message.attachments[0].description.split(', ')).toHaveLength(36);
    expect(await ada.suggestions('/mahjong take first:')).toHaveLength(25);
    await takeFirstPair(ada, board);
    expect((await ada.run('/mahjong board')).text).toContain('Removed (2)');
  });

  it('keeps a board for each channel and thread, and one daily board for all servers', async () => {
    const other = makeGuild(1);
    const { ada, people, wait } = await openClass({ guilds: [makeGuild(), other] });
    const daily = await ada.run('/mahjong daily');
    expect(offered(await people(other).ben.run('/mahjong daily'))).toEqual(offered(daily));
    await takeFirstPair(ada, daily);
    expect(left(await ada.in('thread').run('/mahjong start'))).toBe(36);
    expect(left(await ada.run('/mahjong daily'))).toBe(70);
    wait(DAY);
    expect(offered(await ada.run('/mahjong daily'))).not.toEqual(offered(daily));
    expectRefusal(await takeFirstPair(ada, daily), 'That game is over');
  });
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
    expect(offered(await ada.run('/mahjong restart'))).toEqual(offered(boards[0]));
  });

  it('lets nobody spoil a shared board until it has lain idle', async () => {
    const { teacher, ada, ben, wait } = await openClass();
    const board = await takeFirstPair(ada, await ada.run('/mahjong start number:1'));
    await ben.press(await takeFirstPair(ben, board), 'Undo');
    wait(14 * MINUTE);
    for (const deed of ['undo', 'restart', 'shuffle', 'start', 'daily']) {
      expectRefusal(await ben.run(`/mahjong ${deed}`), 'Only Ada, who dealt this board');
    }
    expect((await teacher.run('/mahjong shuffle')).text).toContain('Teacher shuffled');
    wait(15 * MINUTE);
    expect(left(await ben.run('/mahjong restart'))).toBe(36);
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
    expect([board.title, board.buttons]).toEqual(['Mah Jong · Sprout tournament', []]);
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
    expect(win.text).toContain('Ada: 36 pairs, +36 points\nBen: 36 pairs, +36 points');
  });

  it('are private, and taken once', async () => {
    const { ada } = await openClass();
    const hint = await ada.press(await ada.run('/mahjong start'), 'Hint');
    const replies = await Promise.all([ada.press(hint, 'Take it'), ada.press(hint, 'Take it')]);
    expect([hint.isPrivate, replies[0].isPrivate, left(replies[0])]).toEqual([true, false, 34]);
    expectRefusal(replies[1], 'gone already');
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

it('never pays for a deal twice', async () => {
  const { ada } = await openClass();
  await ada.run('/mahjong start number:1');
  expect((await followHints(ada)).text).toContain('+18 points');
  expectRefusal(await ada.run('/mahjong undo'), 'the board is clear');
  for (const replay of ['restart', 'start number:1']) {
    await ada.run(`/mahjong ${replay}`);
    expect((await followHints(ada)).text).toContain('has paid once already');
  }
});

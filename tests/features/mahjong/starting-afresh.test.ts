import { beforeEach, expect, it } from 'vitest';
import { openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';
import { followHints, getStuck, takeFirstPair } from '../../support/solitaire.js';
import { skipDrawing } from './blank-pictures.js';

beforeEach(() => void skipDrawing());

it.each([
  ['start layout:bridge', 'Replace', '52 tiles left'],
  ['restart', 'Restart', '36 tiles left'],
])('/mahjong %s asks before it wipes a game, and acts once', async (line, yes, fresh) => {
  const { ada, dump } = await openClass();
  await takeFirstPair(ada, await ada.run('/mahjong start number:1'));
  const before = dump();
  const cancelled = await ada.run(`/mahjong ${line}`);
  expectRefusal(
    cancelled,
    /Sprout #1, with 34 tiles left[^]*1 pair taken by 1 player would be lost/,
  );
  await ada.press(cancelled, 'Cancel');
  expect(dump()).toMatchObject({ boards: before.boards, board_steps: before.board_steps });
  const question = await ada.run(`/mahjong ${line}`);
  const board = await (await ada.press(question, yes)).announcement();
  expect([board.isPrivate, board.text]).toEqual([false, expect.stringContaining(fresh)]);
  expectRefusal(await ada.press(question, yes), 'That question is over');
  expect((await takeFirstPair(ada, board)).text).toContain('Ada took');
});

it('wipes nothing that was played after the question', async () => {
  const { ada, ben } = await openClass();
  const board = await takeFirstPair(ada, await ada.run('/mahjong start number:1'));
  const question = await ada.run('/mahjong start');
  await takeFirstPair(ben, board);
  expectRefusal(await ada.press(question, 'Replace'), 'The board has changed');
});

it('shows a stuck board to whoever wants to play, and asks at "New board"', async () => {
  const { ada, ben } = await openClass();
  const stuck = await getStuck(ada);
  for (const [line, label] of [['/tile show tile:Circle 1', 'Play in the channel']]) {
    const shown = await ben.press(await ben.run(line), label);
    expect([shown.title, shown.buttons[0]]).toEqual([stuck.title, 'Shuffle']);
  }
  const question = await ben.press(stuck, 'New board');
  expect(question.buttons).toEqual(['Replace', 'Cancel', 'Shuffle']);
  expect((await (await ben.press(question, 'Replace')).announcement()).text).toContain('36 tiles');
});

it('asks over a game under way, but not over a game that is untouched or over', async () => {
  const { ada } = await openClass();
  await getStuck(ada, () => 'tournament:true');
  expect((await ada.run('/mahjong start')).isPrivate).toBe(false);
  expect((await ada.run('/mahjong start number:1')).isPrivate).toBe(false);
  const win = await followHints(ada);
  await takeFirstPair(ada, await ada.press(win, 'New board'));
  expect((await ada.run('/mahjong start')).title).toBe('Replace this board?');
});

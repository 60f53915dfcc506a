import { range } from 'es-toolkit/math';
import { expect, it } from 'vitest';
import { parseFace } from '../../../src/features/mahjong/faces/face-names.js';
import { Board } from '../../../src/features/mahjong/rules/board.js';
import { Layout } from '../../../src/features/mahjong/rules/layout.js';
import { boardPicture } from '../../../src/features/mahjong/views/board.js';
import { Words } from '../../../src/platform/text/words.js';
import { MINUTE, openClass } from '../../support/class.js';

it('counts the free tiles that do not fit in the alt text', () => {
  const ids = range(144);
  const layout = new Layout(
    'column',
    ids.map((id) => ({ x: 0, y: 2 * id, layer: 0 })),
  );
  const face = parseFace('Chrysanthemum').id;
  const board = new Board(
    layout,
    ids.map((id) => ({ id, face, place: id })),
  );
  const { description } = boardPicture(new Words().in('en'), board).file;
  const leftOut = Number(/(\d+) more\.$/.exec(description)[1]);
  expect(description.length).toBeLessThanOrEqual(1024);
  expect(description.match(/Chrysanthemum/g)).toHaveLength(144 - leftOut);
});

it.each([
  [59_000, '59 s'],
  [MINUTE, '1 min 0 s'],
  [60 * MINUTE + 5000, '1 h 0 min 5 s'],
])('writes %i ms as %s', async (time, written) => {
  const { teacher, ada, wait } = await openClass({ step: 0 });
  await ada.run('/mahjong start tournament:true');
  wait(time);
  await teacher.run('/class pause minutes:60');
  expect((await ada.run('/mahjong board')).text).toContain(`stopped at ${written} while`);
});

it('draws a shared board, its hint and a daily board', async () => {
  const { ada } = await openClass();
  for (const line of ['start layout:turtle', 'hint', 'solo']) {
    expect((await ada.run(`/mahjong ${line}`)).file.length).toBeGreaterThan(10_000);
  }
});

it('leads from a refusal to the board by a tap', async () => {
  const { ada } = await openClass();
  const board = await ada.press(await ada.run('/mahjong undo'), 'Play in the channel');
  expect((await ada.press(await ada.run('/mahjong undo'), 'Post the board')).title).toBe(
    board.title,
  );
  expect((await ada.run('/help about:tiles')).buttons).toContain('Compare tiles');
});

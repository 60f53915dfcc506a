import { namesMatch } from '../mahjong/naive.js';

/** The pairs that a board's menus offer, as their labels, such as `A · Circle 5`. */
export function pairsOn(board) {
  const face = (label) => label.split(' · ')[1];
  return board.selects.flatMap(({ options }) =>
    options.flatMap((a, index) =>
      options
        .slice(index + 1)
        .filter((b) => namesMatch(face(a.label), face(b.label)))
        .map((b) => [a.label, b.label]),
    ),
  );
}

export function takeFirstPair(person, board) {
  return person.choose(board, ...pairsOn(board)[0]);
}

/** The players follow hints in turn until the board is clear. */
export async function followHints(...players) {
  for (let turn = 0; ; turn++) {
    const player = players[turn % players.length];
    const board = await player.press(await player.run('/mahjong hint'), 'Take it');
    if (board.text.includes('Cleared in')) return board;
  }
}

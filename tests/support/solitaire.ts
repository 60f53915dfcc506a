import { labelOf } from '../../src/features/mahjong/rules/board.js';
import { solve } from '../../src/features/mahjong/rules/solver.js';
import { splitId } from '../../src/platform/discord/actions.js';
import { namesMatch } from '../features/mahjong/naive.js';

/** The pairs that a board's menus offer, as their labels, such as `A · Circle 5`. */
export function pairsOn(board) {
  const face = (label) => label.split(' · ').at(-1).replace(' Flower', '');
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
    const hint = await player.run('/mahjong hint');
    const board = await player.use(hint, hint.partFor('mahjong.take'));
    if (board.partFor('mahjong.again')) return board;
  }
}

/** The labels of the pairs that clear a board, in order. */
function solutionOf({ board }) {
  const solution = solve(board.layout, board.pieces);
  if (typeof solution === 'string') throw new Error(`The board is ${solution}.`);
  return solution.map((pair) => pair.map(labelOf));
}

/** The players take turns with no hint, for `count` pairs or until the channel's board is clear. */
export async function playUnaided(app, players, count = Infinity) {
  const { guild, channel } = players[0].seat;
  const game = app().mahjong.boards.find({ guildId: guild.id, channelId: channel.id });
  let board;
  for (const [turn, [first, second]] of solutionOf(game).slice(0, count).entries()) {
    board = await players[turn % players.length].run(
      `/mahjong take first:${first} second:${second}`,
    );
  }
  return board;
}

/** The labels of a daily board's tile buttons, such as `5🔵A`. */
export function tilesOn(board) {
  return board.parts
    .filter(({ custom_id: id }) => splitId(id).action === 'solo.tap')
    .map(({ label }) => label);
}

/** The letters that a tile's button shares with the picture. */
export function lettersOf(tile) {
  return /^[A-Z]+(?= · )|[A-Z]+$/.exec(tile)[0];
}

/** The matching pairs among them. A crowded board's buttons have no faces, but its alt text has. */
export function tilePairsOn(board) {
  const altText = board.message.attachments[0]?.description ?? '';
  const nameOf = (tile) => new RegExp(`[:,] ${lettersOf(tile)} ([^,.]+)`).exec(altText)[1];
  const options = tilesOn(board).map((tile) => ({ label: `${tile} | · ${nameOf(tile)}` }));
  return pairsOn({ selects: [{ options }] }).map((pair) => pair.map((each) => each.split(' |')[0]));
}

export async function tapPair(person, board, [first, second] = tilePairsOn(board)[0]) {
  return person.press(await person.press(board, first), second);
}

/** Plays a member's daily board with no hint, for `count` pairs or until it is clear. */
export async function playSolo({ app, clock }, person, count = Infinity) {
  let board = await person.run('/mahjong solo');
  const member = { guildId: person.seat.guild.id, userId: person.id, now: clock.now };
  for (const labels of solutionOf(app().mahjong.solo.days.current(member)).slice(0, count)) {
    const pair = labels.map((label) => tilesOn(board).find((tile) => lettersOf(tile) === label));
    board = await tapPair(person, board, pair);
  }
  return board;
}

/** Runs a command that starts afresh, says yes if it asks, and returns the board. */
export async function startAfresh(person, line) {
  const reply = await person.run(line);
  if (!reply.buttons.includes('Cancel')) return reply;
  return (await person.press(reply, reply.buttons[0])).announcement();
}

/** Takes the first pair on offer, deal after deal, until a board is stuck. */
export async function getStuck(person, options = (number) => `number:${number}`) {
  for (let number = 1; ; number++) {
    let board = await startAfresh(person, `/mahjong start ${options(number)}`);
    while (pairsOn(board).length > 0) board = await takeFirstPair(person, board);
    if (board.text.includes('No move is left')) return board;
  }
}

import type { Hint } from '../../app/mahjong/hints.js';
import { count } from '../../domain/text.js';
import { encodeId } from '../../interaction/actions.js';
import type { Message } from '../../interaction/reply.js';
import { button, buttonRow } from '../components.js';
import { COLORS } from '../format.js';
import { boardPicture, pairText, shuffleButton } from './board.js';

export function hintView({ sitting, advice }: Hint): Message {
  const { id: board, version } = sitting.record;
  if (advice.kind === 'take') {
    const [first, second] = advice.pair;
    const { file, link } = boardPicture(sitting.board, advice.pair);
    const description = `Take ${pairText(sitting, advice.pair)}, shown in yellow. The board can still be cleared after that.`;
    return {
      embeds: [{ color: COLORS.mahjong, title: 'Hint', description, image: link }],
      files: [file],
      rows: buttonRow(
        button('Take it', encodeId('mahjong.take', { board, first, second }), 'success'),
      ),
    };
  }
  if (advice.kind === 'unknown') {
    const description =
      'The solver could not tell in time whether this board can still be cleared, and it will not guess. Take a pair and ask again. A shuffle always leaves a board that can be cleared.';
    return {
      embeds: [{ color: COLORS.warning, title: 'No hint this time', description }],
      rows: buttonRow(
        button('Ask again', encodeId('mahjong.hint', { board })),
        shuffleButton(sitting),
      ),
    };
  }
  const steps = advice.pairsBack;
  const description = `No order of moves clears the board from here. It was ${advice.isLatest ? 'last' : 'still'} winnable ${count(steps, 'move')} ago.`;
  const rewind = encodeId('mahjong.rewind', { board, version, steps });
  return {
    embeds: [{ color: COLORS.warning, title: 'This position is lost', description }],
    rows: buttonRow(
      button(`Go back ${count(steps, 'move')}`, rewind, 'success'),
      shuffleButton(sitting),
    ),
  };
}

import { SYMBOLS } from '../../../exercises/tiles/character-tile.js';
import { looseKey } from '../../../platform/text/names.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { parseFace } from '../faces/face-names.js';
import { facePhrase } from '../faces/face-phrases.js';
import { labelOf, type Board, type Pair, type Piece } from './board.js';

/**
 * Reads two tiles, each typed as a label or as a face. A face means its highest free tile.
 * A letter that is both a label and a tile's symbol, such as C, is the label.
 * @param dealt Every tile of the game, those that are gone included.
 * @throws Refusal if a name is unknown, or no such face is in sight.
 */
export function parsePair(
  board: Board,
  dealt: readonly Piece[],
  typed: readonly [string, string],
): Pair {
  const byLabel = (text: string): number | undefined => {
    // A suggestion can arrive whole, as `AB · Circle 5`.
    const label = looseKey(text).replace(/ · .*/, '').toUpperCase();
    const piece = dealt.find(({ id }) => labelOf(id) === label);
    if (piece || SYMBOLS.includes(label) || !/^[A-Z]{1,2}$/.test(label)) return piece?.id;
    throw new Refusal('mahjong-no-label', { label });
  };
  const byFace = (text: string, other: number | undefined): number => {
    const face = parseFace(text);
    const inSight = board.tiles
      .filter((tile) => tile.face === face && tile.id !== other && tile.state !== 'covered')
      .sort((a, b) => Number(b.state === 'free') - Number(a.state === 'free') || b.layer - a.layer);
    if (inSight[0]) return inSight[0].id;
    const isOnBoard = board.tiles.some((tile) => tile.face === face);
    if (!isOnBoard && dealt.some((piece) => piece.face === face.id)) {
      throw new Refusal('mahjong-face-taken', { name: facePhrase(face) });
    }
    const isSecond = board.free.some((tile) => tile.id === other && tile.face === face);
    throw new Refusal(isSecond ? 'mahjong-second-face-hidden' : 'mahjong-face-hidden', {
      name: facePhrase(face),
    });
  };
  const [firstLabel, secondLabel] = [byLabel(typed[0]), byLabel(typed[1])];
  const first = firstLabel ?? byFace(typed[0], secondLabel);
  return [first, secondLabel ?? byFace(typed[1], first)];
}

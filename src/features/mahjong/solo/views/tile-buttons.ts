import { button, buttonRows, type Button } from '../../../../platform/discord/components.js';
import type { Row } from '../../../../platform/discord/reply.js';
import type { Translator } from '../../../../platform/text/words.js';
import { encodeId } from '../../actions.js';
import { MAX_FREE } from '../../daily-deals/index.js';
import { signOf } from '../../faces/signs.js';
import { byFace, type BoardTile } from '../../rules/board.js';
import { tileName } from '../../views/menus.js';
import type { SoloGame } from '../game.js';
import type { SoloReport } from '../play.js';

export const TILE_ROWS = 4;
/** A phone's line holds four buttons such as `5🔵AB`, or five that have only their letters. */
const BUTTONS_A_ROW = { withSigns: 4, most: 5 };

export function hintedIds({ record: { advice } }: SoloGame): readonly number[] {
  return advice?.kind === 'take' ? advice.pair : [];
}

function tileButton({ game, event }: SoloReport, tile: BoardTile, label: string): Button {
  const { day, picked } = game.record;
  const id = encodeId('solo.tap', { day, tile: tile.id });
  if (tile.id === picked) return button(label, id, 'primary');
  if (hintedIds(game).includes(tile.id)) return button(label, id, 'success');
  const isRefused = event.kind === 'mismatch' && event.pair.includes(tile.id);
  return button(label, id, isRefused ? 'danger' : 'plain');
}

/** A button for each free tile, in the order of the faces. */
export function tileRows(t: Translator, report: SoloReport): Row[] {
  const { board, record } = report.game;
  const tiles = byFace(board.free).slice(0, MAX_FREE);
  const { withSigns, most } = BUTTONS_A_ROW;
  const isCrowded = tiles.length > TILE_ROWS * withSigns;
  const nameOf = (tile: BoardTile): string => {
    if (record.isInWords) return tileName(t.plain, tile);
    return isCrowded ? tile.label : signOf(t.plain, tile.face) + tile.label;
  };
  const buttons = tiles.map((tile) => tileButton(report, tile, nameOf(tile)));
  return buttonRows(buttons, isCrowded ? most : withSigns);
}

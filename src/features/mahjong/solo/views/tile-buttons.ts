import { chunk } from 'es-toolkit/array';
import { button, buttonRow, type Button } from '../../../../platform/discord/components.js';
import type { Row } from '../../../../platform/discord/reply.js';
import { encodeId } from '../../actions.js';
import { MAX_FREE } from '../../daily-deals/index.js';
import { byFace, type BoardTile } from '../../rules/board.js';
import { tileName } from '../../views/menus.js';
import type { SoloGame } from '../game.js';
import type { SoloReport } from '../play.js';

const TILE_ROWS = 4;
const BUTTONS_A_ROW = { onAPhone: 3, most: 5 };
const SUIT_SIGNS = new Map([
  ['Circle', '🔵'],
  ['Bamboo', '🎋'],
  ['Character', '萬'],
]);

/** Such as `A · 5🔵` or `B · North`, so that a phone fits three buttons on a line. */
function shortName({ label, face }: BoardTile): string {
  const [word = '', rank] = face.name.split(' ');
  const sign = SUIT_SIGNS.get(word);
  return `${label} · ${sign && rank ? rank + sign : word}`;
}

export function hintedIds({ record: { advice } }: SoloGame): readonly number[] {
  return advice?.kind === 'take' ? advice.pair : [];
}

function tileButton({ game, event }: SoloReport, tile: BoardTile): Button {
  const { day, picked, isInWords } = game.record;
  const label = isInWords ? tileName(tile) : shortName(tile);
  const id = encodeId('solo.tap', { day, tile: tile.id });
  if (tile.id === picked) return button(label, id, 'primary');
  if (hintedIds(game).includes(tile.id)) return button(label, id, 'success');
  // The line that tells of a wrong pair is above the picture, where a phone may not show it.
  const isRefused = event.kind === 'mismatch' && event.pair.includes(tile.id);
  return button(label, id, isRefused ? 'danger' : 'plain');
}

/** A button for each free tile, in the order of the faces. */
export function tileRows(report: SoloReport): Row[] {
  const buttons = byFace(report.game.board.free)
    .slice(0, MAX_FREE)
    .map((tile) => tileButton(report, tile));
  const { onAPhone, most } = BUTTONS_A_ROW;
  const size = buttons.length <= TILE_ROWS * onAPhone ? onAPhone : most;
  return chunk(buttons, size).flatMap((row) => buttonRow(...row));
}

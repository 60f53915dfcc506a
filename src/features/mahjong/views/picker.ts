// Two tiles to compare, chosen by taps alone.
import { selectRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS } from '../../../platform/text/format.js';
import { phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { facePhrase } from '../faces/face-phrases.js';
import { FACES, type Face } from '../faces/faces.js';
import { HALVES, halfOf } from './menus.js';

export function pickerView(t: Translator, first?: Face): Message {
  const description = first
    ? t('mahjong-picker-second', { name: facePhrase(first) })
    : t('mahjong-picker-first');
  return {
    embeds: [{ color: COLORS.mahjong, description }],
    rows: HALVES.flatMap((half, menu) =>
      selectRow(
        encodeId('tile.pick', { menu, first: first?.id }),
        t.plain('mahjong-picker-menu', { suits: phrase(`mahjong-suit-${half}`) }),
        FACES.filter((face) => halfOf(face) === half).map((face) => ({
          label: t.plain.show(facePhrase(face)),
          value: String(face.id),
        })),
      ),
    ),
  };
}

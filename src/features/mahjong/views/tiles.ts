import { speaksJava } from '../../../classroom/views/no-java.js';
import { button, buttonRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { list } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { anyOf } from '../faces/face-names.js';
import { FACES, type Face } from '../faces/faces.js';
import { decidingClass, lineageOf } from '../faces/lineage.js';
import { attachTiles } from '../pictures/index.js';

/** What each class's own `matches` compares, beyond the class. */
const COMPARES: Partial<Record<string, string>> = { RankTile: 'rank', CharacterTile: 'symbol' };

function withPicture(
  t: Translator,
  faces: readonly Face[],
  embed: { title: string; description: string; color: number },
): Message {
  const tiles = faces.map(({ name }, index) => ({
    x: 2.5 * index,
    y: 0,
    layer: 0,
    face: name,
    isFree: true,
  }));
  const altText = t.plain.show(list(faces.map(({ name }) => name)));
  const { file, link } = attachTiles('tiles', altText, tiles);
  return {
    embeds: [{ ...embed, image: link }],
    files: [file],
    rows: buttonRow(
      button(t.plain('mahjong-button-play'), encodeId('mahjong.join', {}), 'primary'),
    ),
  };
}

/** Why the tiles match or do not, and then which method says so. */
function ruleText(t: Translator, first: Face, second: Face, isMatch: boolean): string {
  const [firstClass, secondClass] = [first.tile.constructor.name, second.tile.constructor.name];
  const decider = decidingClass(first.tile, second.tile);
  const compared = COMPARES[decider];
  if (compared) {
    return lines(
      t(isMatch ? `mahjong-match-same-${compared}` : `mahjong-match-other-${compared}`, {
        class: firstClass,
      }),
      t(`mahjong-decided-by-${compared}`, { decider }),
    );
  }
  if (isMatch) {
    return lines(
      t('mahjong-match-class-only', { class: firstClass }),
      t('mahjong-decided-inherited', { decider }),
    );
  }
  return lines(
    t('mahjong-match-classes-differ', { first: firstClass, second: secondClass }),
    t('mahjong-decided', { decider }),
  );
}

export function matchView(t: Translator, first: Face, second: Face): Message {
  const isMatch = first.tile.matches(second.tile);
  return withPicture(t, [first, second], {
    color: isMatch ? COLORS.pets : COLORS.war,
    title: t(isMatch ? 'mahjong-match-yes' : 'mahjong-match-no'),
    description: lines(
      t('mahjong-match-tiles', { first: first.name, second: second.name }),
      speaksJava(t) && ruleText(t, first, second, isMatch),
    ),
  });
}

export function tileView(t: Translator, face: Face): Message {
  const alike = FACES.filter(({ tile }) => face.tile.matches(tile));
  const description = lines(
    speaksJava(t) &&
      lineageOf(face.tile)
        .map((name) => `\`${name}\``)
        .join(' → '),
    alike.length > 1
      ? t('mahjong-show-matches-group', { names: anyOf(alike) })
      : t('mahjong-show-matches-itself', { name: face.name }),
    speaksJava(t) && t('mahjong-show-decider', { decider: decidingClass(face.tile, face.tile) }),
  );
  return withPicture(t, [face], { color: COLORS.mahjong, title: face.name, description });
}

import { speaksJava } from '../../../classroom/views/no-java.js';
import { button, buttonRow, type Button } from '../../../platform/discord/components.js';
import { commandId } from '../../../platform/discord/next-steps.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { list } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { anyOf } from '../faces/face-names.js';
import { facePhrase } from '../faces/face-phrases.js';
import { FACES, type Face } from '../faces/faces.js';
import { decidingClass, lineageOf } from '../faces/lineage.js';
import { windLetter } from '../faces/signs.js';
import { attachTiles } from '../pictures/index.js';
import { playButton } from './board-parts.js';

/** What each class's own `matches` compares, beyond the class. */
const COMPARES: Partial<Record<string, string>> = { RankTile: 'rank', CharacterTile: 'symbol' };

export function compareButton(t: Translator, first?: Face): Button {
  const label = t.plain(first ? 'mahjong-button-compare-it' : 'mahjong-button-compare');
  return button(label, encodeId('tile.compare', { first: first?.id }), 'primary');
}

function withPicture(
  t: Translator,
  faces: readonly Face[],
  embed: { title: string; description: string; color: number },
  buttons: readonly Button[],
): Message {
  const tiles = faces.map((face, index) => ({
    x: 2.5 * index,
    y: 0,
    layer: 0,
    face: face.name,
    letter: windLetter(t.plain, face),
    isFree: true,
  }));
  const altText = t.plain.show(list(faces.map(facePhrase)));
  const { file, link } = attachTiles('tiles', altText, tiles);
  return {
    embeds: [{ ...embed, image: link }],
    files: [file],
    rows: buttonRow(...buttons),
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

/** @param next The step that is offered beside another comparison. */
export function matchView(t: Translator, first: Face, second: Face, next = playButton(t)): Message {
  const isMatch = first.tile.matches(second.tile);
  return withPicture(
    t,
    [first, second],
    {
      color: isMatch ? COLORS.pets : COLORS.war,
      title: t(isMatch ? 'mahjong-match-yes' : 'mahjong-match-no'),
      description: lines(
        t('mahjong-match-tiles', { first: facePhrase(first), second: facePhrase(second) }),
        speaksJava(t) && ruleText(t, first, second, isMatch),
      ),
    },
    [compareButton(t), next],
  );
}

/** Runs /tile match, which also shows the methods that ran. */
export function postMatchButton(t: Translator, first: Face, second: Face): Button {
  const id = commandId('tile match', { first: first.name, second: second.name });
  return button(t.plain('mahjong-button-post'), id);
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
      : t('mahjong-show-matches-itself', { name: facePhrase(face) }),
    speaksJava(t) && t('mahjong-show-decider', { decider: decidingClass(face.tile, face.tile) }),
  );
  const embed = { color: COLORS.mahjong, title: t.show(facePhrase(face)), description };
  return withPicture(t, [face], embed, [compareButton(t, face), playButton(t)]);
}

import { listed } from '../../domain/text.js';
import { FACES, type Face } from '../../domain/tiles/faces.js';
import { decidingClass, lineageOf } from '../../domain/tiles/lineage.js';
import { encodeId } from '../../interaction/actions.js';
import type { Message } from '../../interaction/reply.js';
import { button, buttonRow } from '../components.js';
import { COLORS, lines } from '../format.js';
import { attach } from '../pictures/picture.js';

/** What each class's own `matches` compares, beyond the class. */
const COMPARES: Partial<Record<string, string>> = { RankTile: 'rank', CharacterTile: 'symbol' };

function withPicture(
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
  const { file, link } = attach('tiles', listed(faces.map(({ name }) => name)), {
    kind: 'tiles',
    tiles,
  });
  return {
    embeds: [{ ...embed, image: link }],
    files: [file],
    rows: buttonRow(button('Play solitaire', encodeId('mahjong.join', {}), 'primary')),
  };
}

function classOf({ tile }: Face): string {
  return `\`${tile.constructor.name}\``;
}

function ruleText(first: Face, second: Face, isMatch: boolean): string {
  const decider = decidingClass(first.tile, second.tile);
  const compared = COMPARES[decider];
  const method = `Decided by \`${decider}.matches()\``;
  if (compared) {
    return `Both are ${classOf(first)}s, and their ${compared}s ${isMatch ? 'are the same' : 'differ'}.\n${method}, which adds the ${compared} to \`Tile\`’s test.`;
  }
  return isMatch
    ? `Both are ${classOf(first)}s, and for them the class is all that counts.\n${method}, which they inherit.`
    : `One is a ${classOf(first)} and the other a ${classOf(second)}. Tiles match only within exactly one class.\n${method}.`;
}

export function matchView(first: Face, second: Face): Message {
  const isMatch = first.tile.matches(second.tile);
  return withPicture([first, second], {
    color: isMatch ? COLORS.pets : COLORS.war,
    title: isMatch ? 'Match' : 'No match',
    description: lines(
      `**${first.name}** and **${second.name}**`,
      ruleText(first, second, isMatch),
    ),
  });
}

export function tileView(face: Face): Message {
  const alike = FACES.filter(({ tile }) => face.tile.matches(tile)).map(({ name }) => name);
  const description = lines(
    lineageOf(face.tile)
      .map((name) => `\`${name}\``)
      .join(' → '),
    alike.length > 1
      ? `It matches any of ${listed(alike, 'or')}. A set has one of each.`
      : `It matches only another ${face.name}. A set has four.`,
    `That is decided by \`${decidingClass(face.tile, face.tile)}.matches()\`. Compare two with **/tile match**.`,
  );
  return withPicture([face], { color: COLORS.mahjong, title: face.name, description });
}

import { traceFields } from '../../../classroom/java/trace-view.js';
import { speaksJava } from '../../../classroom/views/no-java.js';
import { CharacterTile, SYMBOLS } from '../../../exercises/tiles/character-tile.js';
import { FlowerTile, SeasonTile } from '../../../exercises/tiles/picture-tiles.js';
import { RankTile } from '../../../exercises/tiles/rank-tiles.js';
import type { Tile } from '../../../exercises/tiles/tile.js';
import type { View } from '../../../platform/discord/reply.js';
import { inEngine } from '../engine.js';

function argumentOf(tile: Tile): string {
  if (tile instanceof RankTile) return tile.toString().slice(-1);
  if (tile instanceof CharacterTile)
    return `'${SYMBOLS.find((symbol) => new CharacterTile(symbol).matches(tile))}'`;
  return tile instanceof FlowerTile || tile instanceof SeasonTile ? `"${tile.toString()}"` : '';
}

/** Adds the methods that `first.matches(second)` runs to a message of one embed. */
export async function withMatchTrace(view: View, first: Tile, second: Tile): Promise<View> {
  const [a, b] = [first, second].map((tile) => `new ${tile.constructor.name}(${argumentOf(tile)})`);
  const code = `Tile a = ${a};\nTile b = ${b};\na.matches(b);`;
  const result = await inEngine('run', { code, seed: 0 }, 3);
  return (t) => {
    const message = view(t);
    if (!speaksJava(t)) return message;
    return { ...message, embeds: [{ ...message.embeds?.[0], fields: traceFields(t, result) }] };
  };
}
